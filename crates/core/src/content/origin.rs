//! The definition behind something that happened.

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
