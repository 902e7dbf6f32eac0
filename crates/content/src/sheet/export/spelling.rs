//! How a name, a header or a value is written in a cell: plainly if that reads back the same, and else as in TOML.

use super::{Part, Written, written_order};
use crate::diagnostic::{Report, Severity};
use crate::sheet::cell::CellReader;
use crate::sheet::grid::Cell;
use crate::sheet::key::Key;
use crate::sheet::numeral::{Habit, Mark, Numeral};
use crate::sheet::{Declared, Table, header, strays, words};
use crate::syntax::quoted;
use crate::tree::{Node, Value};

pub(in crate::sheet) struct Speller<'a> {
    pub(in crate::sheet) table: &'a Table,
    pub(in crate::sheet) declared: &'a Declared,
}

impl Speller<'_> {
    pub(super) fn name(&self, name: &str) -> Written {
        let is_taken = strays::is_remark(name)
            || strays::is_total(name, self.table)
            || words::is_blank(name)
            || words::is_same(name, "name");
        let is_plain = survives(name) && words::unquoted(name).is_none() && !is_taken;
        Written::Text(if is_plain { name.into() } else { quoted(name) })
    }

    pub(in crate::sheet) fn header(&self, path: &[Part<'_>]) -> String {
        let is_reserved = |key: &str| {
            self.declared.stats.contains_key(key)
                && header::is_header(key, self.table, &Declared::default())
                && !self.table.shape.key(key).exists()
        };
        let part = |part: &Part<'_>| match *part {
            Part::Key(key) if is_word(key) && !is_reserved(key) => key.into(),
            Part::Key(key) => quoted(key),
            Part::Index(index) => index.to_string(),
        };
        if path.is_empty() { "value".into() } else { path.iter().map(part).collect::<Vec<_>>().join(".") }
    }

    /// `setting` is the row's name, if that says what the value is.
    pub(super) fn value(&self, node: &Node, setting: Option<&str>, header: &str) -> Written {
        let plain = match &node.value {
            Value::Bool(truth) => return Written::Truth(*truth),
            Value::Number(digits) => return Written::Number(plain_number(digits)),
            Value::Text(text) => Some(text.clone()),
            Value::List(items) => {
                let texts = items
                    .iter()
                    .map(|item| if let Value::Text(text) = &item.value { Some(text.as_str()) } else { None });
                texts.collect::<Option<Vec<_>>>().map(|texts| texts.join(", "))
            }
            _ => None,
        };
        let key = match setting {
            Some(name) => Key::named(name, self.table, self.declared).ok(),
            None => header::column_key(header, self.table, self.declared).ok().map(|(key, _)| key),
        };
        let exact = toml(node);
        let reads_back = |plain: &String| {
            survives(plain) && key.is_some_and(|key| read(plain, &key).is_some_and(|it| toml(&it) == exact))
        };
        Written::Text(plain.filter(reads_back).unwrap_or(exact))
    }
}

/// Whether neither this reader nor a spreadsheet that opens the file makes something else of it, such as a date of 1/6.
fn survives(text: &str) -> bool {
    let is_kept = Cell::typed((0, 0), text).is_some_and(|cell| cell.text == text) && !words::is_error_code(text);
    let is_a_word =
        text.contains(char::is_alphabetic) && Numeral::read(text, Mark::Point).is_none() && !words::is_date(text);
    let is_a_truth = words::truth(text).is_some();
    is_kept && is_a_word && !is_a_truth && !words::is_comment(text) && !text.contains(char::is_control)
}

fn read(text: &str, key: &Key) -> Option<Node> {
    let report = &mut Report::new(Severity::Error, Vec::new());
    let cell = Cell { span: report.add_source("", text.into()).1, ..Cell::typed((0, 0), text)? };
    CellReader { key, unit: None, habit: Habit::of(std::iter::empty(), None) }.read(&cell, report)
}

fn is_word(key: &str) -> bool {
    key.starts_with(char::is_alphabetic) && key.chars().all(|letter| letter.is_alphanumeric() || letter == '_')
}

fn plain_number(digits: &str) -> String {
    // All that loads and is too long to be read here rounds to a number of six decimals.
    let rounded = || digits.parse::<fracas_core::Amount>().unwrap_or_default().to_string();
    Numeral::read(digits, Mark::Point).map_or_else(rounded, |numeral| numeral.shifted(0))
}

pub(in crate::sheet) fn toml_key(key: &str) -> String {
    if key.is_ascii() && is_word(key) { key.into() } else { quoted(key) }
}

/// On one line.
pub(in crate::sheet) fn toml(node: &Node) -> String {
    match &node.value {
        Value::Bool(truth) => truth.to_string(),
        Value::Number(digits) => plain_number(digits),
        Value::Text(text) => quoted(text),
        Value::List(items) => format!("[{}]", items.iter().map(toml).collect::<Vec<_>>().join(", ")),
        Value::Table(table) if table.entries().is_empty() => "{}".into(),
        Value::Table(_) => {
            let entry = |(key, _, node): (&str, _, _)| format!("{} = {}", toml_key(key), toml(node));
            format!("{{ {} }}", written_order(node).into_iter().map(entry).collect::<Vec<_>>().join(", "))
        }
        Value::Foreign(_) | Value::Broken => String::new(),
    }
}
