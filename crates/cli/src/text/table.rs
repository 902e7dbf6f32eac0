//! Columns that line up in any script.

use super::printable;
use anstyle::Style;
use std::fmt::{self, Display};
use unicode_width::UnicodeWidthStr;

#[derive(Clone, Copy)]
pub enum Align {
    Left,
    Right,
}

/// Rows under headings. A column in which no row has anything is left out.
pub struct Table<const COLUMNS: usize> {
    columns: [(&'static str, Align); COLUMNS],
    rows: Vec<(Style, [String; COLUMNS])>,
}

impl<const COLUMNS: usize> Table<COLUMNS> {
    pub fn new(columns: [(&'static str, Align); COLUMNS]) -> Self {
        Self { columns, rows: Vec::new() }
    }

    /// The cells may hold a user's text as it is.
    pub fn add(&mut self, style: Style, cells: [String; COLUMNS]) {
        self.rows.push((style, cells.map(|cell| printable(&cell))));
    }

    pub fn add_gap(&mut self) {
        self.rows.push((Style::new(), [const { String::new() }; COLUMNS]));
    }

    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    fn width(&self, column: usize) -> Option<usize> {
        let widest = self.rows.iter().map(|(_, cells)| cells[column].width()).max().filter(|width| *width > 0)?;
        Some(widest.max(self.columns[column].0.width()))
    }
}

impl<const COLUMNS: usize> Display for Table<COLUMNS> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let shown: Vec<_> = (0..COLUMNS).filter_map(|column| Some((column, self.width(column)?))).collect();
        let headings = (super::FAINT, self.columns.map(|(heading, _)| heading.to_string()));
        let headings = headings.1.iter().any(|heading| !heading.is_empty()).then_some(&headings);
        for (style, cells) in headings.into_iter().chain(&self.rows) {
            let mut line = String::new();
            for &(column, width) in &shown {
                let (cell, padding) = (&cells[column], " ".repeat(width - cells[column].width()));
                line += &match self.columns[column].1 {
                    Align::Left => format!("{cell}{padding}  "),
                    Align::Right => format!("{padding}{cell}  "),
                };
            }
            writeln!(f, "{style}{}{style:#}", line.trim_end())?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wide_characters_take_two_places_and_an_empty_column_none() {
        let mut table = Table::new([("unit", Align::Left), ("shield", Align::Right), ("kills", Align::Right)]);
        table.add(Style::new(), ["重装骑士", "", "1"].map(String::from));
        table.add(Style::new(), ["витязь", "", "12"].map(String::from));
        let text = anstream::adapter::strip_str(&table.to_string()).to_string();
        assert_eq!(text, "unit      kills\n重装骑士      1\nвитязь       12\n");
    }
}
