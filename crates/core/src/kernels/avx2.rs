//! Kernels in AVX2, for processors that turn out to have it.

use super::LANES;
use crate::number::Vector;
use crate::space::{Discs, Pairs};
use core::arch::x86_64::*;
use core::ops::Range;

cpufeatures::new!(processor, "avx2", "popcnt");

/// Proof that the processor has AVX2.
#[derive(Clone, Copy, Debug)]
pub(super) struct Avx2(());

impl Avx2 {
    pub(super) fn detect() -> Option<Self> {
        processor::get().then_some(Self(()))
    }

    #[inline(always)]
    pub(super) fn nearest(self, seekers: &[Vector], count: usize, candidates: &[Vector], found: &mut [u32]) {
        // SAFETY: `self` exists only if the processor has the features.
        unsafe { nearest(seekers, count, candidates, found) }
    }

    #[inline(always)]
    pub(super) fn touching(self, discs: &Discs, spans: impl Iterator<Item = (usize, Range<usize>)>, pairs: &mut Pairs) {
        // SAFETY: `self` exists only if the processor has the features.
        unsafe { touching(discs, spans, pairs) }
    }
}

/// Types that are plain integers with no padding, so that any bits are a value.
trait Plain: Copy {}
impl Plain for u32 {}
impl Plain for i32 {}
impl Plain for [i16; 2] {}
impl Plain for Vector {}

#[inline]
#[target_feature(enable = "avx2")]
fn load<T: Plain>(items: &[T], at: usize) -> __m256i {
    let items = &items[at..at + 32 / size_of::<T>()];
    // SAFETY: the slice is 32 initialised bytes.
    unsafe { _mm256_loadu_si256(items.as_ptr().cast()) }
}

#[inline]
#[target_feature(enable = "avx2")]
fn store<T: Plain>(items: &mut [T], at: usize, lanes: __m256i) {
    let items = &mut items[at..at + 32 / size_of::<T>()];
    // SAFETY: the slice is 32 bytes, for which any bits are valid.
    unsafe { _mm256_storeu_si256(items.as_mut_ptr().cast(), lanes) }
}

/// For each set of 8 bits, the positions of those that are set, lowest first, a byte each.
static SET_BITS: [u64; 256] = {
    let mut table = [0; 256];
    let mut bits = 1;
    while bits < 256 {
        table[bits] = table[bits & (bits - 1)] << 8 | bits.trailing_zeros() as u64;
        bits += 1;
    }
    table
};

/// The lanes whose bits are set, moved to the front.
#[inline]
#[target_feature(enable = "avx2")]
fn compress(lanes: __m256i, bits: u8) -> __m256i {
    _mm256_permutevar8x32_epi32(lanes, _mm256_cvtepu8_epi32(_mm_cvtsi64_si128(SET_BITS[usize::from(bits)] as i64)))
}

#[target_feature(enable = "avx2")]
fn nearest(seekers: &[Vector], count: usize, candidates: &[Vector], found: &mut [u32]) {
    for first in (0..count).step_by(LANES) {
        let places = [load(seekers, first), load(seekers, first + 4)];
        let (mut best, mut indices) = ([_mm256_set1_epi64x(i64::MAX); 2], [_mm256_setzero_si256(); 2]);
        let mut index = _mm256_setzero_si256();
        for candidate in candidates {
            let place = _mm256_set1_epi64x(i64::from(candidate.y) << 32 | i64::from(candidate.x as u32));
            for half in 0..2 {
                let x = _mm256_sub_epi32(places[half], place);
                let y = _mm256_srli_epi64::<32>(x);
                let square = _mm256_add_epi64(_mm256_mul_epi32(x, x), _mm256_mul_epi32(y, y));
                let is_nearer = _mm256_cmpgt_epi64(best[half], square);
                best[half] = _mm256_blendv_epi8(best[half], square, is_nearer);
                indices[half] = _mm256_max_epi32(indices[half], _mm256_and_si256(index, is_nearer));
            }
            index = _mm256_add_epi64(index, _mm256_set1_epi64x(1));
        }
        let interleaved = _mm256_or_si256(indices[0], _mm256_slli_epi64::<32>(indices[1]));
        store(found, first, _mm256_permutevar8x32_epi32(interleaved, _mm256_setr_epi32(0, 2, 4, 6, 1, 3, 5, 7)));
    }
}

#[target_feature(enable = "avx2,popcnt")]
fn touching(discs: &Discs, spans: impl Iterator<Item = (usize, Range<usize>)>, pairs: &mut Pairs) {
    let length = discs.slots.len();
    let (centres, radii, slots) = (&discs.centres[..length], &discs.radii[..length], &discs.slots[..length]);
    for (disc, others) in spans {
        let [x, y] = centres[disc];
        let centre = _mm256_set1_epi32(i32::from(y) << 16 | i32::from(x as u16));
        let (radius, slot) = (_mm256_set1_epi32(radii[disc]), _mm256_set1_epi32(slots[disc] as i32));
        pairs.make_room(others.len() + LANES);
        let (mut first, mut count) = (others.start, pairs.count);
        while first < others.end {
            let offsets = _mm256_sub_epi16(load(centres, first), centre);
            let reaches = _mm256_add_epi32(load(radii, first), radius);
            let touch = _mm256_cmpgt_epi32(_mm256_madd_epi16(reaches, reaches), _mm256_madd_epi16(offsets, offsets));
            let in_span = (1u32 << (others.end - first).min(LANES)) - 1;
            let bits = (_mm256_movemask_ps(_mm256_castsi256_ps(touch)) as u32 & in_span) as u8;
            store(&mut pairs.firsts, count, slot);
            store(&mut pairs.seconds, count, compress(load(slots, first), bits));
            count += bits.count_ones() as usize;
            first += LANES;
        }
        pairs.count = count;
    }
}
