//! The tables of what a unit has beside its stats: items, talents, traits and counters.

use super::effects::{AuraTable, ModifierTable, MovementTable, TriggerTable};
use super::numbers::Whole;
use super::table::table;
use super::words::words;
use super::{EffectForm, Heritable, List, Name, Named, SelectorForm};
use crate::limits;
use fracas_core::Amount;

table! {
    GearTable "an item or a talent" {
        /// Changes to stats: { armor = { add = 10 } }.
        modifiers: Named<ModifierTable>,
        /// Answers to events.
        triggers: Heritable<TriggerTable>,
        /// Holds an effect on whoever a selector gives.
        aura: AuraTable,
        /// Passives: effects that are there from the start.
        effects: Heritable<EffectForm>,
        /// Abilities, in the order in which they are tried.
        abilities: Heritable<Name>,
        /// The traits that the unit has.
        traits: Heritable<Name>,
    }
}

table! {
    UnitGearTable "a unit" {
        /// Its items. A second copy counts in full.
        items: Heritable<Name>,
        /// Its talents.
        talents: Heritable<Name>,
        /// The kind of unit as which it counts for traits.
        counts_as: Name,
        /// A selector that gives its target. Default: the nearest enemy.
        targeting: SelectorForm,
        /// How it moves. Default: toward its target.
        movement: MovementTable,
        ..gear: GearTable,
    }
}

table! {
    TraitTable "a trait" {
        /// The highest tier that a team's opening line-up reaches gives its effects.
        tiers: List<TierTable>,
    }
}

table! {
    TierTable "a tier" {
        /// The different kinds of unit with the trait that reach it. Required.
        count: Whole<1, { limits::DEFINITIONS as u64 }>,
        /// The passives that it gives.
        effects: List<EffectForm>,
        /// Who gets them: the "members" that have the trait, or the whole "team". Default: "members".
        to: TierWord,
    }
}

words! {
    TierWord "receiver of a tier" {
        Members "members",
        Team "team",
    }
}

table! {
    CounterTable "a counter" {
        /// Its first value. Default: 0.
        start: Amount,
        /// Its least value. Default: no bound.
        min: Amount,
        /// Its greatest value. Default: no bound.
        max: Amount,
    }
}
