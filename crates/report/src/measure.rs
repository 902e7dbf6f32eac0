//! A figure with its interval, and how each kind of figure is written.

use crate::document::Cell;
use crate::text::rounded;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
pub struct Estimate {
    pub value: f64,
    pub low: f64,
    pub high: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Unit {
    Percent,
    /// Of a percentage: the difference of two shares.
    Points,
    Seconds,
    Count,
}

impl Unit {
    /// Shares come as fractions, and are shown in hundredths.
    pub fn scale(self, number: f64) -> f64 {
        if matches!(self, Self::Percent | Self::Points) { number * 100.0 } else { number }
    }

    fn suffix(self) -> &'static str {
        match self {
            Self::Percent => "%",
            Self::Seconds => " s",
            Self::Points | Self::Count => "",
        }
    }

    /// `52.5%`, to the interval's second digit.
    pub fn value(self, estimate: Estimate) -> String {
        self.digits(estimate.value, estimate) + self.suffix()
    }

    /// `49.4 to 55.6%`
    pub fn interval(self, estimate: Estimate) -> String {
        if estimate.low == estimate.high {
            return "exact".into();
        }
        format!("{} to {}{}", self.digits(estimate.low, estimate), self.digits(estimate.high, estimate), self.suffix())
    }

    /// `52.5% (49.4 to 55.6%)`
    pub fn full(self, estimate: Estimate) -> String {
        format!("{} ({})", self.value(estimate), self.interval(estimate))
    }

    /// `45 to 55%`, for a range that somebody chose.
    pub fn range(self, [low, high]: [f64; 2]) -> String {
        format!("{} to {}{}", rounded(self.scale(low), 4), rounded(self.scale(high), 4), self.suffix())
    }

    pub fn cell(self, estimate: Option<Estimate>) -> Cell {
        estimate.map_or(Cell::Empty, |it| Cell::Estimate { value: self.value(it), interval: self.interval(it) })
    }

    fn digits(self, number: f64, of: Estimate) -> String {
        let width = self.scale(of.high - of.low);
        let decimals = if width > 0.0 { (1.0 - width.log10().floor()).clamp(1.0, 6.0) as usize } else { 1 };
        let digits = format!("{:.decimals$}", self.scale(number).abs());
        let is_zero = digits.bytes().all(|digit| matches!(digit, b'0' | b'.'));
        let plus = if self == Self::Points { "+" } else { "" };
        format!(
            "{}{digits}",
            if is_zero {
                ""
            } else if number < 0.0 {
                "-"
            } else {
                plus
            }
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_narrower_interval_gets_more_decimals_and_zero_has_no_sign() {
        let full = |unit: Unit, [value, low, high]: [f64; 3]| unit.full(Estimate { value, low, high });
        assert_eq!(full(Unit::Percent, [0.525, 0.494, 0.556]), "52.5% (49.4 to 55.6%)");
        assert_eq!(full(Unit::Percent, [0.525, 0.5241, 0.5259]), "52.50% (52.41 to 52.59%)");
        assert_eq!(full(Unit::Points, [-0.000_01, -0.02, 0.02]), "0.0 (-2.0 to +2.0)");
        assert_eq!(full(Unit::Seconds, [8.0, 8.0, 8.0]), "8.0 s (exact)");
    }
}
