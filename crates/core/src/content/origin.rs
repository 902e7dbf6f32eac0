//! The definition behind something that happened.

use crate::define::TriggerKind;
use alloc::string::String;

/// A sort of definition.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Sort {
    /// An ability.
    Ability,
    /// An effect.
    Effect,
    /// An item.
    Item,
    /// A talent.
    Talent,
    /// A trait.
    Trait,
    /// A kind of unit.
    Unit,
    /// A team.
    Team,
}

impl Sort {
    /// `ability`, `effect`, `item`, `talent`, `trait`, `unit` or `team`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Ability => "ability",
            Self::Effect => "effect",
            Self::Item => "item",
            Self::Talent => "talent",
            Self::Trait => "trait",
            Self::Unit => "unit",
            Self::Team => "team",
        }
    }
}

/// The definition, and the part of it, that did something.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Origin {
    pub(crate) sort: Sort,
    pub(crate) name: String,
    pub(crate) trigger: Option<TriggerKind>,
    pub(crate) is_periodic: bool,
}

impl Origin {
    /// What sort of definition it is. An inline effect counts as the definition in which it is written.
    pub fn sort(&self) -> Sort {
        self.sort
    }

    /// The definition's name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The event that it answered, if it is a trigger.
    pub fn trigger(&self) -> Option<TriggerKind> {
        self.trigger
    }

    /// Whether it is a pulse of an effect, a zone or a channel.
    pub fn is_periodic(&self) -> bool {
        self.is_periodic
    }
}
