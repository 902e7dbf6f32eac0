//! A measure against one value as a line, or against two as a heat map.

use super::{Source, Words};
use crate::document::{Cell, Document, Section};
use crate::figure::{Figure, Heat, Line, Mark, Placed, Side, Span};
use crate::measure::{Estimate, Unit};
use crate::shell::Watch;
use crate::text::counted;
use serde::Deserialize;

#[derive(Deserialize)]
pub struct Curve {
    team: Option<Words>,
    measure: Measure,
    axes: Vec<Axis>,
    points: Vec<Point>,
    cliffs: Vec<Cliff>,
}

#[derive(Clone, Copy, Deserialize, PartialEq)]
#[serde(rename_all = "snake_case")]
enum Measure {
    WinRate,
    Length,
    Survivors,
}

#[derive(Deserialize)]
struct Axis {
    path: Words,
    current: Option<f64>,
}

#[derive(Deserialize)]
struct Point {
    at: Vec<f64>,
    battles: u64,
    win_rate: Option<Estimate>,
    length: Option<Estimate>,
    survivors: Option<Estimate>,
    foregone: Option<bool>,
    watch: Option<Watch>,
}

#[derive(Deserialize)]
struct Cliff {
    from: Vec<f64>,
    to: Vec<f64>,
    change: Estimate,
    before: Option<Watch>,
    after: Option<Watch>,
}

impl Measure {
    const ALL: [Self; 3] = [Self::WinRate, Self::Length, Self::Survivors];

    fn name(self) -> &'static str {
        ["win rate", "length", "survivors"][self as usize]
    }

    fn unit(self) -> Unit {
        [Unit::Percent, Unit::Seconds, Unit::Count][self as usize]
    }

    fn unit_of_change(self) -> Unit {
        if self == Self::WinRate { Unit::Points } else { self.unit() }
    }

    fn of(self, point: &Point) -> Option<Estimate> {
        [point.win_rate, point.length, point.survivors][self as usize]
    }
}

impl Curve {
    pub(super) fn describe(&self, source: Source) -> Document {
        let paths: Vec<_> = self.axes.iter().map(|axis| axis.path.0.as_str()).collect();
        let cliffs =
            if self.cliffs.is_empty() { "no cliff".into() } else { counted(self.cliffs.len() as u64, "cliff") };
        let summary = format!("{} against {}, with {cliffs}.", self.title(self.measure), paths.join(" and "));
        let mut sections = vec![self.chart(self.measure, source), self.cliffs(source)];
        sections.extend(Measure::ALL.into_iter().filter(|it| *it != self.measure).map(|it| self.chart(it, source)));
        sections.push(self.points(&paths, source));
        Document { title: "Curve".into(), summary, sections, ..Document::default() }
    }

    fn title(&self, measure: Measure) -> String {
        let whose = self.team.as_ref().map_or(String::new(), |team| format!(" of {team}"));
        match measure {
            Measure::WinRate => format!("Win rate{whose}"),
            Measure::Length => "Length of a battle".into(),
            Measure::Survivors => format!("Survivors{whose}"),
        }
    }

    fn chart(&self, measure: Measure, source: Source) -> Section {
        let (section, axis, unit) = (Section::new(self.title(measure)), measure.name().into(), measure.unit());
        let placed = |point: &Point| {
            let mark = Mark::new(&self.place(&point.at), unit, measure.of(point)?, source.replay(&point.watch));
            Some(Placed { at: point.at.clone(), mark: mark.remark(&counted(point.battles, "battle")) })
        };
        let mut points: Vec<_> = self.points.iter().filter(|it| self.fits(&it.at)).filter_map(placed).collect();
        let cliffs =
            self.cliffs.iter().filter(|it| measure == self.measure && self.fits(&it.from) && self.fits(&it.to));
        match &self.axes[..] {
            [across] => {
                points.sort_by(|a, b| a.at[0].total_cmp(&b.at[0]));
                let span = |cliff: &Cliff| Span {
                    from: cliff.from[0],
                    to: cliff.to[0],
                    mark: Mark::new("cliff", measure.unit_of_change(), cliff.change, None),
                };
                let (current, cliffs) = (across.current, cliffs.map(span).collect());
                let line = Line { across: across.path.to_string(), axis, unit, current, points, cliffs };
                section.figure(
                    Figure::Line(line),
                    "The band is the interval. Each dot was measured, and leads to a battle.",
                )
            }
            [across, up] => {
                let [xs, ys] = [0, 1].map(|side| Steps::of(points.iter().map(|point| point.at[side])));
                let cell = |at: &[f64]| Some([xs.place(at[0])?, ys.place(at[1])?]);
                points.iter_mut().for_each(|point| point.at = cell(&point.at).unwrap_or_default().into());
                let heat = Heat {
                    axis,
                    unit,
                    columns: xs.side(across),
                    rows: ys.side(up),
                    numeric: true,
                    cells: points,
                    current: across.current.zip(up.current).and_then(|(x, y)| cell(&[x, y])),
                    cliffs: cliffs.filter_map(|cliff| Some([cell(&cliff.from)?, cell(&cliff.to)?])).collect(),
                };
                let caption = "The frame marks the current values, and a thick edge a cliff. Steps may be uneven. \
                    Each cell leads to a battle.";
                section.figure(Figure::Heat(heat), caption)
            }
            _ => section,
        }
    }

