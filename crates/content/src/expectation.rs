//! What a file's `[[expect]]` blocks ask for. They are checked for sense here, and played elsewhere.

use crate::diagnostic::Place;
use fracas_core::{Amount, UnitId};
use std::fmt;

/// One `[[expect]]` block. Its checks are all about many battles if it has [`battles`](Self::battles), else all
/// about one unit if it has a [`name`](Self::name) or an [`id`](Self::id), else all about one battle.
#[derive(Clone, Debug)]
pub struct Expectation {
    pub(crate) after: Option<u64>,
    pub(crate) seed: Option<u64>,
    pub(crate) tolerance: Amount,
    pub(crate) battles: Option<u64>,
    pub(crate) name: Option<String>,
    pub(crate) id: Option<UnitId>,
    pub(crate) checks: Vec<Check>,
    pub(crate) place: Place,
}

impl Expectation {
    /// The most ticks to play before looking. None: to the end.
    pub fn after(&self) -> Option<u64> {
        self.after
    }

    /// The battle's seed, or the first of a sweep. None: the content's default.
    pub fn seed(&self) -> Option<u64> {
        self.seed
    }

    /// How far a value may be from a [`Wanted::Number`]. It does not widen a range.
    pub fn tolerance(&self) -> Amount {
        self.tolerance
    }

    /// How many battles to play, if it checks a sweep.
    pub fn battles(&self) -> Option<u64> {
        self.battles
    }

    /// The name of the unit, if it checks one. The file places or spawns such a unit.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// The id of the unit, if it checks one and gives no name.
    pub fn id(&self) -> Option<UnitId> {
        self.id
    }

    /// At least one, in the file's order.
    pub fn checks(&self) -> &[Check] {
        &self.checks
    }

    /// Where the block starts.
    pub fn place(&self) -> &Place {
        &self.place
    }
}

/// One field, and the value that it should have.
#[derive(Clone, Debug)]
pub struct Check {
    pub(crate) field: CheckedField,
    pub(crate) wanted: Wanted,
    pub(crate) place: Place,
}

impl Check {
    /// What is looked at.
    pub fn field(&self) -> &CheckedField {
        &self.field
    }

    /// What it should be. The type suits the field.
    pub fn wanted(&self) -> &Wanted {
        &self.wanted
    }

    /// Where the wanted value is written, for [`Diagnostic::at`](crate::Diagnostic::at).
    pub fn place(&self) -> &Place {
        &self.place
    }
}

/// A field of a result. `Display` gives its path, such as `health`, `position[0]` or `win_rate.red`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CheckedField {
    /// Of a battle: the text `win`, `draw`, `timeout` or `ongoing`.
    Outcome,
    /// Of a battle: the winning team's name.
    Winner,
    /// Of a battle: the ticks played.
    Ticks,
    /// A unit's id.
    Id,
    /// The name of a unit's kind.
    Unit,
    /// The name of a unit's team.
    Team,
    /// Whether a unit lives.
    Alive,
    /// A unit's health.
    Health,
    /// A unit's shield.
    Shield,
    /// A unit's mana.
    Mana,
    /// A unit's x.
    PositionX,
    /// A unit's y.
    PositionY,
    /// The id of a unit's target.
    Target,
    /// What a unit's hits have removed.
    DamageDealt,
    /// What hits have removed from a unit.
    DamageTaken,
    /// How many units' health a unit has taken to 0.
    Kills,
    /// The tick in which a unit died.
    DiedAt,
    /// The id of the unit that took a unit's health to 0.
    Killer,
    /// A unit's stat of this name.
    Stat(String),
    /// A unit's stacks or copies of the effect of this name.
    Effect(String),
    /// A unit's counter of this name.
    Counter(String),
    /// Of a sweep: the share of the battles that the team of this name wins.
    WinRate(String),
}

impl fmt::Display for CheckedField {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Outcome => "outcome",
            Self::Winner => "winner",
            Self::Ticks => "ticks",
            Self::Id => "id",
            Self::Unit => "unit",
            Self::Team => "team",
            Self::Alive => "alive",
            Self::Health => "health",
            Self::Shield => "shield",
            Self::Mana => "mana",
            Self::PositionX => "position[0]",
            Self::PositionY => "position[1]",
            Self::Target => "target",
            Self::DamageDealt => "damage_dealt",
            Self::DamageTaken => "damage_taken",
            Self::Kills => "kills",
            Self::DiedAt => "died_at",
            Self::Killer => "killer",
            Self::Stat(stat) => return write!(f, "stats.{stat}"),
            Self::Effect(effect) => return write!(f, "effects.{effect}"),
            Self::Counter(counter) => return write!(f, "counters.{counter}"),
            Self::WinRate(team) => return write!(f, "win_rate.{team}"),
        })
    }
}

/// The value that a field should have. `Display` gives it as a message would: `90`, `from 8 to 9`, `"red"`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Wanted {
    /// This number, within the block's tolerance.
    Number(Amount),
    /// A number within bounds, both included.
    Range {
        /// The least that passes.
        min: Option<Amount>,
        /// The greatest that passes.
        max: Option<Amount>,
    },
    /// This name or word.
    Text(String),
    /// This truth.
    Flag(bool),
}

impl fmt::Display for Wanted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Range { min: Some(min), max: Some(max) } => write!(f, "from {min} to {max}"),
            Self::Range { min: Some(min), max: None } => write!(f, "at least {min}"),
            Self::Range { min: None, max: Some(max) } => write!(f, "at most {max}"),
            Self::Range { min: None, max: None } => f.write_str("any number"),
            Self::Text(text) => write!(f, "\"{text}\""),
            Self::Flag(truth) => truth.fmt(f),
        }
    }
}
