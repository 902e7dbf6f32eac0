//! Events: what happened in a tick, flowing outward only.

use crate::command::Issuer;
use crate::ids::{DamageTypeId, ProjectileId, UnitId};
use crate::number::{Amount, Tick};
use crate::state::Outcome;
use alloc::{string::String, sync::Arc, vec::Vec};
use core::fmt;

/// Something that happened. Its tick and index name it, also across a rollback.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Event {
    /// The tick in which it happened.
    pub tick: Tick,
    /// Its place among that tick's events, from 0.
    pub index: u32,
    /// What happened.
    pub kind: EventKind,
}

/// What happened.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum EventKind {
    /// A unit entered the field. The opening line-up does so in tick 0.
    #[non_exhaustive]
    Spawned {
        /// Who entered.
        unit: UnitId,
    },
    /// An attack started.
    #[non_exhaustive]
    Attack {
        /// The attacker.
        source: UnitId,
        /// Its target.
        target: UnitId,
    },
    /// A shot left its shooter.
    #[non_exhaustive]
    Fired {
        /// The shot.
        projectile: ProjectileId,
        /// The shooter.
        source: UnitId,
        /// Whom it follows.
        target: UnitId,
    },
    /// A hit was dodged.
    #[non_exhaustive]
    Dodged {
        /// The attacker.
        source: UnitId,
        /// Who dodged.
        target: UnitId,
    },
    /// A hit landed, even if it removed nothing.
    #[non_exhaustive]
    Hit {
        /// The dealer.
        source: UnitId,
        /// The victim.
        target: UnitId,
        /// The shield and health that it removed.
        amount: Amount,
        /// The part of `amount` that was shield.
        absorbed: Amount,
        /// The type of the damage.
        damage_type: DamageTypeId,
        /// What dealt it.
        cause: Cause,
        /// Whether it was critical.
        is_critical: bool,
    },
    /// Healing raised a unit's health. Regeneration is not healing.
    #[non_exhaustive]
    Healed {
        /// The healer.
        source: UnitId,
        /// Who was healed.
        target: UnitId,
        /// The health that it gained.
        amount: Amount,
        /// What healed it.
        cause: Cause,
    },
    /// A unit died.
    #[non_exhaustive]
    Died {
        /// Who died.
        unit: UnitId,
        /// Who took its health to 0.
        killer: Option<UnitId>,
    },
    /// The battle is frozen from the next tick on.
    Paused,
    /// The battle goes on from the next tick on.
    Resumed,
    /// A command could not apply, and changed nothing.
    #[non_exhaustive]
    Rejected {
        /// Who gave it; `None` for a command of the file.
        issuer: Option<Issuer>,
        /// Why, in words.
        reason: Arc<str>,
    },
    /// Arithmetic failed, or a limit cut in. Each fault is raised at most once a tick.
    Fault(Fault),
    /// The battle is over.
    Ended(Outcome),
}

/// What dealt damage or healed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cause {
    /// An attack, instant or shot.
    Attack,
    /// The victim's `thorns`.
    Thorns,
    /// The attacker's `lifesteal`.
    Lifesteal,
}

/// Something that a battle survived but that its designer should know of.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Fault {
    pub(crate) kind: FaultKind,
    // A thin pointer keeps events small.
    pub(crate) place: Option<Arc<String>>,
}

impl Fault {
    /// What went wrong.
    pub fn kind(&self) -> FaultKind {
        self.kind
    }

    /// The formula in which it did, if it was in one.
    pub fn place(&self) -> Option<&str> {
        self.place.as_deref().map(String::as_str)
    }
}

/// What went wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum FaultKind {
    /// A result was beyond ±10^12, and was cut to that.
    Overflow,
    /// A division by zero gave 0.
    DivisionByZero,
    /// A root of a negative number gave 0.
    NegativeRoot,
    /// Units beyond `max_units` did not enter.
    TooManyUnits,
    /// Hits, shots or attacks beyond `max_actions` were dropped.
    TooManyActions,
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self.kind {
            FaultKind::Overflow => "a result beyond ±10^12 was cut to that",
            FaultKind::DivisionByZero => "a division by zero gave 0",
            FaultKind::NegativeRoot => "a root of a negative number gave 0",
            FaultKind::TooManyUnits => "units beyond rules.max_units did not enter",
            FaultKind::TooManyActions => "hits beyond rules.max_actions were dropped",
        })?;
        self.place().map_or(Ok(()), |place| write!(f, " in {place}"))
    }
}

/// Counts a tick's events, and keeps them if someone listens.
#[derive(Clone, Debug, Default)]
pub(crate) struct Outbox {
    pub(crate) is_listening: bool,
    pub(crate) events: Vec<Event>,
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

    #[cold]
    pub(crate) fn fault(&mut self, kind: FaultKind, place: Option<&Arc<String>>) {
        match self.faults.iter_mut().find(|(fault, ..)| fault.kind == kind && fault.place.as_ref() == place) {
            Some((_, _, last)) if *last == self.tick => return,
            Some((_, _, last)) => *last = self.tick,
            None => self.faults.push((Fault { kind, place: place.cloned() }, self.tick, self.tick)),
        }
        self.emit(|| EventKind::Fault(Fault { kind, place: place.cloned() }));
    }

    pub(crate) fn clear(&mut self) {
        self.events.clear();
        self.faults.clear();
    }
}
