//! Keeps a client's link up: looks up the host, dials, greets, and after a break does so again.

use super::DialError;
use super::dial::{Dial, Way};
use crate::greeting::{Errand, Parting};
use crate::link::{End, Link, WebSocketLink};
use crate::quic::QuicLink;
use bytes::Bytes;
use std::net::{SocketAddr, ToSocketAddrs};
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::time::{Duration, Instant};
use std::{io, thread};

const FIRST_PATIENCE: Duration = Duration::from_secs(10);
const LATER_PATIENCE: Duration = Duration::from_secs(60);
/// For one handshake, before the host's next address is tried.
const HANDSHAKE: Duration = Duration::from_secs(4);
/// Between two tries. It grows by as much each time, up to eight times this.
const PAUSE: Duration = Duration::from_millis(250);
/// A frame that is longer counts for this long: a game that loads a level has not been waiting.
const LONGEST_FRAME: Duration = Duration::from_millis(500);
const MESSAGES_A_FRAME: usize = 4_096;

pub(super) struct Dialer {
    dial: Dial,
    errand: Errand,
    lookup: Option<Receiver<io::Result<Vec<SocketAddr>>>>,
    addresses: Vec<SocketAddr>,
    /// It stays on an address that works.
    turn: usize,
    link: Option<Box<dyn Link>>,
    /// Since the server was last heard.
    failures: u32,
    waited: Duration,
    /// When, in `waited`, the link was dialled, or the next one will be.
    dial_time: Duration,
    last_poll: Option<Instant>,
    has_been_answered: bool,
    last_end: Option<End>,
    /// The links that have opened.
    lines: u64,
}

impl Dialer {
    pub(super) fn new(dial: Dial, errand: Errand) -> Self {
        let address = dial.code.host.parse().map(|host| SocketAddr::new(host, dial.code.port));
        Self {
            dial,
            errand,
            lookup: None,
            addresses: address.into_iter().collect(),
            turn: 0,
            link: None,
            failures: 0,
            waited: Duration::ZERO,
            dial_time: Duration::ZERO,
            last_poll: None,
            has_been_answered: false,
            last_end: None,
            lines: 0,
        }
    }

    /// The open link, with a number that no other has had.
    pub(super) fn line(&mut self) -> Option<(u64, &mut dyn Link)> {
        Some((self.lines, self.link.as_deref_mut().filter(|link| link.is_open())?))
    }

    /// Dials if there is no link, and hands over what has come.
    pub(super) fn poll(&mut self, now: Instant, take: impl FnMut(Bytes)) -> Result<(), DialError> {
        self.waited += self.last_poll.replace(now).map_or(Duration::ZERO, |last| (now - last).min(LONGEST_FRAME));
        if self.link.is_none() {
            if let Some(error) = self.verdict() {
                return Err(error);
            } else if self.waited >= self.dial_time {
                self.call(now);
            }
        }
        self.read(now, take);
        let is_overdue = self.waited >= self.dial_time + HANDSHAKE || self.waited >= self.patience();
        if is_overdue && self.link.as_ref().is_some_and(|link| !link.is_open()) {
            self.hang_up(End::broken("no answer"), now);
        }
        Ok(())
    }

    /// As `poll`, but it does not dial.
    pub(super) fn read(&mut self, now: Instant, mut take: impl FnMut(Bytes)) {
        let Some(link) = &mut self.link else { return };
        let was_open = link.is_open();
        if let Some(link) = link.as_quic() {
            link.read_port(now);
            link.fire_timers(now);
        }
        let mut end = None;
        for _ in 0..MESSAGES_A_FRAME {
            match link.receive(now) {
                Ok(Some(message)) => take(message),
                other => {
                    end = other.err();
                    break;
                }
            }
            (self.has_been_answered, self.failures) = (true, 0);
            (self.waited, self.dial_time) = (Duration::ZERO, Duration::ZERO);
        }
        self.lines += u64::from(!was_open && link.is_open());
        end.into_iter().for_each(|end| self.hang_up(end, now));
    }

    pub(super) fn flush(&mut self, now: Instant) {
        if let Some(Err(end)) = self.link.as_mut().map(|link| link.flush(now)) {
            self.hang_up(end, now);
        }
    }

    pub(super) fn hang_up(&mut self, end: End, now: Instant) {
        let link = self.link.take();
        self.turn += usize::from(link.as_ref().is_none_or(|link| !link.is_open()));
        link.into_iter().for_each(|mut it| it.close(now, if let End::Fault(why) = end { why } else { Parting::Done }));
        self.dial_time = self.waited + PAUSE * self.failures.min(8);
        self.failures += 1;
        self.last_end = Some(end);
    }

    fn patience(&self) -> Duration {
        self.dial.patience.unwrap_or(if self.has_been_answered { LATER_PATIENCE } else { FIRST_PATIENCE })
    }

    fn verdict(&self) -> Option<DialError> {
        let is_spent = self.waited >= self.patience() && (self.failures > 0 || self.lookup.is_some());
        self.last_end.as_ref().and_then(DialError::of).or_else(|| is_spent.then(|| self.unreachable()))
    }

    pub(super) fn unreachable(&self) -> DialError {
        let cause = self.last_end.as_ref().map_or("its name could not be looked up in time".into(), End::to_string);
        DialError::Unreachable { address: self.dial.code.address(), cause }
    }

    fn call(&mut self, now: Instant) {
        match self.open(now) {
            Ok(None) => {}
            Ok(Some(mut link)) => {
                // It waits in the link until the handshake has shown who listens.
                link.reliable(self.errand.greeting(&self.dial.code));
                self.lines += u64::from(link.is_open());
                (self.link, self.dial_time) = (Some(link), self.waited);
            }
            Err(cause) => self.hang_up(End::broken(cause), now),
        }
    }

    fn open(&mut self, now: Instant) -> io::Result<Option<Box<dyn Link>>> {
        if let Way::Local(bell) = &self.dial.way {
            return Ok(Some(Box::new(bell.connect().ok_or_else(|| io::Error::other("the server has stopped"))?)));
        }
        let Some(address) = self.address()? else { return Ok(None) };
        Ok(Some(match self.dial.way {
            Way::WebSocket => Box::new(WebSocketLink::dial(address, &self.dial.code.address())?),
            _ => Box::new(QuicLink::dial(address, self.dial.code.fingerprint, now)?),
        }))
    }

    /// `None` while the name is looked up, which only a thread can do without waiting.
    fn address(&mut self) -> io::Result<Option<SocketAddr>> {
        if self.addresses.is_empty() {
            let lookup = match self.lookup.take() {
                Some(lookup) => lookup,
                None => {
                    let ((sender, lookup), name) =
                        (mpsc::channel(), (self.dial.code.host.clone(), self.dial.code.port));
                    thread::Builder::new()
                        .spawn(move || _ = sender.send(name.to_socket_addrs().map(Vec::from_iter)))?;
                    lookup
                }
            };
            match lookup.try_recv() {
                Err(TryRecvError::Empty) => {
                    self.lookup = Some(lookup);
                    return Ok(None);
                }
                found => self.addresses = found.map_err(io::Error::other)??,
            }
            // A server listens on IPv4 unless it is told otherwise.
            self.addresses.sort_by_key(SocketAddr::is_ipv6);
        }
        let index = self.turn.checked_rem(self.addresses.len());
        Ok(Some(self.addresses[index.ok_or_else(|| io::Error::other("its name has no address"))?]))
    }
}

impl Drop for Dialer {
    fn drop(&mut self) {
        self.hang_up(End::Told(Parting::Done), Instant::now());
    }
}
