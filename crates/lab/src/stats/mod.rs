//! Intervals and tests. Sums are kept in whole numbers, so no result depends on how battles were dealt out.

mod change;
mod estimate;
mod moments;

pub(crate) use change::Change;
pub use estimate::Estimate;
pub(crate) use moments::Moments;

use statrs::distribution::{ContinuousCDF, Normal};

/// The normal distribution's 97.5th percentile, which leaves 95% between it and its mirror.
pub(crate) const Z: f64 = 1.959_963_984_540_054;

/// How many standard errors chance exceeds, in one direction, with this probability.
pub(crate) fn exceeded_with(probability: f64) -> f64 {
    -Normal::standard().inverse_cdf(probability)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn critical_values_are_those_of_the_tables() {
        assert_eq!([0.025, 0.005].map(|tail| format!("{:.4}", exceeded_with(tail))), ["1.9600", "2.5758"]);
    }
}
