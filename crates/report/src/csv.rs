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
            self.out.write_record(rows.columns().iter().map(|name| csv_text(name).into_owned())).map_err(cause_of)?;
        }
        rows.iter().try_for_each(|row| self.out.write_record(row.iter().map(text))).map_err(cause_of)
    }

    /// Writes what is left in the buffer.
    pub fn finish(mut self) -> io::Result<()> {
        self.out.flush()
    }
}

/// The library's own conversion would hide the kind, such as a closed pipe.
fn cause_of(error: csv::Error) -> io::Error {
    let kind = if let csv::ErrorKind::Io(cause) = error.kind() { cause.kind() } else { io::ErrorKind::Other };
    io::Error::new(kind, error)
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
