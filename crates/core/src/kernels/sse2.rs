//! Kernels in SSE2, which this build's target guarantees. They need no dispatch, so they inline.

use super::DIRECTIONS;
use core::arch::x86_64::*;

/// The processor's floating root is only a first guess: the integer steps make it exact whatever it is.
#[inline(always)]
pub(crate) fn square_root(square: i64) -> i32 {
    // SAFETY: this module is compiled only for targets with SSE2.
    let mut root = unsafe {
        let square = _mm_cvtsi64_sd(_mm_setzero_pd(), square);
        _mm_cvttsd_si64(_mm_sqrt_sd(square, square))
    };
    if square.wrapping_sub(root.wrapping_mul(root)) as u64 > 2 * u64::from(root as u32) || root >> 31 != 0 {
        root = exact_root(square);
    }
    root as i32
}

#[cold]
fn exact_root(square: i64) -> i64 {
    square.isqrt()
}

#[inline(always)]
pub(crate) fn directions_beyond([x, y]: [i16; 2], limit: i32) -> u32 {
    // SAFETY: this module is compiled only for targets with SSE2, and each load reads 4 of the table's first 16 rows.
    unsafe {
        let offset = _mm_set1_epi32(i32::from(y) << 16 | i32::from(x as u16));
        let dots = [0, 4, 8, 12].map(|row| _mm_madd_epi16(offset, _mm_loadu_si128(DIRECTIONS[row..].as_ptr().cast())));
        let bits = |[a, b, c, d]: [__m128i; 4]| {
            _mm_movemask_epi8(_mm_packs_epi16(_mm_packs_epi32(a, b), _mm_packs_epi32(c, d))) as u32
        };
        // The second half of the table is the first half negated.
        let (above, below) = (_mm_set1_epi32(limit), _mm_set1_epi32(-limit));
        bits(dots.map(|dot| _mm_cmpgt_epi32(dot, above))) | bits(dots.map(|dot| _mm_cmpgt_epi32(below, dot))) << 16
    }
}
