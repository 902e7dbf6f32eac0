//! The 32 directions in which a walker may step, counted in notches to the left of its heading.
//!
//! They turn with the walker, so no axis is favoured.

use crate::kernels::{DIRECTION_BITS, DIRECTIONS, Kernels};
use crate::number::{Vector, shift_rounded};

pub(in crate::phases) const NOTCHES: u32 = DIRECTIONS.len() as u32;

#[inline(always)]
pub(in crate::phases) fn turned(heading: Vector, notches: i32) -> Vector {
    let [cosine, sine] = DIRECTIONS[(notches as u32 % NOTCHES) as usize].map(i32::from);
    let part = |row: Vector| shift_rounded(row.dot(heading), DIRECTION_BITS) as i32;
    Vector::new(part(Vector::new(cosine, -sine)), part(Vector::new(sine, cosine)))
}

/// A bit for each notch at which `turned(heading, notch).dot(offset)` may exceed `limit`, which is not negative.
#[inline(always)]
pub(super) fn beyond(kernels: impl Kernels, heading: Vector, offset: Vector, limit: i64) -> u32 {
    /// More than narrowing to 15 bits can lose, so that a notch that is called free is free.
    const MARGIN: i32 = 4;
    let (ahead, left) = (heading.dot(offset), heading.cross(offset));
    let shift =
        ((ahead.unsigned_abs() | left.unsigned_abs()) | (1 << (DIRECTION_BITS - 1))).ilog2() + 1 - DIRECTION_BITS;
    let limit = (limit >> shift).min(i16::MAX.into()) as i32 - MARGIN;
    kernels.directions_beyond([(ahead >> shift) as i16, (left >> shift) as i16], limit << DIRECTION_BITS)
}
