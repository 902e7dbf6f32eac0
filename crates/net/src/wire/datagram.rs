//! The heads of datagrams. They carry acknowledgements and the readings by which a client sets its clock.

use super::{take_offset, take_tick};
use fracas_core::wire::{Malformed, put_unsigned, take_array, take_byte, take_unsigned};
use std::time::Duration;

const DATAGRAM: u8 = 0x80;
const HAS_GAP: u8 = 1;
const WAS_LATE: u8 = 2;
const IS_PLAYING: u8 = 4;

/// The bytes of a datagram that no head needs.
pub(crate) const BODY: usize = crate::limits::DATAGRAM - 80;

/// Tells one connection's datagrams from those of any other, in this match or an earlier one.
pub(crate) type Token = [u8; 4];

pub(crate) fn is_datagram(bytes: &[u8]) -> bool {
    bytes.first().is_some_and(|kind| kind & DATAGRAM != 0)
}

/// A client's time in milliseconds. It is the one number that wraps, each 65 seconds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Stamp(u16);

impl Stamp {
    pub(crate) fn of(now: Duration) -> Self {
        Self(now.as_millis() as u16)
    }

    pub(crate) fn age(self, now: Duration) -> Duration {
        Duration::from_millis(Self::of(now).0.wrapping_sub(self.0).into())
    }

    /// A datagram is taken to be overtaken only by those of the next two seconds, so a long silence misleads nobody.
    pub(crate) fn is_overtaken_by(self, other: Self) -> bool {
        other.0.wrapping_sub(self.0) < 2_000
    }
}

/// How much of the other side's stream has arrived.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Receipt {
    /// All bytes before this. From a thin client: one more than the tick of its newest picture.
    pub(crate) up_to: u64,
    /// Whether later ones are known to be missing.
    pub(crate) has_gap: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Up {
    pub(crate) token: Token,
    pub(crate) stamp: Stamp,
    pub(crate) receipt: Receipt,
}

impl Up {
    pub(crate) fn put(&self, bytes: &mut Vec<u8>) {
        bytes.push(DATAGRAM | flag(HAS_GAP, self.receipt.has_gap));
        bytes.extend(self.token);
        bytes.extend(self.stamp.0.to_le_bytes());
        put_unsigned(bytes, self.receipt.up_to);
    }

    pub(crate) fn take(bytes: &mut &[u8]) -> Result<Self, Malformed> {
        let (flags, token, stamp) = (take_byte(bytes)?, take_array(bytes)?, take_stamp(bytes)?);
        Ok(Self { token, stamp, receipt: Receipt { up_to: take_offset(bytes)?, has_gap: flags & HAS_GAP != 0 } })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Down {
    pub(crate) token: Token,
    /// The ticks played. While the match is playing, the last of them has just been.
    pub(crate) tick: u64,
    pub(crate) is_playing: bool,
    /// Whether an input has come after its tick since the last datagram.
    pub(crate) was_late: bool,
    /// The client's newest stamp, and how long ago it arrived.
    pub(crate) echo: Option<(Stamp, Duration)>,
    pub(crate) receipt: Receipt,
}

impl Down {
    pub(crate) fn put(&self, bytes: &mut Vec<u8>) {
        let flags = flag(WAS_LATE, self.was_late) | flag(IS_PLAYING, self.is_playing);
        bytes.push(DATAGRAM | flags | flag(HAS_GAP, self.receipt.has_gap));
        bytes.extend(self.token);
        put_unsigned(bytes, self.tick);
        put_unsigned(bytes, self.receipt.up_to);
        match self.echo.and_then(|(stamp, held)| Some((stamp, u16::try_from(held.as_millis() + 1).ok()?))) {
            Some((stamp, held)) => {
                put_unsigned(bytes, held);
                bytes.extend(stamp.0.to_le_bytes());
            }
            None => bytes.push(0),
        }
    }

    pub(crate) fn take(bytes: &mut &[u8]) -> Result<Self, Malformed> {
        let (flags, token, tick) = (take_byte(bytes)?, take_array(bytes)?, take_tick(bytes)?);
        let receipt = Receipt { up_to: take_offset(bytes)?, has_gap: flags & HAS_GAP != 0 };
        let echo = match take_unsigned::<u16>(bytes)?.checked_sub(1) {
            Some(held) => Some((take_stamp(bytes)?, Duration::from_millis(held.into()))),
            None => None,
        };
        Ok(Self { token, tick, is_playing: flags & IS_PLAYING != 0, was_late: flags & WAS_LATE != 0, echo, receipt })
    }
}

pub(super) fn flag(flag: u8, is_set: bool) -> u8 {
    if is_set { flag } else { 0 }
}

fn take_stamp(bytes: &mut &[u8]) -> Result<Stamp, Malformed> {
    take_array(bytes).map(u16::from_le_bytes).map(Stamp)
}
