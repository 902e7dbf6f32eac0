//! The cells of a sheet, whichever kind of file they came from.

use super::{guard, numeral::Mark, words};
use crate::diagnostic::{CellRange, Report, Span};
use crate::limits;

/// Between two cells, where a message shows a row.
const BETWEEN: &str = " | ";

#[derive(Clone)]
pub(super) struct Cell {
    /// From 0.
    pub(super) row: u32,
    /// From 0.
    pub(super) column: u32,
    /// Trimmed.
    pub(super) text: String,
    pub(super) kind: Kind,
    /// The fields in its line of a CSV file, with the empty ones.
    pub(super) fields_in_row: Option<u32>,
    pub(super) span: Span,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    /// Text, which may still spell a number.
    Typed,
    /// A workbook's number, written with a point, and perhaps `%`.
    Number,
    /// Text that is merged across columns.
    Wide,
    /// A dash with spaces after it, which is how an accounting format saves 0.
    PaddedDash,
    /// What is wrong with it, and the cure. That matters only if it is under a key.
    Fault(&'static str, &'static str),
}

impl Cell {
    pub(super) fn new((row, column): (u32, u32), text: String, kind: Kind) -> Self {
        Self { row, column, text, kind, fields_in_row: None, span: Span::default() }
    }

    /// Nothing if it looks empty.
    pub(super) fn typed(at: (u32, u32), written: &str) -> Option<Self> {
        let text = written.trim_matches(|it: char| it.is_whitespace() || matches!(it, '\u{200b}' | '\u{feff}'));
        // `="007"` is how exporters keep Excel from making a number of text.
        let constant = text.strip_prefix("=\"").and_then(|rest| rest.strip_suffix('"')).filter(|it| !it.contains('"'));
        let kind = match text {
            "-" if written.ends_with(' ') => Kind::PaddedDash,
            _ if words::is_error_code(text) => words::ERROR,
            _ => Kind::Typed,
        };
        let text = constant.unwrap_or(guard::unguarded(text)).trim();
        (!text.is_empty()).then(|| Self::new(at, text.into(), kind))
    }
}

pub(super) struct Sheet {
    /// A CSV file has none.
    pub(super) title: Option<String>,
    /// By row and then by column. There is at least one, and none is empty.
    pub(super) cells: Vec<Cell>,
    /// The decimal mark that goes with the separator of a CSV file.
    pub(super) usual_mark: Option<Mark>,
}

impl Sheet {
    /// Those that are not empty.
    pub(super) fn rows(&self) -> impl Iterator<Item = &[Cell]> + Clone {
        self.cells.chunk_by(|a, b| a.row == b.row)
    }

    /// Gives the report a text with a line for each row, and each cell its place in that.
    pub(super) fn register(&mut self, file: &str, report: &mut Report) {
        let (mut text, mut ranges, mut row) = (String::new(), Vec::new(), 0);
        for cell in &self.cells {
            if cell.row > row {
                text.extend((row..cell.row).map(|_| '\n'));
            } else if !ranges.is_empty() {
                text += BETWEEN;
            }
            row = cell.row;
            let start = text.len();
            text += &cell.text.replace(['\n', '\r'], " ");
            ranges.push(CellRange { bytes: start..text.len(), column: cell.column });
        }
        let whole = report.add_sheet(file, self.title.as_deref(), text, ranges.clone());
        self.cells.iter_mut().zip(ranges).for_each(|(cell, range)| cell.span = whole.part(range.bytes));
    }
}

/// Why a whole file cannot be read. The cause follows the file's name.
pub(super) struct Refusal {
    pub(super) cause: String,
    pub(super) cure: String,
}

impl Refusal {
    pub(super) fn new(cause: impl Into<String>, cure: impl Into<String>) -> Self {
        Self { cause: cause.into(), cure: cure.into() }
    }

    pub(super) fn too_large(most: String) -> Self {
        Self::new(
            format!("is too large: a battle's spreadsheets {most}"),
            "keep the game's tables in a file of their own",
        )
    }
}

/// What the spreadsheets of one battle have cost so far.
#[derive(Default)]
pub(crate) struct Allowance {
    cells: usize,
    text: usize,
    #[cfg(feature = "xlsx")]
    pub(super) unpacked: usize,
}

impl Allowance {
    /// Adds a cell to a sheet's. An empty row above it takes a byte of the text that messages show.
    pub(super) fn push(&mut self, cells: &mut Vec<Cell>, cell: Cell) -> Result<(), Refusal> {
        self.text += cell.row.saturating_sub(cells.last().map_or(0, |last| last.row)) as usize;
        self.count(&cell.text)?;
        cells.push(cell);
        Ok(())
    }

    /// A workbook can repeat a long text in any number of cells, so the size of its file bounds nothing.
    pub(super) fn count(&mut self, text: &str) -> Result<(), Refusal> {
        self.cells += 1;
        self.text += text.len();
        if self.cells > limits::CELLS {
            Err(Refusal::too_large(format!("fill at most {} cells", limits::CELLS)))
        } else if self.text > limits::BYTES {
            Err(Refusal::too_large(format!("hold at most {} MiB of text", limits::BYTES >> 20)))
        } else {
            Ok(())
        }
    }
}
