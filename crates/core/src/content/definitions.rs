//! Content as a loader hands it over: by name, with `extends` resolved, not yet checked.

use super::placement::Placement;
use crate::command::Command;
use crate::formula::Expression;
use crate::number::{Amount, Point, Quantity, Tick};
use crate::random::GeneratorKind;
use alloc::collections::{BTreeMap, BTreeSet};
use alloc::{string::String, vec::Vec};

/// Everything that a battle file defines. [`Definitions::compile`] checks and compiles it.
#[derive(Clone, Debug)]
pub struct Definitions {
    /// `[rules]`.
    pub rules: Rules,
    /// The far corner of the arena.
    pub arena_size: Point,
    /// Declared stats and their defaults. One named like a built-in stat hides it from files and formulas.
    pub stats: BTreeMap<String, Amount>,
    /// Damage types, added to or replacing [`Definitions::BUILT_IN_DAMAGE_TYPES`].
    pub damage_types: BTreeMap<String, DamageTypeDefinition>,
    /// Kinds of unit.
    pub units: BTreeMap<String, UnitDefinition>,
    /// Each team's opening line-up.
    pub teams: BTreeMap<String, Vec<Placement>>,
    /// The file's commands, in the file's order.
    pub commands: Vec<(Tick, Command)>,
}

impl Definitions {
    /// The damage types that need no definition.
    pub const BUILT_IN_DAMAGE_TYPES: [&str; 3] = ["physical", "magic", "true"];
}

impl Default for Definitions {
    fn default() -> Self {
        Self {
            rules: Rules::default(),
            arena_size: Point::new(32, 32),
            stats: BTreeMap::new(),
            damage_types: BTreeMap::new(),
            units: BTreeMap::new(),
            teams: BTreeMap::new(),
            commands: Vec::new(),
        }
    }
}

/// The settings of a battle.
#[derive(Clone, Debug)]
pub struct Rules {
    /// Ticks a second.
    pub tick_rate: u32,
    /// The battle time after which the outcome is a timeout.
    pub time_limit: Quantity,
    /// The seed for callers that have none.
    pub seed: u64,
    /// The generator that a seed fills.
    pub generator: GeneratorKind,
    /// The armor that halves damage.
    pub armor_k: Amount,
    /// The most living units.
    pub max_units: u32,
    /// The most hits in one tick; also the most shots in flight, and the most attacks winding up.
    pub max_actions: u32,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            tick_rate: 30,
            time_limit: 300.into(),
            seed: 0,
            generator: GeneratorKind::default(),
            armor_k: 100.into(),
            max_units: 200_000,
            max_actions: 1_000_000,
        }
    }
}

/// A damage type's formula.
#[derive(Clone, Debug)]
pub struct DamageTypeDefinition {
    /// The damage, from `amount`, `source` and `target`.
    pub formula: Expression,
    /// Where it was written, such as `units.toml:12`, for a fault to name.
    pub place: String,
}

/// A kind of unit.
#[derive(Clone, Debug)]
pub struct UnitDefinition {
    /// The stats that it sets, by name.
    pub stats: BTreeMap<String, Quantity>,
    /// Its tags.
    pub tags: BTreeSet<String>,
    /// The type of its attacks' damage.
    pub damage_type: String,
    /// Whether it keeps a target that is alive and in range.
    pub keep_target: bool,
    /// Whether it meets flying units instead of ground units.
    pub flying: bool,
    /// Whether it meets other units at all.
    pub collides: bool,
}

impl Default for UnitDefinition {
    fn default() -> Self {
        Self {
            stats: BTreeMap::new(),
            tags: BTreeSet::new(),
            damage_type: "physical".into(),
            keep_target: false,
            flying: false,
            collides: true,
        }
    }
}
