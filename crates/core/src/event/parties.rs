//! Whom an event of any kind is about, and what was behind it.

use super::{Cause, EventKind};
use crate::content::Content;
use crate::ids::UnitId;

impl EventKind {
    /// The units that it names: its `source` or `unit`, and then its `target`, `killer` or `owner`.
    pub fn units(&self) -> [Option<UnitId>; 2] {
        use EventKind::*;
        match *self {
            Attack { source, target }
            | Fired { source, target, .. }
            | Dodged { source, target }
            | Hit { source, target, .. }
            | Healed { source, target, .. }
            | CastStarted { source, target, .. }
            | Cast { source, target, .. }
            | CastBlocked { source, target, .. }
            | EffectApplied { source, target, .. }
            | EffectResisted { source, target, .. }
            | Shielded { source, target, .. }
            | ManaChanged { source, target, .. }
            | Displaced { source, target, .. } => [Some(source), Some(target)],
            CastBroken { source, .. } | Launched { source, .. } | ZonePlaced { source, .. } => [Some(source), None],
            Spawned { unit }
            | Recharged { unit, .. }
            | EffectEnded { unit, .. }
            | Triggered { unit, .. }
            | ShieldEnded { unit, .. }
            | CounterChanged { unit, .. }
            | Rescaled { unit, .. }
            | Revived { unit, .. }
            | TeamChanged { unit, .. }
            | Removed { unit }
            | Given { unit, .. }
            | Taken { unit, .. }
            | Offered { unit, .. }
            | Chosen { unit, .. } => [Some(unit), None],
            Died { unit, killer } => [Some(unit), killer],
            Summoned { unit, owner, .. } => [Some(unit), Some(owner)],
            Slain { source, target, .. } => [source, Some(target)],
            Signal { source, target, .. } => [Some(source), target],
            Wave { .. } | Paused | Resumed | Rejected { .. } | Fault(_) | Ended(_) => [None, None],
        }
    }

    /// Its `cause`, if its kind has one.
    pub fn cause(&self) -> Option<Cause> {
        use EventKind::*;
        match *self {
            Hit { cause, .. }
            | Healed { cause, .. }
            | Recharged { cause, .. }
            | EffectApplied { cause, .. }
            | Triggered { cause, .. }
            | Shielded { cause, .. }
            | ManaChanged { cause, .. }
            | CounterChanged { cause, .. }
            | Slain { cause, .. }
            | Revived { cause, .. }
            | Summoned { cause, .. }
            | Launched { cause, .. }
            | ZonePlaced { cause, .. }
            | Displaced { cause, .. } => Some(cause),
            _ => None,
        }
    }
}

impl Cause {
    /// Its sort, such as `attack` or `item`, and its name if it is a definition.
    ///
    /// # Panics
    /// May panic if it comes from other content.
    pub fn sort_and_name(self, content: &Content) -> (&'static str, Option<&str>) {
        match self {
            Self::Definition(origin) => (content.origin(origin).sort().name(), Some(content.origin(origin).name())),
            Self::Attack => ("attack", None),
            Self::Thorns => ("thorns", None),
            Self::Lifesteal => ("lifesteal", None),
            Self::Command => ("command", None),
            Self::Placement => ("placement", None),
            Self::Expiry => ("expiry", None),
        }
    }
}
