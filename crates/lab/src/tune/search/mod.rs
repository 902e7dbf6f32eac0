//! Seeks a small setting of knobs that brings win rates into their ranges. It knows nothing of files or threads.

mod approach;
mod dice;
mod goal;
mod ledger;
mod model;
mod problem;
mod proposal;
mod prune;
mod regression;
mod scan;
#[cfg(test)]
mod tests;

pub(super) use goal::Goal;
pub(super) use problem::{Knob, Order, Problem, Score, Setting, Venue};

use crate::{Estimate, TuneVerdict};
use dice::Dice;
use goal::ACCEPT;
use ledger::{Halt, Ledger, Sizes};

type Step<T, V> = Result<T, Halt<<V as Venue>::Error>>;

pub(super) struct Found {
    pub(super) verdict: TuneVerdict,
    pub(super) setting: Setting,
    /// For each goal. Either is empty if the search was stopped before it knew.
    pub(super) before: Vec<Estimate>,
    pub(super) after: Vec<Estimate>,
}

struct Search<'a, V> {
    problem: &'a Problem,
    ledger: Ledger<'a, V>,
    dice: Dice,
    /// How far it looks around, as a share of each knob's span.
    radius: f64,
    must_look: bool,
    has_looked: bool,
    before: Vec<Estimate>,
}

impl Problem {
    /// The battles of one confirmation.
    pub(super) fn battles_to_confirm(&self) -> u64 {
        Sizes::of(self).confirm.saturating_mul(self.contests.len() as u64)
    }

    /// `budget` pays for at least two confirmations.
    pub(super) fn solve<V: Venue>(&self, venue: &mut V, budget: u64, seed: u64) -> Result<Found, V::Error> {
        let (ledger, dice, radius) = (Ledger::new(self, venue, budget), Dice::new(seed), approach::FIRST_RADIUS);
        let mut search =
            Search { problem: self, ledger, dice, radius, must_look: true, has_looked: false, before: Vec::new() };
        let outcome = match search.seek() {
            Ok(Some(found)) => Ok(found),
            Ok(None) => search.settle(TuneVerdict::NotFound),
            Err(Halt::Spent) => search.settle(TuneVerdict::OutOfBudget),
            Err(halt) => Err(halt),
        };
        match outcome {
            Ok(found) => Ok(found),
            Err(Halt::Spent) => Ok(search.unconfirmed(TuneVerdict::OutOfBudget)),
            Err(Halt::Stopped) => Ok(search.unconfirmed(TuneVerdict::Interrupted)),
            Err(Halt::Failed(error)) => Err(error),
        }
    }
}

impl<V: Venue> Search<'_, V> {
    /// A setting that fresh seeds have confirmed.
    fn seek(&mut self) -> Step<Option<Found>, V> {
        let start = self.problem.start();
        self.ledger.race(&start, f64::INFINITY, ACCEPT)?;
        self.before = self.ledger.readings(&start);
        // To need no change at all is worth more battles than to need one step less.
        let mut candidate = self.is_inside(&self.before).then_some((start, 8.0));
        loop {
            if let Some((setting, worth)) = candidate {
                // The last confirmation in the budget is for `settle`, which reports it whatever it shows.
                let affordable = self.ledger.confirmations_left() - 1.0;
                if affordable < 1.0 {
                    return Err(Halt::Spent);
                }
                let found = self.confirm(setting, affordable.min(worth), None)?;
                if found.verdict == TuneVerdict::Met {
                    return Ok(Some(found));
                }
            }
            let Some(setting) = self.approach()? else { return Ok(None) };
            candidate = Some((self.prune(setting)?, 3.0));
        }
    }

    /// Reports the closest setting, which may yet lie inside the ranges.
    fn settle(&mut self, verdict: TuneVerdict) -> Step<Found, V> {
        let best = self.ledger.best();
        let readings = self.ledger.readings(&best);
        // It is the luckiest of many, so a change stays only if it clearly brings the goals nearer.
        let worst =
            |(goal, reading): (&Goal, &Estimate)| goal.miss(reading.low, ACCEPT).max(goal.miss(reading.high, ACCEPT));
        let most = match self.is_inside(&readings) {
            true => self.ledger.miss(&best, ACCEPT),
            false => self.problem.goals.iter().zip(&readings).map(worst).sum(),
        };
        let best = self.undo_needless(best, most, 1.5)?;
        self.confirm(best, self.ledger.confirmations_left().min(16.0), Some(verdict))
    }

    /// Reads the goals from fresh seeds alone. If only an interval pokes out, it plays on once, up to `most` times the
    /// usual battles in all: each further look would be a further chance to pass by luck.
    fn confirm(&mut self, setting: Setting, most: f64, last_chance: Option<TuneVerdict>) -> Step<Found, V> {
        let (goals, usual) = (&self.problem.goals, self.ledger.sizes.confirm);
        let read = |scores: &[Score]| -> Vec<_> { goals.iter().map(|goal| goal.read(|at| &scores[at])).collect() };
        let is_met = |after: &[Estimate]| goals.iter().zip(after).all(|(goal, &reading)| goal.is_met(reading));
        let mut scores = self.ledger.confirm(&setting, usual)?;
        let mut after = read(&scores);

        let needed = goals.iter().zip(&after).map(|(goal, &reading)| goal.growth_needed(reading)).fold(1.0, f64::max);
        let is_worth_it = 1.5 * needed <= most || last_chance.is_some() && most >= 1.5;
        if !is_met(&after) && self.is_inside(&after) && is_worth_it {
            let battles = (((4.0 * needed).min(most) - 1.0) * usual as f64) as u64 & !1;
            let more = self.ledger.confirm(&setting, battles)?;
            scores.iter_mut().zip(&more).for_each(|(score, more)| score.add(more));
            after = read(&scores);
        }
        let verdict = if is_met(&after) { TuneVerdict::Met } else { last_chance.unwrap_or(TuneVerdict::NotFound) };
        Ok(Found { verdict, setting, before: self.before.clone(), after })
    }

    fn unconfirmed(&self, verdict: TuneVerdict) -> Found {
        let setting = self.ledger.best();
        let after = if self.ledger.tried.contains(&setting) { self.ledger.readings(&setting) } else { Vec::new() };
        let before = if self.before.is_empty() { after.clone() } else { self.before.clone() };
        Found { verdict, setting, before, after }
    }

    fn is_inside(&self, readings: &[Estimate]) -> bool {
        self.problem.goals.iter().zip(readings).all(|(goal, reading)| goal.holds(reading.value))
    }
}
