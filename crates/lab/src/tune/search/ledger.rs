//! Spends the budget, and keeps what every battle has shown.

use super::goal::ACCEPT;
use super::{Order, Problem, Score, Setting, Venue};
use crate::Estimate;
use crate::study::PROOF_OF_SAMENESS;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

/// A setting that surely misses by more is only a step on the way, and needs no more than a third of a measurement.
const FAR: f64 = 3.0;

/// Why the search cannot go on.
pub(super) enum Halt<E> {
    Spent,
    Stopped,
    Failed(E),
}

/// Battles of each contest.
#[derive(Clone, Copy)]
pub(super) struct Sizes {
    /// For a setting that the search compares with others.
    pub(super) measure: u64,
    pub(super) confirm: u64,
}

#[derive(Default)]
pub(super) struct Evidence {
    pub(super) score: Score,
    /// How many of the contest's common seeds are in it.
    common: u64,
}

pub(super) struct Ledger<'a, V> {
    problem: &'a Problem,
    venue: &'a mut V,
    pub(super) sizes: Sizes,
    /// For each contest, by what it feels of a setting. So it is not played again for a knob that cannot affect it.
    pub(super) evidence: Vec<BTreeMap<Setting, Evidence>>,
    /// The settings that have been measured, though perhaps given up early.
    pub(super) tried: BTreeSet<Setting>,
    /// Those that were not given up.
    pub(super) finished: BTreeSet<Setting>,
    /// The first seed that nothing has used. Before all such lie the common seeds of each contest.
    unused: u64,
    pub(super) left: u64,
    /// What only a confirmation may spend.
    reserve: u64,
}

impl Sizes {
    pub(super) fn of(problem: &Problem) -> Self {
        let confirm = problem.goals.iter().map(|goal| goal.battles_to_confirm()).max().unwrap_or(0).max(64);
        Self { measure: even(confirm / 5 * 2), confirm: even(confirm) }
    }
}

/// Rounded up, and not 0.
pub(super) fn even(battles: u64) -> u64 {
    battles.max(1).saturating_add(1) & !1
}

impl<'a, V: Venue> Ledger<'a, V> {
    pub(super) fn new(problem: &'a Problem, venue: &'a mut V, budget: u64) -> Self {
        let (sizes, contests) = (Sizes::of(problem), problem.contests.len() as u64);
        let (evidence, tried, finished) =
            (problem.contests.iter().map(|_| BTreeMap::new()).collect(), BTreeSet::new(), BTreeSet::new());
        let (unused, reserve) = (sizes.measure * contests, sizes.confirm * contests);
        Self { problem, venue, sizes, evidence, tried, finished, unused, left: budget, reserve }
    }

    /// How many confirmations the rest of the budget would pay for.
    pub(super) fn confirmations_left(&self) -> f64 {
        self.left as f64 / self.reserve as f64
    }

    pub(super) fn spare(&self) -> u64 {
        self.left.saturating_sub(self.reserve)
    }

    pub(super) fn fresh_seeds(&mut self, count: u64) -> Range<u64> {
        self.unused += count;
        self.unused - count..self.unused
    }

    pub(super) fn play(&mut self, orders: &[Order]) -> Result<Vec<Score>, Halt<V::Error>> {
        self.spend(orders, self.spare())
    }

    fn spend(&mut self, orders: &[Order], most: u64) -> Result<Vec<Score>, Halt<V::Error>> {
        let cost: u64 = orders.iter().map(|order| order.seeds.end - order.seeds.start).sum();
        if cost > most {
            return Err(Halt::Spent);
        }
        let scores = self.venue.play(orders).map_err(Halt::Failed)?.ok_or(Halt::Stopped)?;
        self.left -= cost;
        for (order, score) in orders.iter().zip(&scores) {
            self.evidence[order.contest].entry(order.setting.clone()).or_default().score.add(score);
        }
        Ok(scores)
    }

