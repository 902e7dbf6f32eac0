//! The cells of a frame, as a reader holds them. Its work follows the changes, however many cells stand by.

use super::MAX_ENTRIES;
use super::bytes::{Cursor, Read};
use super::dictionary::{Dictionary, Scale};
use fracas_core::wire::{put_signed, put_unsigned};
use std::collections::BTreeMap;

/// What a change does to a cell. A cell that has none gains its rate in each frame.
pub mod change {
    pub const REMOVE: u64 = 0;
    /// The number is its value, and its rate becomes 0.
    pub const SET: u64 = 1;
    /// The number is added to its value.
    pub const JUMP: u64 = 2;
    /// The number is added to its value and to its rate.
    pub const TURN: u64 = 3;
}

/// Beyond it JavaScript could not tell rows apart.
pub const ROWS: u64 = 1 << 50;

#[derive(Clone, Copy)]
struct Cell {
    value: i64,
    rate: i64,
    /// The frame in which it had that value.
    since: i64,
}

impl Cell {
    fn at(self, frame: i64) -> i64 {
        self.value.wrapping_add(self.rate.wrapping_mul(frame - self.since))
    }
}

#[derive(Default)]
pub struct Cells {
    columns: Vec<BTreeMap<u64, Cell>>,
    count: usize,
    frame: i64,
    /// The column and the row of each change of this frame.
    pub changed: Vec<(usize, u64)>,
}

impl Cells {
    pub fn get(&self, column: usize, row: u64) -> Option<i64> {
        Some(self.columns.get(column)?.get(&row)?.at(self.frame))
    }

    /// Moves on to the next frame.
    pub(super) fn read(&mut self, cursor: &mut Cursor<'_>, dictionary: &Dictionary<'_>) -> Read<()> {
        self.columns.resize_with(dictionary.columns.len(), BTreeMap::new);
        self.frame += 1;
        self.changed.clear();
        let mut next_column = 0;
        for _ in 0..cursor.unsigned()? {
            let column = next_column + cursor.below(self.columns.len() - next_column, "a column is not defined")?;
            let texts = (dictionary.columns[column].scale == Scale::Text).then_some(dictionary.texts.len() as i64);
            let mut next_row = 0;
            for _ in 0..cursor.unsigned()? {
                let code = cursor.unsigned()?;
                let row = next_row + code / 4;
                cursor.require(row < ROWS, "a row is out of range")?;
                self.read_change(cursor, (column, row), code % 4, texts)?;
                next_row = row + 1;
            }
            next_column = column + 1;
        }
        cursor.require(self.count <= MAX_ENTRIES, "a frame has too many cells")
    }

    fn read_change(&mut self, cursor: &mut Cursor<'_>, at: (usize, u64), how: u64, texts: Option<i64>) -> Read<()> {
        let (column, row, since) = (&mut self.columns[at.0], at.1, self.frame);
        self.changed.push(at);
        if how == change::REMOVE {
            column.remove(&row).ok_or_else(|| cursor.damaged("a cell that is not there is removed"))?;
            self.count -= 1;
            return Ok(());
        }
        let number = cursor.signed()?;
        let is_valid = texts.is_none_or(|texts| how == change::SET && (0..texts).contains(&number));
        cursor.require(is_valid, "a cell's text is not defined")?;
        if how == change::SET {
            self.count += usize::from(column.insert(row, Cell { value: number, rate: 0, since }).is_none());
            // A frame may add its cells before it removes the old ones.
            return cursor.require(self.count <= 2 * MAX_ENTRIES, "a frame has too many cells");
        }
        let cell = column.get_mut(&row).ok_or_else(|| cursor.damaged("a cell that is not there is changed"))?;
        let rate = if how == change::TURN { cell.rate.wrapping_add(number) } else { cell.rate };
        *cell = Cell { value: cell.at(since).wrapping_add(number), rate, since };
        Ok(())
    }

    /// Writes every cell, so that the viewer can begin at this frame.
    pub fn write_all(&self, out: &mut Vec<u8>) {
        put_unsigned(out, self.columns.len() as u64);
        for column in &self.columns {
            put_unsigned(out, column.len() as u64);
            let mut next_row = 0;
            for (&row, cell) in column {
                put_unsigned(out, row - next_row);
                put_signed(out, cell.at(self.frame));
                put_signed(out, cell.rate);
                next_row = row + 1;
            }
        }
    }
}
