//! Ids and small enums as numbers.

use crate::command::Issuer;
use crate::content::Content;
use crate::define::Control;
use crate::event::{Cause, Ending, FaultKind};
use crate::ids::{AbilityId, CounterId, DamageTypeId, EffectId, KindId, Label, OriginId, ProjectileId, TeamId, UnitId};
use crate::input::Player;
use crate::state::Outcome;

/// A value that one number stands for.
pub trait Numbered: Copy {
    /// Its number.
    fn number(self) -> u64;
    /// The value with this number, if the content has one.
    fn numbered(number: u64, content: &Content) -> Option<Self>;
}

macro_rules! unbound {
    ($($type:ident),*) => {$(
        impl Numbered for $type {
            fn number(self) -> u64 {
                self.0.into()
            }

            fn numbered(number: u64, _: &Content) -> Option<Self> {
                number.try_into().ok().map(Self)
            }
        }
    )*};
}

unbound!(UnitId, ProjectileId, Player, Issuer);

impl Numbered for u32 {
    fn number(self) -> u64 {
        self.into()
    }

    fn numbered(number: u64, _: &Content) -> Option<Self> {
        number.try_into().ok()
    }
}

macro_rules! indices {
    ($($type:ident in $($list:ident).+ by $make:expr;)*) => {$(
        impl Numbered for $type {
            fn number(self) -> u64 {
                self.index() as u64
            }

            fn numbered(number: u64, content: &Content) -> Option<Self> {
                (number < content.0.catalog.$($list).+.len() as u64).then(|| $make(number as _))
            }
        }
    )*};
}

indices! {
    TeamId in teams by Self;
    KindId in kinds by Self;
    DamageTypeId in damage_types by Self::at;
    AbilityId in book.abilities by Self;
    EffectId in book.effects by Self;
    CounterId in book.counters by Self;
    Label in book.labels by Self;
    OriginId in book.origins by Self;
}

/// The variants without a value are numbered as listed, and the one with a value follows them.
macro_rules! choices {
    ($($type:ident { $($number:literal $variant:ident),* $(; $first:literal $open:ident)? })*) => {$(
        impl Numbered for $type {
            fn number(self) -> u64 {
                match self {
                    $(Self::$variant => $number,)*
                    $(Self::$open(inner) => $first + inner.number(),)?
                }
            }

            #[allow(unused_variables, unreachable_patterns, reason = "not every enum has a variant with a value")]
            fn numbered(number: u64, content: &Content) -> Option<Self> {
                match number {
                    $($number => Some(Self::$variant),)*
                    $(_ => Numbered::numbered(number - $first, content).map(Self::$open),)?
                    _ => None,
                }
            }
        }
    )*};
}

choices! {
    Cause { 0 Attack, 1 Thorns, 2 Lifesteal, 3 Command, 4 Placement, 5 Expiry; 6 Definition }
    Outcome { 0 Ongoing, 1 Draw, 2 Timeout; 3 Win }
    Ending { 0 Expired, 1 Dispelled, 2 Replaced, 3 Lapsed, 4 Spent }
    FaultKind {
        0 Overflow, 1 DivisionByZero, 2 NegativeRoot, 3 TooManyUnits, 4 TooManyActions, 5 TooManySummons,
        6 TooManyUnderway, 7 TooManyEffects, 8 TooDeep
    }
}

impl Numbered for Control {
    fn number(self) -> u64 {
        self as u64
    }

    fn numbered(number: u64, _: &Content) -> Option<Self> {
        Self::ALL.get(usize::try_from(number).ok()?).copied()
    }
}
