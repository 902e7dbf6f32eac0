//! Damage and healing. Health, shields and mana are private to this module, so the methods of [`Combat`] are the only
//! way in which a phase or a verb changes them.

mod attack_timer;
mod context;
mod damage;
mod pools;
mod strike;
mod vitals;

pub(crate) use context::{Combat, LastBlow, Reaction, Workspace};
pub(crate) use damage::{Damage, Provenance};
pub(crate) use strike::Blow;
pub(crate) use vitals::{Vitals, VitalsParts};
