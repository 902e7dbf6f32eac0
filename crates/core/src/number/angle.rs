//! Angles in degrees, and turning by them, in integers.

use super::{Amount, Vector, shift_rounded};

const BITS: u32 = 30;
const ONE: i64 = 1 << BITS;
const RIGHT_ANGLE: i64 = 90 * Amount::SCALE;
/// π/2 × 2^30.
const HALF_PI: i64 = 1_686_629_713;

/// The sine of up to a right angle, times 2^30, good to a few units.
fn sine(millionths: i64) -> i64 {
    if millionths == RIGHT_ANGLE {
        return ONE;
    }
    let radians = millionths * HALF_PI / RIGHT_ANGLE;
    let square = (radians * radians) >> BITS;
    // The series x (1 − x²/(2·3) (1 − x²/(4·5) (…))), from the inside out.
    let factor = (1..=7).rev().fold(ONE, |inner, n| ONE - ((square * inner) >> BITS) / (2 * n * (2 * n + 1)));
    (radians * factor) >> BITS
}

impl Vector {
    /// The cosine and sine of an angle in degrees, times 2^30. Mirrored angles give exactly mirrored results.
    pub(crate) fn at_angle(degrees: Amount) -> Self {
        let angle = degrees.millionths().rem_euclid(4 * RIGHT_ANGLE);
        let within = angle % RIGHT_ANGLE;
        let (x, y) = (sine(RIGHT_ANGLE - within) as i32, sine(within) as i32);
        [Self::new(x, y), Self::new(-y, x), Self::new(-x, -y), Self::new(y, -x)][(angle / RIGHT_ANGLE) as usize]
    }

    /// Turned to the left.
    pub(crate) fn turned(self, degrees: Amount) -> Self {
        let Self { x: cosine, y: sine } = Self::at_angle(degrees);
        let part = |row: Self| shift_rounded(self.dot(row), BITS) as i32;
        Self::new(part(Self::new(cosine, -sine)), part(Self::new(sine, cosine)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn turns_agree_with_the_known_sines() {
        let turned = |degrees| Vector::new(10_000_000, 0).turned(Amount::whole(degrees));
        assert_eq!(turned(0), Vector::new(10_000_000, 0));
        // √3/2 = 0.8660254…, √2/2 = 0.7071068…
        assert_eq!(turned(30), Vector::new(8_660_254, 5_000_000));
        assert_eq!(turned(135), Vector::new(-7_071_068, 7_071_068));
        assert_eq!(turned(-60), Vector::new(5_000_000, -8_660_254));
        assert_eq!(turned(630), Vector::new(0, -10_000_000));
    }
}
