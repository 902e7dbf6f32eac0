//! Numbers for the names in events, so that reading one makes no string.

use std::collections::BTreeMap;

/// The bytes that a battle keeps of reasons, which may quote any text of a command.
const REASONS: usize = 256 << 10;

/// A label keeps its number for as long as its battle lives. The content bounds its names, and [`REASONS`] the rest.
#[derive(Default)]
pub(super) struct Labels {
    numbers: BTreeMap<String, u32>,
    /// From label 1 on.
    texts: Vec<String>,
    reason_bytes: usize,
}

impl Labels {
    pub(super) fn number(&mut self, text: &str) -> u32 {
        if text.is_empty() {
            return 0;
        }
        self.numbers.get(text).copied().unwrap_or_else(|| {
            self.texts.push(text.into());
            self.numbers.insert(text.into(), self.texts.len() as u32);
            self.texts.len() as u32
        })
    }

    pub(super) fn of_reason(&mut self, reason: &str) -> u32 {
        if !self.numbers.contains_key(reason) {
            if reason.len() > REASONS - self.reason_bytes {
                return self.number("the reason is only in the event's details");
            }
            self.reason_bytes += reason.len();
        }
        self.number(reason)
    }

    pub(super) fn of_cause(&mut self, cause: fracas::Cause, content: &fracas::Content) -> u32 {
        let (sort, name) = cause.sort_and_name(content);
        self.number(name.unwrap_or(sort))
    }

    pub(super) fn text(&self, number: u32) -> Option<&str> {
        number.checked_sub(1).map_or(Some(""), |index| self.texts.get(index as usize).map(String::as_str))
    }
}
