//! Counters, items, talents and traits, and how much of them one unit may have.

use super::Resolver;
use crate::diagnostic::{Span, quote};
use crate::format::{Field, GearTable, Name, TierWord};
use crate::limits;
use fracas_core::define::{Counter, Gear, Tier};
use fracas_core::{Amount, Sort};
use std::collections::BTreeSet;

/// What a placement or a summon gives its units beside what their kind has.
pub(crate) struct Outfit {
    pub(crate) unit: String,
    pub(crate) items: Vec<String>,
    pub(crate) talents: Vec<String>,
    pub(crate) effects: usize,
    pub(crate) span: Span,
}

impl Resolver<'_> {
    pub(super) fn counters(&mut self) {
        for (index, (name, span, table)) in self.battle.counters.entries().enumerate() {
            if self.stats.domain(name).is_some() {
                let message = format!("a counter cannot be called {}, which is a stat", quote(name));
                self.report.add_hinted(span, message, "a formula could not tell them apart");
            }
            if index == limits::COUNTERS {
                self.report.add(span, format!("at most {} counters can be declared", limits::COUNTERS));
            }
            let (start, min, max) =
                table.get().map(|it| (it.start.get(), it.min.get(), it.max.get())).unwrap_or_default();
            let start = start.copied().unwrap_or_default();
            let (min, max) = (min.copied().unwrap_or(Amount::MIN), max.copied().unwrap_or(Amount::MAX));
            if min > max {
                self.report.add(span, format!("this counter's min, {min}, is above its max, {max}"));
            } else if !(min..=max).contains(&start) && !table.has_mistakes() && !self.gaps.hide_values_of("counters") {
                let (side, bound) = if start < min { ("below its min", min) } else { ("above its max", max) };
                let span = table.get().and_then(|table| table.start.span()).unwrap_or(span);
                self.report.add(span, format!("this counter starts at {start}, which is {side}, {bound}"));
            }
            self.definitions.counters.insert(name.into(), Counter { start, min, max });
            self.outline.counters.insert(name.into(), span);
        }
    }

    pub(super) fn items_and_talents(&mut self) {
        for (key, sort, tables) in
            [("items", Sort::Item, &self.battle.items), ("talents", Sort::Talent, &self.battle.talents)]
        {
            for (name, _, table) in tables.entries() {
                self.enter(key, name, Some(sort));
                let gear = table.get().map(|table| self.gear(table, Gear::default())).unwrap_or_default();
                let defined =
                    if sort == Sort::Item { &mut self.definitions.items } else { &mut self.definitions.talents };
                defined.insert(name.into(), gear);
            }
        }
    }

    pub(super) fn gear(&mut self, table: &GearTable, inherited: Gear) -> Gear {
        let battle = self.battle;
        Gear {
            effects: self.inherit(&table.effects, "effects", inherited.effects, Self::effect_name),
            modifiers: self.modifiers(&table.modifiers, inherited.modifiers, true),
            triggers: self.inherit(&table.triggers, "triggers", inherited.triggers, Self::innate_trigger),
            aura: if table.aura.is_absent() { inherited.aura } else { self.aura(&table.aura) },
            abilities: self.inherit(&table.abilities, "abilities", inherited.abilities, |it, name| {
                it.name_in(name, &battle.abilities, "ability")
            }),
            traits: self.inherit(&table.traits, "traits", inherited.traits, |it, name| {
                it.name_in(name, &battle.traits, "trait")
            }),
        }
    }

    /// The name of an item or a talent that changes hands. The core knows it by that name alone.
    pub(crate) fn gear_name(&mut self, field: &Field<Name>) -> Option<String> {
        let ((Name(name), span), items, talents) = (field.given()?, &self.battle.items, &self.battle.talents);
        self.spend(1, span)?;
        match (items.has(name), talents.has(name)) {
            (true, true) => {
                let message = format!("{} is both an item and a talent", quote(name));
                self.report.add_hinted(span, message, "what changes hands needs a name of its own: rename one of them");
            }
            (false, false) if items.is_doubtful() || talents.is_doubtful() || self.is_partial => {}
            (false, false) => {
                self.report.add_unknown(span, "item or talent", name, items.names().chain(talents.names()))
            }
            _ => return Some(name.clone()),
        }
        None
    }

    pub(super) fn traits(&mut self) {
        for (name, _, table) in self.battle.traits.entries() {
            self.enter("traits", name, Some(Sort::Trait));
            let (mut tiers, mut counts) = (Vec::new(), BTreeSet::new());
            for tier in table.get().map_or(&[][..], |table| self.entries(&table.tiers, "tiers")) {
                let Some((tier, span)) = tier.given() else { continue };
                let effects = self.effect_names(&tier.effects);
                let Some((count, span)) = self.required(&tier.count, span, "a tier", "count = 2") else { continue };
                if !counts.insert(count.0) {
                    self.report.add(span, format!("another tier already has the count {}", count.0));
                }
                tiers.push(Tier {
                    count: count.0 as u32,
                    effects,
                    is_for_team: tier.to.get() == Some(&TierWord::Team),
                });
            }
            self.definitions.traits.insert(name.into(), tiers);
        }
    }

    /// How many things these items and talents are, with all that they bring.
    pub(super) fn load(&self, items: &[String], talents: &[String]) -> usize {
        let items = items.iter().filter_map(|name| self.definitions.items.get(name));
        let talents = talents.iter().filter_map(|name| self.definitions.talents.get(name));
        items.chain(talents).map(|gear| 1 + load_of(gear)).sum()
    }

    pub(super) fn check_load(&mut self, load: usize, span: Span) {
        if load > limits::GEAR {
            let message = format!("a unit has at most {} items, talents, passives, abilities and traits", limits::GEAR);
            self.report.add_hinted(span, message, format!("this one has {load}, with those of its items and talents"));
        }
    }

    /// A summon may be resolved before its kind and its items are, so this comes last.
    pub(super) fn check_outfits(&mut self) {
        for Outfit { unit, items, talents, effects, span } in std::mem::take(&mut self.outfits) {
            let own = self.outline.kinds.get(&unit).map_or(0, |kind| kind.load);
            if own <= limits::GEAR {
                self.check_load(own + self.load(&items, &talents) + effects, span);
            }
        }
    }
}

pub(super) fn load_of(gear: &Gear) -> usize {
    gear.effects.len() + gear.abilities.len() + gear.traits.len()
}
