//! A range for a win rate, and how far a rate is from it.

use super::Score;
use super::regression::logit;
use crate::stats::{Estimate, Z};

/// Margins inside a range, in half-widths of the confirming interval. The search aims further in than it accepts, and
/// accepts only what leaves room for that interval and for its own luck.
pub(super) const AIM: f64 = 2.2;
pub(super) const ACCEPT: f64 = 1.8;

/// The widest that either half of a confirming interval may be, however wide the range.
const COARSEST: f64 = 0.02;

/// The mean of some win rates is to lie in a range.
pub(crate) struct Goal {
    pub(crate) range: [f64; 2],
    /// Each a contest and a side of it.
    pub(crate) terms: Vec<(usize, usize)>,
}

impl Goal {
    /// Half the width of the interval that is to confirm it.
    fn precision(&self) -> f64 {
        ((self.range[1] - self.range[0]) / 8.0).min(COARSEST)
    }

    /// The battles of each contest that give that precision anywhere in the range.
    pub(super) fn battles_to_confirm(&self) -> u64 {
        let widest = 0.5_f64.clamp(self.range[0], self.range[1]);
        let ratio = Z / self.precision();
        (ratio * ratio * widest * (1.0 - widest) / self.terms.len() as f64).ceil() as u64
    }

    /// 0 inside the margin, and then ever steeper. Distance is in log odds, so that going from 1 win in 1,000 to 1 in
    /// 100 counts as the progress that it is.
    pub(super) fn miss(&self, rate: f64, margin: f64) -> f64 {
        let ([low, high], precision) = (self.range, self.precision());
        let inner = |edge: f64, inward: f64| if edge == 0.0 || edge == 1.0 { edge } else { edge + inward * precision };
        let edge = rate.clamp(inner(low, margin), inner(high, -margin));
        if edge == rate {
            return 0.0;
        }
        let distance = (logit(rate) - logit(edge)).abs() * edge * (1.0 - edge) / precision;
        distance + distance * distance
    }

    /// The least miss that a reading leaves plausible.
    pub(super) fn least_miss(&self, reading: Estimate, margin: f64) -> f64 {
        let best = match self.range {
            [_, 1.0] => 1.0,
            [0.0, _] => 0.0,
            [low, high] => low.midpoint(high),
        };
        self.miss(best.clamp(reading.low, reading.high), margin)
    }

    pub(crate) fn holds(&self, rate: f64) -> bool {
        (self.range[0]..=self.range[1]).contains(&rate)
    }

    pub(crate) fn is_met(&self, reading: Estimate) -> bool {
        self.holds(reading.low) && self.holds(reading.high)
    }

    /// How many times the battles would draw the interval of a rate inside the range into it, if the rate stayed.
    pub(super) fn growth_needed(&self, reading: Estimate) -> f64 {
        let ends = [reading.low, reading.high].into_iter().zip(self.range).filter(|&(end, _)| !self.holds(end));
        ends.map(|(end, edge)| (end - reading.value) / (edge - reading.value)).map(|by| by * by).fold(1.0, f64::max)
    }

    /// The contests have seeds of their own, so those with randomness pool into one Wilson interval. Their differences
    /// and their draws only make it wider than it need be.
    pub(super) fn read<'a>(&self, score_of: impl Fn(usize) -> &'a Score) -> Estimate {
        let (mut certain, mut random, mut count, mut reciprocals) = (0.0, 0.0, 0.0, 0.0);
        for &(contest, side) in &self.terms {
            let score = score_of(contest);
            if score.is_foregone() {
                certain += score.rate(side);
            } else {
                (random, count) = (random + score.rate(side), count + 1.0);
                reciprocals += 1.0 / score.battles as f64;
            }
        }
        let overall = |random: f64| (certain + random) / self.terms.len() as f64;
        if count == 0.0 {
            return Estimate::exact(overall(0.0));
        }
        let battles = f64::round(count * count / reciprocals);
        let halves = (2.0 * battles * random / count).round() as u64;
        let pooled = Estimate::of_rate(halves / 2, halves % 2, battles as u64);
        Estimate { value: overall(random), low: overall(pooled.low * count), high: overall(pooled.high * count) }
    }
}
