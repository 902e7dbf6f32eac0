//! All connections of a server. A turn visits only those that something has stirred.

use super::caller::{Caller, House};
use crate::greeting::Parting;
use crate::limits;
use crate::link::{End, Link, LocalLink};
use fracas_net::Peer;
use quinn_proto::{ConnectionEvent, ConnectionHandle};
use slab::Slab;
use std::collections::HashMap;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr};
use std::time::{Duration, Instant};

/// A peer's number is a serial number above its slot.
const SLOT_BITS: u32 = 20;
/// Timers are looked at together, and no more often than this.
const TIMER_STEP: Duration = Duration::from_millis(5);

pub(super) struct Callers {
    pub(super) house: House,
    all: Slab<Caller>,
    /// By slot, each one's next timer or deadline.
    timers: Vec<Option<Instant>>,
    next_timer: Option<Instant>,
    last_sweep: Instant,
    /// By QUIC's handle.
    slots: Vec<usize>,
    locals: Vec<usize>,
    /// The oldest first.
    strangers: Vec<(usize, IpAddr)>,
    stirred: Vec<usize>,
    /// Those that had more to say than fits in a turn.
    unfinished: Vec<usize>,
    serial: u64,
}

/// One subscriber has a whole /64.
fn network_of(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}

impl Callers {
    pub(super) fn new(house: House) -> Self {
        Self {
            last_sweep: house.origin,
            house,
            all: Slab::new(),
            timers: Vec::new(),
            next_timer: None,
            slots: Vec::new(),
            locals: Vec::new(),
            strangers: Vec::new(),
            stirred: Vec::new(),
            unfinished: Vec::new(),
            serial: 0,
        }
    }

    pub(super) fn strangers(&self) -> usize {
        self.strangers.len()
    }

    pub(super) fn has_only_strangers(&self) -> bool {
        self.all.len() == self.strangers.len()
    }

    /// `make` is told the slot that its link will have.
    pub(super) fn add(
        &mut self,
        from: IpAddr,
        now: Instant,
        make: impl FnOnce(usize) -> Option<Box<dyn Link>>,
    ) -> Option<usize> {
        if self.strangers.len() >= limits::STRANGERS {
            self.remove(self.most_crowded(), &End::Fault(Parting::Busy), now);
        }
        let slot = self.all.vacant_key();
        let mut link = make(slot)?;
        if let Some(ConnectionHandle(handle)) = link.as_quic().map(|link| link.handle()) {
            self.slots.resize(self.slots.len().max(handle + 1), 0);
            self.slots[handle] = slot;
        }
        self.serial += 1;
        self.all.insert(Caller::new(Peer(self.serial << SLOT_BITS | slot as u64), link, now));
        self.timers.resize(self.timers.len().max(slot + 1), None);
        self.strangers.push((slot, network_of(from)));
        self.stir(slot);
        Some(slot)
    }

    pub(super) fn add_local(&mut self, link: LocalLink, now: Instant) {
        let slot = self.add(Ipv4Addr::UNSPECIFIED.into(), now, |_| Some(Box::new(link)));
        self.locals.extend(slot);
    }

    /// The oldest stranger from where most are, so that one machine cannot crowd out another's.
    fn most_crowded(&self) -> usize {
        let mut counts = HashMap::<_, usize>::new();
        self.strangers.iter().for_each(|(_, network)| *counts.entry(network).or_default() += 1);
        self.strangers.iter().rev().max_by_key(|(_, network)| counts[network]).expect("there are many").0
    }

    fn remove(&mut self, slot: usize, end: &End, now: Instant) {
        self.all.remove(slot).hang_up(end, &mut self.house, now);
        self.timers[slot] = None;
        self.strangers.retain(|(stranger, _)| *stranger != slot);
        self.locals.retain(|local| *local != slot);
    }

