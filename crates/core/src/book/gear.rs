//! What units are given: items, talents, passives and the tiers of traits.

use super::{Compiler, Directory, Table};
use crate::content::{Flaw, Sort};
use crate::define::{self, Control, Definitions, Team, UnitDefinition};
use crate::event::Cause;
use crate::ids::{AbilityId, EffectId, OriginId};
use crate::input::Player;
use alloc::collections::{BTreeMap, BTreeSet};
use alloc::{string::String, vec::Vec};

/// An item, a talent, or the same keys of a unit.
pub(crate) struct Gear {
    pub(crate) cause: Cause,
    /// Holds its modifiers, triggers and aura.
    pub(crate) innate: Option<EffectId>,
    pub(crate) effects: Vec<EffectId>,
    pub(crate) abilities: Vec<AbilityId>,
    pub(crate) traits: Vec<u32>,
}

/// What a kind, a placement or a summon adds to a unit.
#[derive(Clone, Debug, Default)]
pub(crate) struct Outfit {
    /// Indices of the book's gear.
    pub(crate) items: Vec<u32>,
    pub(crate) talents: Vec<u32>,
    pub(crate) effects: Vec<EffectId>,
    pub(crate) player: Option<Player>,
    pub(crate) has_stand_in: bool,
}

/// The passives that a team gives, each for all its units or for those with one trait.
#[derive(Default)]
pub(crate) struct TeamGear(pub(crate) Vec<(Option<u32>, EffectId, Cause)>);

impl Gear {
    pub(crate) fn origin(&self) -> OriginId {
        let Cause::Definition(origin) = self.cause else { unreachable!("gear is a definition") };
        origin
    }
}

impl Outfit {
    /// The paths of the flaws start at the keys.
    pub(crate) fn new(directory: &Directory, [items, talents, effects]: [&[String]; 3], flaws: &mut Vec<Flaw>) -> Self {
        let mut find_all = |table, key, names: &[String], first: usize| -> Vec<u32> {
            let found = names.iter().map(|name| directory.find(table, name));
            let found = found.filter_map(|found| found.map_err(|why| flaws.push(Flaw::new(&[key], why))).ok());
            found.map(|index| index + first as u32).collect()
        };
        Self {
            items: find_all(Table::Item, "items", items, 0),
            talents: find_all(Table::Talent, "talents", talents, directory.names(Table::Item).len()),
            effects: find_all(Table::Effect, "effects", effects, 0).into_iter().map(EffectId).collect(),
            ..Self::default()
        }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.items.is_empty() && self.talents.is_empty() && self.effects.is_empty() && self.player.is_none()
    }
}

impl Compiler<'_> {
    pub(super) fn items_and_talents(&mut self) {
        let Definitions { items, talents, .. } = self.definitions;
        for (table, sort, entries) in [("items", Sort::Item, items), ("talents", Sort::Talent, talents)] {
            for (name, gear) in entries {
                self.open(table, sort.name(), name);
                // Even an empty one is kept on the unit, so that a game can show it.
                let compiled = self.gear(sort, name, gear, Some(define::Effect::default()));
                self.book.gear.push(compiled);
            }
        }
    }

    pub(crate) fn own_gear(&mut self, name: &str, unit: &UnitDefinition) -> Gear {
        let (gear, targeting, movement) = (&unit.gear, unit.targeting.clone(), unit.movement.clone());
        let is_plain = gear.modifiers.is_empty() && gear.triggers.is_empty() && gear.aura.is_none();
        let needs_effect = !is_plain || targeting.is_some() || movement.is_some() || unit.is_minor;
        let control = unit.is_minor.then_some(Control::Untargetable).into_iter().collect();
        self.gear(
            Sort::Unit,
            name,
            gear,
            needs_effect.then(|| define::Effect { targeting, movement, control, ..Default::default() }),
        )
    }

    fn gear(&mut self, sort: Sort, name: &str, gear: &define::Gear, innate: Option<define::Effect>) -> Gear {
        let cause = self.credit(sort, name);
        self.inherit([name]);
        let innate = innate.map(|rest| {
            let define::Gear { modifiers, triggers, aura, .. } = gear.clone();
            self.add_effect(name, &define::Effect { modifiers, triggers, aura, ..rest }, None)
        });
        Gear {
            cause,
            innate,
            effects: self.passives(&gear.effects),
            abilities: gear
                .abilities
                .iter()
                .map(|name| AbilityId(self.find(Table::Ability, "abilities", name)))
                .collect(),
            traits: gear.traits.iter().map(|name| self.find(Table::Trait, "traits", name)).collect(),
        }
    }

    fn passives(&mut self, names: &[String]) -> Vec<EffectId> {
        names.iter().map(|name| EffectId(self.find(Table::Effect, "effects", name))).collect()
    }

    pub(crate) fn outfit(&mut self, lists: [&[String]; 3]) -> Outfit {
        let mut flaws = Vec::new();
        let outfit = Outfit::new(self.directory, lists, &mut flaws);
        flaws.into_iter().for_each(|flaw| self.flaw(&flaw.path[0], flaw.message));
        outfit
    }

    pub(super) fn teams(&mut self) {
        let definitions = self.definitions;
        let mut traits = Vec::new();
        for (name, tiers) in &definitions.traits {
            self.open("traits", "trait", name);
            let effects: Vec<_> = tiers.iter().map(|tier| self.passives(&tier.effects)).collect();
            self.book.traits.push((tiers.iter().map(|tier| tier.count).collect(), Vec::new()));
            traits.push((name.as_str(), self.credit(Sort::Trait, name), tiers, effects));
        }
        for (index, (name, team)) in definitions.teams.iter().enumerate() {
            self.open("teams", "team", name);
            self.script(index, team);
            let cause = self.credit(Sort::Team, name);
            let mut gear: Vec<_> = self.passives(&team.effects).into_iter().map(|id| (None, id, cause)).collect();
            let kinds = kinds_by_trait(definitions, team);
            for (index, (name, cause, tiers, effects)) in (0u32..).zip(&traits) {
                let count = kinds.get(name).map_or(0, BTreeSet::len);
                self.book.traits[index as usize].1.push(count as u32);
                let reached = tiers.iter().zip(effects).filter(|(tier, _)| tier.count as usize <= count);
                if let Some((tier, effects)) = reached.max_by_key(|(tier, _)| tier.count) {
                    gear.extend(effects.iter().map(|&id| ((!tier.is_for_team).then_some(index), id, *cause)));
                }
            }
            self.book.teams.push(TeamGear(gear));
        }
    }
}

/// The different kinds in a team's opening line-up that have each trait.
fn kinds_by_trait<'a>(definitions: &'a Definitions, team: &'a Team) -> BTreeMap<&'a str, BTreeSet<&'a str>> {
    let mut kinds = BTreeMap::<_, BTreeSet<_>>::new();
    for placement in team.units.iter().filter(|placement| placement.count > 0) {
        let Some(unit) = definitions.units.get(&placement.unit) else { continue };
        let items = unit.items.iter().chain(&placement.items).filter_map(|name| definitions.items.get(name));
        let talents = unit.talents.iter().chain(&placement.talents).filter_map(|name| definitions.talents.get(name));
        for name in items.chain(talents).chain([&unit.gear]).flat_map(|gear| &gear.traits) {
            kinds.entry(name.as_str()).or_default().insert(unit.counts_as.as_ref().unwrap_or(&placement.unit).as_str());
        }
    }
    kinds
}
