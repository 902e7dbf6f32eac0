//! Every line-up against every other: the ranking, the heat map and the meta.

use super::{Source, Words};
use crate::document::{Cell, Document, Replay, Section, Tone};
use crate::figure::{Figure, Heat, Intervals, Mark, Placed, Row, Side};
use crate::measure::{Estimate, Unit};
use crate::shell::Watch;
use crate::text::counted;
use serde::Deserialize;
use std::collections::HashMap;

#[derive(Deserialize)]
pub struct Matrix {
    ranking: Vec<Rank>,
    matchups: Vec<Matchup>,
}

#[derive(Deserialize)]
struct Rank {
    name: Words,
    win_rate: Option<Estimate>,
    best_counter: Option<Words>,
    counter_win_rate: Option<Estimate>,
    meta: Option<Estimate>,
    dominated_by: Option<Words>,
    never_worth_picking: Option<bool>,
    watch: Option<Watch>,
}

#[derive(Deserialize)]
struct Matchup {
    first: Words,
    second: Words,
    counts: Option<[u64; 2]>,
    battles: u64,
    wins: u64,
    losses: u64,
    draws: u64,
    win_rate: Option<Estimate>,
    foregone: Option<bool>,
    win: Option<Watch>,
    loss: Option<Watch>,
    draw: Option<Watch>,
}

impl Matrix {
    pub(super) fn describe(&self, source: Source) -> Document {
        let leader = self.ranking.first().and_then(|rank| Some((&rank.name, rank.win_rate?)));
        let summary = leader.map_or("No match-up was played.".into(), |(name, rate)| {
            format!("{name} leads a field of {}, and wins {}.", self.ranking.len(), Unit::Percent.full(rate))
        });
        let sections = vec![self.heat_map(source), self.ranking(source), self.meta(source)];
        Document { title: "Matrix".into(), summary, sections, ..Document::default() }
    }

    fn heat_map(&self, source: Source) -> Section {
        let places: HashMap<_, _> = self.ranking.iter().zip(0_u32..).map(|(rank, place)| (&rank.name, place)).collect();
        let views = self.matchups.iter().flat_map(|it| [(it, &it.first, &it.second), (it, &it.second, &it.first)]);
        let cells = views.filter_map(|(matchup, row, column)| {
            let at = vec![f64::from(*places.get(column)?), f64::from(*places.get(row)?)];
            Some(Placed { at, mark: matchup.mark(row, source)? })
        });
        let side = |title: &str| Side {
            title: title.into(),
            labels: self.ranking.iter().map(|rank| rank.name.to_string()).collect(),
        };
        let heat = Heat {
            axis: "the row's win rate against the column".into(),
            unit: Unit::Percent,
            columns: side(""),
            rows: side(""),
            numeric: false,
            cells: cells.collect(),
            current: None,
            cliffs: Vec::new(),
        };
        let headings = [
            "first",
            "second",
            "counts",
            "wins",
            "losses",
            "draws",
            "first's win rate",
            "note",
            "a win",
            "a loss",
            "a draw",
        ];
        let caption = "A draw or a timeout is half a win. Each cell leads to a battle that its row won, if it won any.";
        Section::new("Match-ups")
            .figure(Figure::Heat(heat), caption)
            .table(&headings, self.matchups.iter().map(|matchup| matchup.cells(source)))
    }

