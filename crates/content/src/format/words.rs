//! Truths, names, paths, formulas' texts, and choices among fixed words.

use super::{Form, Reader};
use crate::diagnostic::{Report, Span, is_unprintable, quote};
use crate::limits;
use crate::tree::{Node, Value};
use fracas_core::define::{Control, Side, Stacking, TriggerKind};
use serde_json::{Value as Json, json};

impl Form for bool {
    fn read(node: &Node, key: &str, reader: &mut Reader<'_>) -> Option<Self> {
        let word = match &node.value {
            Value::Bool(truth) => return Some(*truth),
            Value::Text(word) | Value::Number(word) => word.to_lowercase(),
            _ => String::new(),
        };
        let hint = match word.as_str() {
            "true" | "yes" | "on" | "1" => Some("write true, without quotes".into()),
            "false" | "no" | "off" | "0" => Some("write false, without quotes".into()),
            _ => None,
        };
        reader.mismatch(node, key, "true or false", hint)
    }

    fn schema() -> Json {
        json!({ "type": "boolean" })
    }
}

impl Form for String {
    fn read(node: &Node, key: &str, reader: &mut Reader<'_>) -> Option<Self> {
        let hint = match &node.value {
            Value::Text(text) => return Some(text.clone()),
            Value::Bool(_) | Value::Number(_) => Some(format!("write {}", quote(reader.report.text(node.span)))),
            _ => None,
        };
        reader.mismatch(node, key, "text in quotes", hint)
    }

    fn schema() -> Json {
        json!({ "type": "string" })
    }
}

/// The name of a unit, a team or the like, in any script.
pub(crate) struct Name(pub(crate) String);

/// Refuses what would make two names look alike, or a table of results unreadable.
pub(super) fn check_name(name: &str, span: Span, report: &mut Report) -> Option<()> {
    if name.is_empty() {
        report.add(span, "a name cannot be empty");
    } else if name.chars().nth(limits::NAME_LENGTH).is_some() {
        report.add(span, format!("a name has at most {} characters", limits::NAME_LENGTH));
    } else if let Some(hidden) = name.chars().find(|&character| is_unprintable(character)) {
        let message = format!("the name {} has an invisible character (U+{:04X})", quote(name), u32::from(hidden));
        report.add_hinted(span, message, "delete it");
    } else if name.trim() != name {
        let message = format!("the name {} starts or ends with a space", quote(name));
        report.add_hinted(span, message, format!("write {}", quote(name.trim())));
    } else {
        return Some(());
    }
    None
}

impl Form for Name {
    fn read(node: &Node, key: &str, reader: &mut Reader<'_>) -> Option<Self> {
        let name = String::read(node, key, reader)?;
        check_name(&name, node.span, reader.report).map(|()| Self(name))
    }

    fn schema() -> Json {
        json!({ "type": "string", "minLength": 1, "maxLength": limits::NAME_LENGTH })
    }
}

/// The path of an included file.
pub(crate) struct FilePath(pub(crate) String);

impl Form for FilePath {
    fn read(node: &Node, key: &str, reader: &mut Reader<'_>) -> Option<Self> {
        /// No system has longer paths.
        const BYTES: usize = 4_096;
        let path = String::read(node, key, reader)?;
        if path.is_empty() || path.len() > BYTES {
            reader.report.add(node.span, format!("a path has from 1 to {BYTES} bytes"));
        } else if path.contains(char::is_control) {
            let hint = "a backslash in quotes starts an escape, such as \\n or \\t: write / instead";
            reader.report.add_hinted(node.span, "this path has a control character", hint);
        } else {
            return Some(Self(path));
        }
        None
    }

    fn schema() -> Json {
        String::schema()
    }
}

/// A formula, not yet parsed. A plain number is one too.
pub(crate) struct FormulaText(pub(crate) String);

impl Form for FormulaText {
    fn read(node: &Node, key: &str, reader: &mut Reader<'_>) -> Option<Self> {
        match &node.value {
            Value::Text(text) | Value::Number(text) => Some(Self(text.clone())),
            _ => reader.mismatch(node, key, "a formula in quotes", None),
        }
    }

    fn schema() -> Json {
        json!({ "type": ["string", "number"] })
    }
}

/// The index of the word among `words`. A message calls each of them a `noun`.
pub(super) fn choose(node: &Node, key: &str, noun: &str, words: &[&str], reader: &mut Reader<'_>) -> Option<usize> {
    let word = String::read(node, key, reader)?;
    let index = words.iter().position(|known| *known == word);
    if index.is_none() {
        reader.report.add_unknown(node.span, noun, &word, words.iter().copied());
    }
    index
}

/// Declares a choice among fixed words, and what messages call one.
macro_rules! words {
    ($choice:ident $noun:literal { $($variant:ident $word:literal,)* }) => {
        #[derive(Clone, Copy, PartialEq, Eq)]
        pub(crate) enum $choice {
            $($variant,)*
        }

        impl $choice {
            pub(crate) const WORDS: &[&str] = &[$($word),*];
        }

        impl $crate::format::Form for $choice {
            fn read(node: &$crate::tree::Node, key: &str, reader: &mut $crate::format::Reader<'_>) -> Option<Self> {
                let index = $crate::format::words::choose(node, key, $noun, Self::WORDS, reader)?;
                Some([$(Self::$variant),*][index])
            }

            fn schema() -> serde_json::Value {
                serde_json::json!({ "enum": Self::WORDS })
            }
        }
    };
}

pub(super) use words;

/// Reads the core's own choices among words.
macro_rules! core_words {
    ($($choice:ident $noun:literal,)*) => {$(
        impl Form for $choice {
            fn read(node: &Node, key: &str, reader: &mut Reader<'_>) -> Option<Self> {
                let words: Vec<_> = Self::ALL.iter().map(|word| word.name()).collect();
                choose(node, key, $noun, &words, reader).map(|index| Self::ALL[index])
            }

            fn schema() -> Json {
                json!({ "enum": Self::ALL.iter().map(|word| word.name()).collect::<Vec<_>>() })
            }
        }
    )*};
}

core_words! {
    Control "control state",
    Side "side",
    Stacking "way of stacking",
    TriggerKind "kind of trigger",
}
