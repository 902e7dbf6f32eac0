//! What the viewer shows of the whole battle at once, and so cannot unpack as it goes.

use crate::track::reader::{Landmark, Reader};

/// At most about twice so many points of the chart, and marks of casts, are kept.
const POINTS: usize = 1_000;

#[derive(Default)]
pub struct Overview {
    /// A tick, and each team's health.
    pub chart: Sample<(u64, Vec<i64>)>,
    /// A tick and a unit.
    pub casts: Sample<(u64, u64)>,
    /// A tick, a unit and its place.
    pub deaths: Vec<(u64, u64, i64, i64)>,
    /// A tick and a number.
    pub waves: Vec<(u64, u64)>,
    /// The least and the greatest x and y at which a unit stood or turned.
    pub bounds: [Option<[i64; 2]>; 2],
}

impl Overview {
    pub fn note(&mut self, reader: &Reader<'_>) {
        let tick = reader.tick;
        self.chart.offer(|| point(reader));
        for &landmark in &reader.landmarks {
            match landmark {
                (Landmark::Death, Some(unit)) => {
                    let [x, y] = ["x", "y"].map(|axis| reader.cell(("unit", axis), unit).unwrap_or(0));
                    self.deaths.push((tick, unit, x, y));
                }
                (Landmark::Cast, Some(unit)) => self.casts.offer(|| (tick, unit)),
                (Landmark::Wave(number), _) => self.waves.push((tick, number)),
                _ => {}
            }
        }
        for (axis, bounds) in ["x", "y"].into_iter().zip(&mut self.bounds) {
            let column = reader.dictionary.find(("unit", axis));
            let changed = reader.cells.changed.iter().filter(|(changed, _)| Some(*changed) == column);
            for at in changed.filter_map(|&(column, row)| reader.cells.get(column, row)) {
                *bounds = Some(bounds.map_or([at, at], |[low, high]| [low.min(at), high.max(at)]));
            }
        }
    }
}

pub fn point(reader: &Reader<'_>) -> (u64, Vec<i64>) {
    let teams = 0..reader.header.teams.len() as u64;
    (reader.tick, teams.map(|team| reader.cell(("team", "health"), team).unwrap_or(0)).collect())
}

/// Keeps all that it is offered, or else every second, every fourth, and so on.
#[derive(Default)]
pub struct Sample<T> {
    pub kept: Vec<T>,
    offered: u64,
    halvings: u32,
}

impl<T> Sample<T> {
    fn offer(&mut self, item: impl FnOnce() -> T) {
        if self.offered.trailing_zeros() >= self.halvings {
            if self.kept.len() == 2 * POINTS {
                self.kept = self.kept.drain(..).step_by(2).collect();
                self.halvings += 1;
            }
            self.kept.push(item());
        }
        self.offered += 1;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sample_stays_evenly_spaced() {
        let mut sample = Sample::default();
        (0..5_000).for_each(|number| sample.offer(|| number));
        assert_eq!(sample.kept, (0..5_000).step_by(4).collect::<Vec<_>>());
    }
}
