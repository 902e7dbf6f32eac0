//! Damage and healing. Health and shields are private to this module, so [`CombatContext`] is the only way in which
//! a phase deals damage or heals.

mod attack_timer;
mod context;
mod mitigation;
mod vitals;

pub(crate) use context::{Blow, CombatContext, Damage, Reaction, Wounds};
pub(crate) use vitals::{Vitals, VitalsParts};
