//! The difference between two figures.

use super::{Estimate, Z, exceeded_with};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Change {
    pub(crate) value: f64,
    /// The standard error.
    pub(crate) error: f64,
}

impl Change {
    /// From the scores, in half wins, of the same seeds before and after. The error is that of Bonett and Price (2012),
    /// who add one battle that went each way, so that it is not 0 when no winner has changed yet.
    pub(crate) fn paired(scores: impl Iterator<Item = (u8, u8)>) -> Self {
        let (mut count, mut sum, mut squares) = (0_i64, 0_i64, 0_i64);
        for step in scores.map(|(before, after)| i64::from(after) - i64::from(before)) {
            (count, sum, squares) = (count + 1, sum + step, squares + step * step);
        }
        let (padded, sum) = (count as f64 + 2.0, sum as f64 / 2.0);
        let variance = (squares as f64 / 4.0 + 2.0) / padded - (sum / padded).powi(2);
        Self { value: sum / count.max(1) as f64, error: (variance / padded).sqrt() }
    }

    /// As if their battles were unrelated. Common seeds make this err on the safe side.
    pub(crate) fn between(before: Estimate, after: Estimate) -> Self {
        Self { value: after.value - before.value, error: before.standard_error().hypot(after.standard_error()) }
    }

    pub(crate) fn estimate(self) -> Estimate {
        Estimate::around(self.value, Z * self.error)
    }

    /// Whether it is more than chance, such that of so many `tests` of no true change none is clear 95 times in 100.
    pub(crate) fn is_clear(self, tests: usize) -> bool {
        self.value.abs() > self.error * exceeded_with(0.025 / tests.max(1) as f64) + 1e-9
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_seeds_that_changed_add_to_the_error() {
        let scores = [((0, 2), 20), ((2, 0), 8), ((2, 2), 70)];
        let change = Change::paired(scores.into_iter().flat_map(|(pair, count)| std::iter::repeat_n(pair, count)));
        // 12 / 98, and √((0.21 + 0.09 − 0.12²) / 100).
        assert_eq!(format!("{:.4} {:.4}", change.value, change.error), "0.1224 0.0534");
        assert!(change.is_clear(1) && !change.is_clear(10));
    }
}
