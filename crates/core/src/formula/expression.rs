//! A formula as a parser hands it over.

use crate::define::Control;
use crate::number::Amount;
use alloc::{string::String, vec::Vec};

/// A unit that a formula speaks of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    /// `self`.
    Own,
    /// `target`.
    Target,
    /// `source`.
    Source,
    /// `owner`.
    Owner,
    /// `main`.
    Main,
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
    /// `mod(x, y)`, with the sign of `y`.
    Modulo,
    /// `mitigate(amount, armor)`.
    Mitigate,
    /// `nth(n, a, b, …)`. Only the value that is taken is evaluated.
    Nth,
    /// `clamp(value, low, high)`.
    Clamp,
    /// `if(condition, then, otherwise)`. Only the branch that is taken is evaluated.
    If,
}

impl Function {
    /// How many arguments it takes. [`Nth`](Self::Nth) also takes more.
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
    /// `stacks`, of the effect in which it stands.
    OwnStacks,
    /// `jump`.
    Jump,
    /// `repeat`.
    Repeat,
    /// `wave`, in the formulas of a team.
    Wave,
    /// `event.amount`.
    EventAmount,
    /// `event.raw`.
    EventRaw,
    /// `has_tag(event, 'tag')`.
    EventHasTag(String),
    /// `has_control(unit, 'stun')`.
    HasControl(Subject, Control),
    /// `stacks(unit, 'name or tag')`, perhaps of one source.
    Stacks(Subject, String, Option<Subject>),
    /// `count('selector')`.
    Count(String),
    /// `unit.NAME`: a stat, else a counter, else one of [`Expression::PROPERTIES`].
    Property(Subject, String),
    /// `has_tag(unit, 'tag')`.
    HasTag(Subject, String),
    /// `distance(a, b)`, between centres.
    Distance(Subject, Subject),
    /// `in_sight(a, b)`: whether no obstacle is between their centres.
    InSight(Subject, Subject),
    /// A function with as many arguments as its [`arity`](Function::arity).
    Call(Function, Vec<Expression>),
}

impl Expression {
    /// What a formula reads of a unit, beside its stats and counters.
    pub const PROPERTIES: [&str; 12] = [
        "health",
        "shield",
        "mana",
        "alive",
        "x",
        "y",
        "damage_dealt",
        "damage_taken",
        "kills",
        "id",
        "team",
        "stand_in",
    ];
    /// The tags that events have without a file giving them, beside damage types and control states.
    pub const EVENT_TAGS: [&str; 8] =
        ["attack", "crit", "ability", "periodic", "thorns", "lifesteal", "expired", "exact"];

    /// The deepest tree that compiles. Each operator of a chain such as `a + b + c` counts as a level.
    pub const MAX_DEPTH: usize = 256;
}
