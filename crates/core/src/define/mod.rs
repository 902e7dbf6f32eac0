//! Content as a loader hands it over: by name, with `extends`, inline effects and named formulas resolved.
//!
//! Compiling refuses only what a battle could not survive, such as an unknown name. What is merely senseless, such as
//! `event.amount` outside a trigger, reads as 0, and is for the loader to refuse with a good message.

mod ability;
mod action;
mod battle;
mod effect;
mod gear;
mod selector;
mod wave;

pub use crate::verbs::definitions::*;
pub use ability::{Ability, Channel, Cost, Price};
pub use action::{Action, Time, Value};
pub use battle::{Counter, DamageTypeDefinition, Definitions, Rules, Team, UnitDefinition};
pub use effect::{Aura, Control, Effect, Modifier, Movement, Operation, Stacking, Trigger, TriggerKind};
pub use gear::{Gear, Tier};
pub use selector::{Anchor, Pick, Place, Query, Selector, Side};
pub use wave::{Entry, Wave, WaveStart, WaveUnits};
