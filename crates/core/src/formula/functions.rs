//! The operators and the functions of numbers.

use super::{Formula, Function};
use crate::event::FaultKind;
use crate::number::{Amount, Calculator};
use alloc::vec::Vec;

pub(super) fn truth(holds: bool) -> Amount {
    Amount::whole(holds.into())
}

/// `amount × K / (K + armor)`, or for negative armor `amount × (2 − K / (K − armor))`, rounded once.
#[inline(always)]
pub(crate) fn through_armor(amount: Amount, armor: Amount, k: Amount, calculator: &mut Calculator) -> Amount {
    let (armor, k) = (armor.millionths(), k.millionths());
    match armor {
        0 => amount,
        1.. => calculator.scale(amount, k, k + armor),
        _ => calculator.scale(amount, k - 2 * armor, k - armor),
    }
}

/// A call, or its value if it needs only constants. One that faults is left to do so in the battle.
pub(super) fn fold(function: Function, arguments: Vec<Formula>, armor_k: Amount) -> Formula {
    let (mut calculator, mut is_constant) = (Calculator::default(), function != Function::Random);
    let value = apply(function, arguments.len(), armor_k, &mut calculator, |index, _| match arguments[index] {
        Formula::Number(number) => number,
        _ => {
            is_constant = false;
            Amount::ZERO
        }
    });
    if is_constant && calculator.fault.is_none() {
        Formula::Number(value)
    } else {
        Formula::Call(function, arguments.into())
    }
}

/// Asks for the arguments from left to right, and only for those that it needs.
#[inline(always)]
pub(super) fn apply(
    function: Function,
    count: usize,
    armor_k: Amount,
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
        Function::Nth => return argument((a.as_count() as usize).clamp(1, count - 1), calculator),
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
        Function::Modulo if b == Amount::ZERO => calculator.fail(FaultKind::DivisionByZero, Amount::ZERO),
        Function::Modulo => {
            Amount::from_millionths((a.millionths() % b.millionths() + b.millionths()) % b.millionths())
        }
        Function::Mitigate => through_armor(a, b, armor_k, calculator),
        Function::Clamp => a.max(b).min(argument(2, calculator)),
        // A draw needs the generator, so the evaluator makes it, and folding ignores this.
        Function::Random => a,
        _ => unreachable!("{function:?} is handled before its second argument is read"),
    }
}
