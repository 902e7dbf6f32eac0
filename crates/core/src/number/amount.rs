//! Amounts, and arithmetic on them that reports its faults.

use super::decimal::{self, ParseNumberError};
use super::rounding::multiply_divide;
use crate::event::FaultKind;
use core::{fmt, ops, str::FromStr};

/// A number with six decimals, within ±10^12: health, damage, or any stat.
///
/// `*` and `/` round once, to nearest, halves away from zero. Results saturate, and division by zero gives 0.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Amount(i64);

impl Amount {
    pub(crate) const SCALE: i64 = 1_000_000;
    /// 0.
    pub const ZERO: Self = Self(0);
    /// 1.
    pub const ONE: Self = Self(Self::SCALE);
    /// 10^12, at which results saturate.
    pub const MAX: Self = Self(1_000_000_000_000 * Self::SCALE);
    /// −10^12, at which results saturate.
    pub const MIN: Self = Self(-Self::MAX.0);

    /// A whole number.
    pub const fn whole(number: i32) -> Self {
        Self(number as i64 * Self::SCALE)
    }

    /// So many millionths, saturating.
    pub const fn from_millionths(millionths: i64) -> Self {
        if millionths > Self::MAX.0 {
            Self::MAX
        } else if millionths < Self::MIN.0 {
            Self::MIN
        } else {
            Self(millionths)
        }
    }

    /// The exact value, in millionths.
    pub const fn millionths(self) -> i64 {
        self.0
    }

    /// What is left after taking a part of it, which cannot saturate.
    #[inline(always)]
    pub(crate) fn less(self, part: Self) -> Self {
        Self(self.0 - part.0)
    }

    #[inline]
    pub(crate) fn of_count(count: u32) -> Self {
        Self(i64::from(count) * Self::SCALE)
    }

    /// Rounded down, and no less than 0.
    #[inline]
    pub(crate) fn as_count(self) -> u32 {
        (self.0 / Self::SCALE).clamp(0, u32::MAX.into()) as u32
    }

    /// The nearest whole number at or below it.
    pub fn floor(self) -> Self {
        Self(self.0 - self.0.rem_euclid(Self::SCALE))
    }

    /// The nearest whole number at or above it.
    pub fn ceil(self) -> Self {
        -(-self).floor()
    }

    /// The nearest whole number, halves away from zero.
    pub fn round(self) -> Self {
        Self(super::divide_rounded(self.0, Self::SCALE) * Self::SCALE)
    }
}

/// Does arithmetic on amounts, and remembers the first thing that went wrong.
#[derive(Default)]
pub(crate) struct Calculator {
    pub(crate) fault: Option<FaultKind>,
}

impl Calculator {
    #[cold]
    pub(crate) fn fail(&mut self, fault: FaultKind, result: Amount) -> Amount {
        self.fault.get_or_insert(fault);
        result
    }

    #[inline(always)]
    pub(crate) fn saturate(&mut self, millionths: i128) -> Amount {
        if millionths.unsigned_abs() <= Amount::MAX.0 as u128 {
            Amount(millionths as i64)
        } else {
            self.fail(FaultKind::Overflow, if millionths < 0 { Amount::MIN } else { Amount::MAX })
        }
    }

    #[inline(always)]
    pub(crate) fn add(&mut self, a: Amount, b: Amount) -> Amount {
        let sum = a.0 + b.0;
        if sum.unsigned_abs() <= Amount::MAX.0 as u64 { Amount(sum) } else { self.saturate(sum.into()) }
    }

    #[inline(always)]
    pub(crate) fn multiply(&mut self, a: Amount, b: Amount) -> Amount {
        if b == Amount::ONE { a } else { self.scale(a, b.0, Amount::SCALE) }
    }

    pub(crate) fn divide(&mut self, a: Amount, b: Amount) -> Amount {
        self.scale(a, Amount::SCALE, b.0)
    }

    /// `amount * numerator / denominator`, rounded once.
    #[inline(always)]
    pub(crate) fn scale(&mut self, amount: Amount, numerator: i64, denominator: i64) -> Amount {
        if denominator == 0 {
            return self.fail(FaultKind::DivisionByZero, Amount::ZERO);
        }
        self.saturate(multiply_divide(amount.0, numerator, denominator))
    }
}

impl ops::Add for Amount {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::from_millionths(self.0 + other.0)
    }
}

impl ops::Sub for Amount {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self::from_millionths(self.0 - other.0)
    }
}

impl ops::Mul for Amount {
    type Output = Self;
    fn mul(self, other: Self) -> Self {
        Calculator::default().multiply(self, other)
    }
}

impl ops::Div for Amount {
    type Output = Self;
    fn div(self, other: Self) -> Self {
        Calculator::default().divide(self, other)
    }
}

impl ops::Neg for Amount {
    type Output = Self;
    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl From<i32> for Amount {
    fn from(number: i32) -> Self {
        Self::whole(number)
    }
}

impl FromStr for Amount {
    type Err = ParseNumberError;
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        decimal::parse(text, 6, Self::MAX.0).map(Self)
    }
}

impl fmt::Display for Amount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        decimal::write(f, self.0, 6)
    }
}

impl fmt::Debug for Amount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn number(text: &str) -> Amount {
        text.parse().unwrap()
    }

    #[test]
    fn products_and_quotients_round_to_nearest_and_mirror() {
        assert_eq!(number("2") / number("3"), number("0.666667"));
        assert_eq!(number("2") / number("-3"), number("-0.666667"));
        assert_eq!(number("0.000001") * number("0.5"), number("0.000001"));
        assert_eq!(number("-0.000001") * number("0.5"), number("-0.000001"));
        assert_eq!(number("999999.999999") * number("1000000"), number("999999999999"));
    }

    #[test]
    fn results_saturate_and_say_so() {
        let mut calculator = Calculator::default();
        assert_eq!(calculator.multiply(Amount::MAX, Amount::MIN), Amount::MIN);
        assert_eq!(calculator.fault.take(), Some(FaultKind::Overflow));
        assert_eq!(calculator.divide(Amount::ONE, Amount::ZERO), Amount::ZERO);
        assert_eq!(calculator.fault.take(), Some(FaultKind::DivisionByZero));
        assert_eq!(calculator.add(Amount::MAX, Amount::ZERO), Amount::MAX);
        assert_eq!(calculator.fault, None);
        assert_eq!(Amount::MIN - Amount::MAX, Amount::MIN);
    }
}
