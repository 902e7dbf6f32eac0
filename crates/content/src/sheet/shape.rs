//! What a key takes, as the schema tells it.

use crate::format::schema_json;
use crate::tree::INHERITED;
use serde_json::Value as Json;
use std::sync::LazyLock;

static SCHEMA: LazyLock<Json> = LazyLock::new(schema_json);
static NUMBER: LazyLock<Json> = LazyLock::new(|| serde_json::json!({ "type": "number" }));

/// The schemas of the forms that a value may have. Without any, there is no such value.
#[derive(Clone, Default)]
pub(super) struct Shape(Vec<&'static Json>);

impl Shape {
    pub(super) fn of_battle() -> Self {
        Self(vec![&SCHEMA])
    }

    fn of(schemas: impl Iterator<Item = &'static Json>) -> Self {
        let mut shape = Self::default();
        schemas.for_each(|schema| shape.add(schema));
        shape
    }

    fn add(&mut self, schema: &'static Json) {
        if let Some(reference) = schema["$ref"].as_str() {
            self.add(SCHEMA.pointer(&reference[1..]).expect("the schema defines what it refers to"));
        } else if let Some(forms) = schema["anyOf"].as_array().or(schema["allOf"].as_array()) {
            forms.iter().for_each(|form| self.add(form));
        } else if schema.is_object() && schema["const"] != INHERITED && !self.0.contains(&schema) {
            self.0.push(schema);
        }
    }

    pub(super) fn or_number(mut self) -> Self {
        self.add(&NUMBER);
        self
    }

    pub(super) fn exists(&self) -> bool {
        !self.0.is_empty()
    }

    fn has_type(&self, wanted: &str) -> bool {
        let is_among = |types: &Json| types.as_array().is_some_and(|types| types.iter().any(|it| it == wanted));
        self.0.iter().any(|form| form["type"] == wanted || is_among(&form["type"]))
    }

    pub(super) fn takes_number(&self) -> bool {
        self.has_type("number") || self.has_type("integer")
    }

    pub(super) fn takes_text(&self) -> bool {
        self.has_type("string") || self.words().next().is_some()
    }

    pub(super) fn takes_truth(&self) -> bool {
        self.has_type("boolean")
    }

    pub(super) fn takes_list(&self) -> bool {
        self.has_type("array")
    }

    pub(super) fn takes_table(&self) -> bool {
        self.has_type("object")
    }

    /// The fixed words among which it chooses.
    pub(super) fn words(&self) -> impl Iterator<Item = &'static str> {
        let words = |form: &&'static Json| form["enum"].as_array().into_iter().flatten().chain([&form["const"]]);
        self.0.iter().flat_map(words).filter_map(Json::as_str)
    }

    /// Its fixed keys.
    pub(super) fn keys(&self) -> impl Iterator<Item = &'static str> + Clone {
        self.0
            .iter()
            .filter_map(|&form| form["properties"].as_object())
            .flat_map(|keys| keys.keys().map(String::as_str))
    }

    pub(super) fn key(&self, key: &str) -> Self {
        Self::of(self.0.iter().map(|&form| &form["properties"][key]))
    }

    /// The value under any name, if it is a table of names.
    pub(super) fn named(&self) -> Self {
        Self::of(self.0.iter().filter(|form| form["properties"].is_null()).map(|&form| &form["additionalProperties"]))
    }

    /// Whether declared stats are among its keys.
    pub(super) fn takes_stats(&self) -> bool {
        self.0.iter().any(|form| form["properties"].is_object() && form["additionalProperties"].is_object())
    }

    /// An entry, if it is a list.
    pub(super) fn item(&self) -> Self {
        Self::of(self.0.iter().map(|&form| &form["items"]))
    }
}
