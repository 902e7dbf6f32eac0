//! The innermost loops, each as a plain function and, where it pays, in vector instructions.
//!
//! This is the only `unsafe` code of the core. Every vector kernel gives exactly what its plain twin gives.

#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
#[allow(unsafe_code)]
mod avx2;
mod plain;
#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
#[allow(unsafe_code)]
mod sse2;
#[cfg(test)]
mod tests;

#[cfg(not(all(target_arch = "x86_64", target_feature = "sse2")))]
pub(crate) use plain::{directions_beyond, square_root};
#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
pub(crate) use sse2::{directions_beyond, square_root};

use crate::number::Vector;
use crate::space::{Discs, Pairs};
use core::ops::Range;

/// The lanes of the widest kernel. Arrays that kernels read or write are longer by this much than their contents.
pub(crate) const LANES: usize = 8;

pub(crate) const DIRECTION_BITS: u32 = 14;

/// The cosine and sine of each 32nd of a turn, times 2^14.
pub(crate) const DIRECTIONS: [[i16; 2]; 32] = {
    const SINES: [i16; 9] = [0, 3196, 6270, 9102, 11585, 13623, 15137, 16069, 16384];
    let mut table = [[0; 2]; 32];
    let mut notch = 0;
    while notch < 8 {
        let (cosine, sine) = (SINES[8 - notch], SINES[notch]);
        table[notch] = [cosine, sine];
        table[notch + 8] = [-sine, cosine];
        table[notch + 16] = [-cosine, -sine];
        table[notch + 24] = [sine, -cosine];
        notch += 1;
    }
    table
};

/// Rounded down, for a square that is not negative.
#[inline(always)]
pub(crate) fn wide_square_root(square: i128) -> i128 {
    if square < 1 << 62 { square_root(square as i64).into() } else { square.isqrt() }
}

/// The kernels that are chosen at run time. The default is the fastest set that this processor has.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Kernels {
    #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
    avx2: Option<avx2::Avx2>,
}

impl Default for Kernels {
    fn default() -> Self {
        Self {
            #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
            avx2: avx2::Avx2::detect(),
        }
    }
}

macro_rules! dispatch {
    ($kernels:ident.$name:ident($($argument:expr),*)) => {{
        #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
        if let Some(avx2) = $kernels.avx2 {
            return avx2.$name($($argument),*);
        }
        plain::$name($($argument),*)
    }};
}

impl Kernels {
    pub(crate) const PORTABLE: Self = Self {
        #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
        avx2: None,
    };

    /// For each of the first `count` seekers, the index of the first nearest candidate. There is at least one.
    #[inline(always)]
    pub(crate) fn nearest(self, seekers: &[Vector], count: usize, candidates: &[Vector], found: &mut [u32]) {
        dispatch!(self.nearest(seekers, count, candidates, found))
    }

    /// For each disc and range of discs, adds the pairs that touch.
    #[inline(always)]
    pub(crate) fn touching(self, discs: &Discs, spans: impl Iterator<Item = (usize, Range<usize>)>, pairs: &mut Pairs) {
        dispatch!(self.touching(discs, spans, pairs))
    }
}
