//! The mean of whole numbers.

use super::Estimate;
use statrs::distribution::{ContinuousCDF, StudentsT};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Moments {
    count: u64,
    sum: u128,
    squares: u128,
}

impl Moments {
    pub(crate) fn add(&mut self, value: u64, times: u64) {
        let (value, weight) = (u128::from(value), u128::from(times));
        self.count += times;
        self.sum += value * weight;
        self.squares = self.squares.saturating_add((value * value).saturating_mul(weight));
    }

    pub(crate) fn value(&self) -> f64 {
        self.sum as f64 / self.count.max(1) as f64
    }

    /// With Student's interval. One value tells nothing of the spread, so its interval runs from 0 to twice itself.
    pub(crate) fn mean(&self) -> Estimate {
        let (count, mean) = (self.count as f64, self.value());
        // Beyond this the distribution is the normal one to five digits, and slow to invert.
        let Ok(student) = StudentsT::new(0.0, 1.0, (count - 1.0).min(1e5)) else { return Estimate::around(mean, mean) };
        let variance = (self.squares as f64 - self.sum as f64 * mean).max(0.0) / (count - 1.0);
        Estimate::around(mean, student.inverse_cdf(0.975) * (variance / count).sqrt()).within(0.0, f64::MAX)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interval_is_students() {
        let mut moments = Moments::default();
        [10, 12, 14, 16, 18].into_iter().for_each(|value| moments.add(value, 1));
        // The variance is 10, and the tables give 2.776 for four degrees of freedom: 2.776 × √(10 / 5).
        assert_eq!(format!("{} {:.2}", moments.mean().value, moments.mean().margin()), "14 3.93");
    }
}
