//! Selectors and places.

use super::table::table;
use super::words::words;
use super::{Field, Form, List, Name, Reader, ValueForm, reference};
use crate::diagnostic::{choices, is_one_slip_from, quote};
use crate::tree::{Node, Value};
use fracas_core::{Point, define::Side};
use serde_json::{Value as Json, json};

/// Some units, or a place.
pub(crate) enum SelectorForm {
    Word(String),
    Point(Point),
    Place(Box<PlaceTable>),
    Query(Box<QueryTable>),
}

impl SelectorForm {
    pub(super) fn definition() -> Json {
        let word =
            json!({ "type": "string", "examples": ["self", "target", "source", "owner", "main", "aim", "here"] });
        json!({ "anyOf": [word, Point::schema(), QueryTable::schema(), PlaceTable::schema()] })
    }
}

impl Form for SelectorForm {
    fn read(node: &Node, key: &str, reader: &mut Reader<'_>) -> Option<Self> {
        let has_any = |keys: &[&str]| keys.iter().any(|key| node.child(key).is_some());
        match node.value {
            Value::Text(_) => Name::read(node, key, reader).map(|name| Self::Word(name.0)),
            Value::List(_) if !is_point(node) => {
                reader.mismatch(node, key, "one selector, or a place [x, y]", Some("only except takes several".into()))
            }
            Value::List(_) => Point::read(node, key, reader).map(Self::Point),
            Value::Table(_) if has_any(PlaceTable::KEYS) && !has_any(QueryTable::KEYS) => {
                PlaceTable::read(node, key, reader).map(|table| Self::Place(table.into()))
            }
            Value::Table(_) => QueryTable::read(node, key, reader).map(|table| Self::Query(table.into())),
            _ => reader.mismatch(node, key, "a selector, such as \"self\" or { within = 3 }", None),
        }
    }

    fn schema() -> Json {
        reference("selector")
    }
}

fn is_point(node: &Node) -> bool {
    matches!(&node.value, Value::List(items) if items.iter().any(|item| matches!(item.value, Value::Number(_) | Value::Broken)))
}

table! {
    QueryTable "a selector" {
        /// Whose units, seen from self. "ally" includes self. Default: "enemy".
        side: Side,
        /// The centre: "self", "target", "source", "owner", "main" or a place. Default: "self".
        around: SelectorForm,
        /// The farthest from the centre to a unit's edge. Default: any distance.
        within: ValueForm,
        /// A full angle in degrees, from the centre toward target.
        cone: ValueForm,
        /// The width of a strip from the centre toward target and beyond.
        line: ValueForm,
        /// Whether it searches among the minor units, which it otherwise skips. Default: false.
        minor: bool,
        /// A selector, or a list of them, whose units are left out.
        except: Selectors,
        /// A formula about target, the candidate.
        condition as "where": ValueForm,
        /// Who comes first: a word, or { min = "formula" } or { max = "formula" }.
        pick: PickForm,
        /// The most units. Default: 1 with pick, else all.
        count: ValueForm,
        /// A selector for when this one gives nobody.
        otherwise: SelectorForm,
    }
}

/// One selector, or a list of them.
pub(crate) struct Selectors(pub(crate) List<SelectorForm>);

impl Form for Selectors {
    fn read(node: &Node, key: &str, reader: &mut Reader<'_>) -> Option<Self> {
        match node.value {
            Value::List(_) if !is_point(node) => List::read(node, key, reader).map(Self),
            _ => Some(Self(vec![Field::read(node, key, reader)])),
        }
    }

    fn schema() -> Json {
        json!({ "anyOf": [SelectorForm::schema(), List::<SelectorForm>::schema()] })
    }
}

pub(crate) enum PickForm {
    Word(PickWord),
    Formula(PickTable),
}

words! {
    PickWord "way to pick" {
        Nearest "nearest",
        Farthest "farthest",
        LowestHealth "lowest_health",
        HighestHealth "highest_health",
        Random "random",
    }
}

table! {
    PickTable "pick" {
        /// A formula about target. The unit for which it is least comes first.
        min: ValueForm,
        /// A formula about target. The unit for which it is greatest comes first.
        max: ValueForm,
    }
}

impl Form for PickForm {
    fn read(node: &Node, key: &str, reader: &mut Reader<'_>) -> Option<Self> {
        match &node.value {
            Value::Table(_) => PickTable::read(node, key, reader).map(Self::Formula),
            // "weakest" is spelt much like "nearest", so only the slip of one letter gets a guess.
            Value::Text(word) if !PickWord::WORDS.iter().any(|known| is_one_slip_from(word, known)) => {
                let words = choices(PickWord::WORDS.iter().copied());
                let hint = words.map(|words| format!("{words}; or write {{ min = \"formula\" }}"));
                reader.report.add_with(Some(node.span), format!("no way to pick is called {}", quote(word)), hint);
                None
            }
            _ => PickWord::read(node, key, reader).map(Self::Word),
        }
    }

    fn schema() -> Json {
        json!({ "anyOf": [PickWord::schema(), PickTable::schema()] })
    }
}

table! {
    PlaceTable "a place" {
        /// Where the offsets start: a unit, "aim", "here" or [x, y]. Required.
        at: SelectorForm,
        /// An offset along the way from self. Default: 0.
        forward: ValueForm,
        /// An offset across that way. Default: 0.
        left: ValueForm,
        /// Adds a random distance of at most this. Default: 0.
        scatter: ValueForm,
    }
}
