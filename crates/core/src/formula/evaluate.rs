//! The value of a formula.

use super::{Formula, Function, Subject};
use crate::number::{Amount, Calculator, Length, Vector};
use crate::random::Generator;

/// What a formula can read of one unit.
pub(crate) struct UnitFacts<'a> {
    pub(crate) kind: u32,
    pub(crate) stats: &'a [Amount],
    pub(crate) health: Amount,
    pub(crate) shield: Amount,
    pub(crate) mana: Amount,
    pub(crate) position: Vector,
}

/// What a formula can read.
pub(crate) struct Facts<'a> {
    pub(crate) amount: Amount,
    pub(crate) source: UnitFacts<'a>,
    pub(crate) target: UnitFacts<'a>,
    pub(crate) ticks_fought: u32,
    pub(crate) tick_rate: u32,
}

impl Facts<'_> {
    fn unit(&self, subject: Subject) -> &UnitFacts<'_> {
        match subject {
            Subject::Target => &self.target,
            _ => &self.source,
        }
    }
}

fn truth(holds: bool) -> Amount {
    Amount::whole(holds.into())
}

impl Formula {
    pub(crate) fn evaluate(&self, facts: &Facts<'_>, generator: &mut Generator, calculator: &mut Calculator) -> Amount {
        match self {
            Self::Number(number) => *number,
            Self::Amount => facts.amount,
            Self::Time => calculator.scale(Amount::ONE, facts.ticks_fought.into(), facts.tick_rate.into()),
            Self::Health(subject) => facts.unit(*subject).health,
            Self::Shield(subject) => facts.unit(*subject).shield,
            Self::Mana(subject) => facts.unit(*subject).mana,
            Self::Stat(subject, index) => facts.unit(*subject).stats[*index],
            Self::TimeStat(subject, index) => {
                calculator.scale(facts.unit(*subject).stats[*index], 1, facts.tick_rate.into())
            }
            Self::HasTag(subject, kinds) => truth(kinds.binary_search(&facts.unit(*subject).kind).is_ok()),
            Self::Distance => {
                let square = (facts.source.position - facts.target.position).square() as u128;
                let doubled = (square * (2 * Length::PER_AMOUNT as u128).pow(2)).isqrt();
                Amount::from_millionths(doubled.div_ceil(2) as i64)
            }
            Self::Call(Function::Random, bounds) => {
                let low = bounds[0].evaluate(facts, generator, calculator);
                let high = bounds[1].evaluate(facts, generator, calculator);
                generator.between(low, high)
            }
            Self::Call(function, arguments) => apply(*function, calculator, |index, calculator| {
                arguments[index].evaluate(facts, generator, calculator)
            }),
        }
    }
}

/// The value of a call on constants. One that faults is left to do so in the battle.
pub(super) fn fold(function: Function, arguments: &[Formula]) -> Option<Amount> {
    let mut constants = [Amount::ZERO; 3];
    for (constant, argument) in constants.iter_mut().zip(arguments) {
        let Formula::Number(number) = argument else { return None };
        *constant = *number;
    }
    let mut calculator = Calculator::default();
    let value = (function != Function::Random).then(|| apply(function, &mut calculator, |index, _| constants[index]));
    value.filter(|_| calculator.fault.is_none())
}

/// Asks for the arguments from left to right, and only for those that it needs.
#[inline(always)]
fn apply(
    function: Function,
    calculator: &mut Calculator,
    mut argument: impl FnMut(usize, &mut Calculator) -> Amount,
) -> Amount {
    let a = argument(0, calculator);
    match function {
        Function::Negate => return -a,
        Function::Not => return truth(a == Amount::ZERO),
        Function::Abs => return a.max(-a),
        Function::Floor => return a.floor(),
        Function::Ceil => return a.ceil(),
        Function::Round => return a.round(),
        Function::Sqrt => return calculator.square_root(a),
        Function::And if a == Amount::ZERO => return Amount::ZERO,
        Function::Or if a != Amount::ZERO => return Amount::ONE,
        Function::If => return argument(if a == Amount::ZERO { 2 } else { 1 }, calculator),
        _ => {}
    }
    let b = argument(1, calculator);
    match function {
        Function::Add => calculator.add(a, b),
        Function::Subtract => calculator.add(a, -b),
        Function::Multiply => calculator.multiply(a, b),
        Function::Divide => calculator.divide(a, b),
        Function::Less => truth(a < b),
        Function::LessOrEqual => truth(a <= b),
        Function::Greater => truth(a > b),
        Function::GreaterOrEqual => truth(a >= b),
        Function::Equal => truth(a == b),
        Function::NotEqual => truth(a != b),
        Function::And | Function::Or => truth(b != Amount::ZERO),
        Function::Min => a.min(b),
        Function::Max => a.max(b),
        Function::Pow => calculator.power(a, b),
        Function::Clamp => a.max(b).min(argument(2, calculator)),
        _ => unreachable!("{function:?} is handled before its second argument is read"),
    }
}
