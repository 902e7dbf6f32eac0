//! The innermost loops. [`Kernels`] states each in plain Rust, and a processor's vector instructions may replace
//! any of them with code that gives exactly the same. This is the only `unsafe` code of the core.

#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
#[allow(unsafe_code)]
mod avx2;
mod plain;
#[cfg(test)]
mod tests;

use crate::number::Vector;
use crate::space::{Bounds, Crowd};
use crate::state::{Bodies, Slot};
use alloc::vec::Vec;
use core::ops::Range;

/// Arrays that kernels read or write are longer by this much than their contents.
pub(crate) const LANES: usize = 8;

/// The points that [`Kernels::within`] tests at once.
pub(crate) const BATCH: usize = 16;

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

/// A place with its lowest bits and its highest dropped. Differences wrap around, so places that are far apart may
/// seem near, but never the other way round.
pub(crate) type Narrow = [i16; 2];

#[inline(always)]
pub(crate) fn narrow(place: Vector, shift: u32) -> Narrow {
    [(place.x >> shift) as i16, (place.y >> shift) as i16]
}

/// A list of slots with room for a kernel to write past its end.
#[derive(Clone, Debug, Default)]
pub(crate) struct SlotList {
    slots: Vec<Slot>,
    count: usize,
}

impl SlotList {
    /// Empties it, and makes room for so many.
    #[inline(always)]
    pub(crate) fn reset(&mut self, room: usize) {
        if self.slots.len() < room + LANES {
            self.slots.resize(room + LANES, Slot::NONE);
        }
        self.count = 0;
    }

    /// It does not branch on `is_wanted`, which no processor can predict.
    #[inline(always)]
    pub(crate) fn push_if(&mut self, slot: usize, is_wanted: bool) {
        self.slots[self.count] = Slot(slot as u32);
        self.count += usize::from(is_wanted);
    }

    #[inline(always)]
    pub(crate) fn is_empty(&self) -> bool {
        self.count == 0
    }

    #[inline(always)]
    pub(crate) fn iter(&self) -> impl Iterator<Item = usize> {
        self.slots[..self.count].iter().map(|slot| slot.index())
    }
}

/// What [`Kernels::stride_out`] must know besides the bodies.
#[derive(Clone, Copy)]
pub(crate) struct Ground {
    pub(crate) time: u32,
    pub(crate) arena: Vector,
    /// The carry that makes a whole length.
    pub(crate) full_carry: i32,
}

/// Where each unit would step if it were alone. The columns go by slot.
#[derive(Clone, Debug, Default)]
pub(crate) struct Strides {
    /// Straight toward the target and inside the arena; zero for those who do not walk in this tick.
    pub(crate) steps: Vec<Vector>,
    /// The step's length before the arena's edge cuts it; 0 for those who rest, and -1 for those who stand.
    pub(crate) lengths: Vec<i32>,
    /// For those who walk: the step before the arena's edge cuts it.
    pub(crate) headings: Vec<Vector>,
    /// For those who walk: from centre to centre.
    pub(crate) distances: Vec<i32>,
    /// Those who walk with nothing more to consider.
    pub(crate) free: SlotList,
    /// Those who have a route and do not rest, and those who are within two steps of their range.
    pub(crate) special: SlotList,
    pub(crate) anyone_wants_to_walk: bool,
}

impl Strides {
    #[inline(always)]
    fn reset(&mut self, count: usize) {
        if self.steps.len() != count + LANES {
            self.steps.resize(count + LANES, Vector::ZERO);
            self.lengths.resize(count + LANES, 0);
            self.headings.resize(count + LANES, Vector::ZERO);
            self.distances.resize(count + LANES, 0);
        }
        self.free.reset(count);
        self.special.reset(count);
        self.anyone_wants_to_walk = false;
    }
}

