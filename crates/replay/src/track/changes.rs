//! Writes how the cells of a frame differ from what the frames before it let a reader expect.

use super::cells::change;
use super::dictionary::Scale;
use fracas_core::wire::{put_signed, put_unsigned};
use std::mem;

/// The viewer adds in floats, which are exact below this. Larger values are always set whole, so no error lingers.
const EXACT: u64 = 1 << 50;

#[derive(Clone, Copy)]
struct Cell {
    row: u64,
    value: i64,
    rate: i64,
    /// What it gained in its last frame.
    gain: i64,
}

#[derive(Clone, Default)]
struct Column {
    known: Vec<Cell>,
    wanted: Vec<(u64, i64)>,
}

#[derive(Clone, Default)]
pub struct Changes {
    columns: Vec<Column>,
    spare: Vec<Cell>,
    of_column: Vec<u8>,
    of_frame: Vec<u8>,
}

impl Changes {
    /// Gives the coming frame a cell. A column's rows must come in order; values for the same row add up.
    pub fn put(&mut self, column: usize, row: u64, value: i64) {
        if column >= self.columns.len() {
            self.columns.resize_with(column + 1, Column::default);
        }
        let wanted = &mut self.columns[column].wanted;
        match wanted.last_mut() {
            Some((last, sum)) if *last == row => *sum = sum.saturating_add(value),
            _ => wanted.push((row, value)),
        }
    }

    /// The cells of the coming frame.
    pub fn count(&self) -> usize {
        self.columns.iter().map(|column| column.wanted.len()).sum()
    }

    pub fn write(&mut self, scales: &[Scale], out: &mut Vec<u8>) {
        let (mut changed_columns, mut next_column) = (0_u64, 0);
        for (index, column) in self.columns.iter_mut().enumerate() {
            let count = column.write(scales[index], &mut self.spare, &mut self.of_column);
            if count > 0 {
                put_unsigned(&mut self.of_frame, (index - next_column) as u64);
                put_unsigned(&mut self.of_frame, count);
                self.of_frame.append(&mut self.of_column);
                (changed_columns, next_column) = (changed_columns + 1, index + 1);
            }
        }
        put_unsigned(out, changed_columns);
        out.append(&mut self.of_frame);
    }
}

impl Column {
    /// Gives the number of changes.
    fn write(&mut self, scale: Scale, spare: &mut Vec<Cell>, out: &mut Vec<u8>) -> u64 {
        let (mut count, mut next_row) = (0, 0);
        let mut emit = |row: u64, how: u64, number: i64| {
            put_unsigned(out, (row - next_row) * 4 + how);
            if how != change::REMOVE {
                put_signed(out, number);
            }
            (count, next_row) = (count + 1, row + 1);
        };
        mem::swap(&mut self.known, spare);
        let mut old = spare.drain(..).peekable();
        for (row, value) in self.wanted.drain(..) {
            while let Some(gone) = old.next_if(|cell| cell.row < row) {
                emit(gone.row, change::REMOVE, 0);
            }
            let fresh = Cell { row, value, rate: 0, gain: 0 };
            let (cell, change) = match old.next_if(|cell| cell.row == row) {
                Some(cell) if (cell.value, cell.rate) == (value, 0) => (fresh, None),
                Some(cell) if scale != Scale::Text && cell.value.unsigned_abs().max(value.unsigned_abs()) < EXACT => {
                    cell.follow(value, scale)
                }
                _ => (fresh, Some((change::SET, value))),
            };
            self.known.push(cell);
            if let Some((how, number)) = change {
                emit(row, how, number);
            }
        }
        old.for_each(|gone| emit(gone.row, change::REMOVE, 0));
        count
    }
}

impl Cell {
    /// A walk keeps its new pace. A hit is a jump, after which regeneration goes on at its old one.
    fn follow(self, value: i64, scale: Scale) -> (Self, Option<(u64, i64)>) {
        let gain = value - self.value;
        let surprise = gain - self.rate;
        let will_last = scale == Scale::Thousandths || gain == 0 || (gain - self.gain).abs() < surprise.abs() / 2;
        let (how, rate) = if will_last { (change::TURN, gain) } else { (change::JUMP, self.rate) };
        (Self { value, rate, gain, ..self }, (surprise != 0).then_some((how, surprise)))
    }
}
