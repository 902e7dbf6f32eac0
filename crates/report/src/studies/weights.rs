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
    win_rate: Option<Estimate>,
    weights: Vec<Weight>,
}

#[derive(Deserialize)]
struct Weight {
    sort: Words,
    name: Words,
    unit: Option<Words>,
    step: Option<f64>,
    battles: u64,
    change: Option<Estimate>,
    per_point: Option<Estimate>,
    clear: Option<bool>,
    watch: Option<Watch>,
}

impl Weights {
    pub(super) fn describe(&self, source: Source) -> Document {
        let summary = match self.win_rate {
            Some(rate) => format!("{} wins {} as it stands.", self.team, Unit::Percent.full(rate)),
            None => "No battle was played.".into(),
        };
        let (stats, gear): (Vec<_>, Vec<_>) = self.weights.iter().partition(|weight| weight.sort.0 == "stat");
        let sections = vec![self.section("Stats", &stats, source), self.section("Items and talents", &gear, source)];
        Document { title: "Weights".into(), summary, sections, ..Document::default() }
    }

    fn section(&self, title: &str, weights: &[&Weight], source: Source) -> Section {
        let rows = weights.iter().filter_map(|weight| Some(Row::new(weight.label(), weight.mark(source)?)));
        let axis = format!("change in the win rate of {}, in points", self.team);
        let bars = Intervals { axis, unit: Unit::Points, base: Some(0.0), rows: rows.collect() };
        let headings = ["name", "sort", "unit", "step", "battles", "change in points", "per point", "note", "watch"];
        Section::new(title)
            .figure(Figure::Intervals(bars), "Grey cannot be told from no change. Each bar leads to a battle.")
            .table(&headings, weights.iter().map(|weight| weight.cells(source)))
    }
}

impl Weight {
    fn label(&self) -> String {
        let step = self.step.filter(|_| self.sort.0 == "stat").map_or(String::new(), |step| format!(" {step:+}"));
        let whose = self.unit.as_ref().map_or(String::new(), |unit| format!("{unit}: "));
        format!("{whose}{}{step}", self.name)
    }

    fn mark(&self, source: Source) -> Option<Mark> {
        let change = self.change?;
        let tone = match self.clear {
            Some(false) => Tone::Faint,
            _ if change.value < 0.0 => Tone::Bad,
            _ => Tone::Plain,
        };
        let mark = Mark::new(&self.label(), Unit::Points, change, source.replay(&self.watch)).tone(tone);
        Some(match self.per_point {
            Some(worth) => mark.remark(&format!("per point: {}", Unit::Points.full(worth))),
            None => mark,
        })
    }

    fn cells(&self, source: Source) -> Vec<Cell> {
        vec![
            Cell::Text(self.name.to_string()),
            Cell::text(Some(&self.sort).filter(|sort| sort.0 != "stat")),
            Cell::text(self.unit.as_ref()),
            self.step.map_or(Cell::Empty, |step| Cell::Number(format!("{step:+}"))),
            Cell::count(self.battles),
            Unit::Points.cell(self.change),
            Unit::Points.cell(self.per_point),
            Cell::text((self.clear == Some(false)).then_some("unclear")),
            Cell::replay(source.replay(&self.watch)),
        ]
    }
}
