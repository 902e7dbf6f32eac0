//! What reported mistakes keep out of a document. Nothing that may follow from a gap is reported.

use std::collections::BTreeSet;

#[derive(Clone, Default)]
pub(crate) struct Gaps {
    lacks_a_file: bool,
    /// The words of the text that syntax errors left unread, if they left any.
    unread: Option<BTreeSet<String>>,
    /// The top-level tables that failed overrides were to change.
    unchanged: BTreeSet<&'static str>,
}

impl Gaps {
    pub(crate) fn add_file(&mut self) {
        self.lacks_a_file = true;
    }

    pub(crate) fn add_unread(&mut self, text: &str) {
        self.lacks_a_file |= text.contains("include");
        self.unread.get_or_insert_default().extend(words(text).map(String::from));
    }

    pub(super) fn add_override(&mut self, table: &'static str) {
        self.unchanged.insert(table);
    }

    /// Whether a name may be defined though it seems not to be. An override defines none.
    pub(crate) fn hide_names(&self) -> bool {
        self.lacks_a_file || self.hide_keys()
    }

    /// Whether any table may have more keys than it seems to.
    pub(crate) fn hide_keys(&self) -> bool {
        self.unread.is_some()
    }

    /// Whether the values in a top-level table may be other than they seem.
    pub(crate) fn hide_values_of(&self, table: &str) -> bool {
        self.hide_names() || self.unchanged.contains(table)
    }

    /// Whether a stat of this name may be declared though it seems not to be.
    pub(crate) fn hide_stat(&self, name: &str) -> bool {
        self.lacks_a_file || self.unread.as_ref().is_some_and(|unread| words(name).all(|word| unread.contains(word)))
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphanumeric() && letter != '_').filter(|word| !word.is_empty())
}
