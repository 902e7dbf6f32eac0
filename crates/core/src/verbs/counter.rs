//! `add` and `set`: counters.

use super::Compile;
use crate::book::{Compiler, Deed, Performer, Table};
use crate::define::Value;
use crate::ids::CounterId;
use crate::number::Amount;
use alloc::{boxed::Box, collections::BTreeMap, string::String, vec::Vec};

/// `add` or `set`.
#[derive(Clone, Debug)]
pub struct Count {
    /// By counter. All are evaluated before any counter changes.
    pub values: BTreeMap<String, Value>,
    /// Whether it is `add`.
    pub is_added: bool,
}

impl Compile for Count {
    fn compile(&self, compiler: &mut Compiler<'_>, deed: Deed) -> Performer {
        let (is_added, key) = (self.is_added, if self.is_added { "add" } else { "set" });
        let compile = |(name, value): (&String, _)| {
            (CounterId(compiler.find(Table::Counter, key, name)), compiler.number(key, value))
        };
        let changes: Vec<_> = self.values.iter().map(compile).collect();
        Box::new(move |combat, frame, _| {
            let first = combat.work.amounts.len();
            for (counter, value) in &changes {
                let before = if is_added { combat.counter(frame.target, *counter) } else { Amount::ZERO };
                let after = before + combat.value(value, frame);
                combat.work.amounts.push(after);
            }
            for (index, (counter, _)) in changes.iter().enumerate() {
                combat.set_counter(frame.target, *counter, combat.work.amounts[first + index], deed.cause);
            }
            combat.work.amounts.truncate(first);
        })
    }

    fn is_immediate(&self) -> bool {
        true
    }
}
