//! How often something happened, and how sure that is.

use crate::Estimate;

/// The battles of a sweep that ended in one way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Share {
    pub(super) count: u64,
    pub(super) battles: u64,
    pub(super) first_seed: Option<u64>,
}

impl Share {
    /// How many did.
    pub fn count(&self) -> u64 {
        self.count
    }

    /// Their part of all battles, from 0 to 1.
    pub fn rate(&self) -> f64 {
        self.count as f64 / self.battles.max(1) as f64
    }

    /// The rate with its 95% Wilson score interval.
    pub fn estimate(&self) -> Estimate {
        Estimate { value: self.rate(), ..Estimate::of_rate(self.count, 0, self.battles) }
    }

    /// The seed of the first that did.
    pub fn first_seed(&self) -> Option<u64> {
        self.first_seed
    }
}