    fn cliffs(&self, source: Source) -> Section {
        let cells = |cliff: &Cliff| {
            vec![
                Cell::Text(self.parts(&cliff.from, &cliff.to).join(", ")),
                self.measure.unit_of_change().cell(Some(cliff.change)),
                Cell::replay(source.replay(&cliff.before)),
                Cell::replay(source.replay(&cliff.after)),
            ]
        };
        let change = if self.measure == Measure::WinRate { "change in points" } else { "change" };
        Section::new("Cliffs").table(&["step", change, "before", "after"], self.cliffs.iter().map(cells))
    }

    fn points(&self, paths: &[&str], source: Source) -> Section {
        let cells = |point: &Point| {
            let mut cells: Vec<_> = point.at.iter().map(|value| Cell::Number(value.to_string())).collect();
            cells.push(Cell::count(point.battles));
            cells.extend(Measure::ALL.map(|measure| measure.unit().cell(measure.of(point))));
            cells.push(Cell::text((point.foregone == Some(true)).then_some("nothing is random")));
            cells.push(Cell::replay(source.replay(&point.watch)));
            cells
        };
        let headings = [paths, &["battles"], &Measure::ALL.map(Measure::name), &["note", "watch"]].concat();
        Section::new("Points").table(&headings, self.points.iter().filter(|point| self.fits(&point.at)).map(cells))
    }

    fn fits(&self, at: &[f64]) -> bool {
        at.len() == self.axes.len()
    }

    fn place(&self, at: &[f64]) -> String {
        self.parts(at, at).join("\n")
    }

    fn parts(&self, from: &[f64], to: &[f64]) -> Vec<String> {
        let parts = self.axes.iter().zip(from.iter().zip(to)).map(|(Axis { path, .. }, (from, to))| {
            if from == to { format!("{path} = {from}") } else { format!("{path} from {from} to {to}") }
        });
        parts.collect()
    }
}

/// The values that one side of a heat map takes, in order.
struct Steps(Vec<f64>);

impl Steps {
    fn of(values: impl Iterator<Item = f64>) -> Self {
        let mut values: Vec<_> = values.collect();
        values.sort_by(f64::total_cmp);
        values.dedup();
        Self(values)
    }

    /// A value between two steps has a place between theirs.
    fn place(&self, value: f64) -> Option<f64> {
        let index = self.0.partition_point(|step| *step < value);
        let above = *self.0.get(index)?;
        let short = if above == value { 0.0 } else { (above - value) / (above - self.0[index.checked_sub(1)?]) };
        Some(index as f64 - short)
    }

    fn side(&self, axis: &Axis) -> Side {
        Side { title: axis.path.to_string(), labels: self.0.iter().map(f64::to_string).collect() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_is_placed_among_uneven_steps_or_not_at_all() {
        let steps = Steps::of([20.0, 10.0, 12.0, 10.0].into_iter());
        let places = [9.0, 10.0, 11.0, 14.0, 20.0, 21.0].map(|value| steps.place(value));
        assert_eq!(places, [None, Some(0.0), Some(0.5), Some(1.25), Some(2.0), None]);
    }
}
