//! Where a tick's events gather.

use super::{Event, EventKind, Fault, FaultKind, HitSteps};
use crate::number::Tick;
use alloc::{string::String, sync::Arc, vec::Vec};

/// Counts a tick's events, and keeps them if someone listens.
#[derive(Clone, Debug, Default)]
pub(crate) struct Outbox {
    pub(crate) is_listening: bool,
    pub(crate) is_explaining: bool,
    pub(crate) events: Vec<Event>,
    /// By the index of their event.
    pub(crate) explanations: Vec<(u32, HitSteps)>,
    pub(crate) count: u32,
    /// Each different fault so far, with the first and the last tick in which it was raised.
    pub(crate) faults: Vec<(Fault, Tick, Tick)>,
    tick: Tick,
}

impl Outbox {
    #[inline(always)]
    pub(crate) fn open(&mut self, tick: Tick) {
        if !self.events.is_empty() {
            self.events.clear();
            self.explanations.clear();
        }
        (self.tick, self.count) = (tick, 0);
    }

    pub(crate) fn make_room(&mut self, events: usize) {
        if self.is_listening {
            self.events.reserve(events.max(64));
        }
    }

    #[inline(always)]
    pub(crate) fn emit(&mut self, kind: impl FnOnce() -> EventKind) {
        if self.is_listening {
            self.events.push(Event { tick: self.tick, index: self.count, kind: kind() });
        }
        self.count += 1;
    }

    /// For the hit that is emitted next.
    pub(crate) fn explain(&mut self, steps: HitSteps) {
        if self.is_listening {
            self.explanations.push((self.count, steps));
        }
    }

    #[cold]
    pub(crate) fn fault(&mut self, kind: FaultKind, place: Option<&Arc<String>>) {
        match self.faults.iter_mut().find(|(fault, ..)| fault.kind == kind && fault.place.as_ref() == place) {
            Some((_, _, last)) if *last == self.tick => return,
            Some((_, _, last)) => *last = self.tick,
            None => self.faults.push((Fault { kind, place: place.cloned() }, self.tick, self.tick)),
        }
        self.emit(|| EventKind::Fault(Fault { kind, place: place.cloned() }));
    }

    /// Lets tick 0 raise again the faults of building the line-up, as it would after a restore.
    pub(crate) fn forget_last_ticks(&mut self) {
        self.faults.iter_mut().for_each(|(_, _, last)| *last = Tick(u64::MAX));
    }

    pub(crate) fn clear(&mut self) {
        self.events.clear();
        self.explanations.clear();
        self.faults.clear();
    }
}
