//! `give`, `take` and `offer`: items and talents during a battle.

use super::VerbTable;
use crate::format::table::table;
use crate::format::{List, Name, ValueForm};
use crate::resolve::{Resolver, Sense, Site};
use fracas_core::define::{Give, Offer, Verb};

table! {
    GiveTable "give" {
        /// The item or the talent of which to gets one copy, at the start of the next tick.
        give: Name,
    }
}

impl VerbTable for GiveTable {
    fn resolve(&self, resolver: &mut Resolver<'_>, _: Site) -> Option<Verb> {
        Some(Verb::Give(Give { gear: resolver.gear_name(&self.give)?, is_taken: false }))
    }
}

table! {
    TakeTable "take" {
        /// The item or the talent of which to loses one copy, at the start of the next tick.
        take: Name,
    }
}

impl VerbTable for TakeTable {
    fn resolve(&self, resolver: &mut Resolver<'_>, _: Site) -> Option<Verb> {
        Some(Verb::Give(Give { gear: resolver.gear_name(&self.take)?, is_taken: true }))
    }
}

table! {
    OfferTable "offer" {
        /// The items and talents from which some are drawn for the player of to to choose from.
        offer: List<Name>,
        /// How many different ones are drawn. Default: 3.
        count: ValueForm,
        /// Those of which the unit has so many copies are left out. Default: no limit.
        max_copies: ValueForm,
    }
}

impl VerbTable for OfferTable {
    fn resolve(&self, resolver: &mut Resolver<'_>, site: Site) -> Option<Verb> {
        let count = resolver.value(&self.count, "count", Sense::WholeFrom(1), site.scope);
        let max_copies = resolver.value(&self.max_copies, "max_copies", Sense::WholeFrom(1), site.scope);
        if let Some((_, span)) = self.offer.given().filter(|(names, _)| names.is_empty()) {
            resolver.report.add_hinted(span, "this offer has nothing to choose from", "list some items or talents");
        }
        let names = resolver.entries(&self.offer, "offer");
        let pool: Vec<_> = names.iter().filter_map(|name| resolver.gear_name(name)).collect();
        (!pool.is_empty()).then_some(Verb::Offer(Offer { pool, count, max_copies }))
    }
}
