//! One unit, copied out of its battle.

use crate::arguments::{float, floats};
use pyo3::prelude::*;
use std::collections::BTreeMap;

/// One unit as it was when asked for. It does not follow its battle.
#[pyclass(frozen, get_all, module = "fracas")]
pub struct Unit {
    pub id: u32,
    /// Its own name, if its placement gave it one.
    name: Option<String>,
    kind: String,
    /// The team that it fights for.
    team: String,
    alive: bool,
    position: (f64, f64),
    health: f64,
    shield: f64,
    mana: f64,
    /// The id of the unit that it picked in the last tick.
    target: Option<u32>,
    damage_dealt: f64,
    damage_taken: f64,
    kills: u32,
    /// The tick in which it died.
    died_at: Option<u64>,
    killer: Option<u32>,
    /// Who summoned it.
    owner: Option<u32>,
    /// Whose input it obeys.
    player: Option<u8>,
    /// Every stat, with its modifiers. A time is in seconds.
    stats: BTreeMap<String, f64>,
    /// The stacks of each effect on it.
    effects: BTreeMap<String, u64>,
    /// The casts that are ready, for each ability.
    charges: BTreeMap<String, u32>,
    counters: BTreeMap<String, f64>,
    items: Vec<String>,
    talents: Vec<String>,
}

impl From<fracas::Unit<'_>> for Unit {
    fn from(unit: fracas::Unit<'_>) -> Self {
        let named = |(name, value): (&str, fracas::Amount)| (name.into(), float(value));
        let mut effects = BTreeMap::new();
        for effect in unit.effects() {
            *effects.entry(effect.name.into()).or_default() += u64::from(effect.stacks);
        }
        Self {
            id: unit.id().0,
            name: unit.name().map(String::from),
            kind: unit.kind_name().into(),
            team: unit.team_name().into(),
            alive: unit.is_alive(),
            position: floats(unit.position()),
            health: float(unit.health()),
            shield: float(unit.shield()),
            mana: float(unit.mana()),
            target: unit.target().map(|id| id.0),
            damage_dealt: float(unit.damage_dealt()),
            damage_taken: float(unit.damage_taken()),
            kills: unit.kills(),
            died_at: unit.died_at().map(|tick| tick.0),
            killer: unit.killer().map(|id| id.0),
            owner: unit.owner().map(|id| id.0),
            player: unit.player().map(|player| player.0),
            stats: unit.stats().map(named).collect(),
            effects,
            charges: unit.abilities().map(|ability| (ability.name.into(), ability.charges)).collect(),
            counters: unit.counters().map(named).collect(),
            items: unit.items().map(String::from).collect(),
            talents: unit.talents().map(String::from).collect(),
        }
    }
}

#[pymethods]
impl Unit {
    fn __repr__(&self) -> String {
        let Self { id, kind, team, health, position, .. } = self;
        format!("<Unit {id}: {kind:?} of {team:?} at {position:?}, health {health}>")
    }
}