    /// Brings each contest of each setting up to so many battles, on the seeds that all settings have in common.
    pub(super) fn measure(&mut self, settings: &[Setting], battles: u64) -> Result<(), Halt<V::Error>> {
        let (battles, mut orders, nothing) = (even(battles).min(self.sizes.measure), Vec::new(), Evidence::default());
        for (contest, evidence) in self.evidence.iter().enumerate() {
            let distinct: BTreeSet<_> = settings.iter().map(|setting| self.problem.felt_by(contest, setting)).collect();
            for setting in distinct {
                let Evidence { score, common } = evidence.get(&setting).unwrap_or(&nothing);
                if score.battles < battles && !score.is_foregone() {
                    let first = contest as u64 * self.sizes.measure + common;
                    orders.push(Order { contest, setting, seeds: first..first + battles - score.battles });
                }
            }
        }
        self.play(&orders)?;
        for Order { contest, setting, seeds } in orders {
            self.evidence[contest].entry(setting).or_default().common += seeds.end - seeds.start;
        }
        self.tried.extend(settings.iter().cloned());
        if battles == self.sizes.measure {
            self.finished.extend(settings.iter().cloned());
        }
        Ok(())
    }

    /// Whether a setting misses by no more than `most`. It is given up as soon as it clearly does.
    pub(super) fn race(&mut self, setting: &Setting, most: f64, margin: f64) -> Result<bool, Halt<V::Error>> {
        for part in [32, 8, 3, 1] {
            self.measure(std::slice::from_ref(setting), self.sizes.measure / part)?;
            let least = self.least_miss(setting, margin);
            if least > most {
                return Ok(false);
            }
            if part == 3 && least > FAR && most.is_finite() {
                self.finished.insert(setting.clone());
                break;
            }
        }
        Ok(self.miss(setting, margin) <= most)
    }

    /// Plays a measured setting on seeds that have had no part in choosing it.
    pub(super) fn confirm(&mut self, setting: &Setting, battles: u64) -> Result<Vec<Score>, Halt<V::Error>> {
        let orders: Vec<_> = (0..self.problem.contests.len())
            .map(|contest| {
                let count = if self.score(contest, setting).is_foregone() { PROOF_OF_SAMENESS } else { battles };
                Order { contest, setting: self.problem.felt_by(contest, setting), seeds: self.fresh_seeds(count) }
            })
            .collect();
        self.spend(&orders, self.left)
    }

    /// Of a setting that has been tried.
    pub(super) fn score(&self, contest: usize, setting: &[usize]) -> &Score {
        &self.evidence[contest][&self.problem.felt_by(contest, setting)].score
    }

    pub(super) fn readings(&self, setting: &[usize]) -> Vec<Estimate> {
        self.problem.goals.iter().map(|goal| goal.read(|contest| self.score(contest, setting))).collect()
    }

    pub(super) fn rates(&self, setting: &[usize]) -> Vec<f64> {
        self.readings(setting).iter().map(|reading| reading.value).collect()
    }

    pub(super) fn miss(&self, setting: &[usize], margin: f64) -> f64 {
        self.problem.goals.iter().zip(self.rates(setting)).map(|(goal, rate)| goal.miss(rate, margin)).sum()
    }

    /// The least that the intervals leave plausible.
    pub(super) fn least_miss(&self, setting: &[usize], margin: f64) -> f64 {
        let readings = self.problem.goals.iter().zip(self.readings(setting));
        readings.map(|(goal, reading)| goal.least_miss(reading, margin)).sum()
    }

    /// The closest first, and of equally close ones the smallest.
    pub(super) fn ranked(&self, settings: impl IntoIterator<Item = Setting>) -> Vec<Setting> {
        let judged = |setting: Setting| (self.miss(&setting, ACCEPT), self.problem.size(&setting), setting);
        let mut ranked: Vec<_> = settings.into_iter().map(judged).collect();
        ranked.sort_by(|a, b| a.0.total_cmp(&b.0).then(a.1.total_cmp(&b.1)));
        ranked.into_iter().map(|(_, _, setting)| setting).collect()
    }

    pub(super) fn best(&self) -> Setting {
        self.ranked(self.finished.iter().cloned()).into_iter().next().unwrap_or_else(|| self.problem.start())
    }
}
