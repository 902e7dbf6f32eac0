//! How long the battles of a sweep were.

use super::tally::Occurrences;
use crate::stats::{Estimate, Moments};
use std::collections::BTreeMap;

/// The lengths of a sweep's battles, in ticks of battle time: pauses are left out. All are 0 if it had no battles.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Lengths {
    /// One entry for each different length, so its size follows the time limit and not the number of battles.
    by_ticks: BTreeMap<u64, Occurrences>,
}

impl Lengths {
    pub(super) fn add(&mut self, ticks: u64, index: u64) {
        self.by_ticks.entry(ticks).or_default().add(index);
    }

    /// Each different length, from the shortest, with its number of battles.
    pub fn counts(&self) -> impl Iterator<Item = (u64, u64)> {
        self.by_ticks.iter().map(|(ticks, battles)| (*ticks, battles.count))
    }

    /// The first of the shortest battles, and of the longest.
    pub(super) fn extremes(&self) -> Option<(u64, u64)> {
        Some((self.by_ticks.first_key_value()?.1.first?, self.by_ticks.last_key_value()?.1.first?))
    }

    /// The mean.
    pub fn mean(&self) -> Estimate {
        let mut moments = Moments::default();
        self.counts().for_each(|(ticks, battles)| moments.add(ticks, battles));
        moments.mean()
    }

    /// The least.
    pub fn shortest(&self) -> u64 {
        self.by_ticks.keys().next().copied().unwrap_or(0)
    }

    /// The middle one, or the lower of the middle two.
    pub fn median(&self) -> u64 {
        let (half, mut passed) = (self.counts().map(|(_, battles)| battles).sum::<u64>().div_ceil(2), 0);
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
