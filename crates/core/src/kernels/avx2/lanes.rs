//! Checked loads and stores, and the small steps that several kernels share.

use crate::kernels::{Narrow, SlotList};
use crate::number::Vector;
use crate::state::Slot;
use core::arch::x86_64::*;

/// Types that are plain integers with no padding, so that any bits are a value.
pub(super) trait Plain: Copy {}
impl Plain for u32 {}
impl Plain for i32 {}
impl Plain for Slot {}
impl Plain for Narrow {}
impl Plain for Vector {}

#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn load<T: Plain>(items: &[T], at: usize) -> __m256i {
    let items = &items[at..at + 32 / size_of::<T>()];
    // SAFETY: the slice is 32 initialised bytes.
    unsafe { _mm256_loadu_si256(items.as_ptr().cast()) }
}

#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn store<T: Plain>(items: &mut [T], at: usize, lanes: __m256i) {
    let items = &mut items[at..at + 32 / size_of::<T>()];
    // SAFETY: the slice is 32 bytes, for which any bits are valid.
    unsafe { _mm256_storeu_si256(items.as_mut_ptr().cast(), lanes) }
}

/// The items at eight indices. One past the end gives the last item.
#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn gather<T: Plain>(items: &[T], indices: __m256i) -> __m256i {
    const { assert!(size_of::<T>() == 4) };
    let indices = _mm256_min_epu32(indices, _mm256_set1_epi32(last_index(items)));
    // SAFETY: every index is now within the slice, whose items are 4 bytes.
    unsafe { _mm256_i32gather_epi32::<4>(items.as_ptr().cast(), indices) }
}

/// As [`gather`], for places.
#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn gather_places(places: &[Vector], indices: __m256i) -> Places {
    let indices = _mm256_min_epu32(indices, _mm256_set1_epi32(last_index(places)));
    let (low, high) = (_mm256_castsi256_si128(indices), _mm256_extracti128_si256::<1>(indices));
    let places = places.as_ptr().cast();
    // SAFETY: every index is now within the slice, whose items are 8 bytes.
    unsafe { Places::from_pairs(_mm256_i32gather_epi64::<8>(places, low), _mm256_i32gather_epi64::<8>(places, high)) }
}

#[inline(always)]
fn last_index<T>(items: &[T]) -> i32 {
    i32::try_from(items.len().wrapping_sub(1)).expect("a column is padded, and far shorter than 2^31")
}

/// Eight vectors.
#[derive(Clone, Copy)]
pub(super) struct Places {
    pub(super) x: __m256i,
    pub(super) y: __m256i,
}

