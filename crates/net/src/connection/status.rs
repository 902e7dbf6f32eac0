//! How a client is doing.

use crate::refusal::Refusal;
use std::time::Duration;

/// Where a client stands.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Status {
    /// The authority has not answered yet.
    Connecting,
    /// It has a place, and the match has not begun.
    Waiting,
    /// The match is on.
    Playing,
    /// It has shown the match to its end.
    Ended,
    /// The line has broken or fallen silent. It may [`reconnect`](crate::Connection::reconnect).
    Lost,
    /// It was not let in, or was put out.
    Refused(Refusal),
    /// It has [left](crate::Connection::leave).
    Left,
}

impl Status {
    /// Whether nothing more will happen.
    pub fn is_final(&self) -> bool {
        matches!(self, Self::Ended | Self::Refused(_) | Self::Left)
    }
}

/// A client's readings. The counts go on through reconnections.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Stats {
    /// To the authority and back, smoothed. It includes the wait for the client's next frame.
    pub round_trip: Duration,
    /// From an input to the tick that shows it, at present.
    pub input_delay: Duration,
    /// How often a prediction was wrong, and the battle went back.
    pub rollbacks: u64,
    /// The ticks that were played again.
    pub ticks_replayed: u64,
    /// How often a thin client's own unit was not where it had predicted.
    pub corrections: u64,
    /// How often the battle has parted from the authority's.
    pub desyncs: u64,
    /// The ticks in which the authority has had an input or a command too late.
    pub late_inputs: u64,
    /// The payload, without what the transport adds.
    pub bytes_sent: u64,
    /// Likewise.
    pub bytes_received: u64,
}
