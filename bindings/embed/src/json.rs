//! Writing JSON. A seed or a checksum is text, since many readers round a number above 2^53.

use crate::Json;
use fracas::log::Value;
use fracas::{Amount, Diagnostic, Point};

pub(crate) fn object<'a>(fields: impl IntoIterator<Item = (&'a str, Json)>) -> Json {
    fn gather(fields: &mut dyn Iterator<Item = (&str, Json)>) -> Json {
        let mut object = serde_json::Map::new();
        for (key, value) in fields {
            object.insert(key.into(), value);
        }
        object.into()
    }
    gather(&mut fields.into_iter().map(|(key, value)| (key as &str, value)))
}

pub(crate) fn float(amount: impl Into<Amount>) -> f64 {
    amount.into().millionths() as f64 / 1e6
}

pub(crate) fn number(amount: impl Into<Amount>) -> Json {
    float(amount).into()
}

pub(crate) fn place(point: Point) -> Json {
    Json::Array(vec![number(point.x), number(point.y)])
}

pub(crate) fn bits(number: u64) -> Json {
    format!("{number:#018x}").into()
}

pub(crate) fn value(value: &Value<'_>) -> Json {
    match value {
        Value::Null => Json::Null,
        Value::Whole(whole) => (*whole).into(),
        Value::Number(amount) => number(*amount),
        Value::Flag(truth) => (*truth).into(),
        Value::Text(text) => text.as_ref().into(),
        Value::List(values) => values.iter().map(self::value).collect(),
        Value::Fields(fields) => object(fields.iter().map(|(key, field)| (*key, self::value(field)))),
    }
}

pub(crate) fn diagnostic(diagnostic: &Diagnostic) -> Json {
    object([
        ("severity", diagnostic.severity().name().into()),
        ("message", diagnostic.message().into()),
        ("hint", diagnostic.hint().into()),
        ("file", diagnostic.file().into()),
        ("line", diagnostic.line().into()),
        ("column", diagnostic.column().into()),
        ("missing_file", diagnostic.missing_file().into()),
        ("text", diagnostic.render().into()),
    ])
}
