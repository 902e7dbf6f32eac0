//! How good a simulated line is.

use std::ops::Range;
use std::time::Duration;

/// How good a simulated line is. Both directions are alike, and draw their luck apart. A chance is from 0 to 1.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Conditions {
    pub(super) delay: Duration,
    pub(super) jitter: Duration,
    pub(super) loss: f64,
    pub(super) duplication: f64,
    pub(super) reordering: f64,
    outages: Vec<Range<Duration>>,
}

impl Conditions {
    /// A perfect line.
    pub fn new() -> Self {
        Self::default()
    }

    /// The least time there and back.
    pub fn round_trip(self, time: Duration) -> Self {
        Self { delay: time / 2, ..self }
    }

    /// The most that is added to each message's way. It does not change their order.
    pub fn jitter(self, time: Duration) -> Self {
        Self { jitter: time, ..self }
    }

    /// The chance that a datagram is lost. A reliable message then comes a round trip later, and holds up the next.
    pub fn loss(self, chance: f64) -> Self {
        Self { loss: chance, ..self }
    }

    /// The chance that a datagram comes twice.
    pub fn duplication(self, chance: f64) -> Self {
        Self { duplication: chance, ..self }
    }

    /// The chance that a datagram is held back for up to 100 milliseconds, while later ones pass.
    pub fn reordering(self, chance: f64) -> Self {
        Self { reordering: chance, ..self }
    }

    /// Adds a time in which all that is sent is lost.
    pub fn outage(mut self, time: Range<Duration>) -> Self {
        self.outages.push(time);
        self
    }

    /// The end of an outage that is on.
    pub(super) fn out_until(&self, now: Duration) -> Option<Duration> {
        self.outages.iter().find(|outage| outage.contains(&now)).map(|outage| outage.end)
    }
}
