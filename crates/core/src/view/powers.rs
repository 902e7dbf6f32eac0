//! Reading a unit's effects, abilities and counters.

use super::Unit;
use crate::book::{Book, Table};
use crate::content::Sort;
use crate::define::{Control, Operation};
use crate::event::Cause;
use crate::ids::{AbilityId, CounterId, EffectId, TeamId, UnitId};
use crate::number::Amount;
use crate::powers::terms;
use crate::state::{Instance, NEVER, Powers, Slot};

/// One copy of an effect on a unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ActiveEffect<'a> {
    /// The effect.
    pub id: EffectId,
    /// Its name.
    pub name: &'a str,
    /// Its stacks.
    pub stacks: u32,
    /// Who last applied it.
    pub source: UnitId,
    /// What last applied it.
    pub cause: Cause,
    /// The ticks in which it will still be felt, if it has a duration.
    pub ticks_left: Option<u32>,
    /// Whether an aura holds it.
    pub is_held: bool,
}

/// One modifier on a unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ActiveModifier<'a> {
    /// The name of the stat.
    pub stat_name: &'a str,
    /// How it changes it.
    pub operation: Operation,
    /// As it was last evaluated. What is added to a time is in seconds.
    pub value: Amount,
    /// How many times it counts.
    pub stacks: u32,
    /// The name of the effect that holds it; `None` if it stands directly in an item, a talent or the unit.
    pub effect_name: Option<&'a str>,
    /// What gave it to the unit.
    pub cause: Cause,
    /// Who did.
    pub source: UnitId,
    /// Whether an aura holds it.
    pub is_held: bool,
}

/// One ability of a unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct KnownAbility<'a> {
    /// The ability.
    pub id: AbilityId,
    /// Its name.
    pub name: &'a str,
    /// The casts that are ready.
    pub charges: u32,
    /// The most that it saves up.
    pub max_charges: u32,
    /// The seconds until the next charge, at a `cooldown_speed` of 1.
    pub cooldown_left: Amount,
}

impl<'a> Unit<'a> {
    fn book(&self) -> &'a Book {
        &self.battle.content.0.catalog.book
    }

    fn powers(&self) -> Option<&'a Powers> {
        self.records.powers.get(self.index)
    }

    fn instances(&self) -> impl Iterator<Item = &'a Instance> + use<'a> {
        self.records.effects(self.index).iter()
    }

    /// Its effects, oldest first. The dead have none.
    pub fn effects(&self) -> impl Iterator<Item = ActiveEffect<'a>> + use<'a> {
        let (book, badges, time) = (self.book(), &self.records.bodies.badges, self.battle.state.progress.time);
        self.instances().filter(|instance| !book[instance.effect].is_innate).map(move |instance| ActiveEffect {
            id: instance.effect,
            name: &book[instance.effect].name.text,
            stacks: instance.stacks,
            source: badges[instance.source.index()].id,
            cause: instance.cause,
            is_held: instance.is_held,
            ticks_left: (instance.ends_at != NEVER).then(|| (instance.ends_at + 1).saturating_sub(time)),
        })
    }

    /// Its stacks or copies of the effect with this name.
    pub fn stacks(&self, effect: &str) -> u32 {
        let found = self.battle.content.0.catalog.directory.find(Table::Effect, effect);
        found.map_or(0, |effect| self.records.stacks(self.index, EffectId(effect)))
    }

    /// Whether it was in this state in the last tick.
    pub fn has_control(&self, control: Control) -> bool {
        self.records.controls(Slot(self.index as u32)).has(control)
    }

    fn gear(&self, sort: Sort) -> impl Iterator<Item = &'a str> + use<'a> {
        let book = self.book();
        let innate = self.instances().map(|instance| &book[instance.effect]).filter(|effect| effect.is_innate);
        let is_of_sort =
            move |cause| matches!(cause, Cause::Definition(origin) if book.origins[origin.index()].sort == sort);
        innate.filter(move |effect| is_of_sort(effect.deed.cause)).map(|effect| effect.name.text.as_str())
    }

    /// The names of its items, once for each copy. The dead have none.
    pub fn items(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        self.gear(Sort::Item)
    }

    /// The names of its talents. The dead have none.
    pub fn talents(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        self.gear(Sort::Talent)
    }

    /// A stat without any modifier. A time is in seconds.
    pub fn base_stat(&self, name: &str) -> Option<Amount> {
        let table = &self.battle.content.0.catalog.stats;
        let base = self.powers().map_or(self.badge().sheet, |powers| powers.status.base);
        Some(table.shown(table.find(name)?, self.records.sheets.values(base)))
    }

    /// The modifiers of its present effects and gear. Its stats follow them at the start of the next tick.
    pub fn modifiers(&self) -> impl Iterator<Item = ActiveModifier<'a>> + use<'a> {
        let (book, stats) = (self.book(), &self.battle.content.0.catalog.stats.entries);
        let copies = self.powers().into_iter().flat_map(|powers| powers.effects.iter().map(move |copy| (powers, copy)));
        let (badges, time) = (&self.records.bodies.badges, self.battle.state.progress.time);
        copies.filter(move |(_, copy)| copy.ends_at >= time).flat_map(move |(powers, instance)| {
            let effect = &book[instance.effect];
            terms(book, powers, instance).map(move |term| ActiveModifier {
                stat_name: &stats[term.stat as usize].name.text,
                operation: term.operation,
                value: term.value,
                stacks: term.stacks,
                effect_name: (!effect.is_innate).then_some(effect.name.text.as_str()),
                source: badges[instance.source.index()].id,
                is_held: instance.is_held,
                cause: instance.cause,
            })
        })
    }

    /// Its abilities, in the order in which it tries them. The dead have none.
    pub fn abilities(&self) -> impl Iterator<Item = KnownAbility<'a>> + use<'a> {
        let (book, tick_rate) = (self.book(), self.battle.content.tick_rate());
        self.powers().into_iter().flat_map(|powers| &powers.abilities).map(move |readiness| KnownAbility {
            id: readiness.ability,
            name: &book[readiness.ability].name.text,
            charges: readiness.charges,
            max_charges: readiness.most,
            cooldown_left: Amount::from_millionths(readiness.left.max(0)).in_seconds(tick_rate),
        })
    }

    /// The ability that it is casting or channelling.
    pub fn casting(&self) -> Option<AbilityId> {
        Some(self.powers()?.status.cast?.ability)
    }

    /// The counter with this name.
    pub fn counter(&self, name: &str) -> Option<Amount> {
        let counter = self.battle.content.0.catalog.directory.find(Table::Counter, name).ok()?;
        Some(self.records.counter(self.index, CounterId(counter), self.book()))
    }

    /// Every counter with its name, in name order.
    pub fn counters(&self) -> impl Iterator<Item = (&'a str, Amount)> + use<'a> {
        let (book, records, index) = (self.book(), self.records, self.index);
        let counters = (0..).zip(&book.counters);
        counters.map(move |(id, (name, _))| (name.text.as_str(), records.counter(index, CounterId(id), book)))
    }

    /// For a summon: the unit that gets the credit for it.
    pub fn owner(&self) -> Option<UnitId> {
        self.powers()?.status.owner.map(|(owner, _)| owner)
    }

    /// Its own team, for which it does not fight while it is charmed.
    pub fn home_team(&self) -> TeamId {
        self.powers().map_or(self.team(), |powers| powers.status.home)
    }
}
