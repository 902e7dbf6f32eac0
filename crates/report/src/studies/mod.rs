//! One file a study: the fields of its JSON that a report reads, and what it makes of them.

mod curve;
mod gate;
mod matrix;
mod sweep;
mod tune;
mod weights;

use crate::document::{Document, Notice, Replay};
use crate::shell::{Watch, flags};
use crate::text::{counted, grouped, printable};
use serde::Deserialize;
use serde_json::Value;
use std::fmt;
use std::path::Path;

#[derive(Deserialize)]
struct Common {
    study: Study,
    seed: Option<Words>,
    battles: u64,
    checksum: Option<Words>,
    #[serde(default)]
    interrupted: bool,
    foregone: Option<bool>,
    #[serde(default)]
    faults: Vec<Fault>,
    #[serde(default)]
    notes: Vec<Words>,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Study {
    Sweep,
    Matrix,
    Curve,
    Weights,
    Gate,
    Tune,
}

#[derive(Deserialize)]
struct Fault {
    message: Words,
    battles: u64,
    watch: Option<Watch>,
}

pub fn describe(json: &Value, file: &Path, assignments: &[String]) -> serde_json::Result<Document> {
    let (common, source) = (Common::deserialize(json)?, Source { file, assignments });
    let mut document = match common.study {
        Study::Sweep => sweep::Sweep::deserialize(json)?.describe(source),
        Study::Matrix => matrix::Matrix::deserialize(json)?.describe(source),
        Study::Curve => curve::Curve::deserialize(json)?.describe(source),
        Study::Weights => weights::Weights::deserialize(json)?.describe(source),
        Study::Gate => gate::Gate::deserialize(json)?.describe(source),
        Study::Tune => tune::Tune::deserialize(json)?.describe(source),
    };
    document.facts = common.facts(source);
    document.notices = common.notices(source);
    document.sections.retain(|section| !section.is_empty());
    if common.interrupted && common.battles == 0 {
        (document.summary, document.sections) = ("No battle was played.".into(), Vec::new());
    }
    Ok(document)
}

impl Common {
    fn facts(&self, source: Source) -> Vec<(&'static str, String)> {
        let mut facts = vec![("file", printable(&source.file.to_string_lossy()))];
        facts.push(("with", flags(source.assignments).collect::<Vec<_>>().join(" ")));
        facts.push(("battles", grouped(self.battles)));
        facts.extend(self.seed.iter().map(|seed| ("seed", seed.to_string())));
        facts.extend(self.checksum.iter().map(|checksum| ("checksum", checksum.to_string())));
        facts.retain(|(_, fact)| !fact.is_empty());
        facts
    }

    fn notices(&self, source: Source) -> Vec<Notice> {
        let mut notices = Vec::new();
        if self.interrupted {
            let text = format!("This is what was known after {}.", counted(self.battles, "battle"));
            notices.push(Notice { title: "Interrupted", text, replay: None });
        }
        if self.foregone == Some(true) {
            let text = "Every seed plays the same battle, so more battles tell nothing more. \
                scatter, crit_chance and dodge_chance make battles differ.";
            notices.push(Notice { title: "Nothing is random", text: text.into(), replay: None });
        }
        notices.extend(self.faults.iter().map(|fault| Notice {
            title: "Fault",
            text: format!("{} (in {})", fault.message, counted(fault.battles, "battle")),
            replay: source.replay(&fault.watch),
        }));
        notices.extend(self.notes.iter().map(|note| Notice { title: "Note", text: note.to_string(), replay: None }));
        notices
    }
}

/// What the study was run on.
#[derive(Clone, Copy)]
struct Source<'a> {
    file: &'a Path,
    assignments: &'a [String],
}

impl Source<'_> {
    fn replay(self, watch: &Option<Watch>) -> Option<Replay> {
        let watch = watch.as_ref()?;
        Some(Replay { seed: printable(&watch.seed), command: watch.command(self.file, self.assignments) })
    }
}

/// A user's text or number, made printable as it is read.
#[derive(Clone, Deserialize, PartialEq, Eq, Hash)]
#[serde(from = "Value")]
struct Words(String);

impl From<Value> for Words {
    fn from(value: Value) -> Self {
        Self(match value {
            Value::String(text) => printable(&text),
            Value::Number(number) if number.is_f64() => number.as_f64().unwrap_or_default().to_string(),
            Value::Array(items) => items.into_iter().map(|item| Self::from(item).0).collect::<Vec<_>>().join(", "),
            other => printable(&other.to_string()),
        })
    }
}

impl fmt::Display for Words {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
