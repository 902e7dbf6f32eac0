//! From a workbook to its cells. They are streamed, so a stray one in a far corner costs no more than any other.

use super::archive::{self, damaged};
use crate::diagnostic::quote;
use crate::limits;
use crate::sheet::grid::{Allowance, Cell, Kind, Refusal, Sheet};
use crate::sheet::numeral::{Mark, Numeral};
use crate::sheet::words;
use calamine::{DataRef, Reader, SheetType, Style, Xlsx};
use std::collections::BTreeMap;
use std::io::Cursor;

type Workbook<'a> = Xlsx<Cursor<&'a [u8]>>;

/// The rows and columns that a sheet has in any program.
const SIZE: (u32, u32) = (1 << 20, 1 << 14);

const UNCALCULATED: Kind = Kind::Fault(
    "the workbook holds no result for this cell's formula",
    "open it in a spreadsheet and save it; in LibreOffice, first press Ctrl+Shift+F9 to recalculate",
);

pub(in crate::sheet) fn read(bytes: &[u8], allowance: &mut Allowance) -> Result<Vec<Sheet>, Refusal> {
    let survey = archive::survey(bytes, allowance)?;
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let all = workbook.sheets_metadata().iter().filter(|sheet| sheet.typ == SheetType::WorkSheet);
    let titles = all.map(|sheet| sheet.name.clone());
    let titles: Vec<_> = titles.filter(|title| !words::is_comment(title) && !words::is_note_title(title)).collect();
    if titles.len() > limits::SHEETS {
        return Err(Refusal::too_large(format!("have at most {} sheets each", limits::SHEETS)));
    }
    let mut sheets = Vec::new();
    for title in titles {
        let mut cells = values(&mut workbook, &title, allowance)?;
        mark_uncalculated(&mut workbook, &title, survey.is_uncalculated, &mut cells, allowance)?;
        let cells = spread_merged(&mut workbook, &title, cells, allowance)?;
        if !cells.is_empty() {
            sheets.push(Sheet { title: Some(title), cells, usual_mark: None });
        }
    }
    Ok(sheets)
}

fn values(workbook: &mut Workbook<'_>, title: &str, allowance: &mut Allowance) -> Result<Vec<Cell>, Refusal> {
    let mut reader = workbook.worksheet_cells_reader(title).map_err(damaged)?;
    let (mut cells, mut percent_styles) = (Vec::new(), BTreeMap::new());
    while let Some((cell, style)) = reader.next_cell_with_style_id().map_err(damaged)? {
        let at = cell.get_position();
        if at.0 >= SIZE.0 || at.1 >= SIZE.1 {
            return Err(damaged(format!("a cell lies outside the sheet {}", quote(title))));
        }
        let mut is_percent =
            || *percent_styles.entry(style).or_insert_with(|| reader.styles().get(style).is_some_and(shows_percent));
        let cell = match cell.get_value() {
            DataRef::Empty => None,
            DataRef::String(text) => Cell::typed(at, text),
            DataRef::SharedString(text) => Cell::typed(at, text),
            DataRef::Bool(truth) => Some(Cell::new(at, truth.to_string(), Kind::Typed)),
            DataRef::Int(whole) => Some(number(at, *whole as f64, is_percent())),
            DataRef::Float(float) => Some(number(at, *float, is_percent())),
            DataRef::Error(error) => Some(Cell::new(at, error.to_string(), words::ERROR)),
            DataRef::DateTime(_) | DataRef::DateTimeIso(_) | DataRef::DurationIso(_) => {
                Some(Cell::new(at, "(a date)".into(), words::DATE))
            }
        };
        cell.map_or(Ok(()), |cell| allowance.push(&mut cells, cell))?;
    }
    Ok(cells)
}

/// With the 15 digits that a spreadsheet shows, which leaves out the noise of 0.1 + 0.2.
fn number(at: (u32, u32), float: f64, is_percent: bool) -> Cell {
    let text = match Numeral::read(&format!("{float:.14e}"), Mark::Point) {
        Some(numeral) if is_percent => numeral.shifted(2) + "%",
        Some(numeral) => numeral.shifted(0),
        None => return Cell::new(at, float.to_string(), words::ERROR),
    };
    Cell::new(at, text, Kind::Number)
}

/// A `%` in quotes or after a backslash is only a label, and does not multiply by 100.
fn shows_percent(style: &Style) -> bool {
    let code = style.number_format.as_ref().map_or("", |format| &format.format_code);
    let is_sign = |part: &str| part.match_indices('%').any(|(at, _)| !part[..at].ends_with(['\\', '_', '*']));
    code.split('"').step_by(2).any(is_sign)
}

/// Adds a fault for each formula without a result, which would otherwise pass for an empty cell or for 0.
fn mark_uncalculated(
    workbook: &mut Workbook<'_>,
    title: &str,
    distrusts_zero: bool,
    cells: &mut Vec<Cell>,
    allowance: &mut Allowance,
) -> Result<(), Refusal> {
    let mut reader = workbook.worksheet_cells_reader(title).map_err(damaged)?;
    while let Some(cell) = reader.next_cell_with_formula_metadata().map_err(damaged)? {
        let is_missing = cell.value == DataRef::Empty || distrusts_zero && cell.value == DataRef::Float(0.0);
        if cell.formula.is_some() && is_missing {
            allowance.push(cells, Cell::new(cell.pos, "(a formula)".into(), UNCALCULATED))?;
        }
    }
    Ok(())
}

/// Puts the cells in order, and gives a merged cell's value to all rows that it covers; a number's to all columns too.
fn spread_merged(
    workbook: &mut Workbook<'_>,
    title: &str,
    cells: Vec<Cell>,
    allowance: &mut Allowance,
) -> Result<Vec<Cell>, Refusal> {
    // Of two cells in one place the later stays.
    let mut by_place: BTreeMap<_, _> = cells.into_iter().map(|cell| ((cell.row, cell.column), cell)).collect();
    let last_row = by_place.last_key_value().map_or(0, |((row, _), _)| *row);
    for region in workbook.merge_cells_by_sheet_name(title).map_err(damaged)? {
        let Some(mut first) = by_place.get(&region.start).cloned() else { continue };
        let mut end = (region.end.0.min(last_row), region.end.1.min(SIZE.1 - 1));
        if first.kind == Kind::Typed && end.1 > first.column && words::truth(&first.text).is_none() {
            // A heading or a note, which is not said again in each row.
            (first.kind, end) = (Kind::Wide, region.start);
        }
        let mut copies = Vec::new();
        for (row, column) in (first.row..=end.0).flat_map(|row| (first.column..=end.1).map(move |column| (row, column)))
        {
            allowance.count(&first.text)?;
            copies.push(((row, column), Cell { row, column, ..first.clone() }));
        }
        by_place.extend(copies);
    }
    Ok(by_place.into_values().collect())
}
