//! What a report says, whatever its format. Its text is printable, and has no markup.

use crate::figure::Figure;
use serde::Serialize;

#[derive(Debug, Default)]
pub struct Document {
    pub title: String,
    /// The finding, in a sentence.
    pub summary: String,
    pub tone: Tone,
    /// What identifies the run: its file, its seed and so on.
    pub facts: Vec<(&'static str, String)>,
    pub notices: Vec<Notice>,
    pub sections: Vec<Section>,
    /// Only of a study that is a test.
    pub cases: Option<Vec<Case>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Tone {
    #[default]
    Plain,
    Faint,
    Good,
    Bad,
}

#[derive(Debug)]
pub struct Notice {
    pub title: &'static str,
    pub text: String,
    pub replay: Option<Replay>,
}

/// The command that plays one battle again.
#[derive(Clone, Debug, Serialize)]
pub struct Replay {
    #[serde(skip)]
    pub seed: String,
    pub command: String,
}

#[derive(Debug, Default)]
pub struct Section {
    pub title: String,
    /// How to read the figure.
    pub caption: String,
    pub figure: Option<Figure>,
    pub table: Option<Table>,
    /// The lines of a unified diff.
    pub diff: Vec<String>,
}

impl Section {
    pub fn new(title: impl Into<String>) -> Self {
        Self { title: title.into(), ..Self::default() }
    }

    pub fn figure(self, figure: Figure, caption: impl Into<String>) -> Self {
        if figure.is_empty() { self } else { Self { figure: Some(figure), caption: caption.into(), ..self } }
    }

    pub fn table(self, headings: &[&str], rows: impl IntoIterator<Item = Vec<Cell>>) -> Self {
        let mut table = Table::new(headings, rows.into_iter().collect());
        table.folded = self.figure.is_some() && table.rows.len() > 12;
        Self { table: Some(table).filter(|table| !table.rows.is_empty()), ..self }
    }

    /// For a table that says more than its figure.
    pub fn unfolded(self) -> Self {
        Self { table: self.table.map(|table| Table { folded: false, ..table }), ..self }
    }

    pub fn is_empty(&self) -> bool {
        self.figure.is_none() && self.table.is_none() && self.diff.is_empty()
    }
}

#[derive(Debug)]
pub struct Table {
    pub columns: Vec<Column>,
    pub rows: Vec<Vec<Cell>>,
    /// A long one starts folded, if a figure says the same.
    pub folded: bool,
}

#[derive(Debug)]
pub struct Column {
    pub heading: String,
    pub is_numeric: bool,
    pub has_intervals: bool,
}

impl Table {
    /// A column with nothing in it is left out.
    fn new(headings: &[&str], mut rows: Vec<Vec<Cell>>) -> Self {
        let mut columns = Vec::new();
        for heading in headings {
            let index = columns.len();
            if rows.iter().all(|row| matches!(row[index], Cell::Empty)) {
                rows.iter_mut().for_each(|row| drop(row.remove(index)));
            } else {
                let has_intervals = rows.iter().any(|row| matches!(row[index], Cell::Estimate { .. }));
                let is_numeric = has_intervals || rows.iter().any(|row| matches!(row[index], Cell::Number(_)));
                columns.push(Column { heading: (*heading).into(), is_numeric, has_intervals });
            }
        }
        Self { columns, rows, folded: false }
    }
}

#[derive(Debug)]
pub enum Cell {
    Empty,
    Text(String),
    Number(String),
    Estimate { value: String, interval: String },
    Verdict(String, Tone),
    Replay(Replay),
}

impl Cell {
    pub fn text(text: Option<impl ToString>) -> Self {
        text.map(|text| text.to_string()).filter(|text| !text.is_empty()).map_or(Self::Empty, Self::Text)
    }

    pub fn count(count: u64) -> Self {
        Self::Number(crate::text::grouped(count))
    }

    pub fn replay(replay: Option<Replay>) -> Self {
        replay.map_or(Self::Empty, Self::Replay)
    }
}

#[derive(Debug)]
pub struct Case {
    pub name: String,
    pub file: String,
    pub verdict: String,
    pub result: CaseResult,
    pub message: String,
    /// Lines with the figures and the command.
    pub details: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CaseResult {
    Passed,
    Failed,
    Skipped,
}
