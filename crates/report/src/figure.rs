//! The charts that the page can draw. `page/src/figures.d.ts` gives the same types to its script.

use crate::document::{Replay, Tone};
use crate::measure::{Estimate, Unit};
use serde::Serialize;

#[derive(Debug, Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Figure {
    Intervals(Intervals),
    Histogram(Histogram),
    Line(Line),
    Heat(Heat),
}

impl Figure {
    pub fn is_empty(&self) -> bool {
        match self {
            Self::Intervals(intervals) => intervals.rows.is_empty(),
            Self::Histogram(histogram) => histogram.bins.is_empty(),
            Self::Line(line) => line.points.is_empty(),
            Self::Heat(heat) => heat.cells.is_empty(),
        }
    }
}

/// One estimate, in the unit of its axis.
#[derive(Debug, Serialize)]
pub struct Mark {
    #[serde(flatten)]
    estimate: Estimate,
    tone: Tone,
    text: String,
    tip: String,
    #[serde(flatten)]
    replay: Option<Replay>,
}

impl Mark {
    pub fn new(title: &str, unit: Unit, estimate: Estimate, replay: Option<Replay>) -> Self {
        let [value, low, high] = [estimate.value, estimate.low, estimate.high].map(|number| unit.scale(number));
        let tip = format!("{title}\n{}", unit.full(estimate));
        Self { estimate: Estimate { value, low, high }, tone: Tone::Plain, text: unit.value(estimate), tip, replay }
    }

    pub fn tone(self, tone: Tone) -> Self {
        Self { tone, ..self }
    }

    /// Adds a line to its tooltip.
    pub fn remark(self, line: &str) -> Self {
        Self { tip: format!("{}\n{line}", self.tip), ..self }
    }
}

/// Named rows, each with a bar or a dot, and whiskers.
#[derive(Debug, Serialize)]
pub struct Intervals {
    pub axis: String,
    pub unit: Unit,
    /// Bars grow from here. Without it there are dots.
    pub base: Option<f64>,
    pub rows: Vec<Row>,
}

#[derive(Debug, Serialize)]
pub struct Row {
    pub label: String,
    pub mark: Mark,
    pub before: Option<Mark>,
    /// Where the mark should lie.
    pub band: Option<[f64; 2]>,
}

impl Row {
    pub fn new(label: impl ToString, mark: Mark) -> Self {
        Self { label: label.to_string(), mark, before: None, band: None }
    }
}

#[derive(Debug, Serialize)]
pub struct Histogram {
    pub axis: String,
    pub bins: Vec<Span>,
}

/// A mark over a stretch of the x axis.
#[derive(Debug, Serialize)]
pub struct Span {
    pub from: f64,
    pub to: f64,
    #[serde(flatten)]
    pub mark: Mark,
}

#[derive(Debug, Serialize)]
pub struct Line {
    pub across: String,
    pub axis: String,
    pub unit: Unit,
    pub current: Option<f64>,
    pub points: Vec<Placed>,
    pub cliffs: Vec<Span>,
}

#[derive(Debug, Serialize)]
pub struct Placed {
    pub at: Vec<f64>,
    #[serde(flatten)]
    pub mark: Mark,
}

/// Places on it count columns and rows from 0.
#[derive(Debug, Serialize)]
pub struct Heat {
    pub axis: String,
    pub unit: Unit,
    pub columns: Side,
    pub rows: Side,
    /// Whether the sides are numbers, which grow upward, and not names, which are read downward.
    pub numeric: bool,
    pub cells: Vec<Placed>,
    pub current: Option<[f64; 2]>,
    /// Pairs of cells with a cliff between them.
    pub cliffs: Vec<[[f64; 2]; 2]>,
}

#[derive(Debug, Serialize)]
pub struct Side {
    pub title: String,
    pub labels: Vec<String>,
}