/// A set of kernels. The provided methods are the plain ones.
pub(crate) trait Kernels: Copy {
    /// Runs `job` in a function of its own that may use this set's instructions. What `job` calls must be inlined
    /// into it to gain from them.
    #[inline(never)]
    fn run<T>(self, job: impl FnOnce() -> T) -> T {
        job()
    }

    /// Rounded down, for a square from 0 to below 2^62.
    #[inline(always)]
    fn square_root(self, square: i64) -> i32 {
        square.isqrt() as i32
    }

    /// A bit for each of the [`DIRECTIONS`] whose dot product with `offset` exceeds `limit`.
    #[inline(always)]
    fn directions_beyond(self, offset: Narrow, limit: i32) -> u32 {
        plain::directions_beyond(offset, limit)
    }

    /// A bit for each of the points whose squared distance from `centre` is less than `square`.
    #[inline(always)]
    fn within(self, points: &[Narrow; BATCH], centre: Narrow, square: i32) -> u32 {
        plain::within(points, centre, square)
    }

    /// Narrows the first `count` of `positions + steps`.
    #[inline(always)]
    fn narrow_ends(self, positions: &[Vector], steps: &[Vector], count: usize, shift: u32, ends: &mut [Narrow]) {
        plain::narrow_ends(positions, steps, count, shift, ends);
    }

    /// For each of the first `count` seekers, the first nearest of the candidates, of which there is at least one.
    /// All are within `bounds`.
    #[inline(always)]
    fn nearest(
        self,
        seekers: &[Vector],
        count: usize,
        crowd: &Crowd,
        candidates: Range<usize>,
        _bounds: Bounds,
        found: &mut [Slot],
    ) {
        for (found, &seeker) in found.iter_mut().zip(&seekers[..count]) {
            *found = crowd.slots[plain::nearest(seeker, crowd, candidates.clone())];
        }
    }

    /// Copies to just after `given` those of them who beat or tie `rival` for nearness somewhere in `bounds`, and
    /// gives their number. A tie goes to the earlier.
    #[inline(always)]
    fn keep_contenders(self, crowd: &mut Crowd, given: Range<usize>, rival: usize, bounds: Bounds) -> usize {
        plain::keep_contenders(crowd, given, rival, bounds)
    }

    /// The index of the first nearest of the candidates to one place.
    #[inline(always)]
    fn nearest_to(self, place: Vector, crowd: &Crowd, candidates: Range<usize>) -> usize {
        plain::nearest(place, crowd, candidates)
    }

    /// Works out every unit's straight step, and advances the carries of those who take one.
    #[inline(always)]
    fn stride_out(self, bodies: &mut Bodies, ground: Ground, strides: &mut Strides) {
        plain::stride_out(bodies, ground, strides);
    }

    /// Lists those who are ready and in range. Gives the first later time at which another is ready.
    #[inline(always)]
    fn find_attackers(self, bodies: &Bodies, time: u32, attackers: &mut SlotList) -> u32 {
        plain::find_attackers(bodies, time, attackers)
    }
}

/// The kernels that run anywhere.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Portable;

impl Kernels for Portable {}

/// The kernels that were chosen at run time. The default is the fastest set that this processor has.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Choice {
    Portable(Portable),
    #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
    Avx2(avx2::Avx2),
}

impl Default for Choice {
    fn default() -> Self {
        #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
        if let Some(avx2) = avx2::Avx2::detect() {
            return Self::Avx2(avx2);
        }
        Self::Portable(Portable)
    }
}

/// Evaluates the expression, compiled once for each set of kernels, with the chosen set.
macro_rules! with_kernels {
    ($choice:expr, |$kernels:ident| $job:expr) => {
        match $choice {
            $crate::kernels::Choice::Portable($kernels) => $crate::kernels::Kernels::run(
                $kernels,
                #[inline(always)]
                || $job,
            ),
            #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
            $crate::kernels::Choice::Avx2($kernels) => $crate::kernels::Kernels::run(
                $kernels,
                #[inline(always)]
                || $job,
            ),
        }
    };
}
pub(crate) use with_kernels;
