//! Abilities that can never be paid for.

use super::Linter;
use super::bearer::{self, Bearer};
use super::survey::Survey;
use crate::diagnostic::{Span, quote};
use crate::resolve::constant;
use fracas_core::define::{Cost, Counter, Price, Verb};
use fracas_core::{Amount, Stat};
use std::collections::{BTreeMap, BTreeSet};

const MANA_STATS: [Stat; 4] = [Stat::MaxMana, Stat::StartMana, Stat::ManaRegen, Stat::ManaPerAttack];

/// What actions may fill.
#[derive(Default)]
pub(super) struct Supplies<'a> {
    has_mana: bool,
    counters: BTreeSet<&'a str>,
}

impl<'a> Supplies<'a> {
    pub(super) fn of(survey: &Survey<'a>) -> Self {
        let mut supplies = Self::default();
        for (action, _) in &survey.actions {
            match &action.verb {
                Verb::Mana(mana) => supplies.has_mana |= constant(&mana.amount).is_none_or(|it| it > Amount::ZERO),
                Verb::Count(count) => supplies.counters.extend(count.values.keys().map(String::as_str)),
                _ => {}
            }
        }
        supplies
    }
}

impl Linter<'_> {
    pub(super) fn costs(&mut self, survey: &Survey<'_>, supplies: &Supplies<'_>) {
        let mut in_mana: BTreeMap<_, (&Price, Span)> = BTreeMap::new();
        // The verb `cast` pays nothing.
        for (name, ability, at) in survey.abilities.iter().filter(|(name, ..)| survey.listed_abilities.contains(name)) {
            for Cost { counter, price } in &ability.costs {
                let Some(counter) = counter else {
                    in_mana.insert(*name, (price, at.key("cost").span()));
                    continue;
                };
                if let Some(hint) = self.counter_shortfall(counter, price, supplies) {
                    let span = at.key("cost").key(counter).span();
                    self.report.add_hinted(span, "nobody can ever pay for this ability", hint);
                }
            }
        }
        for bearer in bearer::distinct(&survey.bearers, |bearer| MANA_STATS.map(|stat| bearer.value(stat))) {
            for &(price, span) in bearer.abilities().filter_map(|name| in_mana.get(name)) {
                if let Some(hint) = self.mana_shortfall(bearer, price, supplies) {
                    self.warn_of_kind(bearer.kind, span, "can never pay for this ability", &hint);
                }
            }
        }
    }

    fn counter_shortfall(&self, name: &str, price: &Price, supplies: &Supplies<'_>) -> Option<String> {
        let Counter { start, min, max } = *self.outline.definitions.counters.get(name)?;
        let empty = if min == Amount::MIN { Amount::ZERO } else { min };
        let needed = match price {
            Price::Amount(price) => empty + constant(price)?,
            Price::All => max,
        };
        let is_filled = supplies.counters.contains(name) || self.changes.has_custom_code;
        let name = quote(name);
        if needed > max {
            Some(format!("it needs {name} at {needed}, and the counter's max is {max}"))
        } else if needed > start && !is_filled {
            Some(format!("it needs {name} at {needed}, which starts at {start}; fill it with an add or a set"))
        } else {
            None
        }
    }

    fn mana_shortfall(&self, bearer: &Bearer<'_>, price: &Price, supplies: &Supplies<'_>) -> Option<String> {
        let [most, start, regen, per_attack] =
            MANA_STATS.map(|stat| bearer.value(stat).filter(|_| self.is_fixed(stat)));
        let cost = match price {
            Price::Amount(price) => constant(price)?,
            Price::All if most == Some(Amount::ZERO) => {
                return Some("\"all\" needs a full bar, and it has none: give it max_mana".into());
            }
            Price::All => most?,
        };
        if let Some(most) = most.filter(|&most| cost > most) {
            return Some(format!("it costs {cost} mana, and max_mana is {most}"));
        }
        let has_source =
            supplies.has_mana || self.changes.has_custom_code || [regen, per_attack] != [Some(Amount::ZERO); 2];
        let start = start.filter(|&start| cost > start && !has_source)?;
        Some(format!(
            "it costs {cost} mana, and nothing adds to the {start} that the unit starts with: \
             give it mana_regen, mana_per_attack or start_mana"
        ))
    }
}
