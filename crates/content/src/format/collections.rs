//! Lists, pairs, and tables whose keys are names.

use super::words::check_name;
use super::{BattleTable, Field, Form, Reader};
use crate::diagnostic::{Span, quote};
use crate::limits;
use crate::syntax::typing;
use crate::tree::{INHERITED, Node, Value};
use serde_json::{Value as Json, json};
use std::collections::BTreeMap;

pub(crate) type List<T> = Vec<Field<T>>;

impl<T: Form> Form for List<T> {
    fn read(node: &Node, key: &str, reader: &mut Reader<'_>) -> Option<Self> {
        let Value::List(items) = &node.value else {
            let hint = match &node.value {
                Value::Text(text) => format!("write [{}]", quote(text)),
                _ => "put it in [ ]; in TOML, the header of a list's entry has [[double brackets]]".into(),
            };
            return reader.mismatch(node, key, "a list", Some(hint));
        };
        let key = format!("each entry of {key}");
        let own = items.iter().filter(|item| !item.is_inherited_mark());
        Some(own.map(|item| Field::read(item, &key, reader)).collect())
    }

    fn schema() -> Json {
        json!({ "type": "array", "items": { "anyOf": [T::schema(), { "const": INHERITED }] } })
    }
}

/// A list that may keep the entries that a unit inherits.
pub(crate) struct Heritable<T> {
    pub(crate) own: List<T>,
    /// How many of its own entries come before the inherited ones, if it keeps those.
    pub(crate) mark: Option<usize>,
}

impl<T: Form> Form for Heritable<T> {
    fn read(node: &Node, key: &str, reader: &mut Reader<'_>) -> Option<Self> {
        let mark = match &node.value {
            Value::List(items) => items.iter().position(Node::is_inherited_mark),
            _ => None,
        };
        Some(Self { own: List::read(node, key, reader)?, mark })
    }

    fn schema() -> Json {
        List::<T>::schema()
    }
}

/// `[x, y]`.
pub(crate) struct Pair<T>(pub(crate) [(T, Span); 2]);

impl<T: Form> Form for Pair<T> {
    fn read(node: &Node, key: &str, reader: &mut Reader<'_>) -> Option<Self> {
        let Value::List(items) = &node.value else { return reader.mismatch(node, key, "a pair [x, y]", None) };
        let [x, y] = &items[..] else {
            // `[4,5, 16]` is a list of three to the parser.
            let mut words = reader.report.text(node.span).split(['[', ']', ' ', '\t', '\n']);
            let comma =
                words.find_map(|word| typing::comma_in_number(word.trim_matches(',')).filter(|_| word.len() < 40));
            let is_plain = comma.as_ref().is_some_and(|comma| comma.cause.contains("decimal"));
            let hint = match items.len() {
                3 | 4 if is_plain => comma.map(typing::Advice::hint),
                3 | 4 if comma.is_some() => Some("is one of these a decimal comma? Write 4.5, not 4,5".into()),
                _ => None,
            };
            let message = format!("{key} must be a pair [x, y], but this list has {} entries", items.len());
            reader.report.add_with(Some(node.span), message, hint);
            return None;
        };
        let [x, y] = [("x", x), ("y", y)].map(|(axis, item)| match item.value {
            Value::Broken => None,
            _ => Some((T::read(item, &format!("the {axis} of {key}"), reader)?, item.span)),
        });
        Some(Self([x?, y?]))
    }

    fn schema() -> Json {
        json!({ "type": "array", "items": T::schema(), "minItems": 2, "maxItems": 2 })
    }
}

/// Values by a name that the file chooses, each with the place of its name.
pub(crate) struct Named<T>(BTreeMap<String, (Span, Field<T>)>);

impl<T: Form> Form for Named<T> {
    fn read(node: &Node, key: &str, reader: &mut Reader<'_>) -> Option<Self> {
        let Value::Table(table) = &node.value else {
            let hint = match BattleTable::KEYS.contains(&key) && key != "stats" {
                true => format!("each has its name as a key: [{key}.NAME] in TOML"),
                false => format!("write {key} = {{ NAME = … }}"),
            };
            return reader.mismatch(node, key, "a table of names", Some(hint));
        };
        if let Some(excess) = table.entries().get(limits::DEFINITIONS) {
            reader.report.add(excess.key_span, format!("{key} holds at most {} names", limits::DEFINITIONS));
            return None;
        }
        let entries = table.entries().iter().filter_map(|entry| {
            check_name(&entry.key, entry.key_span, reader.report)?;
            let field = Field::read(&entry.node, &format!("{key}.{}", entry.key), reader);
            Some((entry.key.clone(), (entry.key_span, field)))
        });
        Some(Self(entries.collect()))
    }

    fn schema() -> Json {
        json!({ "type": "object", "additionalProperties": T::schema() })
    }
}

impl<T> Named<T> {
    /// In name order.
    pub(crate) fn entries(&self) -> impl Iterator<Item = (&str, Span, &Field<T>)> + Clone {
        self.0.iter().map(|(name, (span, field))| (name.as_str(), *span, field))
    }
}

impl<T> Field<Named<T>> {
    /// In name order.
    pub(crate) fn entries(&self) -> impl Iterator<Item = (&str, Span, &Field<T>)> + Clone {
        self.get().into_iter().flat_map(Named::entries)
    }

    pub(crate) fn names(&self) -> impl Iterator<Item = &str> + Clone {
        self.entries().map(|(name, ..)| name)
    }

    pub(crate) fn has(&self, name: &str) -> bool {
        self.get().is_some_and(|named| named.0.contains_key(name))
    }
}
