//! A link over one QUIC connection.

use super::config::{NAME, client_config};
use super::port::{Arrival, Inbox, Port};
use super::trust::OTHER_CERTIFICATE;
use crate::code::Fingerprint;
use crate::greeting::Parting;
use crate::link::{Backlog, End, Link};
use bytes::{Buf, Bytes, BytesMut};
use fracas_net::limits::{FROM_CLIENT, FROM_SERVER};
use mio::net::UdpSocket;
use quinn_proto::{
    Connection, ConnectionError, ConnectionEvent, ConnectionHandle, Dir, EndpointEvent, Event, Incoming,
};
use quinn_proto::{ReadError, StreamEvent, StreamId, TransportErrorCode};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::{io, mem, sync::Arc, time::Instant};

/// The bytes of the length before each message.
const PREFIX: usize = 4;

pub(crate) struct QuicLink {
    port: Arc<Port>,
    handle: ConnectionHandle,
    connection: Connection,
    /// A client reads its own port.
    inbox: Option<Inbox<1>>,
    stream: Option<StreamId>,
    is_readable: bool,
    /// The start of a message.
    partial: BytesMut,
    /// Datagrams can overtake the greeting, and must not be taken for it.
    takes_datagrams: bool,
    backlog: Backlog,
    is_finishing: bool,
    end: Option<End>,
    packet: Vec<u8>,
}

impl QuicLink {
    pub(crate) fn dial(address: SocketAddr, fingerprint: Fingerprint, now: Instant) -> io::Result<Self> {
        let own: IpAddr = match (address.is_ipv4(), address.ip().is_loopback()) {
            (true, true) => Ipv4Addr::LOCALHOST.into(),
            (true, false) => Ipv4Addr::UNSPECIFIED.into(),
            (false, true) => Ipv6Addr::LOCALHOST.into(),
            (false, false) => Ipv6Addr::UNSPECIFIED.into(),
        };
        let port = Port::new(UdpSocket::bind((own, 0).into())?, None)?;
        let config = client_config(fingerprint).map_err(io::Error::other)?;
        let (handle, connection) = port.endpoint().connect(now, config, address, NAME).map_err(io::Error::other)?;
        Ok(Self::new(port, handle, connection))
    }

    pub(crate) fn accept(port: &Arc<Port>, call: Incoming, now: Instant) -> Option<Self> {
        let mut answer = Vec::new();
        let accepted = port.endpoint().accept(call, now, &mut answer, None);
        let refuse = |error: &quinn_proto::AcceptError| error.response.iter().for_each(|it| port.send(it, &answer));
        accepted.inspect_err(refuse).ok().map(|(handle, connection)| Self::new(port.clone(), handle, connection))
    }

    fn new(port: Arc<Port>, handle: ConnectionHandle, connection: Connection) -> Self {
        let is_client = connection.side().is_client();
        Self {
            port,
            handle,
            connection,
            inbox: is_client.then(Inbox::new),
            stream: None,
            is_readable: false,
            partial: BytesMut::new(),
            takes_datagrams: is_client,
            backlog: Backlog::default(),
            is_finishing: false,
            end: None,
            packet: Vec::new(),
        }
    }

    pub(crate) fn handle(&self) -> ConnectionHandle {
        self.handle
    }

    pub(crate) fn take(&mut self, packet: ConnectionEvent) {
        self.connection.handle_event(packet);
    }

    pub(crate) fn fire_timers(&mut self, now: Instant) {
        self.connection.handle_timeout(now);
    }

    /// Takes in what has come to a client's own port.
    pub(crate) fn read_port(&mut self, now: Instant) {
        // Bounded, so that a flood cannot hold up a frame.
        for _ in 0..1_024 {
            let Self { port, inbox: Some(inbox), connection, end, .. } = self else { return };
            let take = |arrival| match arrival {
                Arrival::Packet(_, packet) => connection.handle_event(packet),
                Arrival::Call(call) => port.ignore(call),
            };
            if end.is_some() || !port.read(inbox, now, take) {
                return;
            }
            // A server that has hung up answers later packets with a reset, which would take the place of its reason.
            if connection.is_closed() {
                self.follow_events();
            }
        }
    }

    fn follow_events(&mut self) {
        while let Some(event) = self.connection.poll() {
            match event {
                Event::Connected if self.inbox.is_some() => self.stream = self.connection.streams().open(Dir::Bi),
                Event::Stream(StreamEvent::Opened { dir: Dir::Bi }) if self.stream.is_none() => {
                    (self.stream, self.is_readable) = (self.connection.streams().accept(Dir::Bi), true);
                }
                Event::Stream(StreamEvent::Readable { .. }) => self.is_readable = true,
                Event::ConnectionLost { reason } => self.end = Some(end_of(reason)),
                _ => {}
            }
        }
    }

