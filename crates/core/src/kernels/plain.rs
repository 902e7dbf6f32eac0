//! The kernels in plain Rust. They say what the others must give.

use crate::number::Vector;
use crate::space::{Discs, Pairs};
use core::ops::Range;

/// Rounded down, for a square from 0 to below 2^62.
#[cfg(any(test, not(all(target_arch = "x86_64", target_feature = "sse2"))))]
pub(crate) fn square_root(square: i64) -> i32 {
    square.isqrt() as i32
}

/// A bit for each of the directions whose dot product with `offset` exceeds `limit`.
#[cfg(any(test, not(all(target_arch = "x86_64", target_feature = "sse2"))))]
pub(crate) fn directions_beyond(offset: [i16; 2], limit: i32) -> u32 {
    let [x, y] = offset.map(i32::from);
    let is_beyond = |[cosine, sine]: [i16; 2]| i32::from(cosine) * x + i32::from(sine) * y > limit;
    (0..).zip(super::DIRECTIONS).fold(0, |bits, (notch, direction)| bits | u32::from(is_beyond(direction)) << notch)
}

pub(super) fn nearest(seekers: &[Vector], count: usize, candidates: &[Vector], found: &mut [u32]) {
    for (&seeker, found) in seekers[..count].iter().zip(found) {
        let nearest = (0..).zip(candidates).min_by_key(|&(_, &candidate)| (candidate - seeker).square());
        *found = nearest.map_or(0, |(index, _)| index);
    }
}

pub(super) fn touching(discs: &Discs, spans: impl Iterator<Item = (usize, Range<usize>)>, pairs: &mut Pairs) {
    for (disc, others) in spans {
        for other in others {
            let [x, y] =
                [0, 1].map(|axis| i32::from(discs.centres[other][axis].wrapping_sub(discs.centres[disc][axis])));
            if (x * x).wrapping_add(y * y) < (discs.radii[disc] + discs.radii[other]).pow(2) {
                pairs.push(discs.slots[disc], discs.slots[other]);
            }
        }
    }
}
