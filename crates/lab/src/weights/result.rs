//! What the weights came to.

use super::trial::Trial;
use crate::json::{self, float};
use crate::study::Series;
use crate::{Estimate, Rows, Summary, Watch};
use fracas_core::Amount;
use serde::Serialize;

/// What [`Weights`](crate::Weights) found.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct WeightsResult {
    /// The seed, the number of battles, their checksum and their faults.
    #[serde(flatten)]
    pub summary: Summary,
    /// The team that was changed.
    pub team: String,
    /// The name or kind of those that were changed, unless all were.
    pub unit: Option<String>,
    /// The team's win rate without a change.
    pub win_rate: Estimate,
    /// A battle without a change.
    pub watch: Watch,
    /// The stats, and then the items and talents, each with the greatest gain first.
    pub weights: Vec<Weight>,
}

/// What one stat, item or talent is worth.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Weight {
    /// `stat`, `item` or `talent`.
    pub sort: &'static str,
    /// Its name.
    pub name: String,
    /// What a stat was raised by.
    #[serde(serialize_with = "json::optional_amount")]
    pub step: Option<Amount>,
    /// How many battles were played with it.
    pub battles: u64,
    /// How many of them went otherwise than without it.
    pub turned: u64,
    /// What it adds to the win rate.
    pub change: Estimate,
    /// One point of a stat: 0.01 of a chance, a factor or a time, and else 1.
    #[serde(serialize_with = "json::optional_amount")]
    pub point: Option<Amount>,
    /// The change for each such point.
    pub per_point: Option<Estimate>,
    /// Whether the change is more than chance, even among so many trials.
    pub clear: bool,
    /// A battle with it: one that it turned, if there was any.
    pub watch: Watch,
}

impl Weight {
    pub(super) fn of(trial: Trial, [unchanged, changed]: [&Series; 2], tests: usize) -> Self {
        let (change, point) = (changed.change_from(unchanged), trial.point());
        Self {
            battles: changed.battles(),
            turned: changed.turned_from(unchanged),
            change: change.estimate(),
            point,
            per_point: point.zip(trial.step).map(|(point, step)| change.estimate().times(float(point) / float(step))),
            clear: change.is_clear(tests),
            watch: changed.watch(changed.first_change(unchanged, change.value >= 0.0).unwrap_or(0)),
            sort: trial.sort,
            name: trial.name,
            step: trial.step,
        }
    }
}

impl WeightsResult {
    /// A row for each weight.
    pub fn rows(&self) -> Rows {
        let mut rows =
            Rows::new(["sort", "name", "step", "change±", "point", "per_point±", "clear", "battles", "seed"]);
        for it in &self.weights {
            rows.put(it.sort)
                .put(&it.name)
                .put(it.step)
                .put_estimate(it.change)
                .put(it.point)
                .put_estimate(it.per_point);
            rows.put(it.clear).put(it.battles).put(json::seed_text(it.watch.seed));
        }
        rows
    }
}
