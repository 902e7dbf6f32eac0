//! A whole battle file, and its tables of settings, units and teams.

use super::{Ability, Effect, Gear, Movement, Selector, Tier, Value, Wave};
use crate::command::Command;
use crate::content::Placement;
use crate::custom::Registry;
use crate::formula::Expression;
use crate::number::{Amount, Point, Quantity, Tick};
use crate::random::GeneratorKind;
use crate::terrain::Obstacle;
use alloc::collections::{BTreeMap, BTreeSet};
use alloc::{string::String, vec::Vec};

/// Everything that a battle file defines. [`Definitions::compile`] checks and compiles it.
#[derive(Clone, Debug)]
pub struct Definitions {
    /// `[rules]`.
    pub rules: Rules,
    /// The far corner of the arena.
    pub arena_size: Point,
    /// The arena's obstacles. The corners of a box may be any two opposite ones.
    pub obstacles: Vec<Obstacle>,
    /// Declared stats and their defaults. One named like a built-in stat hides it from files and formulas.
    pub stats: BTreeMap<String, Amount>,
    /// Damage types, added to or replacing [`Definitions::BUILT_IN_DAMAGE_TYPES`].
    pub damage_types: BTreeMap<String, DamageTypeDefinition>,
    /// Kinds of unit.
    pub units: BTreeMap<String, UnitDefinition>,
    /// Numbers that every unit keeps.
    pub counters: BTreeMap<String, Counter>,
    /// Named selectors.
    pub selectors: BTreeMap<String, Selector>,
    /// Abilities.
    pub abilities: BTreeMap<String, Ability>,
    /// Effects, the inline ones among them.
    pub effects: BTreeMap<String, Effect>,
    /// Items.
    pub items: BTreeMap<String, Gear>,
    /// Talents.
    pub talents: BTreeMap<String, Gear>,
    /// Traits, each with its tiers in any order.
    pub traits: BTreeMap<String, Vec<Tier>>,
    /// The game's own actions and commands.
    pub registry: Registry,
    /// The sides.
    pub teams: BTreeMap<String, Team>,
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
            obstacles: Vec::new(),
            stats: BTreeMap::new(),
            damage_types: BTreeMap::new(),
            units: BTreeMap::new(),
            counters: BTreeMap::new(),
            selectors: BTreeMap::new(),
            abilities: BTreeMap::new(),
            effects: BTreeMap::new(),
            items: BTreeMap::new(),
            talents: BTreeMap::new(),
            traits: BTreeMap::new(),
            teams: BTreeMap::new(),
            registry: Registry::default(),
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
    /// The most living summons of a team.
    pub max_summons: u32,
    /// Whether health keeps its share when `max_health` changes.
    pub keep_health_ratio: bool,
    /// Whether two held directions together move no faster than one.
    pub normalize_input: bool,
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
            max_summons: 500,
            keep_health_ratio: false,
            normalize_input: true,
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

/// A side.
#[derive(Clone, Debug, Default)]
pub struct Team {
    /// Its opening line-up.
    pub units: Vec<Placement>,
    /// Passives of every present and future member, by name.
    pub effects: Vec<String>,
    /// Those that enter later.
    pub waves: Vec<Wave>,
    /// Wins the battle while the team stands. It has no unit of its own, as the formulas of a wave.
    pub win_if: Option<Value>,
    /// Ends the team's standing for good.
    pub lose_if: Option<Value>,
}

/// A number that every unit keeps.
#[derive(Clone, Copy, Debug)]
pub struct Counter {
    /// Its first value.
    pub start: Amount,
    /// [`Amount::MIN`] for no bound.
    pub min: Amount,
    /// [`Amount::MAX`] for no bound.
    pub max: Amount,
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
    /// Whether it meets flying units instead of ground units and obstacles.
    pub flying: bool,
    /// Whether it meets other units at all.
    pub collides: bool,
    /// `minor`: whether it is a pickup or a prop.
    pub is_minor: bool,
    /// Its modifiers, triggers, aura, passives, abilities and traits.
    pub gear: Gear,
    /// By name.
    pub items: Vec<String>,
    /// By name.
    pub talents: Vec<String>,
    /// The kind as which it counts for traits.
    pub counts_as: Option<String>,
    /// `None` for the nearest enemy.
    pub targeting: Option<Selector>,
    /// `None`: toward its target.
    pub movement: Option<Movement>,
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
            is_minor: false,
            gear: Gear::default(),
            items: Vec::new(),
            talents: Vec::new(),
            counts_as: None,
            targeting: None,
            movement: None,
        }
    }
}