impl Places {
    #[inline]
    #[target_feature(enable = "avx2")]
    pub(super) fn from_pairs(low: __m256i, high: __m256i) -> Self {
        let apart = _mm256_setr_epi32(0, 2, 4, 6, 1, 3, 5, 7);
        let (low, high) = (_mm256_permutevar8x32_epi32(low, apart), _mm256_permutevar8x32_epi32(high, apart));
        Self { x: _mm256_permute2x128_si256::<0x20>(low, high), y: _mm256_permute2x128_si256::<0x31>(low, high) }
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    pub(super) fn load(places: &[Vector], at: usize) -> Self {
        let places = &places[at..at + 8];
        Self::from_pairs(load(places, 0), load(places, 4))
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    pub(super) fn store(self, places: &mut [Vector], at: usize) {
        let places = &mut places[at..at + 8];
        let (low, high) = (_mm256_unpacklo_epi32(self.x, self.y), _mm256_unpackhi_epi32(self.x, self.y));
        store(places, 0, _mm256_permute2x128_si256::<0x20>(low, high));
        store(places, 4, _mm256_permute2x128_si256::<0x31>(low, high));
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    pub(super) fn splat(place: Vector) -> Self {
        Self { x: _mm256_set1_epi32(place.x), y: _mm256_set1_epi32(place.y) }
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    pub(super) fn minus(self, other: Self) -> Self {
        Self { x: _mm256_sub_epi32(self.x, other.x), y: _mm256_sub_epi32(self.y, other.y) }
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    pub(super) fn square(self) -> Wide {
        Wide::product(self.x, self.x).plus(Wide::product(self.y, self.y))
    }

    /// Each as a [`Narrow`].
    #[inline]
    #[target_feature(enable = "avx2")]
    pub(super) fn narrowed(self, shift: u32) -> __m256i {
        let shift = _mm256_set1_epi32(shift as i32);
        let (x, y) = (_mm256_srav_epi32(self.x, shift), _mm256_srav_epi32(self.y, shift));
        _mm256_blend_epi16::<0b1010_1010>(x, _mm256_slli_epi32::<16>(y))
    }
}

/// Eight 64-bit numbers: those of the even lanes, and those of the odd.
#[derive(Clone, Copy)]
pub(super) struct Wide(__m256i, __m256i);

impl Wide {
    #[inline]
    #[target_feature(enable = "avx2")]
    pub(super) fn product(a: __m256i, b: __m256i) -> Self {
        Self(_mm256_mul_epi32(a, b), _mm256_mul_epi32(_mm256_srli_epi64::<32>(a), _mm256_srli_epi64::<32>(b)))
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    pub(super) fn plus(self, other: Self) -> Self {
        Self(_mm256_add_epi64(self.0, other.0), _mm256_add_epi64(self.1, other.1))
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    pub(super) fn minus(self, other: Self) -> Self {
        Self(_mm256_sub_epi64(self.0, other.0), _mm256_sub_epi64(self.1, other.1))
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    fn high_halves(self) -> __m256i {
        _mm256_blend_epi32::<0b1010_1010>(_mm256_srli_epi64::<32>(self.0), self.1)
    }

    /// A mask of the lanes in which it is less than `other`, for numbers below 2^62 in size.
    #[inline]
    #[target_feature(enable = "avx2")]
    pub(super) fn is_below(self, other: Self) -> __m256i {
        _mm256_srai_epi32::<31>(self.minus(other).high_halves())
    }

    /// The low halves, and a mask of the lanes in which they are the whole number.
    #[inline]
    #[target_feature(enable = "avx2")]
    pub(super) fn narrowed(self) -> (__m256i, __m256i) {
        let low = _mm256_blend_epi32::<0b1010_1010>(self.0, _mm256_slli_epi64::<32>(self.1));
        (low, _mm256_cmpeq_epi32(self.high_halves(), _mm256_srai_epi32::<31>(low)))
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    pub(super) fn replace_where(self, mask: __m256i, other: Self) -> Self {
        let (even, odd) = (_mm256_shuffle_epi32::<0b1010_0000>(mask), _mm256_shuffle_epi32::<0b1111_0101>(mask));
        Self(_mm256_blendv_epi8(self.0, other.0, even), _mm256_blendv_epi8(self.1, other.1, odd))
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    pub(super) fn splat(number: i64) -> Self {
        Self(_mm256_set1_epi64x(number), _mm256_set1_epi64x(number))
    }
}

/// A bit for each lane of a mask.
#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn bits(mask: __m256i) -> u8 {
    _mm256_movemask_ps(_mm256_castsi256_ps(mask)) as u8
}

/// `first`, `first + 1`, and so on.
#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn counting_from(first: usize) -> __m256i {
    _mm256_add_epi32(_mm256_set1_epi32(first as i32), _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7))
}

/// The lanes whose bits are set, lowest first.
#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn lanes_of(bits: u8) -> __m256i {
    static TABLE: [u64; 256] = {
        let mut table = [0; 256];
        let mut bits = 1;
        while bits < 256 {
            table[bits] = table[bits & (bits - 1)] << 8 | bits.trailing_zeros() as u64;
            bits += 1;
        }
        table
    };
    _mm256_cvtepu8_epi32(_mm_cvtsi64_si128(TABLE[usize::from(bits)] as i64))
}

/// Adds the slot `first + lane` for each bit that is set.
#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn push_lanes(list: &mut SlotList, first: usize, bits: u8) {
    store(&mut list.slots, list.count, _mm256_add_epi32(lanes_of(bits), _mm256_set1_epi32(first as i32)));
    list.count += bits.count_ones() as usize;
}
