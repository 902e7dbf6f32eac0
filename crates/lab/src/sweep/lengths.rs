//! How long the battles of a sweep were.

use super::tally::Occurrences;
use std::collections::BTreeMap;

/// The lengths of a sweep's battles, in ticks of battle time: pauses are left out. All are 0 if it had no battles.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Lengths {
    /// One entry for each different length, so its size follows the time limit and not the number of battles.
    by_ticks: BTreeMap<u64, Occurrences>,
}

impl Lengths {
    pub(super) fn add(&mut self, ticks: u64, battles: Occurrences) {
        self.by_ticks.entry(ticks).or_default().merge(battles);
    }

    pub(super) fn merge(&mut self, other: Self) {
        other.by_ticks.into_iter().for_each(|(ticks, battles)| self.add(ticks, battles));
    }

    pub(super) fn battles(&self) -> u64 {
        self.by_ticks.values().map(|battles| battles.count).sum()
    }

    /// The first of the shortest battles, and of the longest.
    pub(super) fn extremes(&self) -> Option<(u64, u64)> {
        Some((self.by_ticks.first_key_value()?.1.first?, self.by_ticks.last_key_value()?.1.first?))
    }

    /// The mean.
    pub fn mean(&self) -> f64 {
        let each = self.by_ticks.iter().map(|(ticks, battles)| u128::from(*ticks) * u128::from(battles.count));
        each.sum::<u128>() as f64 / self.battles().max(1) as f64
    }

    /// The least.
    pub fn shortest(&self) -> u64 {
        self.by_ticks.keys().next().copied().unwrap_or(0)
    }

    /// The middle one, or the lower of the middle two.
    pub fn median(&self) -> u64 {
        let (half, mut passed) = (self.battles().div_ceil(2), 0);
        let middle = self.by_ticks.iter().find(|(_, battles)| {
            passed += battles.count;
            passed >= half
        });
        middle.map_or(0, |(ticks, _)| *ticks)
    }

    /// The greatest.
    pub fn longest(&self) -> u64 {
        self.by_ticks.keys().next_back().copied().unwrap_or(0)
    }
}
