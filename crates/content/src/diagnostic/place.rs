//! The texts that were read, and places in them.

use super::render::printable;
use std::fmt;
use std::ops::Range;
use std::sync::{Arc, OnceLock};

/// A file or an override, decoded, with `\n` between its lines. A sheet is shown with a line for each row.
pub(crate) struct Source {
    pub(crate) name: String,
    pub(crate) text: String,
    pub(super) sheet: Option<String>,
    /// In order. Only a spreadsheet has any.
    pub(super) cells: Vec<CellRange>,
    line_starts: OnceLock<Vec<u32>>,
}

/// Where a cell is in the text of its sheet.
#[derive(Clone)]
pub(crate) struct CellRange {
    pub(crate) bytes: Range<usize>,
    /// From 0.
    pub(crate) column: u32,
}

/// `B7` for row 6 and column 1.
pub(crate) fn cell_name(row: u32, column: u32) -> String {
    let places = std::iter::successors(Some(column), |rest| (rest / 26).checked_sub(1));
    let letters: Vec<_> = places.map(|rest| char::from(b'A' + (rest % 26) as u8)).collect();
    format!("{}{}", String::from_iter(letters.iter().rev()), u64::from(row) + 1)
}

impl Source {
    pub(super) fn new(name: &str, text: String) -> Self {
        Self { name: printable(name), text, sheet: None, cells: Vec::new(), line_starts: OnceLock::new() }
    }

    fn cell_at(&self, offset: usize) -> Option<&CellRange> {
        self.cells.get(self.cells.partition_point(|cell| cell.bytes.start <= offset).saturating_sub(1))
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

/// Where something is written. `Display` gives `file:line:column`, or `game.xlsx, sheet Units, cell B7`.
#[derive(Clone)]
pub struct Place {
    source: Arc<Source>,
    range: Range<usize>,
}

impl Place {
    pub(super) fn new(source: Arc<Source>, span: Span) -> Self {
        let start = source.text.floor_char_boundary(span.start as usize);
        let cell_end = source.cell_at(start).map_or(usize::MAX, |cell| cell.bytes.end);
        let end = source.text.ceil_char_boundary(cell_end.min(span.end as usize)).max(start);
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

    /// The column, from 1: in characters, or in a spreadsheet in cells.
    pub fn column(&self) -> usize {
        let cell = self.source.cell_at(self.range.start);
        cell.map_or_else(|| self.split_line()[0].chars().count(), |cell| cell.column as usize) + 1
    }

    /// The sheet, in a workbook.
    pub fn sheet(&self) -> Option<&str> {
        self.source.sheet.as_deref()
    }

    /// The cell, such as `B7`, in a spreadsheet.
    pub fn cell(&self) -> Option<String> {
        self.source.cell_at(self.range.start).map(|cell| cell_name(self.line() as u32 - 1, cell.column))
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
        match (self.sheet(), self.cell()) {
            (Some(sheet), Some(cell)) => write!(f, "{}, sheet {sheet}, cell {cell}", self.file()),
            (None, Some(cell)) => write!(f, "{}, cell {cell}", self.file()),
            (_, None) => write!(f, "{}:{}:{}", self.file(), self.line(), self.column()),
        }
    }
}

impl fmt::Debug for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
