//! Reading a unit's traits.

use super::Unit;
use crate::book::Table;
use crate::content::Sort;
use crate::event::Cause;
use alloc::collections::BTreeSet;

/// One trait of a unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct KnownTrait<'a> {
    /// Its name.
    pub name: &'a str,
    /// Whether its team has reached a tier that gives anything.
    pub is_active: bool,
}

impl<'a> Unit<'a> {
    /// The traits of its kind, items and talents, in name order.
    pub fn traits(&self) -> impl Iterator<Item = KnownTrait<'a>> + use<'a> {
        let (catalog, team) = (&self.battle.content.0.catalog, self.home_team().index());
        let worn = self.records.effects(self.index).iter().filter_map(|instance| instance.gear);
        let gear = worn.map(|index| &catalog.book.gear[index as usize]).chain([&self.definition().gear]);
        let traits: BTreeSet<_> = gear.flat_map(|gear| &gear.traits).collect();
        traits.into_iter().map(move |&index| {
            let name = catalog.directory.names(Table::Trait)[index as usize].as_str();
            let is_active = catalog.book.teams[team].0.iter().any(|&(.., cause)| {
                let Cause::Definition(origin) = cause else { return false };
                let origin = &catalog.book.origins[origin.index()];
                (origin.sort(), origin.name()) == (Sort::Trait, name)
            });
            KnownTrait { name, is_active }
        })
    }
}
