//! How often something happened, and how sure that is.

/// The normal distribution's 97.5th percentile, which leaves 95% between it and its mirror.
const Z: f64 = 1.959_963_984_540_054;

/// The battles of a sweep that ended in one way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Share {
    pub(crate) count: u64,
    pub(crate) battles: u64,
    pub(crate) first_seed: Option<u64>,
}

impl Share {
    /// How many did.
    pub fn count(&self) -> u64 {
        self.count
    }

    /// Their part of all battles, from 0 to 1.
    pub fn rate(&self) -> f64 {
        self.count as f64 / self.battles.max(1) as f64
    }

    /// The low and the high end of the 95% Wilson score interval of the rate.
    pub fn interval(&self) -> (f64, f64) {
        let (count, rest) = (self.count as f64, (self.battles - self.count) as f64);
        let battles = count + rest;
        let centre = count + Z * Z / 2.0;
        let spread = Z * (count * rest / battles + Z * Z / 4.0).sqrt();
        // At the ends the formula gives 0 and 1 only up to rounding.
        let low = if count == 0.0 { 0.0 } else { (centre - spread) / (battles + Z * Z) };
        let high = if rest == 0.0 { 1.0 } else { (centre + spread) / (battles + Z * Z) };
        (low, high)
    }

    /// The seed of the first that did.
    pub fn first_seed(&self) -> Option<u64> {
        self.first_seed
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn interval(count: u64, battles: u64) -> (f64, f64) {
        Share { count, battles, first_seed: None }.interval()
    }

    /// The examples of Newcombe, "Two-sided confidence intervals for the single proportion", Statistics in Medicine
    /// 17 (1998), for the score method without continuity correction.
    #[test]
    fn intervals_match_published_values() {
        let published = [
            (81, 263, "0.2553 0.3662"),
            (15, 148, "0.0624 0.1605"),
            (0, 20, "0.0000 0.1611"),
            (1, 29, "0.0061 0.1718"),
        ];
        for (count, battles, wanted) in published {
            let (low, high) = interval(count, battles);
            assert_eq!(format!("{low:.4} {high:.4}"), wanted);
        }
    }

    #[test]
    fn never_and_always_reach_the_ends_exactly() {
        assert_eq!(interval(0, 7).0, 0.0);
        assert_eq!(interval(7, 7).1, 1.0);
        assert_eq!(interval(0, 0), (0.0, 1.0));
    }
}
