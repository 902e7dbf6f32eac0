//! `damage`.

use super::VerbTable;
use crate::format::table::table;
use crate::format::{Name, ValueForm};
use crate::resolve::{Resolver, Sense, Site};
use fracas_core::define::{Damage, Verb};

table! {
    DamageTable "damage" {
        /// The amount of damage, before any multiplier.
        damage: ValueForm,
        /// Its damage type. Default: "physical", or with as_attack the dealer's.
        damage_type as "type": Name,
        /// Whether it is a hit of an attack, which meets dodge, crit, lifesteal and thorns. Default: false.
        as_attack: bool,
        /// Whether it goes straight to the shields, past every multiplier, formula and adjustment. Default: false.
        exact: bool,
    }
}

impl VerbTable for DamageTable {
    fn resolve(&self, resolver: &mut Resolver<'_>, site: Site) -> Option<Verb> {
        let damage_type = resolver.damage_type(&self.damage_type);
        let amount = resolver.value(&self.damage, "damage", Sense::NotNegative, site.scope)?;
        let (as_attack, is_exact) = (self.as_attack.get() == Some(&true), self.exact.get() == Some(&true));
        if as_attack && is_exact {
            resolver.report.add_hinted(
                self.exact.span()?,
                "a hit of an attack cannot be exact",
                "leave out exact or as_attack",
            );
        }
        Some(Verb::Damage(Damage { amount, damage_type, as_attack, is_exact }))
    }
}
