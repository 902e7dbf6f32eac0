//! Units as they enter the battle: placed, spawned, in a wave or summoned.

use super::spot::Spot;
use crate::diagnostic::Span;
use crate::resolve::{Kind, Outline};
use fracas_core::define::{Gear, UnitDefinition};
use fracas_core::order::Gather;
use fracas_core::{Amount, Quantity, Stat};
use std::collections::BTreeSet;

pub(super) struct Bearer<'a> {
    outline: &'a Outline,
    pub(super) kind: &'a Kind,
    pub(super) unit: &'a UnitDefinition,
    /// Its placement or its summon, which have their keys in common.
    pub(super) at: Spot<'a>,
}

impl<'a> Bearer<'a> {
    pub(super) fn new(outline: &'a Outline, kind: &str, at: Spot<'a>) -> Option<Self> {
        Some(Self { outline, kind: outline.kinds.get(kind)?, unit: outline.definitions.units.get(kind)?, at })
    }

    pub(super) fn is_a_players(&self) -> bool {
        self.at.key("player").exists
    }

    pub(super) fn plays_by_itself(&self) -> bool {
        !self.is_a_players() || self.at.key("stand_in").exists
    }

    /// A stat that is no time, before any modifier. Nothing if a formula gives it.
    pub(super) fn stat(&self, stat: Stat) -> Option<(Amount, Span)> {
        let own = self.at.key("stats").key(stat.name());
        match self.kind.stats.get(stat.name()) {
            _ if self.outline.declared_stats.contains_key(stat.name()) => Some((stat.default_value(), self.kind.span)),
            _ if own.exists => Some((own.number()?, own.span())),
            Some(&(Quantity::Number(value), span)) => Some((value, span)),
            Some(_) => None,
            None => Some((stat.default_value(), self.kind.span)),
        }
    }

    pub(super) fn value(&self, stat: Stat) -> Option<Amount> {
        self.stat(stat).map(|(value, _)| value)
    }

    /// The names under `key` that it has beside its kind's.
    pub(super) fn added(&self, key: &str) -> impl Iterator<Item = &'a str> + use<'a> {
        self.at.key(key).items().filter_map(Spot::text)
    }

    /// In the order in which they are tried.
    pub(super) fn abilities(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        let (definitions, names) = (&self.outline.definitions, |names: &'a [String]| names.iter().map(String::as_str));
        let items = names(&self.unit.items).chain(self.added("items")).filter_map(|name| definitions.items.get(name));
        let talents = names(&self.unit.talents).chain(self.added("talents"));
        let gear = items.chain(talents.filter_map(|name| definitions.talents.get(name)));
        [&self.unit.gear].into_iter().chain(gear).flat_map(move |gear: &'a Gear| names(&gear.abilities))
    }
}

/// One of each that differ in their abilities or in what `likeness` gives, so that an army costs no more than a unit.
pub(super) fn distinct<'s, 'a, K: Ord>(
    bearers: &'s [Bearer<'a>],
    likeness: impl Fn(&Bearer<'a>) -> K,
) -> impl Iterator<Item = &'s Bearer<'a>> {
    let mut seen = BTreeSet::new();
    bearers.iter().filter(move |bearer| {
        let added = ["items", "talents"].map(|key| bearer.added(key).collect::<Vec<_>>());
        seen.insert((&bearer.kind.name, added, likeness(bearer)))
    })
}

/// The abilities of those that pass the test.
pub(super) fn abilities_of<'a>(bearers: &[Bearer<'a>], test: fn(&Bearer<'a>) -> bool) -> BTreeSet<&'a str> {
    distinct(bearers, test).filter(|bearer| test(bearer)).flat_map(Bearer::abilities).gather()
}
