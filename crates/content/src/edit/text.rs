//! One assignment to a TOML or JSON file.

use super::insertion;
use super::splice::Splice;
use crate::diagnostic::{Report, Severity};
use crate::document::BundledFile;
use crate::syntax::{Encoding, Parser, quoted};
use crate::tree::{Node, Value};
use std::ops::Range;

/// The file's new bytes. `span` is that of the value to replace or, if keys are `missing`, of the table that lacks
/// them; there is none for the file's top table.
pub(super) fn assign(
    file: &BundledFile,
    span: Option<Range<usize>>,
    missing: &[String],
    value: &Value,
) -> Result<Vec<u8>, String> {
    let (root, text) = read(file).ok_or("its file cannot be read")?;
    let literal = match value {
        Value::Number(digits) => digits.trim_start_matches('+').into(),
        Value::Bool(truth) => truth.to_string(),
        Value::Text(text) => quoted(text),
        other => return Err(format!("it is {}, and only a number, text, true or false is written", other.noun())),
    };
    let splice = match span {
        Some(range) if missing.is_empty() => Splice { range, text: literal },
        _ => {
            let table = span.unwrap_or(root.span.range());
            insertion::add(&text, &root, table, missing, &literal).ok_or("there is no table to hold it")?
        }
    };
    Ok(splice.apply(&file.bytes, &text))
}

/// The text for a diff. That of UTF-8 keeps its line endings, so that the diff applies.
pub(super) fn shown(file: &BundledFile) -> String {
    match Encoding::of(&file.bytes) {
        Encoding::Utf8 => String::from_utf8_lossy(&file.bytes).into_owned(),
        _ => read(file).map(|(_, text)| text).unwrap_or_default(),
    }
}

/// The file alone, before it is merged with others.
fn read(file: &BundledFile) -> Option<(Node, String)> {
    let mut report = Report::new(Severity::Error, Vec::new());
    let parsed = Parser::default().parse(&file.name, &file.bytes, file.syntax, &mut report)?;
    Some((parsed.root, report.sources().first()?.text.clone()))
}
