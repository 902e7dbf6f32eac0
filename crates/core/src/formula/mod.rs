//! Formulas: compiled when content is loaded, so that no name is looked up during a battle.

mod compile;
mod evaluate;
mod expression;
mod functions;
mod number;
mod setting;

pub use expression::{Expression, Function, Subject};
pub(crate) use functions::through_armor;
pub(crate) use number::{Number, Span};
pub(crate) use setting::Setting;

use crate::define::Control;
use crate::ids::{CounterId, DamageTypeId, Label};
use crate::number::Amount;
use crate::powers::Marks;
use alloc::{boxed::Box, sync::Arc};

/// A compiled formula.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Formula {
    Number(Amount),
    Time,
    OwnStacks,
    Jump,
    Repeat,
    /// Also a damage type's `amount`.
    EventAmount,
    EventRaw,
    /// One word, as each of the things that it may name.
    EventHasTag(Label, Option<DamageTypeId>, Marks),
    Property(Subject, Property),
    Stat(Subject, usize),
    /// A stat that is kept in ticks and read in seconds.
    TimeStat(Subject, usize),
    Counter(Subject, CounterId),
    /// The kinds of unit that have the tag, in ascending order.
    HasTag(Subject, Arc<[u32]>),
    HasControl(Subject, Control),
    Stacks(Subject, Label, Option<Subject>),
    /// Of a named selector.
    Count(u32),
    Distance(Subject, Subject),
    InSight(Subject, Subject),
    Call(Function, Box<[Formula]>),
}

/// In the order of [`Expression::PROPERTIES`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Property {
    Health,
    Shield,
    Mana,
    Alive,
    X,
    Y,
    DamageDealt,
    DamageTaken,
    Kills,
    Id,
    Team,
    StandIn,
}

impl Property {
    const ALL: [Self; Expression::PROPERTIES.len()] = {
        use Property::*;
        [Health, Shield, Mana, Alive, X, Y, DamageDealt, DamageTaken, Kills, Id, Team, StandIn]
    };
}
