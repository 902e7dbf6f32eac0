//! Finds the bodies that will end this tick's step near a unit.

use super::flat::Flat;
use super::grid::Grids;
use crate::kernels::{Kernels, SlotSet, Vectors, WORD};
use crate::number::Vector;
use crate::state::{Bodies, BodyRef, RANGE_TOLERANCE, Slot};

/// Which bodies a unit asks for, going by where each ends its step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Question {
    /// Those that it touches at the end of its own step, or may pass through on the way.
    Hit,
    /// Those that it could touch after a step in any direction.
    Near,
}

/// A filter: it may also offer bodies that were not asked for, or one twice, and callers decide exactly.
pub(crate) trait Neighbours {
    /// Whether it offers every body, as the plain path does.
    const OFFERS_ALL: bool = false;

    /// Takes in where every body is and how it means to step.
    fn build<'a>(&mut self, kernels: impl Kernels, bodies: &Bodies, steps: impl Fn(usize) -> &'a Vectors);

    /// Takes in that a body ends its step elsewhere.
    fn update(&mut self, slot: usize, end: Vector);

    /// May drop from the set those to whom it would offer nobody for [`Question::Hit`].
    #[inline(always)]
    fn keep_those_who_may_hit(&self, _kernels: impl Kernels, _slots: &mut SlotSet) {}

    /// Offers at least the bodies that `slot` asks for, and only others that it can meet. `centre` is the end of its
    /// step for [`Question::Hit`], and its position for [`Question::Near`].
    fn visit(
        &self,
        kernels: impl Kernels,
        bodies: &Bodies,
        slot: usize,
        question: Question,
        centre: Vector,
        offer: impl FnMut(usize),
    );
}

/// No index at all.
pub(crate) struct Everyone;

impl Neighbours for Everyone {
    const OFFERS_ALL: bool = true;

    fn build<'a>(&mut self, _: impl Kernels, _: &Bodies, _: impl Fn(usize) -> &'a Vectors) {}

    fn update(&mut self, _: usize, _: Vector) {}

    fn visit(&self, _: impl Kernels, bodies: &Bodies, slot: usize, _: Question, _: Vector, offer: impl FnMut(usize)) {
        (0..bodies.len()).filter(|&other| other != slot && bodies.can_meet(slot, other)).for_each(offer);
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct NeighbourIndex {
    is_ready: bool,
    pub(crate) flat: Flat,
    pub(crate) grids: Grids,
}

impl NeighbourIndex {
    /// Call it when slots have changed.
    pub(crate) fn forget(&mut self) {
        self.is_ready = false;
    }

    #[inline(always)]
    pub(crate) fn note_death(&mut self, slot: Slot) {
        self.flat.note_death(slot);
    }

    /// Readies the method that suits these bodies, and says whether that is the flat one.
    #[inline(always)]
    pub(crate) fn prepare(&mut self, bodies: &Bodies) -> bool {
        let is_flat = bodies.len() <= WORD;
        if !core::mem::replace(&mut self.is_ready, true) {
            if is_flat { self.flat.prepare(bodies) } else { self.grids.prepare(bodies) }
        }
        is_flat
    }
}

/// Evaluates the expression, compiled once for each set of kernels and kind of index, with those that a cache has.
macro_rules! with_neighbours {
    ($cache:expr, $bodies:expr, |$kernels:ident, $neighbours:ident| $job:expr) => {
        if $cache.is_plain {
            let ($kernels, $neighbours) = ($crate::kernels::Portable, &mut $crate::space::Everyone);
            $crate::kernels::Kernels::run($kernels, || $job)
        } else if $cache.neighbours.prepare($bodies) {
            let $neighbours = &mut $cache.neighbours.flat;
            $crate::kernels::with_kernels!($cache.kernels, |$kernels| $job)
        } else {
            let $neighbours = &mut $cache.neighbours.grids;
            $crate::kernels::with_kernels!($cache.kernels, |$kernels| $job)
        }
    };
}
pub(crate) use with_neighbours;

/// What bounds the bodies of a group.
#[derive(Clone, Copy, Debug)]
pub(super) struct Sizes {
    smallest_radius: i32,
    pub(super) largest_radius: i32,
    pub(super) longest_step: i32,
}

impl Default for Sizes {
    fn default() -> Self {
        Self { smallest_radius: 1 << 29, largest_radius: 0, longest_step: 0 }
    }
}

impl Sizes {
    #[inline(always)]
    pub(super) fn include(&mut self, body: BodyRef<'_>) {
        self.smallest_radius = self.smallest_radius.min(body.radius());
        self.largest_radius = self.largest_radius.max(body.radius());
        self.longest_step = self.longest_step.max(body.longest_step());
    }

    /// Narrows these bodies' radii to about 9 bits.
    pub(super) fn shift(self) -> u32 {
        (self.largest_radius | 1 << 8).ilog2() - 8
    }

    /// The farthest from the question's centre that the centre of a body that is asked for can end.
    #[inline(always)]
    pub(super) fn distance(self, asker: BodyRef<'_>, question: Question) -> i32 {
        let steps = asker.longest_step() + self.longest_step;
        let can_pass_through = steps + RANGE_TOLERANCE > asker.radius() + self.smallest_radius;
        let more = match question {
            Question::Hit => steps * i32::from(can_pass_through),
            Question::Near => asker.longest_step(),
        };
        asker.radius() + self.largest_radius + more
    }
}

/// More than the squared distance between the narrowed forms of any two places that are within `distance`.
#[inline(always)]
pub(super) fn narrow_square(distance: i32, shift: u32) -> i32 {
    let narrowed = (distance >> shift) + 3;
    if narrowed < i16::MAX.into() { narrowed * narrowed } else { i32::MAX }
}
