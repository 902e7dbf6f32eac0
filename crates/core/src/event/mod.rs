//! Events: what happened in a tick, flowing outward only.

mod fault;
mod kind;
mod outbox;
mod parties;
mod steps;
mod value;

pub use fault::{Fault, FaultKind};
pub use kind::EventKind;
pub(crate) use outbox::Outbox;
pub use steps::HitSteps;
pub use value::Value;

use crate::ids::OriginId;
use crate::number::Tick;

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

/// What was behind an event.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Cause {
    /// An attack, instant or shot.
    Attack,
    /// The victim's `thorns`.
    Thorns,
    /// The attacker's `lifesteal`.
    Lifesteal,
    /// An ability, an effect, a trigger or another definition. [`Content::origin`](crate::Content::origin) says which.
    Definition(OriginId),
    /// A command.
    Command,
    /// The unit's placement, or the action that summoned it, gave it this passive.
    Placement,
    /// A summon's time was up.
    Expiry,
}

/// Why an effect ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// Its time was up.
    Expired,
    /// It was dispelled.
    Dispelled,
    /// A newer copy pushed it out, past `max_stacks`.
    Replaced,
    /// Its `while` no longer held, or no aura did.
    Lapsed,
    /// A trigger of its own spent its last stack.
    Spent,
}

impl Ending {
    /// As in JSON: `expired`, `dispelled` and so on.
    pub fn name(self) -> &'static str {
        match self {
            Self::Expired => "expired",
            Self::Dispelled => "dispelled",
            Self::Replaced => "replaced",
            Self::Lapsed => "lapsed",
            Self::Spent => "spent",
        }
    }
}
