//! Changes one value of a spreadsheet, in the manner in which its cell was written.

use super::delimited::Delimited;
use super::export::spelling::{Speller, toml, toml_key};
use super::export::{Part, Written};
use super::grid::{Cell, Sheet};
use super::header::{self, Header};
use super::key::{Key, Step};
use super::numeral::{Habit, Mark, Numeral};
use super::table::{Layout, Table};
use super::{Allowance, Book, Declared, csv_text, words};
use crate::diagnostic::{Report, Severity, cell_name, printable};
use crate::document::Gaps;
use crate::tree::{Node, Value};
use std::collections::BTreeMap;
use std::ops::Range;
use std::path::Path;

/// An assignment, and where the files have the last value on its path.
pub(crate) struct Change<'a> {
    pub(crate) root: &'a Node,
    pub(crate) path: &'a [String],
    /// The end of the path, which the files lack.
    pub(crate) missing: &'a [String],
    pub(crate) sheet: Option<&'a str>,
    pub(crate) span: Option<Range<usize>>,
    pub(crate) value: &'a Node,
}

impl Change<'_> {
    pub(crate) fn is_given_by(&self, node: &Node) -> bool {
        toml(node) == toml(self.value)
    }
}

pub(crate) struct Rewrite<'a> {
    file: &'a Path,
    bytes: &'a [u8],
    title: Option<String>,
    at: (u32, u32),
    /// The likeliest first.
    spellings: Vec<Written>,
    /// What a new column or row needs beside the value.
    others: BTreeMap<(u32, u32), String>,
    mark: Mark,
}

impl<'a> Rewrite<'a> {
    pub(crate) fn new(file: &'a Path, bytes: &'a [u8], change: &Change<'_>) -> Option<Self> {
        let (span, report) = (change.span.clone()?, &mut Report::new(Severity::Error, Vec::new()));
        let mut declared = Declared::default();
        declared.add(change.root);
        let book = Book::open(file, bytes, &mut Allowance::default(), report)?;
        let mut tables = book.tables(&declared, &mut Gaps::default(), report).into_iter();
        let (sheet, table) =
            tables.find(|(sheet, _)| sheet.title.as_deref().map(printable).as_deref() == change.sheet)?;
        let cell = sheet.cells.iter().rfind(|cell| cell.span.range().start <= span.start)?;
        let within = span.start - cell.span.range().start..span.end - cell.span.range().start;

        let (literal, mut others) = (toml(change.value), BTreeMap::new());
        let spliced = |range: Range<usize>, text: &str| {
            Some(vec![Written::Text(format!("{}{text}{}", cell.text.get(..range.start)?, cell.text.get(range.end..)?))])
        };
        let is_in_a_row = within.end > cell.text.len();
        let (at, spellings) = match change.missing {
            [] if within == (0..cell.text.len()) => ((cell.row, cell.column), spellings(change.value, &cell.text)),
            [] => ((cell.row, cell.column), spliced(within, &literal)?),
            _ if is_in_a_row => {
                let at = empty_cell(sheet, &table, &declared, cell, change.path, &mut others)?;
                let neighbour = sheet.cells.iter().rfind(|other| other.column == at.1);
                (at, spellings(change.value, neighbour.map_or("", |cell| &cell.text)))
            }
            keys => {
                let key = keys.iter().map(|key| toml_key(key)).collect::<Vec<_>>().join(".");
                let comma = if cell.text.get(within.clone())?.contains('=') { "," } else { "" };
                (
                    (cell.row, cell.column),
                    spliced(within.start + 1..within.start + 1, &format!(" {key} = {literal}{comma}"))?,
                )
            }
        };
        let seen = Habit::of(sheet.cells.iter().map(|cell| (cell.column, cell.text.as_str())), sheet.usual_mark).seen();
        let mark = seen.or(sheet.usual_mark).unwrap_or(Mark::Point);
        Some(Self { file, bytes, title: sheet.title.clone(), at, spellings, others, mark })
    }

    /// The file's bytes with each spelling.
    pub(crate) fn attempts(&self) -> impl Iterator<Item = Result<Vec<u8>, String>> {
        self.spellings.iter().map(|written| match &self.title {
            None => self.in_csv(written).ok_or_else(|| self.by_hand("the file cannot be read")),
            #[cfg(feature = "xlsx")]
            Some(title) if self.others.is_empty() => {
                super::xlsx::put(self.bytes, title, self.at, written).map_err(|why| self.by_hand(why))
            }
            Some(_) => Err(self.by_hand("Fracas adds no column or row to a workbook")),
        })
    }

    fn in_csv(&self, written: &Written) -> Option<Vec<u8>> {
        let file = Delimited::decode(self.bytes, Table::of_file(self.file).as_ref()).ok()?;
        let text = match written {
            Written::Text(text) => csv_text(text).into(),
            other => self.typed(other),
        };
        Some(file.with(self.others.clone().into_iter().chain([(self.at, text)]).collect()))
    }

