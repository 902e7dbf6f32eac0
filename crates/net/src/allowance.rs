//! A limit on how often something is done.

use std::time::Duration;

/// It fills at a steady rate, up to a burst, and starts full.
#[derive(Clone, Debug)]
pub(crate) struct Allowance {
    a_second: f64,
    burst: f64,
    left: f64,
    filled_at: Duration,
}

impl Allowance {
    pub(crate) fn new(a_second: u32, burst: usize) -> Self {
        Self { a_second: a_second.into(), burst: burst as f64, left: burst as f64, filled_at: Duration::ZERO }
    }

    /// False if less is left.
    pub(crate) fn spend(&mut self, count: usize, now: Duration) -> bool {
        let passed = now.saturating_sub(std::mem::replace(&mut self.filled_at, now));
        self.left = (self.left + passed.as_secs_f64() * self.a_second).min(self.burst);
        let has_enough = self.left >= count as f64;
        self.left -= if has_enough { count as f64 } else { 0.0 };
        has_enough
    }
}
