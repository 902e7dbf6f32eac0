//! JSON on one line, with each number in its exact text.

use super::{JsonString, OrNull};
use fracas::lab::Source;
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

    pub fn of_cause(cause: Cause, content: &Content) -> Self {
        let Source { sort, name, .. } = Source::of(cause, content);
        let origin = if let Cause::Definition(origin) = cause { Some(content.origin(origin)) } else { None };
        Self::default()
            .with_text("sort", sort)
            .with_optional_text("name", name)
            .with_optional_text("trigger", origin.and_then(|origin| Some(origin.trigger()?.name())))
            .with("periodic", origin.is_some_and(|origin| origin.is_periodic()))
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
