//! Spreadsheets.

mod guard;

pub use guard::csv_text;
