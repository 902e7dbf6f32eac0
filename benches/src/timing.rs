//! Timing on a machine whose speed drifts.

use std::time::Instant;

pub fn seconds(job: impl FnOnce()) -> f64 {
    let start = Instant::now();
    job();
    start.elapsed().as_secs_f64()
}

pub fn median(mut samples: Vec<f64>) -> f64 {
    samples.sort_by(f64::total_cmp);
    samples[samples.len() / 2]
}

/// Measures the two in turn, so that both meet the same drift. Gives the medians of each and of their ratio.
pub fn side_by_side(rounds: usize, first: impl Fn() -> f64, second: impl Fn() -> f64) -> [f64; 3] {
    let pairs: Vec<_> = (0..rounds).map(|_| (first(), second())).collect();
    let of = |pick: fn(&(f64, f64)) -> f64| median(pairs.iter().map(pick).collect());
    [of(|pair| pair.0), of(|pair| pair.1), of(|pair| pair.0 / pair.1)]
}
