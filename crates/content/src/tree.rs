//! The values of a TOML or JSON text, each with its place.

use crate::diagnostic::Span;
use fracas_core::order::Sorts;

/// In a list, it stands for the entries of the list that this one replaces.
pub(crate) const INHERITED: &str = "...";

#[derive(Clone, Debug)]
pub(crate) struct Node {
    pub(crate) span: Span,
    pub(crate) value: Value,
}

#[derive(Clone, Debug)]
pub(crate) enum Value {
    Bool(bool),
    /// In decimal and without `_`, or a word such as `nan`.
    Number(String),
    Text(String),
    List(Vec<Node>),
    Table(Table),
    /// Something that no key takes, as a message calls it: `null` or `a date`.
    Foreign(&'static str),
    /// A mistake that has been reported.
    Broken,
}

impl Value {
    /// What a message calls it.
    pub(crate) fn noun(&self) -> &'static str {
        match self {
            Self::Bool(true) => "true",
            Self::Bool(false) => "false",
            Self::Number(_) => "a number",
            Self::Text(_) => "text",
            Self::List(_) => "a list",
            Self::Table(_) => "a table",
            Self::Foreign(noun) => noun,
            Self::Broken => "a mistake",
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Entry {
    pub(crate) key: String,
    pub(crate) key_span: Span,
    pub(crate) node: Node,
}

/// Entries in the order of their keys, which differ.
#[derive(Clone, Debug, Default)]
pub(crate) struct Table(Vec<Entry>);

impl Table {
    /// Of entries with the same key, the first stays and the others go to `repeated`, each with the first.
    pub(crate) fn new(mut entries: Vec<Entry>, mut repeated: impl FnMut(&Entry, &Entry)) -> Self {
        entries.order_by(|a, b| a.key.cmp(&b.key));
        entries.dedup_by(|later, first| {
            if later.key == first.key {
                repeated(later, first);
            }
            later.key == first.key
        });
        Self(entries)
    }

    pub(crate) fn entries(&self) -> &[Entry] {
        &self.0
    }

    pub(crate) fn nodes_mut(&mut self) -> impl Iterator<Item = (&str, &mut Node)> {
        self.0.iter_mut().map(|entry| (entry.key.as_str(), &mut entry.node))
    }

    fn find(&self, key: &str) -> Result<usize, usize> {
        self.0.binary_search_by(|entry| entry.key.as_str().cmp(key))
    }

    pub(crate) fn get(&self, key: &str) -> Option<&Node> {
        self.find(key).ok().map(|index| &self.0[index].node)
    }

    pub(crate) fn remove(&mut self, key: &str) -> Option<Entry> {
        self.find(key).ok().map(|index| self.0.remove(index))
    }

    /// The value of a key, which starts as an empty table if it is new.
    pub(crate) fn get_or_add(&mut self, key: &str, span: Span) -> &mut Node {
        let index = self.find(key).unwrap_or_else(|index| {
            self.0.insert(index, Entry { key: key.into(), key_span: span, node: Node::empty_table(span) });
            index
        });
        &mut self.0[index].node
    }
}

impl Node {
    pub(crate) fn empty_table(span: Span) -> Self {
        Self { span, value: Value::Table(Table::default()) }
    }

    /// An override's path leads to one where the files have nothing.
    pub(crate) fn is_empty_table(&self) -> bool {
        matches!(&self.value, Value::Table(table) if table.entries().is_empty())
    }

    /// A table's value for a key, or a list's for an index.
    pub(crate) fn child(&self, key: &str) -> Option<&Self> {
        match &self.value {
            Value::Table(table) => table.get(key),
            Value::List(items) => items.get(key.parse::<usize>().ok()?),
            _ => None,
        }
    }

    /// A table's value for a key.
    pub(crate) fn child_mut(&mut self, key: &str) -> Option<&mut Self> {
        let Value::Table(table) = &mut self.value else { return None };
        table.find(key).ok().map(|index| &mut table.0[index].node)
    }

    /// A table's entries. Anything else has none.
    pub(crate) fn entries(&self) -> &[Entry] {
        if let Value::Table(table) = &self.value { &table.0 } else { &[] }
    }

    /// The entries of the list under a key. Anything else has none.
    pub(crate) fn list(&self, key: &str) -> &[Self] {
        if let Some(Value::List(items)) = self.child(key).map(|child| &child.value) { items } else { &[] }
    }

    /// As [`list`](Self::list).
    pub(crate) fn list_mut(&mut self, key: &str) -> &mut [Self] {
        if let Some(Value::List(items)) = self.child_mut(key).map(|child| &mut child.value) { items } else { &mut [] }
    }

    /// The text or the digits under a key.
    pub(crate) fn word(&self, key: &str) -> Option<&str> {
        match &self.child(key)?.value {
            Value::Text(word) | Value::Number(word) => Some(word),
            _ => None,
        }
    }

    pub(crate) fn is_inherited_mark(&self) -> bool {
        matches!(&self.value, Value::Text(text) if text == INHERITED)
    }

    /// The table that is written at `span`.
    pub(crate) fn table_at(&self, span: Span) -> Option<&Self> {
        match &self.value {
            Value::Table(_) if self.span == span => Some(self),
            Value::Table(table) => table.0.iter().find_map(|entry| entry.node.table_at(span)),
            Value::List(items) => items.iter().find_map(|item| item.table_at(span)),
            _ => None,
        }
    }

    pub(crate) fn has_broken_part(&self) -> bool {
        match &self.value {
            Value::Table(table) => table.0.iter().any(|entry| entry.node.has_broken_part()),
            Value::List(items) => items.iter().any(Self::has_broken_part),
            value => matches!(value, Value::Broken),
        }
    }

    /// The place of the value at the end of a path, or of the last one on the way that exists.
    pub(crate) fn nearest_span(&self, path: &[String]) -> Span {
        let child = path.split_first().and_then(|(key, rest)| Some((self.child(key)?, rest)));
        child.map_or(self.span, |(child, rest)| child.nearest_span(rest))
    }

    /// Lays `winner` over this: tables merge key by key, and anything else is replaced. A list takes the one
    /// that it replaces in place of its [`INHERITED`].
    pub(crate) fn merge(&mut self, winner: Self) {
        match (&mut self.value, winner.value) {
            (Value::Table(table), Value::Table(winners)) => {
                let mut added = Vec::new();
                for entry in winners.0 {
                    match table.find(&entry.key) {
                        Ok(index) => table.0[index].node.merge(entry.node),
                        Err(_) => added.push(entry),
                    }
                }
                table.0.append(&mut added);
                table.0.order_by(|a, b| a.key.cmp(&b.key));
            }
            (Value::List(inherited), Value::List(mut items)) => {
                let marks: Vec<_> = (0..items.len()).filter(|&index| items[index].is_inherited_mark()).collect();
                if let [mark] = marks[..] {
                    items.splice(mark..=mark, std::mem::take(inherited));
                }
                *self = Self { span: winner.span, value: Value::List(items) };
            }
            (_, value) => *self = Self { span: winner.span, value },
        }
    }
}
