//! When a figure counts as outside its bounds.
//!
//! A check looks at its battles each time that they have doubled. The 1% of false alarms is shared equally among all
//! tests and both directions: a tenth of it among the early looks, and the rest at the last.

use crate::stats::{Change, exceeded_with};
use crate::study::{Score, Series};

const FALSE_ALARMS: f64 = 0.01;
/// How far beyond its bounds a figure must be for the gate to promise an alarm.
pub(super) const GAP: f64 = 0.03;
/// How often that alarm fails at the last look.
const MISSES: f64 = 0.01;
/// An early look lets a figure pass if it is so many errors short of the gap, which misses one in 740.
const SURELY_SHORT: f64 = 3.0;
pub(super) const FIRST_LOOK: u64 = 256;
const EARLY_LOOKS: f64 = (Series::KEPT as u64 / FIRST_LOOK).ilog2() as f64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Finding {
    Within,
    Outside,
    Open,
}

pub(super) struct Rule {
    /// The errors beyond a bound that raise an alarm.
    early: f64,
    last: f64,
}

impl Rule {
    pub(super) fn for_tests(tests: usize) -> Self {
        let each = FALSE_ALARMS / 2.0 / tests.max(1) as f64;
        Self { early: exceeded_with(each * 0.1 / EARLY_LOOKS), last: exceeded_with(each * 0.9) }
    }

    pub(super) fn test(&self, figure: Change, [low, high]: [f64; 2], is_last: bool) -> Finding {
        let beyond = (low - figure.value).max(figure.value - high) - 1e-9;
        match is_last {
            true if beyond > self.last * figure.error => Finding::Outside,
            true => Finding::Within,
            false if beyond > self.early * figure.error => Finding::Outside,
            false if beyond <= 0.0 && beyond + SURELY_SHORT * figure.error < GAP => Finding::Within,
            false => Finding::Open,
        }
    }

    /// The error at the last look with which the promise holds.
    pub(super) fn needed_error(&self) -> f64 {
        GAP / (self.last + exceeded_with(MISSES))
    }
}

/// The error of a later comparison with these battles, if the change reshuffles every seed and makes the fight more even.
pub(super) fn error_to_expect(scores: &[Score]) -> f64 {
    let battles = scores.len().max(1) as f64;
    let shares =
        [Score::Win, Score::Loss].map(|score| scores.iter().filter(|it| **it == score).count() as f64 / battles);
    let variance = shares.into_iter().map(|share| share * (1.0 - share)).fold(0.0, f64::max);
    ((variance + (variance + 0.05).min(0.25)) / battles).sqrt()
}
