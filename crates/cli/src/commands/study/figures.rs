//! Estimates as people read them.

use crate::text::{Checksum, Seed};
use fracas::lab::{Estimate, Summary};

/// `52.5%`
pub fn percent(rate: f64) -> String {
    format!("{:.1}%", rate * 100.0)
}

/// `49.4 to 55.6%`, or `exact`.
pub fn percent_interval(rate: Estimate) -> String {
    if rate.low == rate.high { "exact".into() } else { format!("{:.1} to {:>5}", rate.low * 100.0, percent(rate.high)) }
}

/// A change of a rate in points: `+3.1 ± 1.2`.
pub fn points(change: Estimate) -> String {
    format!("{:+.1} ± {:.1}", change.value * 100.0, change.margin() * 100.0)
}

/// A bar that is 24 long for 1.
pub fn bar(share: f64) -> String {
    "█".repeat((share * 24.0).round() as usize)
}

/// The last line of a study.
pub fn footer(summary: &Summary) -> String {
    format!("seed={}  battles={}  checksum={}", Seed(summary.seed), summary.battles, Checksum(summary.checksum))
}
