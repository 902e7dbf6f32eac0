//! `heal`, `mana` and `shield`.

use super::VerbTable;
use crate::format::table::table;
use crate::format::{TimeForm, ValueForm};
use crate::resolve::{Resolver, Sense, Site};
use fracas_core::define::{Heal, Mana, Shield, Verb};

table! {
    HealTable "heal" {
        /// The health to give, before incoming_healing.
        heal: ValueForm,
    }
}

impl VerbTable for HealTable {
    fn resolve(&self, resolver: &mut Resolver<'_>, site: Site) -> Option<Verb> {
        Some(Verb::Heal(Heal { amount: resolver.value(&self.heal, "heal", Sense::NotNegative, site.scope)? }))
    }
}

table! {
    ManaTable "mana" {
        /// The mana to give, or below 0 to take.
        mana: ValueForm,
    }
}

impl VerbTable for ManaTable {
    fn resolve(&self, resolver: &mut Resolver<'_>, site: Site) -> Option<Verb> {
        Some(Verb::Mana(Mana { amount: resolver.value(&self.mana, "mana", Sense::Any, site.scope)? }))
    }
}

table! {
    ShieldTable "shield" {
        /// The damage that a temporary shield takes.
        shield: ValueForm,
        /// How long the shield stays. Default: until it is used up.
        duration: TimeForm,
    }
}

impl VerbTable for ShieldTable {
    fn resolve(&self, resolver: &mut Resolver<'_>, site: Site) -> Option<Verb> {
        let duration = resolver.time(&self.duration, "duration", site.scope);
        let amount = resolver.value(&self.shield, "shield", Sense::NotNegative, site.scope)?;
        Some(Verb::Shield(Shield { amount, duration }))
    }
}
