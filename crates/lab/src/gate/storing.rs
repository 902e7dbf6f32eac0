//! A baseline as TOML. Writing keeps what the user has written above the rates.

use super::Baseline;
use super::record::{Key, Record, Setting};
use crate::Target;
use crate::json::{Rounded, seed_text};
use std::collections::BTreeMap;
use toml_edit::{Array, DocumentMut, InlineTable, Item, Table, Value};

pub(super) const FORMAT: i64 = 1;
const TEMPLATE: &str = r#"# The win rates that `fracas gate` guards. `fracas gate --save` renews them, and keeps your settings and comments.
format = 1
battles = []
matrices = []
tolerance = "2%"

# Win rates that must stay in a range, such as:
#   red = "45..55%"
#   "red vs blue" = "30..70%"
[ranges]
"#;

impl Baseline {
    /// The text to keep at its [`path`](Self::path).
    pub fn to_toml(&self) -> String {
        let mut document =
            self.document.clone().unwrap_or_else(|| TEMPLATE.parse::<DocumentMut>().expect("it is TOML"));
        for (key, is_matrix) in [("battles", false), ("matrices", true)] {
            let names: Vec<_> = self.files.iter().filter(|(_, it)| **it == is_matrix).map(|(name, _)| name).collect();
            let mut old: Vec<_> =
                document.get(key).and_then(Item::as_array).into_iter().flatten().map(Value::as_str).collect();
            old.sort();
            if !old.into_iter().eq(names.iter().map(|name| Some(name.as_str()))) {
                set(&mut document[key], names.into_iter().collect::<Array>());
            }
        }
        set(&mut document["tolerance"], format!("{}%", points(self.tolerance)));
        let ranges = document.entry("ranges").or_insert(Item::Table(Table::new()));
        for (pattern, &range) in &self.ranges {
            let old = ranges.get(pattern).and_then(Item::as_str).and_then(|text| text.parse::<Target>().ok());
            if old.is_none_or(|old| old.range != range) {
                set(&mut ranges[pattern], range_text(range));
            }
        }
        document.remove("rates");
        document.remove("played");
        format!("{}\n\n{}", document.to_string().trim_end(), self.findings())
    }

    /// The part that is written anew each time.
    fn findings(&self) -> String {
        let mut text = String::from("# What --save has found. Do not edit what follows.\n");
        for (file, rates) in self.rates() {
            text += &format!("[rates.{}]\n", toml_edit::Key::new(file));
            rates.iter().for_each(|(name, rate)| text += &format!("{} = \"{rate}\"\n", toml_edit::Key::new(name)));
            text += "\n";
        }
        text +=
            &format!("# How each seed ended, three to a letter.\n[played]\nrules_revision = {}\n", self.rules_revision);
        let lines: String = self.records.iter().map(|(key, record)| format!("  {},\n", entry(key, record))).collect();
        format!("{text}matchups = [\n{lines}]\n")
    }

    /// For people, by file and name.
    pub(super) fn rates(&self) -> BTreeMap<&str, BTreeMap<String, String>> {
        let mut files = BTreeMap::<_, BTreeMap<_, _>>::new();
        for (key, record) in &self.records {
            for (name, is_own) in key.readings() {
                let rate = key.rate(&record.scores, record.is_foregone, is_own);
                let text = format!("{:.1}% ± {:.1}", rate.value * 100.0, rate.margin() * 100.0);
                files.entry(key.file.as_str()).or_default().insert(name, text);
            }
        }
        files
    }
}

fn entry(key: &Key, record: &Record) -> InlineTable {
    let other = match &key.setting {
        Setting::Battle { rival } => rival.as_ref().map(|rival| ("rival", Value::from(rival))),
        Setting::Against(other) => Some(("against", other.into())),
    };
    let who = [("file", Value::from(&key.file)), ("team", Value::from(&key.team))].into_iter().chain(other);
    let seeds = [("seed", seed_text(record.seed).into()), ("battles", (record.scores.len() as i64).into())];
    who.chain(seeds)
        .chain(record.is_foregone.then(|| ("foregone", true.into())))
        .chain([("scores", record.packed().into())])
        .collect()
}

/// Keeps the comment beside it.
fn set(item: &mut Item, value: impl Into<Value>) {
    let mut value = value.into();
    item.as_value().inspect(|old| *value.decor_mut() = old.decor().clone());
    *item = Item::Value(value);
}

fn points(share: f64) -> f64 {
    Rounded(share * 100.0).value()
}

pub(super) fn range_text([low, high]: [f64; 2]) -> String {
    format!("{}..{}%", points(low), points(high))
}
