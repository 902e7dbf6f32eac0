//! An authority behind sockets, on one thread.

mod caller;
mod callers;
mod doors;
mod hosted;
mod listen;
#[cfg(test)]
mod tests;

pub(crate) use doors::Bell;
pub use hosted::Hosted;
pub use listen::{Listen, ListenError};

use crate::code::JoinCode;
use crate::limits;
use caller::House;
use callers::Callers;
use doors::Doors;
use fracas_core::Content;
use fracas_net::{Authority, Load, Referee, Settings};
use ring::rand::{SecureRandom, SystemRandom};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::{fmt, io, net::SocketAddr, time::Instant};

/// An [`Authority`] that clients reach with its [`JoinCode`]. Each server has a certificate and a secret of its own.
pub struct Server {
    doors: Doors,
    callers: Callers,
    stopper: Stopper,
}

/// Stops a server from another thread, such as a signal's.
#[derive(Clone, Debug)]
pub struct Stopper {
    is_asked: Arc<AtomicBool>,
    bell: Bell,
}

impl Stopper {
    /// Ends every match where it stands. The server then gives its clients up to two seconds to hear of it.
    pub fn stop(&self) {
        self.is_asked.store(true, Ordering::Relaxed);
        self.bell.ring();
    }
}

fn random() -> io::Result<[u8; 16]> {
    let mut bytes = [0; 16];
    SystemRandom::new().fill(&mut bytes).map_err(|_| io::Error::other("the system gives no random numbers"))?;
    Ok(bytes)
}

impl Server {
    /// Opens its sockets. Nobody is answered until it is [run](Self::run) or [spawned](Self::spawn).
    pub fn new(content: &Content, settings: Settings, listen: Listen) -> Result<Self, ListenError> {
        let doors = Doors::open(&listen)?;
        let house = House {
            authority: Authority::new(content, settings, u128::from_le_bytes(random()?)),
            origin: Instant::now(),
            code: JoinCode::new(doors.nearest_address(), doors.fingerprint, random()?),
            bundle: listen.bundle,
            free_places: listen.max_connections,
        };
        let stopper = Stopper { is_asked: Arc::default(), bell: doors.bell.clone() };
        Ok(Self { doors, callers: Callers::new(house), stopper })
    }

    /// What a player needs to join.
    pub fn code(&self) -> &JoinCode {
        &self.callers.house.code
    }

    /// Where it listens, with the port that it got.
    pub fn address(&self) -> SocketAddr {
        self.doors.address
    }

    /// What ends [`run`](Self::run).
    pub fn stopper(&self) -> Stopper {
        self.stopper.clone()
    }

    /// Serves on this thread until it is stopped, and tells how it has kept up. The referee runs between ticks, so it
    /// must not wait. An error is the system's, which can no longer wait for packets; the matches are ended even so.
    pub fn run(mut self, referee: &mut dyn Referee) -> io::Result<Load> {
        let mut result = Ok(());
        while result.is_ok() && !self.stopper.is_asked.load(Ordering::Relaxed) {
            result = self.turn(None, referee);
        }
        self.callers.house.authority.shut_down();
        let deadline = Instant::now() + limits::LINGER;
        self.play(referee);
        while result.is_ok() && !self.callers.has_only_strangers() && Instant::now() < deadline {
            result = self.turn(Some(deadline), referee);
        }
        self.callers.hang_up(Instant::now());
        result.map(|()| self.callers.house.authority.load())
    }

    /// Serves on a new thread, as in a player's own process.
    pub fn spawn(self, referee: impl Referee + Send + 'static) -> Result<Hosted, ListenError> {
        Hosted::new(self, referee)
    }

    fn turn(&mut self, deadline: Option<Instant>, referee: &mut dyn Referee) -> io::Result<()> {
        let house = &self.callers.house;
        let tick = house.authority.next_due().and_then(|due| house.origin.checked_add(due));
        let until = [tick, self.callers.next_due(), deadline].into_iter().flatten().min();
        self.doors.watch(until, &mut self.callers)?;
        self.play(referee);
        Ok(())
    }

    fn play(&mut self, referee: &mut dyn Referee) {
        let now = Instant::now();
        self.callers.fire_timers(now);
        self.callers.hear(now);
        let house = &mut self.callers.house;
        house.authority.advance(house.origin.elapsed(), referee);
        self.callers.answer(Instant::now());
    }
}

impl fmt::Debug for Server {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Server").field("address", &self.address()).finish_non_exhaustive()
    }
}
