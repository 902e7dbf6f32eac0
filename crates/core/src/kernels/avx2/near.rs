//! The small kernels of steering and of the search for neighbours.

use super::lanes::{Places, bits, load, store};
use crate::kernels::{BATCH, DIRECTIONS, LANES, Narrow};
use crate::number::Vector;
use core::arch::x86_64::*;

/// The processor's floating root is only a guess, which is checked in integers.
#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn square_root(square: i64) -> i32 {
    let floating = _mm_cvtsi64_sd(_mm_setzero_pd(), square);
    let guess = i64::from(_mm_cvttsd_si32(_mm_sqrt_sd(floating, floating)) & i32::MAX);
    if (square - guess * guess) as u64 <= 2 * guess as u64 { guess as i32 } else { exact_root(square) }
}

#[cold]
fn exact_root(square: i64) -> i32 {
    square.isqrt() as i32
}

#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn splat([x, y]: Narrow) -> __m256i {
    _mm256_set1_epi32(i32::from(y) << 16 | i32::from(x as u16))
}

#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn directions_beyond(offset: Narrow, limit: i32) -> u32 {
    let offset = splat(offset);
    let (first, second) =
        (_mm256_madd_epi16(offset, load(&DIRECTIONS, 0)), _mm256_madd_epi16(offset, load(&DIRECTIONS, 8)));
    // The second half of the table is the first half negated.
    let (above, below) = (_mm256_set1_epi32(limit), _mm256_set1_epi32(-limit));
    let left = _mm256_packs_epi32(_mm256_cmpgt_epi32(first, above), _mm256_cmpgt_epi32(second, above));
    let right = _mm256_packs_epi32(_mm256_cmpgt_epi32(below, first), _mm256_cmpgt_epi32(below, second));
    let in_order = _mm256_setr_epi32(0, 4, 1, 5, 2, 6, 3, 7);
    _mm256_movemask_epi8(_mm256_permutevar8x32_epi32(_mm256_packs_epi16(left, right), in_order)) as u32
}

#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn within(points: &[Narrow; BATCH], centre: Narrow, square: i32) -> u32 {
    let (centre, square) = (splat(centre), _mm256_set1_epi32(square));
    let half = |at| {
        let offsets = _mm256_sub_epi16(load(points, at), centre);
        u32::from(bits(_mm256_cmpgt_epi32(square, _mm256_madd_epi16(offsets, offsets))))
    };
    half(0) | half(8) << 8
}

#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn narrow_ends(positions: &[Vector], steps: &[Vector], count: usize, shift: u32, ends: &mut [Narrow]) {
    for first in (0..count).step_by(LANES) {
        let half = |at| _mm256_add_epi32(load(positions, at), load(steps, at));
        store(ends, first, Places::from_pairs(half(first), half(first + 4)).narrowed(shift));
    }
}
