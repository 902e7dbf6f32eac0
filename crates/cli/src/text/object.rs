//! JSON on one line, with each number in its exact text.

use super::{JsonString, OrNull};
use fracas::log::Value;
use fracas::{Cause, Content};
use std::fmt::{self, Display, Write};

/// A JSON object, with its members in the order in which they were added.
#[derive(Default)]
pub struct Object(String);

impl Object {
    /// `value` must show as JSON.
    pub fn with(mut self, key: &str, value: impl Display) -> Self {
        let comma = if self.0.is_empty() { "" } else { ", " };
        write!(self.0, "{comma}{}: {value}", JsonString(key)).expect("a string takes any text");
        self
    }

    pub fn with_text(self, key: &str, text: &str) -> Self {
        self.with(key, JsonString(text))
    }

    pub fn with_optional_text(self, key: &str, text: Option<&str>) -> Self {
        self.with(key, OrNull(text.map(JsonString)))
    }

    pub fn of<'a>(members: impl IntoIterator<Item = (&'a str, impl Display)>) -> Self {
        members.into_iter().fold(Self::default(), |object, (key, value)| object.with(key, value))
    }

    pub fn with_fields(self, fields: &[(&str, Value<'_>)]) -> Self {
        fields.iter().fold(self, |object, (key, value)| object.with(key, Json(value)))
    }

    pub fn with_cause(self, cause: Cause, content: &Content) -> Self {
        self.with("cause", Json(&Value::of_cause(cause, content)))
    }
}

struct Json<'a>(&'a Value<'a>);

impl Display for Json<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Value::Null => f.write_str("null"),
            Value::Whole(number) => number.fmt(f),
            Value::Number(number) => number.fmt(f),
            Value::Flag(truth) => truth.fmt(f),
            Value::Text(text) => JsonString(text).fmt(f),
            Value::List(values) => f.write_str(&array(values.iter().map(Json))),
            Value::Fields(fields) => Object::default().with_fields(fields).fmt(f),
        }
    }
}

impl Display for Object {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{{{}}}", self.0)
    }
}

/// A JSON array of values that show as JSON.
pub fn array(values: impl IntoIterator<Item = impl Display>) -> String {
    format!("[{}]", values.into_iter().map(|value| value.to_string()).collect::<Vec<_>>().join(", "))
}
