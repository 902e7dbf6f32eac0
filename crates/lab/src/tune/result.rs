//! What a tune found.

use super::search::{Found, Problem};
use super::venue::Grounds;
use crate::{Estimate, Rows, Summary, Vary, Watch, json};
use fracas_core::Amount;
use serde::Serialize;

/// What a [`Tune`](crate::Tune) found: a change that meets the targets, or else the closest.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct TuneResult {
    /// The battles that it played.
    #[serde(flatten)]
    pub summary: Summary,
    /// Whether, on fresh seeds, the whole interval of every target lies in its range.
    pub met: bool,
    /// Why it ended.
    pub verdict: TuneVerdict,
    /// The most battles that it could have played.
    pub budget: u64,
    /// In the order of their paths.
    pub changes: Vec<TunedValue>,
    /// In the order of their names.
    pub targets: Vec<TunedTarget>,
    /// The changes as a unified diff of the files. A note says why, if there is none.
    pub diff: Option<String>,
}

/// Why a tune ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum TuneVerdict {
    /// Fresh seeds have confirmed the targets.
    Met,
    /// The search has found nothing closer within the bounds.
    NotFound,
    /// The budget is spent.
    OutOfBudget,
    /// It was stopped, so its figures are from the search's own seeds, which flatter them.
    Interrupted,
}

/// A value that changes.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct TunedValue {
    /// As for `--set`.
    pub path: String,
    /// What it is.
    #[serde(serialize_with = "json::amount")]
    pub from: Amount,
    /// What it becomes.
    #[serde(serialize_with = "json::amount")]
    pub to: Amount,
    /// The bound that it has reached, if any.
    pub bound: Option<Bound>,
}

/// An end of a value's leeway.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Bound {
    /// It may go no lower.
    Low,
    /// It may go no higher.
    High,
}

/// A team's win rate, with and without the changes. Its figures are missing only if the tune was stopped at once.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct TunedTarget {
    /// Whose it is.
    pub team: String,
    /// What was asked for.
    #[serde(serialize_with = "range")]
    pub range: [f64; 2],
    /// Without the changes.
    pub before: Option<Estimate>,
    /// With them.
    pub after: Option<Estimate>,
    /// Whether, on fresh seeds, its whole interval lies in the range.
    pub met: bool,
    /// A battle with the changes: one that the team won, if it won any.
    pub watch: Option<Watch>,
}

fn range<S: serde::Serializer>(range: &[f64; 2], out: S) -> Result<S::Ok, S::Error> {
    range.map(json::Rounded).serialize(out)
}

impl TuneResult {
    /// `idle` are those that were left out.
    pub(super) fn new(mut grounds: Grounds<'_>, problem: &Problem, found: Found, idle: &[&Vary]) -> Self {
        let changes = problem.changed(&found.setting).into_iter().map(|knob| {
            let (dial, index) = (&grounds.dials[knob], found.setting[knob]);
            let bound = [(0, Bound::Low), (dial.values.len() - 1, Bound::High)].into_iter().find(|end| end.0 == index);
            TunedValue {
                path: dial.path.clone(),
                from: dial.present,
                to: dial.values[index],
                bound: bound.map(|end| end.1),
            }
        });
        let is_fresh = found.verdict != TuneVerdict::Interrupted;
        let targets = grounds.fixtures.targets.iter().zip(&problem.goals).enumerate().map(|(at, ((name, _), goal))| {
            let (before, after) = (found.before.get(at).copied(), found.after.get(at).copied());
            let met = is_fresh && after.is_some_and(|after| goal.is_met(after));
            let watch = grounds.watch(&goal.terms, &found.setting).filter(|_| is_fresh);
            TunedTarget { team: name.clone(), range: goal.range, before, after, met, watch }
        });
        let (changes, targets) = (changes.collect(), targets.collect());

        let edit = grounds.file.edit(&grounds.assignments(&found.setting));
        let idle =
            idle.iter().map(|vary| format!("{} was left out, as nothing that the teams bring uses it", vary.path));
        idle.chain(edit.as_ref().err().map(ToString::to_string)).for_each(|note| grounds.study.note(note));
        let (diff, verdict, budget) = (edit.ok().map(|edit| edit.diff()), found.verdict, grounds.budget);
        let is_foregone = !grounds.has_seen_chance && is_fresh;
        let summary = grounds.study.finish("tune", is_foregone);
        Self { summary, met: verdict == TuneVerdict::Met, verdict, budget, changes, targets, diff }
    }

    /// The changes as for `--set`, [`BattleFile::changed`](fracas_content::BattleFile::changed) and
    /// [`BattleFile::edit`](fracas_content::BattleFile::edit).
    pub fn assignments(&self) -> Vec<String> {
        self.changes.iter().map(|change| format!("{}={}", change.path, change.to)).collect()
    }

    /// A row for each target, and then one for each change, whose `name` is its path.
    pub fn rows(&self) -> Rows {
        let mut rows = Rows::new(["sort", "name", "before±", "after±", "range_low", "range_high", "met"]);
        for TunedTarget { team, range, before, after, met, .. } in &self.targets {
            rows.put("target")
                .put(team)
                .put_estimate(*before)
                .put_estimate(*after)
                .put(range[0])
                .put(range[1])
                .put(*met);
        }
        for TunedValue { path, from, to, .. } in &self.changes {
            let [from, to] = [*from, *to].map(|value| Estimate::exact(json::float(value)));
            rows.put("change").put(path).put_estimate(from).put_estimate(to);
            rows.put(None::<f64>).put(None::<f64>).put(None::<bool>);
        }
        rows
    }
}
