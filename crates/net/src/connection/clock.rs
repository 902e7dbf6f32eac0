//! A client's idea of the authority's time. All is in ticks, and tick N is due on a clock when that reads N.

use crate::wire::datagram::{Down, Stamp};
use std::time::Duration;

/// The most by which a clock runs fast or slow to get in step.
const STRETCH: f64 = 0.05;
/// A clock that is so many seconds out jumps forward, or stands still.
const FAR_OUT: f64 = 0.15;
/// Longer frames are hitches, for which nothing is set aside.
const LONGEST_FRAME: f64 = 0.1;
/// For the rounding of stamps, and the authority's own waking.
const SPARE_SECONDS: f64 = 0.004;
/// What each late input or missing tick adds to a margin, the most that it gets, and what it loses in a second.
const MARGIN_STEP: f64 = 0.25;
const MOST_MARGIN: f64 = 4.0;
const MARGIN_DECAY: f64 = 0.2;

/// A bound that nine in ten of the last readings keep.
#[derive(Clone, Debug)]
struct Envelope {
    readings: [f64; 40],
    count: usize,
    bound: Option<f64>,
}

impl Envelope {
    fn new() -> Self {
        Self { readings: [0.0; 40], count: 0, bound: None }
    }

    fn add(&mut self, reading: f64) {
        self.readings[self.count % self.readings.len()] = reading;
        self.count += 1;
        if self.count < 8 || self.count.is_multiple_of(4) {
            let (mut readings, length) = (self.readings, self.count.min(self.readings.len()));
            self.bound = Some(*readings[..length].select_nth_unstable_by(length * 9 / 10, f64::total_cmp).1);
        }
    }
}

/// One time of a frame.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Reading {
    /// The client's own time.
    pub(crate) now: f64,
    /// Since the last frame.
    passed: f64,
    rate: f64,
    /// Added to `now`: the ticks up to here should have arrived.
    pub(crate) confirmed: f64,
    /// Likewise: the inputs up to here must be sent in this frame.
    pub(crate) input: f64,
    /// The first tick for which an input can still be in time.
    pub(crate) in_time: u64,
}

/// A clock that follows a target gently, and never runs backward.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Hand(Option<f64>);

impl Hand {
    /// Gives its time.
    pub(crate) fn follow(&mut self, offset: f64, reading: &Reading) -> f64 {
        let own = self.0.get_or_insert(offset);
        let error = offset - *own;
        *own += match error / reading.rate {
            seconds if seconds >= FAR_OUT => error,
            seconds if seconds < -FAR_OUT => error.max(-reading.passed),
            _ => ((error / 10.0).clamp(-STRETCH, STRETCH) * reading.passed).clamp(-error.abs(), error.abs()),
        };
        reading.now + *own
    }
}

/// The ticks that are due at a time.
pub(crate) fn ticks_due(time: f64) -> u64 {
    (time + 1.0) as u64
}

#[derive(Clone, Debug)]
pub(super) struct Clock {
    rate: f64,
    /// The client's time at which a tick arrives, less that tick.
    arrivals: Envelope,
    /// The authority's time at which a datagram arrives, less the client's at its sending.
    departures: Envelope,
    /// The least arrival since the last frame. The others may only have waited for the frame.
    arrival: Option<f64>,
    echoed: Option<Stamp>,
    round_trip: Option<Duration>,
    late_margin: f64,
    starved_margin: f64,
    frame: f64,
    last_frame_at: Option<f64>,
}

impl Clock {
    pub(super) fn new(rate: u32) -> Self {
        Self {
            rate: rate.into(),
            arrivals: Envelope::new(),
            departures: Envelope::new(),
            arrival: None,
            echoed: None,
            round_trip: None,
            late_margin: 0.0,
            starved_margin: 0.0,
            frame: 0.0,
            last_frame_at: None,
        }
    }

    fn ticks(&self, time: Duration) -> f64 {
        time.as_secs_f64() * self.rate
    }

    pub(super) fn round_trip(&self) -> Option<Duration> {
        self.round_trip
    }

    pub(super) fn note(&mut self, head: &Down, now: Duration) {
        let sent_at = head.tick as f64 - 1.0;
        if head.is_playing {
            let arrival = self.ticks(now) - sent_at;
            self.arrival = Some(self.arrival.map_or(arrival, |least| least.min(arrival)));
        }
        if head.was_late {
            self.late_margin = (self.late_margin + MARGIN_STEP).min(MOST_MARGIN);
        }
        let Some((stamp, held)) = head.echo else { return };
        let is_new = self.echoed.replace(stamp) != Some(stamp);
        let (age, trip) = (stamp.age(now), stamp.age(now).saturating_sub(held));
        if is_new {
            self.round_trip = Some(self.round_trip.map_or(trip, |smoothed| (smoothed * 7 + trip) / 8));
        }
        if head.is_playing && (is_new || self.departures.bound.is_none()) {
            self.departures.add(sent_at - self.ticks(held) - self.ticks(now) + self.ticks(age));
        }
    }

    /// A tick was due, and had not arrived.
    pub(super) fn note_starving(&mut self) {
        self.starved_margin = (self.starved_margin + MARGIN_STEP).min(MOST_MARGIN);
    }

    /// Once a frame. `None` until the match is on and a datagram has been there and back.
    pub(super) fn read(&mut self, now: Duration) -> Option<Reading> {
        let now = self.ticks(now);
        let passed = (now - self.last_frame_at.replace(now).unwrap_or(now)).max(0.0);
        let decay = MARGIN_DECAY * passed / self.rate;
        self.frame = (self.frame - decay * 5.0).max(passed.min(LONGEST_FRAME * self.rate));
        self.late_margin = (self.late_margin - decay).max(0.0);
        self.starved_margin = (self.starved_margin - decay).max(0.0);
        self.arrival.take().into_iter().for_each(|arrival| self.arrivals.add(arrival));
        let (arrival, departure) = (self.arrivals.bound?, self.departures.bound? + SPARE_SECONDS * self.rate);
        Some(Reading {
            now,
            passed,
            rate: self.rate,
            confirmed: -arrival - self.starved_margin,
            input: departure + self.frame + self.late_margin,
            in_time: (now + departure).ceil() as u64,
        })
    }
}
