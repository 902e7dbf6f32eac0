//! From a formula's text to the core's tree, with every name checked where it stands.

mod names;
mod parser;
mod scope;
mod token;
mod vocabulary;

pub(crate) use names::SUBJECTS;
pub(crate) use scope::{ChangedStat, Context, Scope};
pub(crate) use vocabulary::{Body, Label, LabelSort, Notes, Usage, Vocabulary};

use crate::diagnostic::{Report, Span};
use crate::limits;
use fracas_core::Expression;
use std::ops::Range;

/// A formula, or a part of one.
#[derive(Clone)]
pub(crate) struct Term {
    pub(crate) expression: Expression,
    depth: usize,
}

impl Term {
    pub(crate) const fn leaf(expression: Expression) -> Self {
        Self { expression, depth: 1 }
    }
}

/// Parses the text of the value at `span`. It reports every unknown name, up to the first error of syntax.
pub(crate) fn parse(
    text: &str,
    span: Span,
    scope: Scope<'_>,
    vocabulary: &Vocabulary<'_>,
    notes: &mut Notes,
    report: &mut Report,
) -> Option<Term> {
    if text.chars().nth(limits::FORMULA_LENGTH).is_some() {
        report.add(span, format!("a formula has at most {} characters", limits::FORMULA_LENGTH));
        return None;
    }
    let places = &Places::new(text, report.text(span), span);
    let tokens = &token::split(text, places, report)?;
    parser::Parser { text, tokens, next: 0, nesting: 0, is_sound: true, places, scope, vocabulary, notes, report }
        .formula()
}

/// Whether a formula can speak of something by this name, without quotes.
pub(crate) fn is_word(name: &str) -> bool {
    token::is_word(name) && !["and", "or", "not"].contains(&name)
}

/// Finds the characters of a formula in its file, where they are in quotes and may be escaped.
struct Places {
    span: Span,
    /// For each byte of the formula and for its end, the offset in `span`. Empty if that cannot be told.
    offsets: Vec<usize>,
}

impl Places {
    fn new(text: &str, written: &str, span: Span) -> Self {
        Self { span, offsets: Self::offsets(text, written).unwrap_or_default() }
    }

    fn offsets(text: &str, written: &str) -> Option<Vec<usize>> {
        if text == written {
            return Some((0..=text.len()).collect());
        }
        let opener =
            ["\"\"\"\n", "'''\n", "\"\"\"", "'''", "\"", "'"].into_iter().find(|&mark| written.starts_with(mark))?;
        let mut rest = &written[opener.len()..];
        let mut offsets = Vec::with_capacity(text.len() + 1);
        for character in text.chars() {
            // A backslash at the end of a line joins it to the next.
            while opener.starts_with('"') && rest.starts_with('\\') && rest[1..].starts_with(char::is_whitespace) {
                rest = rest[1..].trim_start();
            }
            offsets.extend(std::iter::repeat_n(written.len() - rest.len(), character.len_utf8()));
            let length = match rest.as_bytes() {
                [b'\\', b'u', ..] if character.len_utf16() == 2 => 12,
                [b'\\', b'u', ..] if opener.starts_with('"') => 6,
                [b'\\', b'U', ..] if opener.starts_with('"') => 10,
                [b'\\', b'x', ..] if opener.starts_with('"') => 4,
                [b'\\', ..] if opener.starts_with('"') => 2,
                _ => rest.starts_with(character).then_some(character.len_utf8())?,
            };
            rest = rest.get(length..)?;
        }
        offsets.push(written.len() - rest.len());
        Some(offsets)
    }

    fn span(&self, range: Range<usize>) -> Span {
        match (self.offsets.get(range.start), self.offsets.get(range.end)) {
            (Some(&start), Some(&end)) => self.span.part(start..end),
            _ => self.span,
        }
    }
}
