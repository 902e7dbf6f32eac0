//! What a curve found.

use super::Measure;
use crate::{Estimate, Rows, Summary, Watch, json};
use fracas_core::Amount;
use serde::Serialize;

/// What a [`Curve`](crate::Curve) found.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct CurveResult {
    /// The seed, the number of battles, their checksum and their faults.
    #[serde(flatten)]
    pub summary: Summary,
    /// Whose win rate and survivors these are.
    pub team: String,
    /// The figure of the cliffs.
    pub measure: Measure,
    /// The one or two values that vary.
    pub axes: Vec<Axis>,
    /// In the order of the first value, and then of the second.
    pub points: Vec<CurvePoint>,
    /// The highest first.
    pub cliffs: Vec<Cliff>,
}

/// A value that varies.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Axis {
    /// Its path in the file.
    pub path: String,
    /// What the file has there, if that is a number.
    #[serde(serialize_with = "json::optional_amount")]
    pub current: Option<Amount>,
}

/// The battles at one setting.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct CurvePoint {
    /// A value for each axis.
    #[serde(serialize_with = "json::amounts")]
    pub at: Vec<Amount>,
    /// How many were played.
    pub battles: u64,
    /// How many nobody won, timeouts among them.
    pub draws: u64,
    /// The share that the team won.
    pub win_rate: Estimate,
    /// The mean battle time, in seconds.
    pub length: Estimate,
    /// The mean number of the team's units that live at the end.
    pub survivors: Estimate,
    /// Whether nothing in it is random.
    pub foregone: bool,
    /// One that ended as most did.
    pub watch: Watch,
}

/// A jump between two neighbouring points.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Cliff {
    /// The axis along which it lies: 0 or 1.
    pub axis: usize,
    /// The point before it.
    #[serde(serialize_with = "json::amounts")]
    pub from: Vec<Amount>,
    /// The point after it.
    #[serde(serialize_with = "json::amounts")]
    pub to: Vec<Amount>,
    /// How much the measure rises.
    pub change: Estimate,
    /// A battle before it. For a win rate, its seed is one whose winner changes.
    pub before: Watch,
    /// The same seed after it.
    pub after: Watch,
}

impl CurveResult {
    /// A row for each point. The first columns are named by the paths that vary.
    pub fn rows(&self) -> Rows {
        let figures = ["win_rate±", "length±", "survivors±", "battles", "draws", "foregone", "after_cliff", "seed"];
        let mut rows = Rows::new(figures).after(self.axes.iter().map(|axis| axis.path.clone()));
        for point in &self.points {
            point.at.iter().for_each(|value| _ = rows.put(*value));
            rows.put_estimate(point.win_rate).put_estimate(point.length).put_estimate(point.survivors);
            rows.put(point.battles).put(point.draws).put(point.foregone);
            rows.put(self.cliffs.iter().any(|cliff| cliff.to == point.at)).put(json::seed_text(point.watch.seed));
        }
        rows
    }
}
