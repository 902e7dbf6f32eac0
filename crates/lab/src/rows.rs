//! A result as one table, for a CSV file or a data frame.

use crate::Estimate;
use crate::json::{Rounded, float};
use fracas_core::Amount;

/// Rows of cells under named columns. A column holds one type of cell, and empty ones.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Rows {
    columns: Vec<String>,
    cells: Vec<Cell>,
}

/// One value in [`Rows`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Cell {
    /// No value.
    Empty,
    /// True or false.
    Flag(bool),
    /// A count.
    Whole(u64),
    /// A number with at most six decimals. A rate is from 0 to 1.
    Number(f64),
    /// Text, which may be a user's.
    Text(String),
}

impl Rows {
    /// A name that ends in `±` stands for the three columns of an estimate.
    pub(crate) fn new(columns: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let mut names = Vec::new();
        for column in columns {
            match column.as_ref().strip_suffix('±') {
                Some(name) => names.extend(["", "_low", "_high"].map(|end| format!("{name}{end}"))),
                None => names.push(column.as_ref().into()),
            }
        }
        Self { columns: names, cells: Vec::new() }
    }

    /// Puts columns of any name before the others.
    pub(crate) fn after(self, first: impl Iterator<Item = String>) -> Self {
        Self { columns: first.chain(self.columns).collect(), ..self }
    }

    /// Fills the next cell. Rows follow from the number of columns.
    pub(crate) fn put(&mut self, cell: impl IntoCell) -> &mut Self {
        self.cells.push(cell.into_cell());
        self
    }

    /// Fills the next three cells.
    pub(crate) fn put_estimate(&mut self, estimate: impl Into<Option<Estimate>>) -> &mut Self {
        let estimate = estimate.into();
        self.put(estimate.map(|it| it.value)).put(estimate.map(|it| it.low)).put(estimate.map(|it| it.high))
    }

    /// The names of the columns.
    pub fn columns(&self) -> &[String] {
        &self.columns
    }

    /// Each row, with a cell for each column.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &[Cell]> {
        debug_assert!(self.cells.len().is_multiple_of(self.columns.len()), "a row is not whole");
        self.cells.chunks(self.columns.len().max(1))
    }
}

/// Not `From`, whose implementations would be promises.
pub(crate) trait IntoCell {
    fn into_cell(self) -> Cell;
}

macro_rules! cells_from {
    ($($type:ty => $make:expr,)*) => {$(
        impl IntoCell for $type {
            fn into_cell(self) -> Cell {
                $make(self)
            }
        }
    )*};
}

cells_from! {
    bool => Cell::Flag,
    u64 => Cell::Whole,
    u32 => |count: u32| Cell::Whole(count.into()),
    f64 => |number| Cell::Number(Rounded(number).value()),
    Amount => |amount| Cell::Number(float(amount)),
    String => Cell::Text,
    &str => |text: &str| Cell::Text(text.into()),
    &String => |text: &String| Cell::Text(text.clone()),
}

impl<T: IntoCell> IntoCell for Option<T> {
    fn into_cell(self) -> Cell {
        self.map_or(Cell::Empty, T::into_cell)
    }
}
