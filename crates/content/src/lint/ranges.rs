//! Amounts that are written as a range, "10-20", which is a subtraction.

use super::{Linter, survey::Survey};
use fracas_core::define::Verb;
use fracas_core::{Amount, Expression, Function};

impl Linter<'_> {
    pub(super) fn ranges(&mut self, survey: &Survey<'_>) {
        for (action, at) in &survey.actions {
            let (key, amount) = match &action.verb {
                Verb::Damage(damage) => ("damage", &damage.amount),
                Verb::Heal(heal) => ("heal", &heal.amount),
                Verb::Shield(shield) => ("shield", &shield.amount),
                _ => continue,
            };
            if let Expression::Call(Function::Subtract, arguments) = &amount.expression
                && let [Expression::Number(low), Expression::Number(high)] = arguments[..]
                && (Amount::ZERO..high).contains(&low)
            {
                let hint = format!("for a range, write \"random({low}, {high})\"");
                self.warn(
                    at.key(key).span(),
                    "this is a subtraction that comes to less than 0, so it does nothing",
                    &hint,
                );
            }
        }
    }
}
