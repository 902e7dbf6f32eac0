//! The battle simulation of Fracas: numbers, compiled content, state, the phases, commands, events and checksums.
//!
//! **Depend on `fracas`, not on this.** Only what that exports is promised; the rest may change in any release.
//!
//! It knows nothing of files, floats, clocks, threads or hash order.

#![no_std]
#![deny(clippy::float_arithmetic, clippy::disallowed_types, clippy::disallowed_methods)]

extern crate alloc;

mod battle;
mod book;
mod combat;
mod command;
mod content;
mod custom;
pub mod define;
mod event;
mod formula;
mod ids;
mod input;
pub mod inspect;
mod kernels;
mod number;
pub mod order;
mod paths;
mod phases;
mod powers;
mod preview;
mod random;
mod saved;
mod space;
mod state;
mod sync_test;
mod terrain;
pub mod transit;
mod verbs;
mod view;
pub mod wire;

pub use battle::{Battle, Snapshot};
pub use command::{Command, CommandCodec, CommandKind, Issuer, UnitRef};
pub use content::{Content, Domain, Flaw, Origin, Placement, Sort, Stat, limits};
pub use custom::{Argument, Arguments, Call, CombatContext, CustomAction, CustomCommand, MemoryKey, Parameter};
pub use custom::{FakeAct, FakeContext, FakeUnit, Glossary, Registry, UnitState};
pub use define::{Control, DamageTypeDefinition, Definitions, Operation, Rules, TriggerKind, UnitDefinition};
pub use event::{Cause, Ending, Event, EventKind, Fault, FaultKind, HitSteps, Value};
pub use formula::{Expression, Function, Subject};
pub use ids::{
    AbilityId, CounterId, DamageTypeId, EffectId, KindId, Label, OriginId, ProjectileId, StatId, TeamId, UnitId,
};
pub use input::{Input, Mover, Player};
pub use number::{Amount, Length, ParseNumberError, Point, Quantity, Tick};
pub use phases::CodePath;
pub use preview::Preview;
pub use random::{Generator, GeneratorKind};
pub use saved::{Difference, SaveError, SaveHeader};
pub use state::Outcome;
pub use sync_test::{Desync, Trial};
pub use terrain::Obstacle;
pub use view::{ActiveEffect, ActiveModifier, Hindrance, KnownAbility, KnownTrait, Offer, Projectile, Unit, Zone};

/// Rises when, and only when, a correction changes how an existing battle plays out. Peers and stored checksums agree
/// only within one revision.
pub const RULES_REVISION: u32 = 1;