    /// Memory grows with the bytes that have come, and not with the length that was announced.
    fn read_stream(&mut self) -> Result<Option<Bytes>, End> {
        let Some(stream) = self.stream.filter(|_| self.is_readable) else { return Ok(None) };
        let largest = if self.inbox.is_some() { FROM_SERVER } else { FROM_CLIENT };
        let mut stream = self.connection.recv_stream(stream);
        let mut chunks = stream.read(true).map_err(End::broken)?;
        loop {
            let length = self.partial.first_chunk().map(|prefix| u32::from_le_bytes(*prefix) as usize);
            if length.is_some_and(|length| length > largest) {
                return Err(End::Fault(Parting::Misconduct));
            }
            let missing = PREFIX + length.unwrap_or(0) - self.partial.len();
            if missing == 0 {
                self.takes_datagrams = true;
                return Ok(Some(mem::take(&mut self.partial).freeze().slice(PREFIX..)));
            }
            match chunks.next(missing) {
                Ok(Some(chunk)) => self.partial.extend_from_slice(&chunk.bytes),
                Ok(None) | Err(ReadError::Reset(_)) => return Err(End::Told(Parting::Done)),
                Err(ReadError::Blocked) => {
                    self.is_readable = false;
                    return Ok(None);
                }
            }
        }
    }

    /// Whether any byte has gone.
    fn write_stream(&mut self) -> bool {
        let Some(stream) = self.stream else { return false };
        let (mut stream, mut has_moved) = (self.connection.send_stream(stream), false);
        while let Some(mut piece) = self.backlog.pop() {
            let written = stream.write_chunks(&mut [piece.clone()]).map_or(0, |written| written.bytes);
            has_moved |= written > 0;
            piece.advance(written);
            if !piece.is_empty() {
                self.backlog.put_back(piece);
                return has_moved;
            }
        }
        if mem::take(&mut self.is_finishing) {
            // It fails if the other side has stopped reading, and so needs no telling.
            let _ = stream.finish();
        }
        has_moved
    }

    fn send_packets(&mut self, now: Instant) {
        while let Some(event) = self.connection.poll_endpoint_events() {
            // The handle stays this link's until it is dropped.
            if !event.is_drained()
                && let Some(answer) = self.port.endpoint().handle_event(self.handle, event)
            {
                self.connection.handle_event(answer);
            }
        }
        while let Some(transmit) = self.connection.poll_transmit(now, 1, &mut self.packet) {
            self.port.send(&transmit, &self.packet);
            self.packet.clear();
        }
    }
}

fn end_of(reason: ConnectionError) -> End {
    match reason {
        ConnectionError::ApplicationClosed(close) => {
            End::Told(Parting::from_number(close.error_code.into()).unwrap_or(Parting::Done))
        }
        ConnectionError::TransportError(error)
            if error.code == TransportErrorCode::crypto(OTHER_CERTIFICATE.into()) =>
        {
            End::Fault(Parting::OtherServer)
        }
        reason => End::broken(reason),
    }
}

impl Link for QuicLink {
    fn is_open(&self) -> bool {
        self.stream.is_some()
    }

    fn receive(&mut self, _: Instant) -> Result<Option<Bytes>, End> {
        self.follow_events();
        if let Some(message) = self.read_stream()? {
            return Ok(Some(message));
        }
        while let Some(datagram) = self.connection.datagrams().recv() {
            if self.takes_datagrams {
                return Ok(Some(datagram));
            }
        }
        self.end.clone().map_or(Ok(None), Err)
    }

    fn datagram(&mut self, bytes: &[u8]) {
        if self.is_open() {
            // It fails only with a peer that takes no datagrams, which its session then misses.
            let _ = self.connection.datagrams().send(Bytes::copy_from_slice(bytes), true);
        }
    }

    fn reliable(&mut self, bytes: Bytes) {
        self.backlog.push(Bytes::copy_from_slice(&(bytes.len() as u32).to_le_bytes()));
        self.backlog.push(bytes);
    }

    fn finish(&mut self) {
        self.is_finishing = true;
    }

    fn close(&mut self, now: Instant, why: Parting) {
        self.connection.close(now, (why as u8).into(), why.words().into());
        self.send_packets(now);
    }

    fn flush(&mut self, now: Instant) -> Result<Option<Instant>, End> {
        let has_moved = (self.is_finishing || !self.backlog.is_empty()) && self.write_stream();
        self.send_packets(now);
        let deadline = self.backlog.check(now, self.is_open() && !self.backlog.is_empty(), has_moved)?;
        Ok(deadline.into_iter().chain(self.connection.poll_timeout()).min())
    }

    fn as_quic(&mut self) -> Option<&mut QuicLink> {
        Some(self)
    }
}

impl Drop for QuicLink {
    fn drop(&mut self) {
        self.port.endpoint().handle_event(self.handle, EndpointEvent::drained());
    }
}
