//! What a sheet needs to know of a battle's other files: the stats and counters that headers can name, and all names.

use crate::diagnostic::fold;
use crate::format::DEFINITION_TABLES;
use crate::tree::{Node, Value};
use fracas_core::{Amount, limits};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Default)]
pub(crate) struct Declared {
    /// Each with its default.
    pub(super) stats: BTreeMap<String, Amount>,
    pub(super) counters: BTreeSet<String>,
    /// What TOML and JSON files define, by its table and its name as people see it.
    spellings: BTreeMap<(&'static str, String), BTreeSet<String>>,
}

impl Declared {
    pub(super) const TABLES: [&str; 2] = ["stats", "counters"];

    /// Adds those of a file's top table. Past the limits the battle does not load, so the rest do not matter.
    pub(crate) fn add(&mut self, root: &Node) {
        let [stats, counters] = Self::TABLES.map(|key| root.child(key).map_or(&[][..], Node::entries));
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

    /// Adds the names of a file that is no spreadsheet.
    pub(crate) fn add_names(&mut self, root: &Node) {
        for (table, _) in DEFINITION_TABLES {
            for entry in root.child(table).map_or(&[][..], Node::entries) {
                self.spellings.entry((table, fold(&entry.key))).or_default().insert(entry.key.clone());
            }
        }
    }

    /// How such a file spells this name, if none spells it so.
    pub(super) fn other_spelling(&self, table: &'static str, name: &str) -> Option<&str> {
        self.spellings.get(&(table, fold(name))).filter(|names| !names.contains(name))?.first().map(String::as_str)
    }
}
