//! From the rows under a header to a tree.

use super::cell::{CellReader, broken};
use super::grid::{Cell, Kind, Sheet};
use super::header::{self, Header, Unit};
use super::key::{Key, Step};
use super::numeral::{Habit, Mark};
use super::table::{Layout, Table};
use super::{Declared, words};
use crate::diagnostic::{Report, Span, cell_name};
use crate::document::Gaps;
use crate::syntax::{Parser, typing::Advice};
use crate::tree::{self, Entry, Node, Value};

/// A top table with the sheet's table as its one key.
pub(super) fn read(
    sheet: &Sheet,
    table: &Table,
    declared: &Declared,
    parser: &mut Parser,
    gaps: &mut Gaps,
    report: &mut Report,
) -> Option<Node> {
    let mut header = Header::find(sheet, table, declared, gaps, report)?;
    let mut rows: Vec<_> = sheet.rows().filter(|row| row[0].row > header.cells[0].row).collect();
    take_units(&mut header, rows.first().copied().unwrap_or_default());
    rows.retain(|row| !is_left_out(row, &header, table));
    let habit = habit(&rows, &header, sheet);
    let narrowest = rows.iter().filter_map(|row| row[0].fields_in_row).min();

    let (mut entries, mut items, mut settings) = (Vec::new(), Vec::new(), Vec::new());
    for row in rows {
        check_headless(row, &header, habit, report);
        if sheet.usual_mark == Some(Mark::Point) {
            check_split_number(row, narrowest.max(header.cells[0].fields_in_row), report);
        }
        let keyed = || row.iter().filter_map(|cell| Some((cell, header.columns.get(&cell.column)?)));
        if !keyed().all(|(cell, column)| parser.admit_cell(&cell.text, column.key.path.len(), cell.span, report)) {
            return None;
        }
        let leaves = |report: &mut Report| -> Vec<_> {
            let leaf = |(cell, column): (&Cell, &header::Column<'_>)| {
                let node = CellReader { key: &column.key, unit: column.unit, habit }.read(cell, report)?;
                Some(Leaf { path: column.key.path.clone(), key_span: column.header.span, node })
            };
            keyed().filter_map(leaf).collect()
        };
        let name = row.iter().find(|cell| Some(cell.column) == header.name_column && !words::is_blank(&cell.text));
        match (table.layout, name) {
            (Layout::List, _) => {
                let leaves = leaves(report);
                items.extend(leaves.first().map(|first| first.node.span).map(|span| build(leaves, 0, span, report)));
            }
            (_, None) => {
                let is_value =
                    |cell: &Cell| words::truth(&cell.text).is_some() || !matches!(habit.read(&cell.text), Ok(None));
                if let Some((cell, _)) = keyed().find(|(cell, _)| is_value(cell)) {
                    let name = cell_name(cell.row, header.name_column.unwrap_or_default());
                    report.add_hinted(
                        cell.span,
                        "this row has no name",
                        format!("write one in {name}, or # to leave the row out"),
                    );
                    gaps.add_file();
                }
            }
            (_, Some(Cell { kind: Kind::Fault(cause, cure), span, .. })) => {
                report.add_hinted(*span, cause, *cure);
                gaps.add_file();
            }
            (Layout::Settings, Some(name)) => {
                settings.extend(keyed().next().and_then(|(cell, _)| setting(name, cell, table, habit, report)));
            }
            (Layout::Definitions, Some(name)) => entries.push(definition(name, leaves(report), table, report)),
        }
    }

    let span = header.cells[0].span;
    let node = match table.layout {
        Layout::List => Node { span, value: Value::List(items) },
        Layout::Settings => build(settings, 0, span, report),
        Layout::Definitions => {
            let repeated = |later: &Entry, first: &Entry| given_twice(later.key_span, first.key_span, report);
            Node { span, value: Value::Table(tree::Table::new(entries, repeated)) }
        }
    };
    let top = tree::Table::new(vec![Entry { key: table.key.into(), key_span: span, node }], |_, _| {});
    Some(Node { span: span.part(0..0), value: Value::Table(top) })
}

/// A row without a name under the header may give units, as `%` or `ms`.
fn take_units(header: &mut Header<'_>, row: &[Cell]) {
    if header.name_column.is_some_and(|name| row.iter().all(|cell| cell.column != name)) {
        for cell in row {
            if let Some(column) = header.columns.get_mut(&cell.column) {
                column.unit = column.unit.or(Unit::named(&cell.text));
            }
        }
    }
}

