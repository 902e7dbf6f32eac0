//! The texts that were read, and places in them.

use super::render::printable;
use std::fmt;
use std::ops::Range;
use std::sync::{Arc, OnceLock};

/// A file or an override, decoded, with `\n` between its lines.
pub(crate) struct Source {
    pub(crate) name: String,
    pub(crate) text: String,
    line_starts: OnceLock<Vec<u32>>,
}

impl Source {
    pub(super) fn new(name: &str, text: String) -> Self {
        Self { name: printable(name), text, line_starts: OnceLock::new() }
    }

    fn line_starts(&self) -> &[u32] {
        let after_breaks = self.text.match_indices('\n').map(|(offset, _)| offset as u32 + 1);
        self.line_starts.get_or_init(|| std::iter::once(0).chain(after_breaks).collect())
    }
}

/// Bytes of one of a [`Report`](super::Report)'s sources.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Span {
    pub(super) source: u32,
    pub(super) start: u32,
    pub(super) end: u32,
}

impl Span {
    /// A part of it, counted from its start.
    pub(crate) fn part(self, range: Range<usize>) -> Self {
        Self { start: self.start + range.start as u32, end: self.start + range.end as u32, ..self }
    }

    pub(crate) fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

/// Where something is written. `Display` gives `file:line:column`.
#[derive(Clone)]
pub struct Place {
    source: Arc<Source>,
    range: Range<usize>,
}

impl Place {
    pub(super) fn new(source: Arc<Source>, span: Span) -> Self {
        let start = source.text.floor_char_boundary(span.start as usize);
        let end = source.text.ceil_char_boundary(span.end as usize).max(start);
        Self { source, range: start..end }
    }

    /// The file's name, or `--set` for an override.
    pub fn file(&self) -> &str {
        &self.source.name
    }

    /// The line, from 1.
    pub fn line(&self) -> usize {
        self.source.line_starts().partition_point(|&start| start as usize <= self.range.start)
    }

    /// The column, in characters from 1.
    pub fn column(&self) -> usize {
        self.split_line()[0].chars().count() + 1
    }

    /// Its first line: the text before it, its own, and the text after it.
    pub(super) fn split_line(&self) -> [&str; 3] {
        let (text, starts, line) = (&self.source.text, self.source.line_starts(), self.line());
        let line_end = starts.get(line).map_or(text.len(), |&next| next as usize - 1);
        let (start, end) = (self.range.start, self.range.end.min(line_end));
        [&text[starts[line - 1] as usize..start], &text[start..end], &text[end..line_end]]
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}:{}", self.file(), self.line(), self.column())
    }
}

impl fmt::Debug for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
