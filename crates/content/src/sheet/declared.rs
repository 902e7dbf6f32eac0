//! The stats and counters that a battle's files declare, which headers can name.

use crate::tree::{Node, Value};
use fracas_core::{Amount, limits};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Default)]
pub(crate) struct Declared {
    /// Each with its default.
    pub(super) stats: BTreeMap<String, Amount>,
    pub(super) counters: BTreeSet<String>,
}

impl Declared {
    pub(super) const TABLES: [&str; 2] = ["stats", "counters"];

    /// Adds those of a file's top table. Past the limits the battle does not load, so the rest do not matter.
    pub(crate) fn add(&mut self, root: &Node) {
        let [stats, counters] = Self::TABLES.map(|key| match root.child(key).map(|node| &node.value) {
            Some(Value::Table(table)) => table.entries(),
            _ => &[],
        });
        for entry in stats.iter().take(limits::DECLARED_STATS + 1) {
            let default = if let Value::Number(digits) = &entry.node.value { digits.parse().ok() } else { None };
            if self.stats.len() <= limits::DECLARED_STATS {
                self.stats.insert(entry.key.clone(), default.unwrap_or_default());
            }
        }
        let room = crate::limits::COUNTERS.saturating_sub(self.counters.len());
        let new: Vec<_> = counters.iter().filter(|entry| !self.counters.contains(&entry.key)).take(room).collect();
        self.counters.extend(new.into_iter().map(|entry| entry.key.clone()));
    }
}
