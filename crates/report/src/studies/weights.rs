//! What each stat, item and talent is worth.

use super::{Source, Words};
use crate::document::{Cell, Document, Section, Tone};
use crate::figure::{Figure, Intervals, Mark, Row};
use crate::measure::{Estimate, Unit};
use crate::shell::Watch;
use serde::Deserialize;

#[derive(Deserialize)]
pub struct Weights {
    team: Words,
    unit: Option<Words>,
    win_rate: Option<Estimate>,
    weights: Vec<Weight>,
}

#[derive(Deserialize)]
struct Weight {
    sort: Words,
    name: Words,
    step: Option<f64>,
    battles: u64,
    change: Option<Estimate>,
    point: Option<f64>,
    per_point: Option<Estimate>,
    clear: Option<bool>,
    watch: Option<Watch>,
}

impl Weights {
    pub(super) fn describe(&self, source: Source) -> Document {
        let start = self.win_rate.map(|rate| format!("{} wins {} as it stands.", self.team, Unit::Percent.full(rate)));
        let whose = self.unit.as_ref().map_or(String::new(), |unit| format!(" Only {unit} is changed."));
        let summary = start.unwrap_or_default() + &whose;
        let (stats, gear): (Vec<_>, Vec<_>) = self.weights.iter().partition(|weight| weight.sort.0 == "stat");
        let sections = vec![self.section("Stats", &stats, source), self.section("Items and talents", &gear, source)];
        Document { title: "Weights".into(), summary, sections, ..Document::default() }
    }

    fn section(&self, title: &str, weights: &[&Weight], source: Source) -> Section {
        let rows = weights.iter().filter_map(|weight| Some(Row::new(weight.label(), weight.mark(source)?)));
        let axis = format!("change in the win rate of {}, in points", self.team);
        let bars = Intervals { axis, unit: Unit::Points, base: Some(0.0), rows: rows.collect() };
        let headings = [
            "name",
            "sort",
            "step",
            "battles",
            "change in points",
            "a point is",
            "change for a point",
            "note",
            "watch",
        ];
        Section::new(title)
            .figure(Figure::Intervals(bars), "Grey could be chance, among so many trials. Each bar leads to a battle.")
            .table(&headings, weights.iter().map(|weight| weight.cells(source)))
    }
}

impl Weight {
    fn label(&self) -> String {
        self.step.map_or(self.name.to_string(), |step| format!("{} {step:+}", self.name))
    }

    fn mark(&self, source: Source) -> Option<Mark> {
        let change = self.change?;
        let tone = match self.clear {
            Some(false) => Tone::Faint,
            _ if change.value < 0.0 => Tone::Bad,
            _ => Tone::Plain,
        };
        let mark = Mark::new(&self.label(), Unit::Points, change, source.replay(&self.watch)).tone(tone);
        Some(match self.point.zip(self.per_point) {
            Some((point, worth)) => mark.remark(&format!("for each {point}: {}", Unit::Points.full(worth))),
            None => mark,
        })
    }

    fn cells(&self, source: Source) -> Vec<Cell> {
        vec![
            Cell::Text(self.name.to_string()),
            Cell::text(Some(&self.sort).filter(|sort| sort.0 != "stat")),
            self.step.map_or(Cell::Empty, |step| Cell::Number(format!("{step:+}"))),
            Cell::count(self.battles),
            Unit::Points.cell(self.change),
            self.point.map_or(Cell::Empty, |point| Cell::Number(point.to_string())),
            Unit::Points.cell(self.per_point),
            Cell::text((self.clear == Some(false)).then_some("unclear")),
            Cell::replay(source.replay(&self.watch)),
        ]
    }
}
