//! How the battles ended, and how long they took.

use super::{Source, Words};
use crate::document::{Cell, Document, Section, Tone};
use crate::figure::{Figure, Histogram, Intervals, Mark, Row, Span};
use crate::measure::{Estimate, Unit};
use crate::shell::Watch;
use crate::text::{counted, rounded};
use serde::Deserialize;

const MOST_BINS: u64 = 40;

#[derive(Deserialize)]
pub struct Sweep {
    outcomes: Vec<Outcome>,
    tick_rate: std::num::NonZeroU32,
    /// Ticks, and the battles that took so many.
    lengths: Vec<(u64, u64)>,
    notable: Notable,
}

#[derive(Deserialize)]
struct Outcome {
    outcome: Words,
    team: Option<Words>,
    battles: u64,
    rate: Estimate,
    watch: Option<Watch>,
}

#[derive(Deserialize)]
struct Notable {
    upset: Option<Watch>,
    shortest: Option<Watch>,
    longest: Option<Watch>,
}

impl Sweep {
    pub(super) fn describe(&self, source: Source) -> Document {
        let wins = self.outcomes.iter().filter(|outcome| outcome.battles > 0).rev();
        let best = wins.filter_map(|it| Some((it.team.as_ref()?, it))).max_by_key(|(_, it)| it.battles);
        let summary = best.map_or("No team won a battle.".into(), |(team, outcome)| {
            format!("{team} wins {} of the battles.", Unit::Percent.full(outcome.rate))
        });
        let sections = vec![self.outcomes(source), self.lengths(source), self.notable(source)];
        Document { title: "Sweep".into(), summary, sections, ..Document::default() }
    }

    fn outcomes(&self, source: Source) -> Section {
        let shown = || self.outcomes.iter().filter(|outcome| outcome.team.is_some() || outcome.battles > 0);
        let title = |it: &Outcome| it.team.as_ref().map_or(it.outcome.to_string(), |team| format!("win for {team}"));
        let rows = shown().map(|it| {
            let mark = Mark::new(&title(it), Unit::Percent, it.rate, source.replay(&it.watch));
            Row::new(title(it), mark.tone(if it.team.is_some() { Tone::Plain } else { Tone::Faint }))
        });
        let bars =
            Intervals { axis: "share of battles".into(), unit: Unit::Percent, base: Some(0.0), rows: rows.collect() };
        let cells = |it: &Outcome| {
            let replay = Cell::replay(source.replay(&it.watch));
            vec![Cell::Text(title(it)), Cell::count(it.battles), Unit::Percent.cell(Some(it.rate)), replay]
        };
        Section::new("Outcomes")
            .figure(Figure::Intervals(bars), "Each bar leads to a battle that ended so.")
            .table(&["outcome", "battles", "rate", "watch"], shown().map(cells))
    }

    fn lengths(&self, source: Source) -> Section {
        let (section, bins) = (Section::new("Length"), bins(&self.lengths));
        if bins.is_empty() {
            return section;
        }
        let total = bins.iter().fold(0, |total, bin| bin.battles.saturating_add(total));
        let title = |bin: &Bin| match [bin.first, bin.last].map(|ticks| rounded(self.seconds(ticks), 2)) {
            [first, last] if first == last => format!("{first} s"),
            [first, last] => format!("{first} to {last} s"),
        };
        let replay = |index| match index {
            0 => source.replay(&self.notable.shortest),
            _ if index == bins.len() - 1 => source.replay(&self.notable.longest),
            _ => None,
        };
        let filled = || bins.iter().enumerate().filter(|(_, bin)| bin.battles > 0);
        let spans = filled().map(|(index, bin)| Span {
            from: self.seconds(bin.first) - self.seconds(1) / 2.0,
            to: self.seconds(bin.last) + self.seconds(1) / 2.0,
            mark: Mark::new(&title(bin), Unit::Percent, share(bin.battles, total), replay(index))
                .remark(&counted(bin.battles, "battle")),
        });
        let cells = filled().map(|(_, bin)| {
            vec![Cell::Text(title(bin)), Cell::count(bin.battles), Unit::Percent.cell(Some(share(bin.battles, total)))]
        });
        let histogram = Histogram { axis: "length in seconds".into(), bins: spans.collect() };
        section
            .figure(
                Figure::Histogram(histogram),
                "The first bar leads to the shortest battle, and the last to the longest.",
            )
            .table(&["length", "battles", "share"], cells)
    }

    fn notable(&self, source: Source) -> Section {
        let Notable { upset, shortest, longest } = &self.notable;
        let rows = [("an upset", upset), ("the shortest", shortest), ("the longest", longest)]
            .into_iter()
            .filter_map(|(title, watch)| Some(vec![Cell::Text(title.into()), Cell::Replay(source.replay(watch)?)]));
        Section::new("Worth a look").table(&["battle", "watch"], rows)
    }

    fn seconds(&self, ticks: u64) -> f64 {
        ticks as f64 / f64::from(self.tick_rate.get())
    }
}

fn share(count: u64, total: u64) -> Estimate {
    let value = count as f64 / total as f64;
    Estimate { value, low: value, high: value }
}

#[derive(Debug, PartialEq)]
struct Bin {
    first: u64,
    last: u64,
    battles: u64,
}

/// Each bin spans the same whole number of ticks, so that none is taller for holding one more.
fn bins(lengths: &[(u64, u64)]) -> Vec<Bin> {
    let ticks = || lengths.iter().filter(|(_, battles)| *battles > 0).map(|(ticks, _)| *ticks);
    let (Some(least), Some(most)) = (ticks().min(), ticks().max()) else { return Vec::new() };
    let width = (most - least) / MOST_BINS + 1;
    let mut bins: Vec<_> = (0..=(most - least) / width)
        .map(|index| least + index * width)
        .map(|first| Bin { first, last: first.saturating_add(width - 1), battles: 0 })
        .collect();
    for (ticks, battles) in lengths.iter().filter(|(_, battles)| *battles > 0) {
        let bin = &mut bins[((ticks - least) / width) as usize];
        bin.battles = bin.battles.saturating_add(*battles);
    }
    bins
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bins_are_equally_wide_and_lose_no_battle() {
        let found = bins(&(100..=199).map(|ticks| (ticks, 2)).collect::<Vec<_>>());
        assert_eq!((found.len(), &found[0]), (34, &Bin { first: 100, last: 102, battles: 6 }));
        assert_eq!(found.iter().map(|bin| bin.battles).sum::<u64>(), 200);
        assert_eq!(bins(&[(7, 5)]), [Bin { first: 7, last: 7, battles: 5 }]);
        assert_eq!(bins(&[(0, 1), (u64::MAX, 1)]).len(), 40);
    }
}
