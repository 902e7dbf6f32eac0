//! Keeps text in a CSV file from being run as a formula by the program that opens it.

use std::borrow::Cow;

/// Text for a cell of a CSV file: with a `'` before it if a spreadsheet would take it for a formula.
///
/// It is not for numbers, and does no quoting. Fracas drops that `'` again when it reads the cell.
///
/// ```
/// assert_eq!(fracas_content::csv_text("=1+1"), "'=1+1");
/// assert_eq!(fracas_content::csv_text("knight"), "knight");
/// ```
pub fn csv_text(text: &str) -> Cow<'_, str> {
    if is_risky(text) { format!("'{text}").into() } else { text.into() }
}

/// It looks past apostrophes, so that text which only seems guarded is guarded too, and reads back the same.
fn is_risky(text: &str) -> bool {
    let text = text.trim_start_matches('\'');
    text.starts_with(['\t', '\r', '\n']) || text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
}

/// Undoes [`csv_text`].
pub(super) fn unguarded(text: &str) -> &str {
    text.strip_prefix('\'').filter(|rest| is_risky(rest)).unwrap_or(text)
}