/// Comments, headings, footnotes, totals, and the header once more.
fn is_left_out(row: &[Cell], header: &Header<'_>, table: &Table) -> bool {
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

fn habit(rows: &[&[Cell]], header: &Header<'_>, sheet: &Sheet) -> Habit {
    let takes_number = |key: &Key| key.shape.takes_number() || key.path.is_empty();
    let is_number = |cell: &&Cell| header.columns.get(&cell.column).is_some_and(|column| takes_number(&column.key));
    let typed = rows.iter().copied().flatten().filter(|cell| cell.kind == Kind::Typed).filter(is_number);
    Habit::of(typed.map(|cell| cell.text.as_str()), sheet.usual_mark)
}

/// A cell without a header is a note, unless it may be a value that has lost its header or slipped out of its column.
fn check_headless(row: &[Cell], header: &Header<'_>, habit: Habit, report: &mut Report) {
    let is_headless =
        |cell: &&Cell| header.cells.binary_search_by_key(&cell.column, |it| it.column).is_err_and(|index| index > 0);
    for cell in row.iter().filter(is_headless).filter(|cell| !words::is_comment(&cell.text)) {
        let follows_list = header.columns.get(&(cell.column - 1)).is_some_and(|column| column.key.shape.takes_list());
        if header.cells[0].fields_in_row.is_some_and(|fields| cell.column >= fields) {
            let hint = "put quotes round a cell that holds the separator, such as \"1,5\" or \"elite, undead\"";
            return report.add_hinted(cell.span, "this row has more cells than the header", hint);
        } else if follows_list || words::truth(&cell.text).is_some() || !matches!(habit.read(&cell.text), Ok(None)) {
            let place = cell_name(header.cells[0].row, cell.column);
            let hint = format!("write its key in {place}, or # to leave the column out");
            return report
                .add_undefined(cell.span, format!("there is no header in {place} for this value"), |_| Some(hint));
        }
    }
}

/// A bare decimal comma pushes the rest of its row to the right, which does not show if the last cell is empty.
fn check_split_number(row: &[Cell], usual_fields: Option<u32>, report: &mut Report) {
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

fn definition(name: &Cell, leaves: Vec<Leaf>, table: &Table, report: &mut Report) -> Entry {
    let key = match words::unquoted(&name.text) {
        Some(key) => key,
        None if table.key == "damage_types" && words::truth(&name.text) == Some(true) => "true".into(),
        None => name.text.clone(),
    };
    let node = match leaves.is_empty() && !table.shape.takes_table() {
        true => broken(name.span, Advice::new("this name has no value", "write one, or # before the name"), report),
        false => build(leaves, 0, name.span, report),
    };
    Entry { key, key_span: name.span, node }
}

fn setting(name: &Cell, cell: &Cell, table: &Table, habit: Habit, report: &mut Report) -> Option<Leaf> {
    let key = header::with_unit(&name.text, |text| Key::named(text, table, &Declared::default()));
    let unknown =
        |unknown| header::report_unknown(name, &unknown, table, "start a name with # to leave its row out", report);
    let (key, unit) = key.map_err(unknown).ok()?;
    let node = CellReader { key: &key, unit, habit }.read(cell, report)?;
    Some(Leaf { path: key.path, key_span: name.span, node })
}

fn given_twice(span: Span, first: Span, report: &mut Report) {
    let first = report.place(first).cell().unwrap_or_default();
    report.add(span, format!("this is given twice, first in {first}"));
}

struct Leaf {
    path: Vec<Step>,
    key_span: Span,
    node: Node,
}

/// The value that some leaves form, whose paths agree in `depth` steps. Empty places in a list are closed up.
fn build(mut leaves: Vec<Leaf>, depth: usize, first_cell: Span, report: &mut Report) -> Node {
    // A table is found again by its span, so those that start in one cell must differ.
    let span = first_cell.part(0..first_cell.range().len() + depth + 1);
    let form = |leaf: &Leaf| leaf.path.get(depth).map(|step| matches!(step, Step::Index(_)));
    let is_list = leaves.first().map_or(Some(false), form);
    if let Some(other) = leaves.iter().skip(1).find(|leaf| is_list.is_none() || form(leaf) != is_list) {
        given_twice(other.node.span, leaves[0].node.span, report);
        return Node { span, value: Value::Broken };
    }
    let Some(is_list) = is_list else { return leaves.swap_remove(0).node };

    leaves.sort_by(|a, b| a.path[depth].cmp(&b.path[depth]));
    let (mut entries, mut leaves) = (Vec::new(), leaves.into_iter().peekable());
    while let Some(first) = leaves.peek() {
        let (step, key_span, first_cell) = (first.path[depth].clone(), first.key_span, first.node.span);
        let group = std::iter::from_fn(|| leaves.next_if(|leaf| leaf.path[depth] == step)).collect();
        let key = if let Step::Key(key) = step { key } else { String::new() };
        entries.push(Entry { key, key_span, node: build(group, depth + 1, first_cell, report) });
    }
    let value = match is_list {
        true => Value::List(entries.into_iter().map(|entry| entry.node).collect()),
        false => Value::Table(tree::Table::new(entries, |_, _| {})),
    };
    Node { span, value }
}
