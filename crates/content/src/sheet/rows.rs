//! From the rows under a header to a tree.

use super::cell::{CellReader, broken};
use super::grid::{Cell, Kind, Sheet};
use super::header::{self, Header, Unit};
use super::key::Key;
use super::nesting::{Leaf, build, given_twice};
use super::numeral::{Habit, Mark};
use super::strays::{check_headless, check_nameless, check_split_number, is_left_out};
use super::table::{Layout, Table};
use super::{Declared, words};
use crate::diagnostic::{Report, quote};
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
    let first_row = rows.first().map(|row| row[0].row);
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
                if check_nameless(row, &header, Some(row[0].row) == first_row, habit, report) {
                    gaps.add_file();
                }
            }
            (_, Some(Cell { kind: Kind::Fault(cause, cure), span, .. })) => {
                report.add_hinted(*span, cause, *cure);
                gaps.add_file();
            }
            (Layout::Settings, Some(name)) => {
                settings.extend(
                    keyed().next().and_then(|(cell, column)| setting(name, cell, column.unit, table, habit, report)),
                );
            }
            (Layout::Definitions, Some(name)) => {
                entries.push(definition(name, leaves(report), table, declared, report))
            }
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
            // A longer text describes its column.
            if let Some(column) = header.columns.get_mut(&cell.column).filter(|_| cell.text.split(' ').count() < 3) {
                column.unit = column.unit.or(Unit::named(&cell.text));
            }
        }
    }
}

fn habit(rows: &[&[Cell]], header: &Header<'_>, sheet: &Sheet) -> Habit {
    let takes_number = |key: &Key| key.shape.takes_number() || key.path.is_empty();
    let is_number = |cell: &&Cell| header.columns.get(&cell.column).is_some_and(|column| takes_number(&column.key));
    let typed = rows.iter().copied().flatten().filter(|cell| cell.kind == Kind::Typed).filter(is_number);
    Habit::of(typed.map(|cell| (cell.column, cell.text.as_str())), sheet.usual_mark)
}

fn definition(name: &Cell, leaves: Vec<Leaf>, table: &Table, declared: &Declared, report: &mut Report) -> Entry {
    let key = match words::unquoted(&name.text) {
        Some(key) => key,
        None if table.key == "damage_types" && words::truth(&name.text) == Some(true) => "true".into(),
        // A spreadsheet gives a typed word a capital, and the row would then change nothing.
        None => match declared.other_spelling(table.key, &name.text) {
            Some(other) => {
                let message = format!("{} is spelt {} in another file", quote(&name.text), quote(other));
                report.add_hinted(name.span, message, "spell it the same, or put it in quotes to define another");
                other.into()
            }
            None => name.text.clone(),
        },
    };
    let node = match leaves.is_empty() && !table.shape.takes_table() {
        true => broken(name.span, Advice::new("this name has no value", "write one, or # before the name"), report),
        false => build(leaves, 0, name.span, report),
    };
    Entry { key, key_span: name.span, node }
}

fn setting(
    name: &Cell,
    cell: &Cell,
    of_column: Option<Unit>,
    table: &Table,
    habit: Habit,
    report: &mut Report,
) -> Option<Leaf> {
    let key = header::with_unit(&name.text, |text| Key::named(text, table, &Declared::default()));
    let unknown =
        |unknown| header::report_unknown(name, &unknown, table, "start a name with # to leave its row out", report);
    let (key, unit) = key.map_err(unknown).ok()?;
    let node = CellReader { key: &key, unit: unit.or(of_column), habit }.read(cell, report)?;
    Some(Leaf { path: key.path, key_span: name.span, node })
}
