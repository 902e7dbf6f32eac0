//! Numbers and times that may be formulas, and the arguments of a game's own code.

use super::numbers::Time;
use super::{Form, Reader};
use crate::tree::{Node, Value};
use fracas_core::{Amount, Argument, Quantity};
use serde_json::{Value as Json, json};

/// A number, or a formula that is not yet parsed.
pub(crate) enum ValueForm {
    Number(Amount),
    Formula(String),
}

impl Form for ValueForm {
    fn read(node: &Node, key: &str, reader: &mut Reader<'_>) -> Option<Self> {
        match &node.value {
            Value::Number(_) => Amount::read(node, key, reader).map(Self::Number),
            Value::Text(text) => Some(Self::Formula(text.clone())),
            Value::Bool(_) => {
                reader.mismatch(node, key, "a number or a formula", Some("true is 1, and false 0".into()))
            }
            _ => reader.mismatch(node, key, "a number or a formula", None),
        }
    }

    fn schema() -> Json {
        json!({ "type": ["number", "string"] })
    }
}

/// Seconds, `"12 ticks"`, `"1/6"`, or a formula that is not yet parsed.
pub(crate) enum TimeForm {
    Fixed(Quantity),
    Formula(String),
}

impl Form for TimeForm {
    fn read(node: &Node, key: &str, reader: &mut Reader<'_>) -> Option<Self> {
        match &node.value {
            Value::Text(text) if !Time::is_exact_text(node) => Some(Self::Formula(text.clone())),
            Value::Text(_) | Value::Number(_) => Time::read(node, key, reader).map(|time| Self::Fixed(time.0)),
            _ => reader.mismatch(node, key, "a number of seconds, a count such as \"12 ticks\" or a formula", None),
        }
    }

    fn schema() -> Json {
        ValueForm::schema()
    }
}

impl Form for Argument {
    fn read(node: &Node, key: &str, reader: &mut Reader<'_>) -> Option<Self> {
        match &node.value {
            Value::Number(_) => Amount::read(node, key, reader).map(Self::Number),
            Value::Text(text) => Some(Self::Text(text.clone())),
            Value::Bool(truth) => Some(Self::Flag(*truth)),
            _ => reader.mismatch(node, key, "a number, text, true or false", None),
        }
    }

    fn schema() -> Json {
        json!({ "type": ["number", "string", "boolean"] })
    }
}
