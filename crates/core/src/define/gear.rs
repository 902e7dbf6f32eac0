//! What a unit is given beside its stats.

use super::{Aura, Modifier, Trigger};
use alloc::{string::String, vec::Vec};

/// An item or a talent, or the same keys on a unit.
#[derive(Clone, Debug, Default)]
pub struct Gear {
    /// In any order.
    pub modifiers: Vec<Modifier>,
    /// Its answers to events.
    pub triggers: Vec<Trigger>,
    /// An effect that it holds on others.
    pub aura: Option<Aura>,
    /// Passives, by name.
    pub effects: Vec<String>,
    /// By name.
    pub abilities: Vec<String>,
    /// By name.
    pub traits: Vec<String>,
}

/// One tier of a trait.
#[derive(Clone, Debug)]
pub struct Tier {
    /// The different kinds of unit that reach it.
    pub count: u32,
    /// Passives, by name.
    pub effects: Vec<String>,
    /// Whether they go to the whole team, and not only to the units with the trait.
    pub is_for_team: bool,
}
