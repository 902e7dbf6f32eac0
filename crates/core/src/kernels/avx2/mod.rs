//! The kernels in AVX2, for processors that turn out to have it.

mod bodies;
mod lanes;
mod near;
mod nearest;

use super::{BATCH, Ground, Kernels, Narrow, SlotList, Strides};
use crate::number::Vector;
use crate::space::{Bounds, Crowd};
use crate::state::{Bodies, Slot};
use core::ops::Range;

// Every processor with these also has LZCNT.
cpufeatures::new!(processor, "avx2", "bmi1", "bmi2", "popcnt");

/// Proof that the processor has AVX2.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Avx2(());

impl Avx2 {
    pub(super) fn detect() -> Option<Self> {
        processor::get().then_some(Self(()))
    }
}

#[inline(never)]
#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
fn run<T>(job: impl FnOnce() -> T) -> T {
    job()
}

macro_rules! forward {
    ($($($module:ident)::+ => fn $name:ident($($argument:ident: $type:ty),*) $(-> $result:ty)?;)*) => {$(
        #[inline(always)]
        fn $name(self, $($argument: $type),*) $(-> $result)? {
            // SAFETY: `self` exists only if the processor has the features.
            unsafe { $($module)::+::$name($($argument),*) }
        }
    )*};
}

impl Kernels for Avx2 {
    #[inline(always)]
    fn run<T>(self, job: impl FnOnce() -> T) -> T {
        // SAFETY: `self` exists only if the processor has the features.
        unsafe { run(job) }
    }

    forward! {
        near => fn square_root(square: i64) -> i32;
        near => fn directions_beyond(offset: Narrow, limit: i32) -> u32;
        near => fn within(points: &[Narrow; BATCH], centre: Narrow, square: i32) -> u32;
        near => fn narrow_ends(positions: &[Vector], steps: &[Vector], count: usize, shift: u32, ends: &mut [Narrow]);
        nearest => fn nearest(
            seekers: &[Vector], count: usize, crowd: &Crowd, candidates: Range<usize>, bounds: Bounds, found: &mut [Slot]
        );
        nearest => fn keep_contenders(crowd: &mut Crowd, given: Range<usize>, rival: usize, bounds: Bounds) -> usize;
        nearest => fn nearest_to(place: Vector, crowd: &Crowd, candidates: Range<usize>) -> usize;
        bodies => fn stride_out(bodies: &mut Bodies, ground: Ground, strides: &mut Strides);
        bodies => fn find_attackers(bodies: &Bodies, time: u32, attackers: &mut SlotList) -> u32;
    }
}
