//! Something that repeats, and keeps its remainder.

use super::NEVER;
use crate::number::Amount;

/// Both are in millionths of a tick. The default never comes.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Rhythm {
    /// The battle time of the next beat, or 0.
    pub(crate) next: i64,
    pub(crate) period: i64,
}

impl Rhythm {
    /// The first beat comes a period after `time`.
    pub(crate) fn starting(time: u32, period: Amount) -> Self {
        Self { next: i64::from(time) * Amount::SCALE + period.millionths(), period: period.millionths() }
    }

    /// The tick of the next beat.
    #[inline]
    pub(crate) fn due_at(self) -> u32 {
        if self.period == 0 { NEVER } else { (self.next as u64).div_ceil(Amount::SCALE as u64) as u32 }
    }

    /// Whether a beat is due, which it then counts.
    #[inline]
    pub(crate) fn beat(&mut self, time: u32) -> bool {
        let is_due = self.period != 0 && self.next <= i64::from(time) * Amount::SCALE;
        self.next += if is_due { self.period } else { 0 };
        is_due
    }
}
