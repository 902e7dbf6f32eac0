//! Lists, pairs, and tables whose keys are names.

use super::words::check_name;
use super::{BattleTable, Field, Form, Reader};
use crate::diagnostic::{Span, quote};
use crate::limits;
use crate::syntax::typing;
use crate::tree::{Entry, INHERITED, Node, Value};
use serde_json::{Value as Json, json};

pub(crate) type List<T> = Vec<Field<T>>;

impl<T: Form> Form for List<T> {
    fn read(node: &Node, key: &str, reader: &mut Reader<'_>) -> Option<Self> {
        let mut list = Vec::new();
        read_items(node, key, reader, &mut |item, key, reader| list.push(Field::read(item, key, reader)))?;
        Some(list)
    }

    fn schema() -> Json {
        list_schema(T::schema())
    }
}

fn read_items(
    node: &Node,
    key: &str,
    reader: &mut Reader<'_>,
    read: &mut dyn FnMut(&Node, &str, &mut Reader<'_>),
) -> Option<()> {
    let Value::List(items) = &node.value else {
        // A team's `units` as a table is rather a placement with single brackets.
        let hint = match (&node.value, super::homes::stray_definition(key).filter(|_| key != "units")) {
            (Value::Text(text), _) => format!("write [{}]", quote(text)),
            (Value::Table(_), Some(hint)) => hint,
            _ => "put it in [ ]; in TOML, the header of a list's entry has [[double brackets]]".into(),
        };
        return reader.mismatch(node, key, "a list", Some(hint));
    };
    let key = format!("each entry of {key}");
    items.iter().filter(|item| !item.is_inherited_mark()).for_each(|item| read(item, &key, reader));
    Some(())
}

fn list_schema(item: Json) -> Json {
    json!({ "type": "array", "items": { "anyOf": [item, { "const": INHERITED }] } })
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
        let [x, y] = pair(node, key, reader)?;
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

fn pair<'a>(node: &'a Node, key: &str, reader: &mut Reader<'_>) -> Option<[&'a Node; 2]> {
    let Value::List(items) = &node.value else { return reader.mismatch(node, key, "a pair [x, y]", None) };
    let [x, y] = &items[..] else {
        // `[4,5, 16]` is a list of three to the parser.
        let mut words = reader.report.text(node.span).split(['[', ']', ' ', '\t', '\n']);
        let comma = words.find_map(|word| typing::comma_in_number(word.trim_matches(',')).filter(|_| word.len() < 40));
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
    Some([x, y])
}

/// Values by a name that the file chooses, in name order, each with the place of its name.
pub(crate) struct Named<T>(Vec<(String, Span, Field<T>)>);

impl<T: Form> Form for Named<T> {
    fn read(node: &Node, key: &str, reader: &mut Reader<'_>) -> Option<Self> {
        let mut named = Vec::new();
        read_names(node, key, reader, &mut |entry, key, reader| {
            named.push((entry.key.clone(), entry.key_span, Field::read(&entry.node, key, reader)));
        })?;
        Some(Self(named))
    }

    fn schema() -> Json {
        named_schema(T::schema())
    }
}

fn read_names(
    node: &Node,
    key: &str,
    reader: &mut Reader<'_>,
    read: &mut dyn FnMut(&Entry, &str, &mut Reader<'_>),
) -> Option<()> {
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
    for entry in table.entries() {
        if check_name(&entry.key, entry.key_span, reader.report).is_some() {
            read(entry, &format!("{key}.{}", entry.key), reader);
        }
    }
    Some(())
}

fn named_schema(value: Json) -> Json {
    json!({ "type": "object", "additionalProperties": value })
}

impl<T> Named<T> {
    /// In name order.
    pub(crate) fn entries(&self) -> impl Iterator<Item = (&str, Span, &Field<T>)> + Clone {
        self.0.iter().map(|(name, span, field)| (name.as_str(), *span, field))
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
        self.get().is_some_and(|named| named.0.binary_search_by(|(known, ..)| known.as_str().cmp(name)).is_ok())
    }
}
