//! Which top-level table a file or a sheet holds, and how that is laid out.

use super::{shape::Shape, words::is_same};
use crate::diagnostic::is_one_slip_from;
use crate::format::BattleTable;
use std::path::Path;

#[derive(Clone)]
pub(super) struct Table {
    pub(super) key: &'static str,
    pub(super) layout: Layout,
    /// What the headers are keys of; for settings, the names.
    pub(super) shape: Shape,
}

/// What a row is.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Layout {
    /// A definition with its name.
    Definitions,
    /// One of a fixed set of keys, and its value.
    Settings,
    /// An entry of a list.
    List,
}

impl Table {
    pub(super) fn all() -> impl Iterator<Item = Self> {
        BattleTable::KEYS.iter().map(|&key| {
            let shape = Shape::of_battle().key(key);
            let (layout, shape) = match (shape.named(), shape.item()) {
                (named, _) if named.exists() => (Layout::Definitions, named),
                (_, item) if item.exists() => (Layout::List, item),
                _ => (Layout::Settings, shape),
            };
            Self { key, layout, shape }
        })
    }

    pub(super) fn of_file(path: &Path) -> Option<Self> {
        Self::named(&path.file_stem()?.to_string_lossy())
    }

    /// The last table that a name speaks of, but that "Unit Stats" and "units-arena" are about units.
    pub(super) fn named(name: &str) -> Option<Self> {
        // Google Sheets calls a download "Workbook - Sheet".
        if let Some(table) = name.rsplit_once(" - ").and_then(|(_, sheet)| Self::named_in(sheet)) {
            return Some(table);
        }
        Self::named_in(name)
    }

    fn named_in(name: &str) -> Option<Self> {
        let words = split_words(name);
        let mention = |table: &Self| {
            let length = table.key.split('_').count();
            words.windows(length).rposition(|words| table.is_called(&words.concat()))
        };
        let mentioned = Self::all().filter_map(|table| Some((mention(&table)?, table)));
        mentioned.max_by_key(|(at, table)| (table.has_names(), *at)).map(|(_, table)| table)
    }

    /// The table of whose name this is a misspelling.
    pub(super) fn misspelt(name: &str) -> Option<Self> {
        Self::all().find(|table| is_one_slip_from(name.trim(), table.key))
    }

    /// Whether it holds definitions that have keys.
    pub(super) fn has_names(&self) -> bool {
        self.layout == Layout::Definitions && self.shape.takes_table()
    }

    pub(super) fn is_called(&self, name: &str) -> bool {
        is_same(name, self.key) || is_same(name, &self.singular())
    }

    pub(super) fn singular(&self) -> String {
        self.key.strip_suffix("ies").map_or_else(|| self.key.trim_end_matches('s').into(), |stem| format!("{stem}y"))
    }
}

/// Words end at whatever is not a letter, and before a capital that follows a small letter.
fn split_words(name: &str) -> Vec<String> {
    let letters: Vec<_> = name.chars().collect();
    let words =
        letters.chunk_by(|a, b| a.is_alphabetic() && b.is_alphabetic() && !(a.is_lowercase() && b.is_uppercase()));
    words.filter(|word| word[0].is_alphabetic()).map(String::from_iter).collect()
}
