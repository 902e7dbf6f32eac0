//! Tells the rows and cells that are only for people from those that hold values, so that no value is dropped unseen.

use super::grid::{Cell, Kind};
use super::header::Header;
use super::numeral::Habit;
use super::table::{Layout, Table};
use super::words;
use crate::diagnostic::{Report, cell_name};

/// Comments, headings, footnotes, totals, and the header once more.
pub(super) fn is_left_out(row: &[Cell], header: &Header<'_>, table: &Table) -> bool {
    let name = row.iter().find(|cell| header.name_column.is_none_or(|name| cell.column == name));
    let Some(name) = name.filter(|name| !matches!(name.kind, Kind::Fault(..))) else { return false };
    let is_alone = row.len() == 1
        && header.cells.len() > 1
        && (table.layout != Layout::List || !name.text.contains(['"', '{', '[']));
    words::is_comment(&name.text)
        || is_alone && (name.kind == Kind::Wide || is_remark(&name.text))
        || is_total(&name.text, table)
        || row.iter().map(|cell| &cell.text).eq(header.cells.iter().map(|cell| &cell.text))
}

pub(super) fn is_remark(text: &str) -> bool {
    words::is_prose(text) && !text.starts_with('"')
}

/// A counter or a formula may well be called so.
pub(super) fn is_total(name: &str, table: &Table) -> bool {
    table.has_names() && table.key != "counters" && words::is_total(name)
}

/// A cell without a header is a note, unless it may be a value that has lost its header or slipped out of its column.
pub(super) fn check_headless(row: &[Cell], header: &Header<'_>, habit: Habit, report: &mut Report) {
    let is_headless =
        |cell: &&Cell| header.cells.binary_search_by_key(&cell.column, |it| it.column).is_err_and(|index| index > 0);
    for cell in row.iter().filter(is_headless).filter(|cell| !words::is_comment(&cell.text)) {
        let follows_list = header.columns.get(&(cell.column - 1)).is_some_and(|column| column.key.shape.takes_list());
        if header.cells[0].fields_in_row.is_some_and(|fields| cell.column >= fields) {
            let hint = "put quotes round a cell that holds the separator, such as \"1,5\" or \"elite, undead\"";
            return report.add_hinted(cell.span, "this row has more cells than the header", hint);
        } else if follows_list || is_figure(cell, habit) {
            let place = cell_name(header.cells[0].row, cell.column);
            let hint = format!("write its key in {place}, or # to leave the column out");
            return report
                .add_undefined(cell.span, format!("there is no header in {place} for this value"), |_| Some(hint));
        }
    }
}

/// A bare decimal comma pushes the rest of its row to the right, which does not show if the last cell is empty.
pub(super) fn check_split_number(row: &[Cell], usual_fields: Option<u32>, report: &mut Report) {
    let is_digits = |cell: &Cell| cell.text.trim_start_matches('-').bytes().all(|byte| byte.is_ascii_digit());
    let fits = row.last().map(|last| last.column) < usual_fields;
    if let Some([whole, _]) =
        row.array_windows().find(|[a, b]| a.column + 1 == b.column && is_digits(a) && is_digits(b))
        && fits
        && row[0].fields_in_row > usual_fields
    {
        let hint = "put quotes round a number with a comma, or delete the comma at the row's end";
        report.add_hinted(whole.span, "this row has more commas than the others", hint);
    }
}

/// Whether a row without a name is reported. The one under the header may describe the columns, and those below the
/// last definition often hold empty tick boxes, or formulas that give 0.
pub(super) fn check_nameless(
    row: &[Cell],
    header: &Header<'_>,
    is_first: bool,
    habit: Habit,
    report: &mut Report,
) -> bool {
    let is_value = |cell: &&Cell| {
        let Some(column) = header.columns.get(&cell.column) else { return false };
        let is_nothing = words::truth(&cell.text) == Some(false)
            || habit.read(&cell.text).is_ok_and(|number| number.is_some_and(|number| number.shifted(0) == "0"));
        let takes_words = column.key.shape.takes_text() || column.key.shape.takes_list();
        let is_words = cell.kind == Kind::Typed && !words::is_blank(&cell.text) && !words::is_comment(&cell.text);
        let is_entry =
            is_words && takes_words && !is_first && (cell.text.starts_with(['{', '[']) || !is_remark(&cell.text));
        !is_nothing && (is_figure(cell, habit) || is_entry)
    };
    let Some(cell) = row.iter().find(is_value) else { return false };
    let name = cell_name(cell.row, header.name_column.unwrap_or_default());
    report.add_hinted(cell.span, "this row has no name", format!("write one in {name}, or # to leave the row out"));
    true
}

/// A number or a truth.
fn is_figure(cell: &Cell, habit: Habit) -> bool {
    words::truth(&cell.text).is_some() || !matches!(habit.read(&cell.text), Ok(None))
}
