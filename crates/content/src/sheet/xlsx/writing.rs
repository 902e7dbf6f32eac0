//! From exported tables to a workbook.

use crate::diagnostic::{Diagnostic, cell_name};
use crate::sheet::export::{Exported, Written};
use rust_xlsxwriter::{Format, Workbook, XlsxError};

/// In pixels. A list of actions would make its column wider than the screen.
const WIDEST: u32 = 400;

pub(in crate::sheet) fn write(tables: &[Exported]) -> Result<Vec<u8>, Diagnostic> {
    let failed = |error: XlsxError| Diagnostic::error(format!("the workbook cannot be written: {error}"));
    // The prefix keeps `-x` or `=x` text when someone edits the cell.
    let (header, text, guarded) = (Format::new().set_bold(), Format::new(), Format::new().set_quote_prefix());
    let mut workbook = Workbook::new();
    for table in tables {
        let sheet = workbook.add_worksheet().set_name(table.key).map_err(failed)?;
        for (row, column, written) in table.cells() {
            let at = u16::try_from(column).unwrap_or(u16::MAX);
            let result = match written {
                // A spreadsheet keeps 15 digits, so a longer number stays text.
                Written::Number(digits) if digits.len() <= 15 => {
                    sheet.write_number(row, at, digits.parse::<f64>().expect("it is a plain decimal"))
                }
                Written::Truth(truth) => sheet.write_boolean(row, at, *truth),
                Written::Text(words) if row == 0 => sheet.write_string_with_format(row, at, words, &header),
                Written::Text(words) | Written::Number(words) => {
                    let is_plain = words.starts_with(char::is_alphabetic);
                    sheet.write_string_with_format(row, at, words, if is_plain { &text } else { &guarded })
                }
            };
            result.map_err(|error| {
                let message =
                    format!("cell {} of {} does not fit a workbook: {error}", cell_name(row, column), table.key);
                Diagnostic::error(message).with_hint("export it as CSV")
            })?;
        }
        sheet
            .set_freeze_panes(1, table.has_name_column.into())
            .map_err(failed)?
            .set_autofit_max_width(WIDEST)
            .autofit();
    }
    workbook.save_to_buffer().map_err(failed)
}
