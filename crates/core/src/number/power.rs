//! Roots and powers in integer arithmetic.

use super::{Amount, Calculator};
use crate::event::FaultKind;

/// `mantissa * 2^exponent` with the mantissa's top bit set: about 19 digits at any size.
#[derive(Clone, Copy)]
struct Scaled {
    mantissa: u64,
    exponent: i128,
}

impl Scaled {
    const ONE: Self = Self { mantissa: 1 << 63, exponent: -63 };

    fn new(value: u128, exponent: i128) -> Self {
        let zeros = value.leading_zeros();
        Self { mantissa: (value << zeros >> 64) as u64, exponent: exponent + 64 - i128::from(zeros) }
    }

    fn ratio(numerator: u64, denominator: u64) -> Self {
        let shift = u128::from(numerator).leading_zeros();
        Self::new((u128::from(numerator) << shift) / u128::from(denominator), -i128::from(shift))
    }

    fn times(self, other: Self) -> Self {
        Self::new(u128::from(self.mantissa) * u128::from(other.mantissa), self.exponent + other.exponent)
    }

    fn root(self) -> Self {
        let shift = 64 - (self.exponent & 1);
        Self::new((u128::from(self.mantissa) << shift).isqrt(), (self.exponent - shift) / 2)
    }

    fn millionths(self) -> i128 {
        let scaled = i128::from(self.mantissa) * i128::from(Amount::SCALE);
        match -self.exponent {
            ..=0 => i128::MAX,
            shift @ 1..100 => (scaled + (1 << (shift - 1))) >> shift,
            _ => 0,
        }
    }
}

impl Calculator {
    pub(crate) fn square_root(&mut self, amount: Amount) -> Amount {
        let Ok(millionths) = u128::try_from(amount.millionths()) else {
            return self.fail(FaultKind::NegativeRoot, Amount::ZERO);
        };
        let doubled = (4 * millionths * Amount::SCALE as u128).isqrt();
        Amount::from_millionths(doubled.div_ceil(2) as i64)
    }

    /// Squares for each bit of the exponent's whole part, and takes a root for each bit of its fraction.
    pub(crate) fn power(&mut self, base: Amount, exponent: Amount) -> Amount {
        const SCALE: u64 = Amount::SCALE as u64;
        let (base, exponent) = (base.millionths(), exponent.millionths());
        let (mut whole, mut fraction) = (exponent.unsigned_abs() / SCALE, exponent.unsigned_abs() % SCALE);
        match (base, exponent) {
            (_, 0) => return Amount::ONE,
            (0, 1..) => return Amount::ZERO,
            (0, _) => return self.fail(FaultKind::DivisionByZero, Amount::ZERO),
            (..0, _) if fraction != 0 => return self.fail(FaultKind::NegativeRoot, Amount::ZERO),
            _ => {}
        }
        let sign = if base < 0 && whole % 2 == 1 { -1 } else { 1 };
        let size = base.unsigned_abs();
        let factor = if exponent > 0 { Scaled::ratio(size, SCALE) } else { Scaled::ratio(SCALE, size) };

        let (mut result, mut square, mut root) = (Scaled::ONE, factor, factor);
        while whole > 0 {
            if whole % 2 == 1 {
                result = result.times(square);
            }
            (square, whole) = (square.times(square), whole / 2);
        }
        for _ in 0..64 {
            if fraction == 0 {
                break;
            }
            (root, fraction) = (root.root(), fraction * 2);
            if fraction >= SCALE {
                (result, fraction) = (result.times(root), fraction - SCALE);
            }
        }
        self.saturate(sign * result.millionths())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn number(text: &str) -> Amount {
        text.parse().unwrap()
    }

    #[test]
    fn powers_match_arithmetic() {
        for (base, exponent, expected, fault) in [
            ("2", "10", "1024", None),
            ("-2", "3", "-8", None),
            ("0.5", "7", "0.007813", None),
            ("10", "-2", "0.01", None),
            ("1.05", "4", "1.215506", None),
            ("2", "0.5", "1.414214", None),
            ("10", "0.3", "1.995262", None),
            ("10", "12", "1e12", None),
            ("1.000001", "1000000", "2.71828", None),
            ("0.5", "1e12", "0", None),
            ("0", "0", "1", None),
            ("1e12", "1e12", "1e12", Some(FaultKind::Overflow)),
            ("0", "-1", "0", Some(FaultKind::DivisionByZero)),
            ("-4", "0.5", "0", Some(FaultKind::NegativeRoot)),
        ] {
            let mut calculator = Calculator::default();
            let result = calculator.power(number(base), number(exponent));
            assert_eq!((result, calculator.fault), (number(expected), fault), "{base}^{exponent}");
        }
    }

    #[test]
    fn roots_round_to_nearest() {
        for (square, root) in [("2", "1.414214"), ("3", "1.732051"), ("5", "2.236068"), ("1e12", "1e6"), ("0", "0")] {
            assert_eq!(Calculator::default().square_root(number(square)), number(root));
        }
    }
}
