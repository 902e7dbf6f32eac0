//! A network in virtual time, for tests.

mod conditions;
mod pipe;

pub use conditions::Conditions;
pub use pipe::Pipe;

use crate::authority::{Authority, Referee};
use crate::connection::{Session, Status};
use crate::transmit::{Peer, Transmit};
use fracas_core::{Generator, GeneratorKind};
use std::collections::BTreeMap;
use std::time::Duration;

/// Between a client's attempts to get back.
const REDIAL_AFTER: Duration = Duration::from_millis(500);

/// An [`Authority`] and lines to it, in virtual time. The same seed and calls give the same match.
#[derive(Debug)]
pub struct Network {
    authority: Authority,
    now: Duration,
    luck: Generator,
    wires: Vec<Wire>,
    /// The line of each connection that the authority has not closed.
    peers: BTreeMap<Peer, Line>,
    peers_made: u64,
}

/// One client's way to a [`Network`]'s authority.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Line(usize);

/// A message, or `None` for the closing of the connection.
type Packet = (Peer, Option<Vec<u8>>);

#[derive(Debug)]
struct Wire {
    peer: Peer,
    up: Pipe<Packet>,
    down: Pipe<Packet>,
    lost_at: Option<Duration>,
    is_cut: bool,
}

fn put(pipe: &mut Pipe<Packet>, now: Duration, peer: Peer, message: Transmit<'_>) {
    match message {
        Transmit::Datagram(bytes) => pipe.send(now, (peer, Some(bytes.into()))),
        Transmit::Reliable(bytes) => pipe.send_reliably(now, (peer, Some(bytes.into()))),
        Transmit::Close => pipe.send_reliably(now, (peer, None)),
    }
}

/// The methods that take a [`Line`] may panic if it is of another network.
impl Network {
    /// At time 0, with no lines.
    pub fn new(authority: Authority, seed: u64) -> Self {
        let (luck, peers) = (Generator::from_seed(GeneratorKind::default(), seed), BTreeMap::new());
        Self { authority, now: Duration::ZERO, luck, wires: Vec::new(), peers, peers_made: 0 }
    }

    /// The virtual time.
    pub fn now(&self) -> Duration {
        self.now
    }

    /// The authority.
    pub fn authority(&self) -> &Authority {
        &self.authority
    }

    /// The authority, for giving commands.
    pub fn authority_mut(&mut self) -> &mut Authority {
        &mut self.authority
    }

    /// Lays a line for one client.
    pub fn connect(&mut self, conditions: Conditions) -> Line {
        let line = Line(self.wires.len());
        let [up, down] = [conditions.clone(), conditions].map(|it| Pipe::new(it, self.luck.next_u32().into()));
        let peer = self.dial(line);
        self.wires.push(Wire { peer, up, down, lost_at: None, is_cut: false });
        line
    }

    fn dial(&mut self, line: Line) -> Peer {
        self.peers_made += 1;
        self.peers.insert(Peer(self.peers_made), line);
        Peer(self.peers_made)
    }

    /// Changes a line, for what is sent from now on.
    pub fn set_conditions(&mut self, line: Line, conditions: Conditions) {
        let Wire { up, down, .. } = &mut self.wires[line.0];
        up.set_conditions(conditions.clone());
        down.set_conditions(conditions);
    }

    /// Breaks a line's connection, and both sides learn of it at once. All that is on its way is lost.
    pub fn cut(&mut self, line: Line) {
        let wire = &mut self.wires[line.0];
        wire.is_cut = true;
        wire.up.clear();
        wire.down.clear();
        for (peer, _) in self.peers.extract_if(.., |_, other| *other == line) {
            self.authority.disconnect(peer);
        }
    }

    /// Sends any bytes to the authority, as if the line's client had.
    pub fn inject(&mut self, line: Line, message: Transmit<'_>) {
        let wire = &mut self.wires[line.0];
        put(&mut wire.up, self.now, wire.peer, message);
    }

    /// One frame of a client: it receives, updates and transmits. One that is lost dials again after half a second. To
    /// play a client that was killed, stop calling this.
    pub fn exchange(&mut self, line: Line, session: &mut (impl Session + ?Sized)) {
        let (now, wire) = (self.now, &mut self.wires[line.0]);
        if std::mem::take(&mut wire.is_cut) {
            session.connection_mut().line_broke();
        }
        while let Some((_, (peer, message))) = wire.down.receive(now) {
            match message {
                Some(bytes) if peer == wire.peer => session.receive(now, &bytes),
                None if peer == wire.peer => session.connection_mut().line_broke(),
                _ => {}
            }
        }
        session.update(now);
        session.connection_mut().transmit(|message| put(&mut wire.up, now, wire.peer, message));
        if *session.connection().status() == Status::Lost && now >= *wire.lost_at.get_or_insert(now) + REDIAL_AFTER {
            wire.lost_at = None;
            self.wires[line.0].peer = self.dial(line);
            session.connection_mut().reconnect();
        }
    }

    /// Lets time pass. The authority gets each message and plays each tick at its very moment.
    pub fn advance(&mut self, time: Duration, referee: &mut dyn Referee) {
        let end = self.now.saturating_add(time);
        loop {
            let now = self.authority.next_due().unwrap_or(end).clamp(self.now, end);
            self.now = now;
            for wire in &mut self.wires {
                while let Some((arrival, (peer, message))) = wire.up.receive(now) {
                    match message {
                        Some(bytes) if self.peers.contains_key(&peer) => self.authority.receive(arrival, peer, &bytes),
                        Some(_) => {}
                        None => self.authority.disconnect(peer),
                    }
                }
            }
            self.authority.advance(now, referee);
            self.authority.transmit(|peer, message| {
                let line =
                    if message == Transmit::Close { self.peers.remove(&peer) } else { self.peers.get(&peer).copied() };
                line.into_iter().for_each(|line| put(&mut self.wires[line.0].down, now, peer, message));
            });
            if now == end {
                return;
            }
        }
    }
}
