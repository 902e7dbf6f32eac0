//! A stat, from its base through its modifiers.

use fracas_core::{ActiveModifier, Amount, Content, Operation, Unit};

/// `value` is (`base` + `added`) × (1 + `percent` ÷ 100) × each modifier that multiplies.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct StatSum<'a> {
    /// The stat's name.
    pub name: &'a str,
    /// What the battle goes by. A time is in seconds.
    pub value: Amount,
    /// As its kind, its placement or its summoning set it.
    pub base: Amount,
    /// Whether it has no modifier, and the base that a file need not write.
    pub is_default: bool,
    /// Those that add, then the percentages, then the factors from the smallest up.
    pub modifiers: Vec<ActiveModifier<'a>>,
    /// The sum of those that add, with their stacks.
    pub added: Amount,
    /// The sum of the percentages, with their stacks.
    pub percent: Amount,
    /// Whether the arithmetic gives less than 0, where this stat stops.
    pub stops_at_zero: bool,
    /// Whether it is a chance above 1.
    pub counts_as_one: bool,
}

impl<'a> StatSum<'a> {
    pub(super) fn all(unit: Unit<'a>, content: &'a Content) -> impl Iterator<Item = Self> {
        unit.stats().map(move |(name, value)| {
            let base = unit.base_stat(name).unwrap_or(value);
            let mut modifiers: Vec<_> = unit.modifiers().filter(|modifier| modifier.stat_name == name).collect();
            modifiers
                .sort_by_key(|term| (term.operation, (term.operation == Operation::Multiply).then_some(term.value)));

            let of = |operation| modifiers.iter().filter(move |modifier| modifier.operation == operation);
            let sum = |operation| of(operation).fold(Amount::ZERO, |sum, modifier| sum + with_stacks(modifier));
            let (added, percent) = (sum(Operation::Add), sum(Operation::Percent));
            let sign = |amount: Amount| amount.millionths().signum();
            let factors: i64 = of(Operation::Multiply).map(|factor| sign(factor.value).pow(factor.stacks)).product();
            let is_negative = sign(base + added) * sign(Amount::whole(100) + percent) * factors < 0;

            let is_default = modifiers.is_empty() && Some(base) == content.stat_default(name);
            let stops_at_zero = is_negative && value == Amount::ZERO;
            let counts_as_one = matches!(name, "crit_chance" | "dodge_chance") && value > Amount::ONE;
            Self { name, value, base, is_default, modifiers, added, percent, stops_at_zero, counts_as_one }
        })
    }
}

fn with_stacks(modifier: &ActiveModifier<'_>) -> Amount {
    Amount::from_millionths(modifier.value.millionths().saturating_mul(modifier.stacks.into()))
}
