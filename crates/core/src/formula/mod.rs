//! Formulas: compiled when content is loaded, so that no name is looked up during a battle.

mod compile;
mod evaluate;
mod expression;

pub(crate) use compile::Names;
pub(crate) use evaluate::{Facts, UnitFacts};
pub use expression::{Expression, Function, Subject};

use crate::number::Amount;
use alloc::{boxed::Box, vec::Vec};

/// A compiled formula.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Formula {
    Number(Amount),
    Amount,
    Time,
    Health(Subject),
    Shield(Subject),
    Mana(Subject),
    Stat(Subject, usize),
    /// A stat that is kept in ticks and read in seconds.
    TimeStat(Subject, usize),
    /// The kinds of unit that have the tag, in ascending order.
    HasTag(Subject, alloc::sync::Arc<[u32]>),
    Distance,
    Call(Function, Box<[Formula]>),
}

impl Formula {
    fn call(function: Function, arguments: Vec<Self>) -> Self {
        Self::Call(function, arguments.into())
    }
}
