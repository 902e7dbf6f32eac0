//! Reading what an effect is defined to do.

use crate::book::ModifierValue;
use crate::content::Content;
use crate::define::Operation;
use crate::ids::EffectId;
use crate::number::Amount;

impl Content {
    /// An effect's modifiers: the stat, how it is changed, and by what, unless a formula says.
    ///
    /// # Panics
    /// May panic if the id comes from other content.
    pub fn effect_modifiers(&self, effect: EffectId) -> impl Iterator<Item = (&str, Operation, Option<Amount>)> {
        let catalog = &self.0.catalog;
        catalog.book[effect].modifiers.iter().map(|modifier| {
            let value = if let ModifierValue::Constant(value) = modifier.value { Some(value) } else { None };
            (catalog.stats.entries[modifier.stat].name.text.as_str(), modifier.operation, value)
        })
    }
}
