//! From a tree with names to a formula without.

use super::{Expression, Formula, Function, Number, Property, Span, Subject, functions};
use crate::book::{Compiler, Table};
use crate::define::{Time, Value};
use crate::ids::{CounterId, DamageTypeId};
use crate::number::Amount;
use crate::powers::Marks;
use alloc::{boxed::Box, format, string::String, vec::Vec};

impl Compiler<'_> {
    pub(crate) fn number(&mut self, key: &str, value: &Value) -> Number {
        match self.formula(&value.expression, Expression::MAX_DEPTH) {
            Ok(Formula::Number(constant)) => Number::Constant(constant),
            Ok(formula) => {
                let prefix = if key == "formula" { "the formula of " } else { "a formula of " };
                Number::Formula(Box::new((formula, self.place(prefix, &value.place))))
            }
            Err(message) => {
                self.flaw(key, message);
                Number::Constant(Amount::ZERO)
            }
        }
    }

    pub(crate) fn optional(&mut self, key: &str, value: &Option<Value>) -> Option<Number> {
        value.as_ref().map(|value| self.number(key, value))
    }

    pub(crate) fn span(&mut self, key: &str, time: &Time) -> Span {
        match time {
            Time::Fixed(time) => Span::Ticks(time.in_ticks(self.tick_rate)),
            Time::Formula(seconds) => Span::Seconds(self.number(key, seconds)),
        }
    }

    pub(crate) fn optional_span(&mut self, key: &str, time: &Option<Time>) -> Option<Span> {
        time.as_ref().map(|time| self.span(key, time))
    }

    fn formula(&mut self, expression: &Expression, depth: usize) -> Result<Formula, String> {
        let depth = depth.checked_sub(1).ok_or("the formula is nested too deeply")?;
        let armor_k = self.definitions.rules.armor_k;
        Ok(match expression {
            Expression::Number(number) => Formula::Number(*number),
            Expression::Amount | Expression::EventAmount => Formula::EventAmount,
            Expression::EventRaw => Formula::EventRaw,
            Expression::Time => Formula::Time,
            Expression::ArmorK => Formula::Number(armor_k),
            Expression::OwnStacks => Formula::OwnStacks,
            Expression::Jump => Formula::Jump,
            Expression::Repeat | Expression::Wave => Formula::Repeat,
            Expression::Property(subject, name) => self.property(*subject, name)?,
            Expression::HasTag(subject, tag) => match self.kinds_by_tag.get(tag.as_str()) {
                Some(kinds) => Formula::HasTag(*subject, kinds.clone()),
                None => Formula::Number(Amount::ZERO),
            },
            Expression::EventHasTag(tag) => {
                let damage_type = self.directory.find(Table::DamageType, tag).ok();
                Formula::EventHasTag(self.label(tag), damage_type.map(DamageTypeId::at), Marks::named(tag))
            }
            Expression::HasControl(subject, control) => Formula::HasControl(*subject, *control),
            Expression::Stacks(subject, label, source) => Formula::Stacks(*subject, self.label(label), *source),
            Expression::Count(selector) => Formula::Count(self.directory.find(Table::Selector, selector)?),
            Expression::Distance(a, b) if a == b => Formula::Number(Amount::ZERO),
            Expression::Distance(a, b) => Formula::Distance(*a, *b),
            Expression::InSight(a, b) => Formula::InSight(*a, *b),
            Expression::Call(function, arguments) => {
                let (given, arity) = (arguments.len(), function.arity());
                if given < arity || (given > arity && *function != Function::Nth) {
                    return Err(format!("{function:?} takes {arity} arguments"));
                }
                let arguments = arguments.iter().map(|argument| self.formula(argument, depth));
                functions::fold(*function, arguments.collect::<Result<Vec<_>, _>>()?, armor_k)
            }
        })
    }

    fn property(&self, subject: Subject, name: &str) -> Result<Formula, String> {
        // What a file declares wins over what is built in.
        if let Ok(counter) = self.directory.find(Table::Counter, name) {
            return Ok(Formula::Counter(subject, CounterId(counter)));
        }
        Ok(match (self.stats.find(name), Expression::PROPERTIES.iter().position(|known| *known == name)) {
            (Some(index), _) if self.stats.entries[index].domain.is_time() => Formula::TimeStat(subject, index),
            (Some(index), _) => Formula::Stat(subject, index),
            (None, Some(index)) => Formula::Property(subject, Property::ALL[index]),
            (None, None) => return Err(format!("no stat is called {name:?}")),
        })
    }
}
