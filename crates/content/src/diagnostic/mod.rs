//! Errors and warnings: where they point, how they are gathered and how they are shown.

mod place;
mod render;
mod report;
mod spelling;

pub use place::Place;
pub(crate) use place::{CellRange, Source, Span, cell_name};
pub use render::is_unprintable;
pub(crate) use render::{printable, quote};
pub(crate) use report::Report;
pub(crate) use spelling::{choices, fold, is_one_slip_from, listed};

use std::fmt;

/// How much a [`Diagnostic`] matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Severity {
    /// The file does not load, or a check does not hold.
    Error,
    /// Legal, but surely not what was meant.
    Warning,
}

impl Severity {
    /// As in JSON: `error` or `warning`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Error => "error",
            Self::Warning => "warning",
        }
    }
}

/// One error or warning. `Display` shows it with its line of the file.
///
/// Control characters from a file are escaped in all of its texts, so they are safe to print.
#[derive(Clone, Debug)]
pub struct Diagnostic {
    severity: Severity,
    message: String,
    hint: Option<String>,
    place: Option<Place>,
    missing_file: Option<String>,
}

impl Diagnostic {
    /// An error that points at no place.
    pub fn error(message: impl AsRef<str>) -> Self {
        Self::new(Severity::Error, message.as_ref())
    }

    /// A warning that points at no place.
    pub fn warning(message: impl AsRef<str>) -> Self {
        Self::new(Severity::Warning, message.as_ref())
    }

    fn new(severity: Severity, message: &str) -> Self {
        Self { severity, message: render::printable(message), hint: None, place: None, missing_file: None }
    }

    /// Points it at a place, such as that of a [`Check`](crate::Check).
    #[must_use]
    pub fn at(self, place: &Place) -> Self {
        Self { place: Some(place.clone()), ..self }
    }

    /// Adds advice, which is shown under the place.
    #[must_use]
    pub fn with_hint(self, hint: impl AsRef<str>) -> Self {
        Self { hint: Some(render::printable(hint.as_ref())), ..self }
    }

    /// Whether it is an error or a warning.
    pub fn severity(&self) -> Severity {
        self.severity
    }

    /// What is wrong, in one line.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// What to do about it, such as the nearest known name.
    pub fn hint(&self) -> Option<&str> {
        self.hint.as_deref()
    }

    /// The file's name, or `--set` for an override. There is none when the first file cannot be opened.
    pub fn file(&self) -> Option<&str> {
        self.place.as_ref().map(Place::file)
    }

    /// The line, from 1.
    pub fn line(&self) -> Option<usize> {
        self.place.as_ref().map(Place::line)
    }

    /// The column, in characters from 1.
    pub fn column(&self) -> Option<usize> {
        self.place.as_ref().map(Place::column)
    }

    /// The sheet, in a workbook.
    pub fn sheet(&self) -> Option<&str> {
        self.place.as_ref()?.sheet()
    }

    /// The cell, such as `B7`, in a spreadsheet. Its row and column are then the line and the column.
    pub fn cell(&self) -> Option<String> {
        self.place.as_ref()?.cell()
    }

    /// If it tells of a file that is not there: the path under which [`Loader::file`](crate::Loader::file) can supply it.
    /// So a game whose files are in a pack or on the web can fetch them as they are asked for.
    pub fn missing_file(&self) -> Option<&str> {
        self.missing_file.as_deref()
    }

    /// The message, the place, the line's text and the hint, with no line break at the end.
    pub fn render(&self) -> String {
        render::plain(self)
    }

    /// As [`render`](Self::render), with ANSI colours for a terminal.
    pub fn render_colored(&self) -> String {
        render::colored(self)
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.render())
    }
}

/// Every reason why a file does not load. `Display` and `Debug` both show them all.
#[derive(Clone)]
pub struct LoadError {
    diagnostics: Vec<Diagnostic>,
    omitted: usize,
}

impl LoadError {
    /// The errors, by file and line: at least one, and at most [`limits::DIAGNOSTICS`](crate::limits::DIAGNOSTICS).
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.diagnostics
    }

    /// How many more errors were found.
    pub fn omitted(&self) -> usize {
        self.omitted
    }

    /// As `Display`, with ANSI colours for a terminal.
    pub fn render_colored(&self) -> String {
        self.render_each(Diagnostic::render_colored)
    }

    fn render_each(&self, render: fn(&Diagnostic) -> String) -> String {
        let rest = (self.omitted > 0).then(|| Diagnostic::error(format!("and {} more, not shown", self.omitted)));
        self.diagnostics.iter().chain(&rest).map(render).collect::<Vec<_>>().join("\n\n")
    }
}

impl fmt::Display for LoadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.render_each(Diagnostic::render))
    }
}

impl fmt::Debug for LoadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the battle does not load\n\n{self}")
    }
}

impl std::error::Error for LoadError {}
