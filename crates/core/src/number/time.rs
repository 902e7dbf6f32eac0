//! Ticks, times, and per-second rates that lose nothing.

use super::{Amount, Length};
use core::fmt;

/// A moment of a battle. Ticks count from 0, and go on while the battle is paused.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Tick(pub u64);

impl fmt::Display for Tick {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A value as a designer gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Quantity {
    /// A plain number. Where a time is wanted, it is in seconds.
    Number(Amount),
    /// A time in ticks, exact at any tick rate.
    Ticks(Amount),
}

impl Quantity {
    /// The time in ticks, with its fraction.
    pub(crate) fn in_ticks(self, tick_rate: u32) -> Amount {
        match self {
            Self::Number(seconds) => Amount::from_millionths(seconds.millionths().saturating_mul(tick_rate.into())),
            Self::Ticks(ticks) => ticks,
        }
    }
}

impl Amount {
    /// The whole ticks that a checked time in ticks takes to pass.
    pub(crate) fn whole_ticks(self) -> u32 {
        (self.ceil().millionths() / Self::SCALE) as u32
    }
}

impl From<Amount> for Quantity {
    fn from(number: Amount) -> Self {
        Self::Number(number)
    }
}

impl From<i32> for Quantity {
    fn from(number: i32) -> Self {
        Self::Number(number.into())
    }
}

/// A speed split into a whole length a tick and a remainder, so that a second covers it exactly.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Rate {
    whole: i32,
    remainder: u16,
    divisor: u16,
}

impl Rate {
    pub(crate) fn of_speed(per_second: Amount, tick_rate: u32) -> Self {
        let divisor = i64::from(tick_rate) * Length::PER_AMOUNT;
        let speed = per_second.millionths().min(i64::from(Length::MAX.ten_thousandths()) * divisor);
        Self { whole: (speed / divisor) as i32, remainder: (speed % divisor) as u16, divisor: divisor as u16 }
    }

    pub(crate) fn is_zero(self) -> bool {
        self.whole == 0 && self.remainder == 0
    }

    /// The speed that it was made from, in millionths a second.
    pub(crate) fn per_second(self) -> i64 {
        i64::from(self.whole) * i64::from(self.divisor) + i64::from(self.remainder)
    }

    /// This tick's length in ten-thousandths.
    #[inline(always)]
    pub(crate) fn advance(self, carry: &mut u16) -> i32 {
        let sum = *carry + self.remainder;
        let is_full = sum >= self.divisor;
        *carry = sum - u16::from(is_full) * self.divisor;
        self.whole + i32::from(is_full)
    }
}
