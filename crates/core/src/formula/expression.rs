//! A formula as a parser hands it over.

use crate::number::Amount;
use alloc::{string::String, vec::Vec};

/// A unit that a formula speaks of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    /// The dealer of the damage.
    Source,
    /// Its victim.
    Target,
}

/// An operator or a function of numbers. Comparisons and logic give 1 or 0, and take anything but 0 as true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names are those of the operators")]
pub enum Function {
    Negate,
    Not,
    Abs,
    Floor,
    Ceil,
    Round,
    Sqrt,
    Add,
    Subtract,
    Multiply,
    Divide,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    Equal,
    NotEqual,
    /// Skips its right side when the left is false.
    And,
    /// Skips its right side when the left is true.
    Or,
    Min,
    Max,
    Pow,
    /// Any amount between two bounds, both included.
    Random,
    /// `clamp(value, low, high)`.
    Clamp,
    /// `if(condition, then, otherwise)`. Only the branch that is taken is evaluated.
    If,
}

impl Function {
    /// How many arguments it takes.
    pub fn arity(self) -> usize {
        match self {
            Self::Negate | Self::Not | Self::Abs | Self::Floor | Self::Ceil | Self::Round | Self::Sqrt => 1,
            Self::Clamp | Self::If => 3,
            _ => 2,
        }
    }
}

/// A formula's tree, with names not yet looked up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Expression {
    /// A constant.
    Number(Amount),
    /// `amount`: the damage before its type's formula.
    Amount,
    /// `time`: battle time in seconds.
    Time,
    /// `armor_k`.
    ArmorK,
    /// `source.NAME` or `target.NAME`: a stat, `health`, `shield` or `mana`.
    Property(Subject, String),
    /// `has_tag(unit, 'tag')`.
    HasTag(Subject, String),
    /// `distance(a, b)`, between centres.
    Distance(Subject, Subject),
    /// A function with as many arguments as its [`arity`](Function::arity).
    Call(Function, Vec<Expression>),
}

impl Expression {
    /// The deepest tree that compiles. Each operator of a chain such as `a + b + c` counts as a level.
    pub const MAX_DEPTH: usize = 256;
}
