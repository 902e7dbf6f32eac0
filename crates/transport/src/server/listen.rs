//! Where a server listens, and for whom.

use bytes::Bytes;
use fracas_content::BattleFile;
use std::net::{Ipv4Addr, SocketAddr};
use std::{error::Error, fmt, io};

/// Where and how a [`Server`](crate::Server) listens. At first: over QUIC alone, on a free port of loopback.
#[derive(Clone)]
#[must_use]
pub struct Listen {
    pub(super) address: SocketAddr,
    pub(super) has_websocket: bool,
    pub(super) max_connections: usize,
    pub(super) bundle: Option<Bytes>,
}

impl Listen {
    /// For this machine only.
    pub fn new() -> Self {
        Self { address: (Ipv4Addr::LOCALHOST, 0).into(), has_websocket: false, max_connections: 4_096, bundle: None }
    }

    /// Port 0 is any free one. With `0.0.0.0` or `::` the join code names loopback, so hand out
    /// [`code.at(..)`](crate::JoinCode::at).
    pub fn on(self, address: impl Into<SocketAddr>) -> Self {
        Self { address: address.into(), ..self }
    }

    /// Also takes WebSocket, on the TCP port of the same number. That has no TLS: the secret and the match can be read
    /// on the way, unless a proxy adds it.
    pub fn websocket(self, is_wanted: bool) -> Self {
        Self { has_websocket: is_wanted, ..self }
    }

    /// The most clients at once, in all matches together. At first 4,096, and at most 65,535.
    pub fn max_connections(self, count: u16) -> Self {
        Self { max_connections: count.into(), ..self }
    }

    /// Lets whoever has the join code [fetch](crate::Dial::fetch) the text of this file and its includes.
    pub fn share(self, file: &BattleFile) -> Self {
        Self { bundle: Some(file.to_bundle().into()), ..self }
    }
}

impl Default for Listen {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Listen {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Listen");
        fields.field("address", &self.address).field("websocket", &self.has_websocket).finish_non_exhaustive()
    }
}

/// Why a server cannot start.
#[derive(Debug)]
#[non_exhaustive]
pub enum ListenError {
    /// This address cannot be had for QUIC.
    Udp(SocketAddr, io::Error),
    /// This address cannot be had for WebSocket.
    Tcp(SocketAddr, io::Error),
    /// The system gives no random numbers, no thread, or no way to wait for packets.
    System(io::Error),
}

impl From<io::Error> for ListenError {
    fn from(cause: io::Error) -> Self {
        Self::System(cause)
    }
}

impl fmt::Display for ListenError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Udp(address, cause) => write!(f, "cannot listen on {address} (UDP): {cause}"),
            Self::Tcp(address, cause) => write!(f, "cannot listen on {address} (TCP): {cause}"),
            Self::System(cause) => write!(f, "cannot start a server: {cause}"),
        }
    }
}

impl Error for ListenError {}
