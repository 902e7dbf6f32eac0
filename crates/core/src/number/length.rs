//! Lengths and places in the arena.

use super::decimal::{self, ParseNumberError};
use super::{Amount, divide_rounded};
use core::{fmt, ops, str::FromStr};

/// A distance or a coordinate with four decimals, within ±65,536.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Length(i32);

impl Length {
    const SCALE: i32 = 10_000;
    /// Millionths in a ten-thousandth.
    pub(crate) const PER_AMOUNT: i64 = 100;
    /// 0.
    pub const ZERO: Self = Self(0);
    /// 65,536: longer than any line in the largest arena.
    pub const MAX: Self = Self(65_536 * Self::SCALE);

    /// A whole number, saturating.
    pub const fn whole(number: i32) -> Self {
        Self::from_ten_thousandths(number.saturating_mul(Self::SCALE))
    }

    /// So many ten-thousandths, saturating.
    pub const fn from_ten_thousandths(count: i32) -> Self {
        if count.unsigned_abs() > Self::MAX.0 as u32 { Self(Self::MAX.0 * count.signum()) } else { Self(count) }
    }

    /// The exact value, in ten-thousandths.
    pub const fn ten_thousandths(self) -> i32 {
        self.0
    }

    /// The nearest length to an amount, saturating.
    pub fn nearest_to(amount: Amount) -> Self {
        let limit = i64::from(Self::MAX.0);
        Self(divide_rounded(amount.millionths(), Self::PER_AMOUNT).clamp(-limit, limit) as i32)
    }
}

impl From<i32> for Length {
    fn from(number: i32) -> Self {
        Self::whole(number)
    }
}

impl From<Length> for Amount {
    fn from(length: Length) -> Self {
        Self::from_millionths(i64::from(length.0) * Length::PER_AMOUNT)
    }
}

impl FromStr for Length {
    type Err = ParseNumberError;
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        decimal::parse(text, 4, Self::MAX.0.into()).map(|count| Self(count as i32))
    }
}

impl fmt::Display for Length {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        decimal::write(f, self.0.into(), 4)
    }
}

impl fmt::Debug for Length {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A place in the arena.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Point {
    /// Grows to the right.
    pub x: Length,
    /// Grows forward.
    pub y: Length,
}

impl Point {
    /// From two lengths or two whole numbers.
    pub fn new(x: impl Into<Length>, y: impl Into<Length>) -> Self {
        Self { x: x.into(), y: y.into() }
    }

    pub(crate) fn vector(self) -> Vector {
        Vector::new(self.x.0, self.y.0)
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{}, {}]", self.x, self.y)
    }
}

/// A place or a displacement in ten-thousandths, as the phases compute with it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
pub(crate) struct Vector {
    pub(crate) x: i32,
    pub(crate) y: i32,
}

impl Vector {
    pub(crate) const ZERO: Self = Self::new(0, 0);

    #[inline(always)]
    pub(crate) const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    pub(crate) fn point(self) -> Point {
        Point { x: Length(self.x), y: Length(self.y) }
    }

    #[inline(always)]
    pub(crate) fn dot(self, other: Self) -> i64 {
        i64::from(self.x) * i64::from(other.x) + i64::from(self.y) * i64::from(other.y)
    }

    /// Positive when `other` points to the left of this one.
    #[inline(always)]
    pub(crate) fn cross(self, other: Self) -> i64 {
        i64::from(self.x) * i64::from(other.y) - i64::from(self.y) * i64::from(other.x)
    }

    #[inline(always)]
    pub(crate) fn square(self) -> i64 {
        self.dot(self)
    }

    #[inline(always)]
    pub(crate) fn is_within(self, length: i32) -> bool {
        self.square() <= i64::from(length) * i64::from(length)
    }

    /// Times `numerator / denominator`, each coordinate rounded once. The denominator is positive.
    #[inline(always)]
    pub(crate) fn scaled(self, numerator: i32, denominator: i32) -> Self {
        let scale = |part: i32| divide_rounded(i64::from(part) * i64::from(numerator), denominator.into()) as i32;
        Self::new(scale(self.x), scale(self.y))
    }

    /// The nearest place at which a body of this radius is inside the arena.
    #[inline(always)]
    pub(crate) fn kept_inside(self, arena: Self, radius: i32) -> Self {
        Self::new(self.x.max(radius).min(arena.x - radius), self.y.max(radius).min(arena.y - radius))
    }
}

impl ops::Add for Vector {
    type Output = Self;
    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl ops::Sub for Vector {
    type Output = Self;
    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl ops::Neg for Vector {
    type Output = Self;
    #[inline(always)]
    fn neg(self) -> Self {
        Self::new(-self.x, -self.y)
    }
}
