//! Rows as CSV.

use fracas_content::csv_text;
use fracas_lab::{Cell, Rows};
use std::io::{self, Write};

/// Writes [`Rows`] as UTF-8 with commas, batch by batch. Text that a spreadsheet would run as a formula gets a `'`.
#[derive(Debug)]
pub struct CsvWriter<W: Write> {
    out: csv::Writer<W>,
    has_header: bool,
}

impl<W: Write> CsvWriter<W> {
    /// It buffers what it writes.
    pub fn new(out: W) -> Self {
        Self { out: csv::Writer::from_writer(out), has_header: false }
    }

    /// The first batch gives the header.
    pub fn write(&mut self, rows: &Rows) -> io::Result<()> {
        if !std::mem::replace(&mut self.has_header, true) {
            self.out.write_record(rows.columns().iter().map(|name| csv_text(name).into_owned()))?;
        }
        Ok(rows.iter().try_for_each(|row| self.out.write_record(row.iter().map(text)))?)
    }

    /// Writes what is left in the buffer.
    pub fn finish(mut self) -> io::Result<()> {
        self.out.flush()
    }
}

fn text(cell: &Cell) -> String {
    match cell {
        Cell::Flag(flag) => flag.to_string(),
        Cell::Whole(count) => count.to_string(),
        Cell::Number(number) => number.to_string(),
        Cell::Text(text) => csv_text(text).into(),
        _ => String::new(),
    }
}
