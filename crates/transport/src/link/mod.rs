//! One connection, of any kind and on either side. Nothing here waits.

mod backlog;
mod local;
mod meter;
mod websocket;

pub(crate) use backlog::Backlog;
pub(crate) use local::LocalLink;
pub(crate) use websocket::WebSocketLink;

use crate::greeting::Parting;
use crate::quic::QuicLink;
use bytes::Bytes;
use fracas_net::Transmit;
use std::{fmt, time::Instant};

/// Why a link carries no more.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum End {
    /// The other side has closed it.
    Told(Parting),
    /// This side must close it.
    Fault(Parting),
    /// Anything else. The words may come from the network.
    Broken(String),
}

impl End {
    pub(crate) fn broken(cause: impl fmt::Display) -> Self {
        Self::Broken(cause.to_string())
    }
}

impl fmt::Display for End {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Told(parting) | Self::Fault(parting) => f.write_str(parting.words()),
            Self::Broken(words) => {
                let plain = words.chars().take(200).map(|it| if it.is_ascii_graphic() { it } else { ' ' });
                f.write_str(&plain.collect::<String>())
            }
        }
    }
}

pub(crate) trait Link: Send {
    /// Whether the handshake is over.
    fn is_open(&self) -> bool;

    /// The next whole message. The end comes after the last.
    fn receive(&mut self, now: Instant) -> Result<Option<Bytes>, End>;

    /// It is dropped if it would have to wait long.
    fn datagram(&mut self, bytes: &[u8]);

    /// Too many of them unread are a fault at the next `flush`.
    fn reliable(&mut self, bytes: Bytes);

    /// Asks the other side to hang up when it has read all that was sent.
    fn finish(&mut self);

    /// Tells the other side why it gets no more, as far as that can be done at once.
    fn close(&mut self, now: Instant, why: Parting);

    /// Sends what can be sent, and tells when it next has something to do though nothing should come.
    fn flush(&mut self, now: Instant) -> Result<Option<Instant>, End>;

    /// Whether `receive` has stopped only to give others their turn.
    fn has_more(&self) -> bool {
        false
    }

    /// Only QUIC has timers, and packets that come through a socket which others share.
    fn as_quic(&mut self) -> Option<&mut QuicLink> {
        None
    }

    fn send(&mut self, transmit: Transmit<'_>) {
        match transmit {
            Transmit::Datagram(bytes) => self.datagram(bytes),
            Transmit::Reliable(bytes) => self.reliable(Bytes::copy_from_slice(bytes)),
            Transmit::Close => self.finish(),
        }
    }
}
