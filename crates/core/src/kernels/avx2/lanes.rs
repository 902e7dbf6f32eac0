//! Checked loads and stores, and the small steps that several kernels share.

use crate::kernels::{LANES, Narrow, Vectors};
use crate::number::Vector;
use crate::state::Slot;
use core::arch::x86_64::*;

/// Types that are plain integers with no padding, so that any bits are a value.
pub(super) trait Plain: Copy {}
impl Plain for u32 {}
impl Plain for i32 {}
impl Plain for Slot {}
impl Plain for Narrow {}

#[inline(always)]
pub(super) fn load<T: Plain>(items: &[T; LANES]) -> __m256i {
    const { assert!(size_of::<T>() == 4) };
    // SAFETY: the array is 32 initialised bytes.
    unsafe { core::mem::transmute_copy(items) }
}

#[inline(always)]
pub(super) fn to_array<T: Plain>(lanes: __m256i) -> [T; LANES] {
    const { assert!(size_of::<T>() == 4) };
    // SAFETY: the array is 32 bytes, for which any bits are valid.
    unsafe { core::mem::transmute_copy(&lanes) }
}

#[inline(always)]
pub(super) fn load_at<T: Plain>(items: &[T], at: usize) -> __m256i {
    load(items[at..at + LANES].first_chunk().expect("it has just that length"))
}

#[inline(always)]
pub(super) fn store_at<T: Plain>(items: &mut [T], at: usize, lanes: __m256i) {
    items[at..at + LANES].copy_from_slice(&to_array(lanes));
}

/// Eight vectors.
#[derive(Clone, Copy)]
pub(super) struct Places {
    pub(super) x: __m256i,
    pub(super) y: __m256i,
}

impl Places {
    #[inline(always)]
    pub(super) fn load(vectors: &Vectors) -> Self {
        Self { x: load(&vectors.x), y: load(&vectors.y) }
    }

    #[inline(always)]
    pub(super) fn vectors(self) -> Vectors {
        Vectors { x: to_array(self.x), y: to_array(self.y) }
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