    pub(super) fn stir(&mut self, slot: usize) {
        if let Some(caller) = self.all.get_mut(slot).filter(|caller| !caller.is_stirred) {
            caller.is_stirred = true;
            self.stirred.push(slot);
        }
    }

    pub(super) fn stir_locals(&mut self) {
        (0..self.locals.len()).for_each(|index| self.stir(self.locals[index]));
    }

    pub(super) fn take_packet(&mut self, handle: ConnectionHandle, packet: ConnectionEvent) {
        let slot = self.slots[handle.0];
        self.all[slot].link.as_quic().expect("a handle lives as long as its link").take(packet);
        self.stir(slot);
    }

    /// When there is next something to do, though nothing should come.
    pub(super) fn next_due(&self) -> Option<Instant> {
        let is_pressing = !self.stirred.is_empty();
        if is_pressing { Some(self.last_sweep) } else { Some(self.next_timer?.max(self.last_sweep + TIMER_STEP)) }
    }

    pub(super) fn fire_timers(&mut self, now: Instant) {
        if self.next_timer.is_none_or(|next| now < next.max(self.last_sweep + TIMER_STEP)) {
            return;
        }
        (self.last_sweep, self.next_timer) = (now, None);
        for slot in 0..self.timers.len() {
            match self.timers[slot] {
                None => {}
                Some(timer) if timer > now => self.expect(timer),
                Some(_) if self.all[slot].deadline.is_some_and(|deadline| deadline <= now) => {
                    self.remove(slot, &End::Fault(Parting::TooSlow), now);
                }
                Some(_) => {
                    self.all[slot].link.as_quic().into_iter().for_each(|link| link.fire_timers(now));
                    self.stir(slot);
                }
            }
        }
    }

    fn expect(&mut self, timer: Instant) {
        self.next_timer = Some(self.next_timer.map_or(timer, |next| next.min(timer)));
    }

    /// Hands the authority what has come.
    pub(super) fn hear(&mut self, now: Instant) {
        for index in 0..self.stirred.len() {
            let slot = self.stirred[index];
            let Some(caller) = self.all.get_mut(slot) else { continue };
            let was_stranger = caller.is_stranger();
            let heard = caller.hear(&mut self.house, now);
            if was_stranger && !caller.is_stranger() {
                self.strangers.retain(|(stranger, _)| *stranger != slot);
            }
            match heard {
                Ok(false) => {}
                Ok(true) => self.unfinished.push(slot),
                Err(end) => self.remove(slot, &end, now),
            }
        }
    }

    /// Sends what the authority has to say, and what the links owe.
    pub(super) fn answer(&mut self, now: Instant) {
        let Self { house, all, stirred, .. } = self;
        house.authority.transmit(|peer, transmit| {
            let slot = (peer.0 % (1 << SLOT_BITS)) as usize;
            if let Some(caller) = all.get_mut(slot).filter(|caller| caller.peer == peer) {
                caller.send(transmit, now);
                stirred.extend((!std::mem::replace(&mut caller.is_stirred, true)).then_some(slot));
            }
        });
        for index in 0..self.stirred.len() {
            self.flush(self.stirred[index], now);
        }
        self.stirred.clear();
        while let Some(slot) = self.unfinished.pop() {
            self.stir(slot);
        }
    }

    fn flush(&mut self, slot: usize, now: Instant) {
        let Some(caller) = self.all.get_mut(slot) else { return };
        caller.is_stirred = false;
        let timer = match caller.link.flush(now) {
            Ok(timer) => timer.into_iter().chain(caller.deadline).min(),
            Err(end) => return self.remove(slot, &end, now),
        };
        self.timers[slot] = timer;
        timer.into_iter().for_each(|timer| self.expect(timer));
    }

    pub(super) fn hang_up(&mut self, now: Instant) {
        self.all.drain().for_each(|caller| caller.hang_up(&End::Told(Parting::Done), &mut self.house, now));
    }
}
