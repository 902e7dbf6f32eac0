//! Ticks, times, and per-second rates that lose nothing.

use super::{Amount, Calculator, Length};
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
    /// A time of so many seconds divided by so many, as `"1/6"`: exact where a decimal is not.
    Fraction(Amount, Amount),
}

impl Quantity {
    /// The time in ticks, with its fraction.
    pub(crate) fn in_ticks(self, tick_rate: u32) -> Amount {
        match self {
            Self::Number(seconds) => Amount::from_millionths(seconds.millionths().saturating_mul(tick_rate.into())),
            Self::Ticks(ticks) => ticks,
            // Rounded down, so that a repeat that is due on a whole tick does not slip into the next.
            Self::Fraction(seconds, divisor) => {
                let ticks = i128::from(seconds.millionths()) * i128::from(tick_rate) * i128::from(Amount::SCALE);
                Calculator::default().saturate(ticks.checked_div(divisor.millionths().into()).unwrap_or(0))
            }
        }
    }
}

impl Amount {
    /// A time in ticks, as formulas and users read it.
    #[inline]
    pub(crate) fn in_seconds(self, tick_rate: u32) -> Self {
        Calculator::default().scale(self, 1, tick_rate.into())
    }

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
    pub(crate) whole: i32,
    pub(crate) remainder: i32,
}

impl Rate {
    /// The sum of remainders that makes one more ten-thousandth.
    #[inline(always)]
    pub(crate) fn full_carry(tick_rate: u32) -> i32 {
        tick_rate as i32 * Length::PER_AMOUNT as i32
    }

    pub(crate) fn of_speed(per_second: Amount, tick_rate: u32) -> Self {
        let divisor = i64::from(Self::full_carry(tick_rate));
        let speed = per_second.millionths().min(i64::from(Length::MAX.ten_thousandths()) * divisor);
        Self { whole: (speed / divisor) as i32, remainder: (speed % divisor) as i32 }
    }

    pub(crate) fn is_zero(self) -> bool {
        self == Self::default()
    }

    /// This tick's length in ten-thousandths.
    #[inline(always)]
    pub(crate) fn advance(self, carry: &mut i32, full_carry: i32) -> i32 {
        let is_full = *carry + self.remainder >= full_carry;
        *carry += self.remainder - i32::from(is_full) * full_carry;
        self.whole + i32::from(is_full)
    }
}
