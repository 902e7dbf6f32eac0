//! Faults: failed arithmetic, and limits that cut in.

use alloc::{string::String, sync::Arc};
use core::fmt;

/// Something that a battle survived but that its designer should know of.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Fault {
    pub(crate) kind: FaultKind,
    // A thin pointer keeps events small.
    pub(crate) place: Option<Arc<String>>,
}

impl Fault {
    /// What went wrong.
    pub fn kind(&self) -> FaultKind {
        self.kind
    }

    /// The formula or the definition in which it did, if it was in one.
    pub fn place(&self) -> Option<&str> {
        self.place.as_deref().map(String::as_str)
    }
}

/// What went wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum FaultKind {
    /// A result was beyond ±10^12, and was cut to that.
    Overflow,
    /// A division by zero gave 0.
    DivisionByZero,
    /// A root of a negative number gave 0.
    NegativeRoot,
    /// Units beyond `max_units` did not enter.
    TooManyUnits,
    /// Hits, shots, attacks or actions beyond `max_actions` were dropped.
    TooManyActions,
    /// Summons beyond `max_summons` did not enter.
    TooManySummons,
    /// Too many delayed actions, projectiles, zones or moves were under way for another.
    TooManyUnderway,
    /// A unit could hold no more effects, stacks or shields.
    TooManyEffects,
    /// A chain of reactions, or of actions within actions, was cut at 64.
    TooDeep,
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self.kind {
            FaultKind::Overflow => "a result beyond ±10^12 was cut to that",
            FaultKind::DivisionByZero => "a division by zero gave 0",
            FaultKind::NegativeRoot => "a root of a negative number gave 0",
            FaultKind::TooManyUnits => "units beyond rules.max_units did not enter",
            FaultKind::TooManyActions => "hits or actions beyond rules.max_actions were dropped",
            FaultKind::TooManySummons => "summons beyond rules.max_summons did not enter",
            FaultKind::TooManyUnderway => "too many delayed actions, projectiles, zones or moves were under way",
            FaultKind::TooManyEffects => "a unit could hold no more effects, stacks or shields",
            FaultKind::TooDeep => "a chain of triggers or actions was cut at 64",
        })?;
        self.place().map_or(Ok(()), |place| write!(f, " in {place}"))
    }
}
