//! One direction of a simulated line.

use super::Conditions;
use fracas_core::{Generator, GeneratorKind};
use std::collections::BTreeMap;
use std::time::Duration;

const HELD_BACK: Duration = Duration::from_millis(100);
/// What a transport waits beyond a round trip before it sends again.
const RESEND_AFTER: Duration = Duration::from_millis(25);
/// A reliable message that is lost so often on end is lost for good, and all after it.
const ATTEMPTS: usize = 100;

/// One direction of a simulated line, for messages of any type. The same seed and calls give the same arrivals.
#[derive(Clone, Debug)]
pub struct Pipe<T> {
    conditions: Conditions,
    luck: Generator,
    /// By arrival, and then in the order of sending.
    underway: BTreeMap<(Duration, u64), T>,
    count: u64,
    last_datagram_at: Duration,
    last_reliable_at: Duration,
}

impl<T: Clone> Pipe<T> {
    /// An empty one.
    pub fn new(conditions: Conditions, seed: u64) -> Self {
        let (luck, underway) = (Generator::from_seed(GeneratorKind::default(), seed), BTreeMap::new());
        Self {
            conditions,
            luck,
            underway,
            count: 0,
            last_datagram_at: Duration::ZERO,
            last_reliable_at: Duration::ZERO,
        }
    }

    /// For what is sent from now on.
    pub fn set_conditions(&mut self, conditions: Conditions) {
        self.conditions = conditions;
    }

    /// Sends a datagram.
    pub fn send(&mut self, now: Duration, message: T) {
        if self.happens(self.conditions.loss) || self.conditions.out_until(now).is_some() {
            return;
        }
        self.last_datagram_at = self.last_datagram_at.max(self.arrival(now));
        let copy = self.happens(self.conditions.duplication).then(|| message.clone());
        for message in copy.into_iter().chain([message]) {
            let held = if self.happens(self.conditions.reordering) { self.up_to(HELD_BACK) } else { Duration::ZERO };
            self.put(self.last_datagram_at.saturating_add(held), message);
        }
    }

    /// Sends a message that arrives once, after the reliable ones before it.
    pub fn send_reliably(&mut self, mut now: Duration, message: T) {
        let mut arrival = Duration::MAX;
        for _ in 0..ATTEMPTS {
            if self.conditions.out_until(now).is_none() && !self.happens(self.conditions.loss) {
                arrival = self.arrival(now);
                break;
            }
            let again = now.saturating_add(self.conditions.delay.saturating_mul(2)).saturating_add(RESEND_AFTER);
            now = again.max(self.conditions.out_until(now).unwrap_or_default());
        }
        self.last_reliable_at = self.last_reliable_at.max(arrival);
        self.put(self.last_reliable_at, message);
    }

    /// The next message that has arrived by `now`, with the time at which it did.
    pub fn receive(&mut self, now: Duration) -> Option<(Duration, T)> {
        let ((arrival, _), message) = self.underway.first_entry().filter(|first| first.key().0 <= now)?.remove_entry();
        Some((arrival, message))
    }

    pub(super) fn clear(&mut self) {
        self.underway.clear();
        (self.last_datagram_at, self.last_reliable_at) = Default::default();
    }

    fn put(&mut self, arrival: Duration, message: T) {
        self.count += 1;
        self.underway.insert((arrival, self.count), message);
    }

    fn arrival(&mut self, now: Duration) -> Duration {
        now.saturating_add(self.conditions.delay).saturating_add(self.up_to(self.conditions.jitter))
    }

    fn happens(&mut self, chance: f64) -> bool {
        f64::from(self.luck.next_u32()) < chance * 4_294_967_296.0
    }

    fn up_to(&mut self, most: Duration) -> Duration {
        (most / 1_024).saturating_mul(self.luck.next_u32() >> 22)
    }
}
