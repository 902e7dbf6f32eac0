//! From a tree with names to a formula without.

use super::{Expression, Formula, Subject, evaluate};
use crate::content::StatTable;
use crate::number::Amount;
use alloc::{collections::BTreeMap, format, string::String, sync::Arc, vec::Vec};

/// What a formula may name.
pub(crate) struct Names<'a> {
    pub(crate) stats: &'a StatTable,
    pub(crate) kinds_by_tag: BTreeMap<&'a str, Arc<[u32]>>,
    pub(crate) armor_k: Amount,
}

impl Names<'_> {
    pub(crate) fn compile(&self, expression: &Expression) -> Result<Formula, String> {
        self.compile_within(expression, Expression::MAX_DEPTH)
    }

    fn compile_within(&self, expression: &Expression, depth: usize) -> Result<Formula, String> {
        let depth = depth.checked_sub(1).ok_or("the formula is nested too deeply")?;
        Ok(match expression {
            Expression::Number(number) => Formula::Number(*number),
            Expression::Amount => Formula::Amount,
            Expression::Time => Formula::Time,
            Expression::ArmorK => Formula::Number(self.armor_k),
            Expression::Property(subject, name) => self.property(*subject, name)?,
            Expression::HasTag(subject, tag) => match self.kinds_by_tag.get(tag.as_str()) {
                Some(kinds) => Formula::HasTag(*subject, kinds.clone()),
                None => Formula::Number(Amount::ZERO),
            },
            Expression::OwnStacks
            | Expression::Jump
            | Expression::Repeat
            | Expression::EventAmount
            | Expression::EventRaw
            | Expression::EventHasTag(_)
            | Expression::HasControl(..)
            | Expression::Stacks(..)
            | Expression::Count(_) => Formula::Amount,
            Expression::Distance(a, b) if a == b => Formula::Number(Amount::ZERO),
            Expression::Distance(..) => Formula::Distance,
            Expression::Call(function, arguments) => {
                if arguments.len() != function.arity() {
                    return Err(format!("{function:?} takes {} arguments", function.arity()));
                }
                let arguments = arguments.iter().map(|argument| self.compile_within(argument, depth));
                let arguments = arguments.collect::<Result<Vec<_>, _>>()?;
                match evaluate::fold(*function, &arguments) {
                    Some(constant) => Formula::Number(constant),
                    None => Formula::call(*function, arguments),
                }
            }
        })
    }

    fn property(&self, subject: Subject, name: &str) -> Result<Formula, String> {
        Ok(match (self.stats.find(name), name) {
            (Some(index), _) if self.stats.entries[index].domain.is_time() => Formula::TimeStat(subject, index),
            (Some(index), _) => Formula::Stat(subject, index),
            (None, "health") => Formula::Health(subject),
            (None, "shield") => Formula::Shield(subject),
            (None, "mana") => Formula::Mana(subject),
            (None, _) => return Err(format!("no stat is called {name:?}")),
        })
    }
}