    fn ranking(&self, source: Source) -> Section {
        let rows = self.ranking.iter().filter_map(|rank| {
            let mut mark = Mark::new(&rank.name.0, Unit::Percent, rank.win_rate?, source.replay(&rank.watch));
            if let Some(counter) = &rank.best_counter {
                mark = mark.remark(&format!("best counter: {counter}"));
            }
            let is_idle = rank.never_worth_picking == Some(true);
            Some(Row::new(&rank.name, mark.tone(if is_idle { Tone::Faint } else { Tone::Plain })))
        });
        let axis = "win rate against the whole field".into();
        let bars = Intervals { axis, unit: Unit::Percent, base: Some(50.0), rows: rows.collect() };
        let cells = |rank: &Rank| {
            vec![
                Cell::Text(rank.name.to_string()),
                Unit::Percent.cell(rank.win_rate),
                Cell::text(rank.best_counter.as_ref()),
                Unit::Percent.cell(rank.counter_win_rate),
                Cell::text(rank.note()),
                Cell::replay(source.replay(&rank.watch)),
            ]
        };
        let headings = ["name", "win rate", "best counter", "the counter wins", "note", "watch"];
        let caption = "Grey is never worth picking. Each bar leads to a battle against its best counter.";
        Section::new("Ranking")
            .figure(Figure::Intervals(bars), caption)
            .table(&headings, self.ranking.iter().map(cells))
            .unfolded()
    }

    fn meta(&self, source: Source) -> Section {
        let mut picks: Vec<_> = self.ranking.iter().filter_map(|rank| Some((rank, rank.meta?))).collect();
        picks.retain(|(_, share)| share.high > 0.0);
        picks.sort_by(|(_, a), (_, b)| b.value.total_cmp(&a.value));
        let rows = picks.iter().map(|(rank, share)| {
            Row::new(&rank.name, Mark::new(&rank.name.0, Unit::Percent, *share, source.replay(&rank.watch)))
        });
        let bars =
            Intervals { axis: "share of picks".into(), unit: Unit::Percent, base: Some(0.0), rows: rows.collect() };
        let cells =
            picks.iter().map(|(rank, share)| vec![Cell::text(Some(&rank.name)), Unit::Percent.cell(Some(*share))]);
        let caption = "How often perfect players would pick each: no choice beats this mix. The rest are not picked.";
        Section::new("Meta").figure(Figure::Intervals(bars), caption).table(&["name", "share of picks"], cells)
    }
}

impl Rank {
    fn note(&self) -> Option<String> {
        let idle = (self.never_worth_picking == Some(true)).then(|| "never worth picking".to_owned());
        let better = self.dominated_by.as_ref().filter(|names| !names.0.is_empty());
        idle.into_iter().chain(better.map(|names| format!("dominated by {names}"))).reduce(|a, b| format!("{a}; {b}"))
    }
}

impl Matchup {
    /// Or else any battle.
    fn won_by(&self, name: &Words, source: Source) -> Option<Replay> {
        let [won, lost] = if *name == self.first { [&self.win, &self.loss] } else { [&self.loss, &self.win] };
        [won, &self.draw, lost].into_iter().find_map(|watch| source.replay(watch))
    }

    /// As one of the two sees it.
    fn mark(&self, name: &Words, source: Source) -> Option<Mark> {
        let mut rate = self.win_rate?;
        let mut sides = [self.first.to_string(), self.second.to_string()];
        for (side, count) in sides.iter_mut().zip(self.counts.into_iter().flatten()) {
            *side = format!("{count} × {side}");
        }
        if *name != self.first {
            sides.reverse();
            rate = Estimate { value: 1.0 - rate.value, low: 1.0 - rate.high, high: 1.0 - rate.low };
        }
        let mark = Mark::new(&sides.join(" against "), Unit::Percent, rate, self.won_by(name, source));
        Some(mark.remark(&self.note().map_or_else(|| counted(self.battles, "battle"), String::from)))
    }

    fn note(&self) -> Option<&'static str> {
        (self.foregone == Some(true)).then_some("nothing is random")
    }

    fn cells(&self, source: Source) -> Vec<Cell> {
        vec![
            Cell::Text(self.first.to_string()),
            Cell::Text(self.second.to_string()),
            Cell::text(self.counts.map(|[first, second]| format!("{first} against {second}"))),
            Cell::count(self.wins),
            Cell::count(self.losses),
            Cell::count(self.draws),
            Unit::Percent.cell(self.win_rate),
            Cell::text(self.note()),
            Cell::replay(source.replay(&self.win)),
            Cell::replay(source.replay(&self.loss)),
            Cell::replay(source.replay(&self.draw)),
        ]
    }
}
