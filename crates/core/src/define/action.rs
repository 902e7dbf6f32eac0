//! Actions, and the numbers in them.

use super::{Selector, Verb};
use crate::formula::{Expression, Subject};
use crate::number::{Amount, Quantity};
use alloc::{string::String, vec::Vec};

/// A number or a formula.
#[derive(Clone, Debug)]
pub struct Value {
    /// The formula.
    pub expression: Expression,
    /// Where it was written, such as `units.toml:12`, for a fault to name. A plain number needs none.
    pub place: String,
}

impl From<Amount> for Value {
    fn from(number: Amount) -> Self {
        Self { expression: Expression::Number(number), place: String::new() }
    }
}

/// A time.
#[derive(Clone, Debug)]
pub enum Time {
    /// Known when the file is loaded.
    Fixed(Quantity),
    /// In seconds.
    Formula(Value),
}

/// One entry of a `do` list.
#[derive(Clone, Debug)]
pub struct Action {
    /// What it does.
    pub verb: Verb,
    /// `None` for the verb's default.
    pub to: Option<Selector>,
    /// Whom its damage, healing and effects come from, if not the usual unit.
    pub dealer: Option<Subject>,
    /// `if`.
    pub condition: Option<Value>,
    /// From 0 to 1.
    pub chance: Option<Value>,
    /// The wait before each run.
    pub delay: Option<Time>,
    /// How many times it runs.
    pub repeat: Option<Value>,
    /// The time between repeats.
    pub interval: Option<Time>,
    /// Its own tags.
    pub tags: Vec<String>,
    /// Where it was written, for a fault to name.
    pub place: String,
}
