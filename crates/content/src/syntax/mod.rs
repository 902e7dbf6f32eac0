//! From bytes to a tree, or to the cause why they are neither TOML nor JSON.

pub(crate) mod encoding;
mod gauge;
mod json;
mod salvage;
mod slips;
mod toml;
pub(crate) mod typing;

pub(crate) use self::toml::parse_value;
pub(crate) use encoding::Encoding;

use crate::diagnostic::{Report, Span};
use crate::tree::Node;
use std::num::IntErrorKind;

/// Bundles store the numbers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Syntax {
    Toml = 0,
    Json = 1,
    /// CSV or XLSX, which the module `sheet` reads.
    Sheet = 2,
}

pub(crate) struct Parsed {
    /// The file's top table.
    pub(crate) root: Node,
    /// The text that syntax errors have kept out of it.
    pub(crate) unread: Option<String>,
}

/// Parses files, and holds them all to one set of limits.
#[derive(Default)]
pub(crate) struct Parser {
    gauge: gauge::Gauge,
}

impl Parser {
    /// `claimed` is what the file's name or the caller says, which its text can overrule.
    pub(crate) fn parse(&mut self, name: &str, bytes: &[u8], claimed: Syntax, report: &mut Report) -> Option<Parsed> {
        let (source, whole) = encoding::decode(name, bytes, report)?;
        let text = source.text.as_str();
        if text.trim().is_empty() {
            report.add_hinted(
                whole.part(0..0),
                "the file is empty",
                "was it saved? `fracas new` writes a first battle",
            );
            return None;
        }
        match recognize(text, claimed) {
            Syntax::Toml if self.gauge.admit(toml::costs(text), whole, report) => toml::parse(text, whole, report),
            Syntax::Json if self.gauge.admit(json::costs(text), whole, report) => {
                json::parse(text, whole, report).map(|root| Parsed { root, unread: None })
            }
            _ => None,
        }
    }

    /// Whether a cell, whose header has so many keys, stays within the limits. If not, that is reported.
    pub(crate) fn admit_cell(&mut self, text: &str, keys: usize, span: Span, report: &mut Report) -> bool {
        let header = gauge::Cost { offset: 0, depth: 0, tables: keys.saturating_sub(1) };
        self.gauge.admit(std::iter::once(header).chain(toml::costs(text)), span, report)
    }
}

/// No TOML starts with `{`, and no JSON with a `[header]` or a `key =`.
fn recognize(text: &str, claimed: Syntax) -> Syntax {
    if json::starts_as_object(text) {
        return Syntax::Json;
    }
    let first = text.lines().map(str::trim).find(|line| !line.is_empty() && !line.starts_with('#')).unwrap_or_default();
    let is_header = first.starts_with('[') && first.trim_start_matches('[').starts_with(char::is_alphabetic);
    let is_setting = first.starts_with(char::is_alphabetic) && first.contains('=');
    if is_header || is_setting { Syntax::Toml } else { claimed }
}

/// A whole number in decimal. One that is too large for any key stays so.
fn decimal(digits: &str, radix: u32) -> String {
    match i128::from_str_radix(digits, radix) {
        Ok(number) => number.to_string(),
        Err(error) if matches!(error.kind(), IntErrorKind::PosOverflow | IntErrorKind::NegOverflow) => {
            i128::MAX.to_string()
        }
        Err(_) => "a prefix without digits".into(),
    }
}

/// In quotes that both TOML and JSON read. Only TOML needs the escape for DEL.
pub(crate) fn quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string().replace('\x7f', "\\u007f")
}
