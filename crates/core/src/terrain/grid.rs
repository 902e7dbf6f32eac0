//! Which obstacles are near a box.
//!
//! Each column and each row of the grid has two sets of obstacles, a bit each: those that have begun by it, and those
//! that have not yet ended. So a box of any size takes four sets, and no obstacle comes twice.

use super::Shape;
use crate::kernels::{WORD, set_bits};
use crate::number::Vector;
use alloc::{vec, vec::Vec};

const LINE_BITS: u32 = 8;

pub(super) struct Grid {
    words: usize,
    columns: Axis,
    rows: Axis,
}

struct Axis {
    shift: u32,
    side: i32,
    /// A set for each line.
    begun: Vec<u64>,
    unended: Vec<u64>,
}

impl Axis {
    fn new(side: i32, words: usize, spans: impl Iterator<Item = (i32, i32)>) -> Self {
        let (shift, sets) = ((side.ilog2() + 1).saturating_sub(LINE_BITS), vec![0; words << LINE_BITS]);
        let mut axis = Self { shift, side, begun: sets.clone(), unended: sets };
        for (index, (low, high)) in spans.enumerate() {
            let (word, bit, first, last) = (index / WORD, 1 << (index % WORD), axis.line(low), axis.line(high));
            (first..1 << LINE_BITS).for_each(|line| axis.begun[line * words + word] |= bit);
            (0..=last).for_each(|line| axis.unended[line * words + word] |= bit);
        }
        axis
    }

    #[inline(always)]
    fn line(&self, at: i32) -> usize {
        (at.min(self.side).max(0) >> self.shift) as usize
    }

    #[inline(always)]
    fn between(&self, low: i32, high: i32, words: usize) -> impl Iterator<Item = u64> {
        let (begun, unended) = (&self.begun[self.line(high) * words..], &self.unended[self.line(low) * words..]);
        begun[..words].iter().zip(&unended[..words]).map(|(begun, unended)| begun & unended)
    }
}

impl Grid {
    pub(super) fn new(arena: Vector, shapes: &[Shape]) -> Self {
        let (words, bounds) = (shapes.len().div_ceil(WORD), shapes.iter().map(Shape::bounds));
        Self {
            words,
            columns: Axis::new(arena.x, words, bounds.clone().map(|(low, high)| (low.x, high.x))),
            rows: Axis::new(arena.y, words, bounds.map(|(low, high)| (low.y, high.y))),
        }
    }

    /// The lowest index that passes the test, of at least those whose bounds meet the box.
    #[inline(always)]
    pub(super) fn find(&self, low: Vector, high: Vector, mut test: impl FnMut(usize) -> bool) -> Option<usize> {
        let (columns, rows) =
            (self.columns.between(low.x, high.x, self.words), self.rows.between(low.y, high.y, self.words));
        for (word, (columns, rows)) in columns.zip(rows).enumerate() {
            for index in set_bits(columns & rows).map(|bit| word * WORD + bit) {
                if test(index) {
                    return Some(index);
                }
            }
        }
        None
    }
}
