//! The checked rules, damage types, kinds of unit and teams.

use super::{Definitions, Domain, Flaw, Name, Rules, StatTable, UnitDefinition, limits};
use crate::formula::{Formula, Names};
use crate::ids::{DamageTypeId, TeamId};
use crate::number::{Amount, Length, Point, Vector};
use crate::random::GeneratorKind;
use alloc::collections::{BTreeMap, BTreeSet};
use alloc::{format, string::String, sync::Arc, vec::Vec};

pub(crate) struct Catalog {
    pub(crate) tick_rate: u32,
    /// In ticks fought.
    pub(crate) time_limit: u32,
    pub(crate) default_seed: u64,
    pub(crate) generator: GeneratorKind,
    pub(crate) armor_k: Amount,
    pub(crate) max_units: u32,
    pub(crate) max_actions: u32,
    pub(crate) arena: Vector,
    pub(crate) stats: StatTable,
    /// In name order, as are the kinds and the teams.
    pub(crate) damage_types: Vec<DamageType>,
    pub(crate) true_damage: DamageTypeId,
    pub(crate) kinds: Vec<UnitKind>,
    pub(crate) teams: Vec<Name>,
}

pub(crate) struct DamageType {
    pub(crate) name: Name,
    pub(crate) mitigation: Mitigation,
}

pub(crate) enum Mitigation {
    None,
    Armor,
    Resistance,
    Formula { formula: Formula, place: Arc<String> },
}

/// Bodies meet only those of their own layer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Layer {
    #[default]
    Ground,
    Air,
    /// Meets nobody.
    Ghost,
}

pub(crate) struct UnitKind {
    pub(crate) name: Name,
    pub(crate) stats: Vec<(usize, Amount)>,
    pub(crate) tags: BTreeSet<String>,
    pub(crate) damage_type: DamageTypeId,
    pub(crate) keeps_target: bool,
    pub(crate) layer: Layer,
}

impl Catalog {
    /// Puts a legal value in place of each flawed one, so that checking can go on.
    pub(super) fn new(definitions: &Definitions, flaws: &mut Vec<Flaw>) -> Self {
        let rules = &definitions.rules;
        let mut setting = |name: &str, value: u32, most: u32| {
            if !(1..=most).contains(&value) {
                flaws.push(Flaw::new(&["rules", name], format!("{name} must be from 1 to {most}")));
                return most;
            }
            value
        };
        let tick_rate = setting("tick_rate", rules.tick_rate, limits::TICK_RATE);
        let max_units = setting("max_units", rules.max_units, limits::UNITS);
        let max_actions = setting("max_actions", rules.max_actions, limits::ACTIONS);
        if rules.armor_k <= Amount::ZERO {
            flaws.push(Flaw::new(&["rules", "armor_k"], "armor_k must be more than 0"));
        }
        if definitions.teams.len() > limits::TEAMS {
            flaws.push(Flaw::new(&["teams"], format!("a battle has at most {} teams", limits::TEAMS)));
        }

        let stats = StatTable::new(&definitions.stats, tick_rate, flaws);
        let damage_types = damage_types(definitions, &stats, flaws);
        let kinds = definitions.units.iter().map(|(name, unit)| kind(name, unit, &stats, &damage_types, flaws));
        Self {
            kinds: kinds.collect(),

            tick_rate,
            time_limit: time_limit(rules, tick_rate, flaws),
            default_seed: rules.seed,
            generator: rules.generator,
            armor_k: rules.armor_k,
            max_units,
            max_actions,
            arena: arena(definitions.arena_size, flaws),
            true_damage: find_damage_type(&damage_types, "true").expect("it is built in"),
            stats,
            damage_types,
            teams: definitions.teams.keys().take(limits::TEAMS).map(|name| Name::new(name)).collect(),
        }
    }

    pub(crate) fn team(&self, name: &str) -> Option<TeamId> {
        self.teams.binary_search_by(|team| team.text.as_str().cmp(name)).ok().map(|index| TeamId(index as u16))
    }

    pub(super) fn kind(&self, name: &str) -> Option<u32> {
        self.kinds.binary_search_by(|kind| kind.name.text.as_str().cmp(name)).ok().map(|index| index as u32)
    }
}

fn time_limit(rules: &Rules, tick_rate: u32, flaws: &mut Vec<Flaw>) -> u32 {
    let why = match Domain::Time.check(rules.time_limit, tick_rate) {
        Ok(Amount::ZERO) => "must be more than 0".into(),
        Ok(ticks) => return ticks.whole_ticks(),
        Err(why) => why,
    };
    flaws.push(Flaw::new(&["rules", "time_limit"], format!("time_limit {why}")));
    1
}

fn arena(size: Point, flaws: &mut Vec<Flaw>) -> Vector {
    let longest = Length::whole(limits::ARENA_SIDE);
    if size.x.min(size.y) > Length::ZERO && size.x.max(size.y) <= longest {
        return size.vector();
    }
    let message = format!("each side of the arena must be more than 0 and at most {longest}");
    flaws.push(Flaw::new(&["arena", "size"], message));
    Point::new(longest, longest).vector()
}

fn find_damage_type(types: &[DamageType], name: &str) -> Option<DamageTypeId> {
    types.binary_search_by(|known| known.name.text.as_str().cmp(name)).ok().map(|index| DamageTypeId(index as u32))
}

fn damage_types(definitions: &Definitions, stats: &StatTable, flaws: &mut Vec<Flaw>) -> Vec<DamageType> {
    let mut kinds_by_tag = BTreeMap::<&str, Vec<u32>>::new();
    for (kind, unit) in (0..).zip(definitions.units.values()) {
        unit.tags.iter().for_each(|tag| kinds_by_tag.entry(tag).or_default().push(kind));
    }
    let kinds_by_tag = kinds_by_tag.into_iter().map(|(tag, kinds)| (tag, kinds.into())).collect();
    let names = Names { stats, kinds_by_tag, armor_k: definitions.rules.armor_k };

    let built_in = [Mitigation::Armor, Mitigation::Resistance, Mitigation::None];
    let mut types: BTreeMap<&str, _> = Definitions::BUILT_IN_DAMAGE_TYPES.into_iter().zip(built_in).collect();
    for (name, definition) in &definitions.damage_types {
        let formula = names.compile(&definition.formula).unwrap_or_else(|message| {
            flaws.push(Flaw::new(&["damage_types", name, "formula"], message));
            Formula::Amount
        });
        let place = Arc::new(format!("the formula of damage type {name:?} ({})", definition.place));
        types.insert(name, Mitigation::Formula { formula, place });
    }
    types.into_iter().map(|(name, mitigation)| DamageType { name: Name::new(name), mitigation }).collect()
}

fn kind(name: &str, unit: &UnitDefinition, stats: &StatTable, types: &[DamageType], flaws: &mut Vec<Flaw>) -> UnitKind {
    let damage_type = find_damage_type(types, &unit.damage_type).unwrap_or_else(|| {
        let message = format!("no damage type is called {:?}", unit.damage_type);
        flaws.push(Flaw::new(&["units", name, "damage_type"], message));
        DamageTypeId(0)
    });
    UnitKind {
        name: Name::new(name),
        stats: stats.resolve(&unit.stats, &["units", name], flaws),
        tags: unit.tags.clone(),
        damage_type,
        keeps_target: unit.keep_target,
        layer: match (unit.collides, unit.flying) {
            (false, _) => Layer::Ghost,
            (true, true) => Layer::Air,
            (true, false) => Layer::Ground,
        },
    }
}
