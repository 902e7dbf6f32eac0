//! The 32 directions in which a walker may step, counted in notches to the left of its heading.
//!
//! They turn with the walker, so no axis is favoured.

use crate::kernels::{DIRECTION_BITS, DIRECTIONS, Kernels, Narrow};
use crate::number::{Vector, shift_rounded};

pub(in crate::phases) const NOTCHES: u32 = DIRECTIONS.len() as u32;

#[inline(always)]
pub(in crate::phases) fn turned(heading: Vector, notches: i32) -> Vector {
    let Vector { x: cosine, y: sine } = DIRECTIONS[(notches as u32 % NOTCHES) as usize].vector();
    let part = |row: Vector| shift_rounded(row.dot(heading), DIRECTION_BITS) as i32;
    Vector::new(part(Vector::new(cosine, -sine)), part(Vector::new(sine, cosine)))
}

/// A bit for each notch at which `turned(heading, notch).dot(offset)` may exceed `limit`, which is not negative.
/// It takes the heading's dot and cross products with the offset, neither of which is beyond `size`.
#[inline(always)]
pub(super) fn beyond(kernels: impl Kernels, [ahead, left]: [i64; 2], limit: i64, size: i64) -> u32 {
    /// More than narrowing to 15 bits can lose, so that a notch that is called free is free.
    const MARGIN: i32 = 4;
    let shift = (size as u64 | 1 << (DIRECTION_BITS - 1)).ilog2() + 1 - DIRECTION_BITS;
    let offset = Narrow::new((ahead >> shift) as i16, (left >> shift) as i16);
    kernels.directions_beyond(offset, ((limit >> shift).min(i16::MAX.into()) as i32 - MARGIN) << DIRECTION_BITS)
}
