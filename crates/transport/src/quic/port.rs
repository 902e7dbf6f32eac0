//! A UDP socket, and the endpoint that sorts its packets by connection.

use bytes::BytesMut;
use mio::net::UdpSocket;
use quinn_proto::{ConnectionEvent, ConnectionHandle, DatagramEvent, EcnCodepoint, Endpoint, Incoming};
use quinn_proto::{ServerConfig, Transmit};
use quinn_udp::{RecvMeta, UdpSocketState};
use std::io::{self, ErrorKind, IoSliceMut};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::{array, time::Instant};

/// The kernel may join packets into one of this size.
const LARGEST: usize = 1 << 16;

/// Its links share it. They are all on one thread at a time, so nobody waits for the lock.
pub(crate) struct Port {
    socket: UdpSocket,
    state: UdpSocketState,
    endpoint: Mutex<Endpoint>,
}

/// Room for the `N` packets of one system call.
pub(crate) struct Inbox<const N: usize>(Vec<u8>);

impl<const N: usize> Inbox<N> {
    pub(crate) fn new() -> Self {
        Self(vec![0; N * LARGEST])
    }
}

pub(crate) enum Arrival {
    Packet(ConnectionHandle, ConnectionEvent),
    Call(Incoming),
}

impl Port {
    pub(crate) fn new(socket: UdpSocket, server: Option<ServerConfig>) -> io::Result<Arc<Self>> {
        let state = UdpSocketState::new((&socket).into())?;
        if server.is_some() {
            // Packets gather while ticks are played. The system may grant less, which only risks losing some.
            let _ = state.set_recv_buffer_size((&socket).into(), 4 << 20);
            let _ = state.set_send_buffer_size((&socket).into(), 4 << 20);
        }
        let endpoint = Endpoint::new(Arc::default(), server.map(Arc::new), false, None);
        Ok(Arc::new(Self { socket, state, endpoint: Mutex::new(endpoint) }))
    }

    pub(super) fn endpoint(&self) -> MutexGuard<'_, Endpoint> {
        self.endpoint.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Reads once. False if the socket had nothing.
    pub(crate) fn read<const N: usize>(
        &self,
        inbox: &mut Inbox<N>,
        now: Instant,
        mut take: impl FnMut(Arrival),
    ) -> bool {
        let mut rooms = inbox.0.chunks_mut(LARGEST).map(IoSliceMut::new);
        let mut rooms: [_; N] = array::from_fn(|_| rooms.next().expect("it was made for as many"));
        let mut metas = [RecvMeta::default(); N];
        let count = match self.socket.try_io(|| self.state.recv((&self.socket).into(), &mut rooms, &mut metas)) {
            Ok(count) => count,
            // Windows tells here of an earlier packet that found nobody.
            Err(cause) => return matches!(cause.kind(), ErrorKind::ConnectionReset | ErrorKind::Interrupted),
        };
        let mut answer = Vec::new();
        for (meta, room) in metas.iter().zip(&rooms).take(count) {
            let ecn = meta.ecn.and_then(|ecn| EcnCodepoint::from_bits(ecn as u8));
            for packet in room[..meta.len].chunks(meta.stride.max(1)) {
                answer.clear();
                let event =
                    self.endpoint().handle(now, meta.addr, meta.dst_ip, ecn, BytesMut::from(packet), &mut answer);
                match event {
                    Some(DatagramEvent::ConnectionEvent(handle, event)) => take(Arrival::Packet(handle, event)),
                    Some(DatagramEvent::NewConnection(call)) => take(Arrival::Call(call)),
                    Some(DatagramEvent::Response(transmit)) => self.send(&transmit, &answer),
                    None => {}
                }
            }
        }
        true
    }

    /// A packet that the system does not take is lost like any other.
    pub(super) fn send(&self, transmit: &Transmit, bytes: &[u8]) {
        let transmit = quinn_udp::Transmit {
            destination: transmit.destination,
            ecn: transmit.ecn.and_then(|ecn| quinn_udp::EcnCodepoint::from_bits(ecn as u8)),
            contents: &bytes[..transmit.size],
            segment_size: transmit.segment_size,
            src_ip: transmit.src_ip,
        };
        let _ = self.state.try_send((&self.socket).into(), &transmit);
    }

    /// Has the caller call again with a token, which it gets only if its address is its own.
    pub(crate) fn challenge(&self, call: Incoming) {
        let mut answer = Vec::new();
        let retry = self.endpoint().retry(call, &mut answer);
        match retry {
            Ok(transmit) => self.send(&transmit, &answer),
            Err(error) => self.ignore(error.into_incoming()),
        }
    }

    pub(crate) fn ignore(&self, call: Incoming) {
        self.endpoint().ignore(call);
    }
}
