//! The 32 directions in which a walker may step, counted in notches to the left of its heading.
//!
//! They turn with the walker, so no axis is favoured.

use crate::kernels::{DIRECTION_BITS, DIRECTIONS, directions_beyond};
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
pub(super) fn beyond(heading: Vector, offset: Vector, limit: i64) -> u32 {
    /// More than narrowing to 15 bits can lose, so that a notch that is called free is free.
    const MARGIN: i32 = 4;
    let (ahead, left) = (heading.dot(offset), heading.cross(offset));
    let shift = (64 - DIRECTION_BITS).saturating_sub((ahead.unsigned_abs() | left.unsigned_abs()).leading_zeros());
    let limit = (limit >> shift).min(i16::MAX.into()) as i32 - MARGIN;
    // Sizes are narrowed rather than signed values, so that left and right are treated alike.
    let narrow = |value: i64| ((value.abs() >> shift) * value.signum()) as i16;
    directions_beyond([narrow(ahead), narrow(left)], limit << DIRECTION_BITS)
}