    fn typed(&self, written: &Written) -> String {
        match written {
            Written::Number(digits) => digits.replace('.', &self.mark.sign().to_string()),
            Written::Truth(truth) => truth.to_string(),
            Written::Text(text) => text.clone(),
        }
    }

    /// A cause, and what to type where.
    pub(crate) fn by_hand(&self, cause: &str) -> String {
        let value = (self.at, self.typed(&self.spellings[0]));
        let cells = self.others.clone().into_iter().filter(|(_, text)| !text.is_empty()).chain([value]);
        let cells: Vec<_> = cells.map(|(at, text)| format!("{text} in cell {}", cell_name(at.0, at.1))).collect();
        let sheet = self.title.as_ref().map_or(String::new(), |title| format!("sheet {title} of "));
        format!("{cause}: type {} of {sheet}{}", cells.join(" and "), self.file.display())
    }
}

/// The ways to write a value in a cell like `old`.
fn spellings(value: &Node, old: &str) -> Vec<Written> {
    let literal = toml(value);
    match (&value.value, Numeral::read(&literal, Mark::Point)) {
        (Value::Bool(truth), _) => vec![Written::Truth(*truth)],
        (Value::Text(text), _) => vec![Written::Text(text.clone()), Written::Text(literal)],
        (_, Some(numeral)) => {
            let percents =
                [2, 0].map(|places| numeral.shifted(places) + "%").into_iter().filter(|_| old.ends_with('%'));
            let plain = [0, 2, 3].map(|places| numeral.shifted(places));
            // A further decimal can be what tells the sheet's decimal mark from its sign for thousands.
            let padded = plain.clone().map(|digits| if digits.contains('.') { digits + "0" } else { digits + ".0" });
            percents.chain(plain).chain(padded).chain([numeral.shifted(2) + "%"]).map(Written::Number).collect()
        }
        _ => vec![Written::Text(literal)],
    }
}

/// The place for a key that the row of `cell` leaves out. What a new column or row needs goes to `others`.
fn empty_cell(
    sheet: &Sheet,
    table: &Table,
    declared: &Declared,
    cell: &Cell,
    path: &[String],
    others: &mut BTreeMap<(u32, u32), String>,
) -> Option<(u32, u32)> {
    let report = &mut Report::new(Severity::Error, Vec::new());
    report.mute();
    let header = Header::find(sheet, table, declared, &mut Gaps::default(), report)?;
    let keys = path.get(if table.layout == Layout::Settings { 1 } else { 2 }..)?;
    let parts: Vec<_> = keys.iter().map(|key| key.parse().map_or(Part::Key(key), Part::Index)).collect();
    let title = Speller { table, declared }.header(&parts);
    let wanted: Vec<Step> = Key::named(&title, table, declared).ok()?.path;
    let column_of = |path: &[Step]| {
        let mut titles = header.cells.iter().filter(|cell| Some(cell.column) != header.name_column);
        titles
            .find(|cell| header::column_key(&cell.text, table, declared).is_ok_and(|(key, _)| key.path == path))
            .map(|cell| cell.column)
    };

    if table.layout == Layout::Settings {
        let (name_column, last) = (header.name_column?, sheet.cells.last()?.row);
        let own = sheet.cells.iter().find(|cell| cell.column == name_column && words::is_same(&cell.text, &title));
        if own.is_none() {
            others.insert((last + 1, name_column), title);
        }
        return Some((own.map_or(last + 1, |cell| cell.row), column_of(&[])?));
    }
    let column = column_of(&wanted).unwrap_or_else(|| {
        let column = sheet.cells.iter().map(|cell| cell.column + 1).max().unwrap_or_default();
        others.extend(
            sheet
                .rows()
                .map(|row| row[0].row)
                .filter(|&row| row > header.cells[0].row)
                .map(|row| ((row, column), String::new())),
        );
        others.insert((header.cells[0].row, column), title);
        column
    });
    Some((cell.row, column))
}

/// The text for a diff: a CSV file's own, or a line for each row of a workbook.
pub(crate) fn shown(file: &Path, bytes: &[u8]) -> String {
    let book = Book::open(file, bytes, &mut Allowance::default(), &mut Report::new(Severity::Error, Vec::new()));
    let mut text = String::new();
    for sheet in book.iter().flat_map(|book| &book.sheets) {
        let Some(title) = &sheet.title else {
            return Delimited::decode(bytes, None).map(|file| file.text).unwrap_or_default();
        };
        for row in sheet.rows() {
            let cells: Vec<_> = row.iter().map(|cell| cell.text.as_str()).collect();
            text += &(printable(&format!("{title}, row {}: {}", row[0].row + 1, cells.join(" | "))) + "\n");
        }
    }
    text
}
