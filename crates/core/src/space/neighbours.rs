//! Finds the bodies that will end this tick's step near a place.
//!
//! It filters in 16-bit coordinates and may offer bodies that are not near, or one twice; callers decide exactly.

use super::grid::Grid;
use crate::content::Layer;
use crate::kernels::{BATCH, Kernels, Narrow, narrow};
use crate::number::Vector;
use crate::state::{Bodies, RANGE_TOLERANCE, Slot};
use alloc::vec::Vec;

/// With no more slots than this, testing all is quicker than a grid.
const FEW: usize = 128;
const WORD: usize = u64::BITS as usize;

/// A question to the index.
#[derive(Clone, Copy)]
pub(crate) struct Probe {
    /// Who asks. It is not offered to itself.
    pub(crate) slot: usize,
    pub(crate) centre: Vector,
    /// Bodies that reach into this circle are wanted.
    pub(crate) radius: i32,
    /// The length of the step that ends at `centre`, if bodies that it may have passed through are wanted too.
    pub(crate) sweep: Option<i32>,
}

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

/// Carrying and rounding make a step a little longer than its pace.
#[inline(always)]
fn with_rounding(length: i32) -> i32 {
    length + (length >> 10) + 4
}

impl Sizes {
    #[inline(always)]
    pub(super) fn include(&mut self, bodies: &Bodies, slot: usize) {
        self.smallest_radius = self.smallest_radius.min(bodies.radii[slot]);
        self.largest_radius = self.largest_radius.max(bodies.radii[slot]);
        self.longest_step = self.longest_step.max(with_rounding(bodies.paces[slot].min(1 << 29)));
    }

    /// Narrows these bodies' radii to about 9 bits.
    #[inline(always)]
    pub(super) fn shift(self) -> u32 {
        (32 - self.largest_radius.leading_zeros()).saturating_sub(9)
    }

    /// The farthest from the probe's centre that a wanted body's centre can end.
    #[inline(always)]
    pub(super) fn distance(self, probe: &Probe) -> i32 {
        let steps = probe.sweep.map_or(0, |length| with_rounding(length) + self.longest_step);
        let can_pass_through = steps + RANGE_TOLERANCE > probe.radius + self.smallest_radius;
        probe.radius + self.largest_radius + if can_pass_through { steps } else { 0 }
    }
}

/// More than the squared distance between the narrowed forms of any two places that are within `distance`.
#[inline(always)]
pub(super) fn narrow_square(distance: i32, shift: u32) -> i32 {
    let narrowed = (distance >> shift) + 3;
    if narrowed < i16::MAX.into() { narrowed * narrowed } else { i32::MAX }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Method {
    /// The bodies have changed, so it must be chosen anew.
    #[default]
    Unknown,
    Flat,
    Grids,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct NeighbourIndex {
    /// Whether to offer every body, as the plain path does.
    pub(crate) offers_all: bool,
    method: Method,
    count: usize,
    /// For the flat method, by slot.
    ends: Vec<Narrow>,
    solid: [u64; FEW / WORD],
    sizes: Sizes,
    /// One for each layer and class of size, so that a giant does not make the cells too large for everyone.
    grids: Vec<Grid>,
    /// By slot: its grid, and its place there.
    homes: Vec<(u32, u32)>,
}

impl NeighbourIndex {
    /// Call it when slots have changed.
    pub(crate) fn forget(&mut self) {
        self.method = Method::Unknown;
    }

    #[inline(always)]
    pub(crate) fn note_death(&mut self, slot: Slot) {
        if let Some(word) = self.solid.get_mut(slot.index() / WORD) {
            *word &= !(1 << (slot.index() % WORD));
        }
    }

    fn choose_method(&mut self, bodies: &Bodies) {
        self.count = bodies.len();
        let solid = (0..bodies.len()).filter(|&slot| bodies.badges[slot].layer != Layer::Ghost);
        if bodies.len() <= FEW {
            (self.method, self.solid, self.sizes) = (Method::Flat, [0; _], Sizes::default());
            self.ends.resize(FEW, [0; 2]);
            for slot in solid {
                self.solid[slot / WORD] |= 1 << (slot % WORD);
                self.sizes.include(bodies, slot);
            }
            return;
        }

        self.method = Method::Grids;
        self.homes.resize(bodies.len(), (0, 0));
        self.grids.iter_mut().for_each(Grid::clear);
        let reach = |slot: usize| bodies.radii[slot] + bodies.paces[slot];
        let least = solid.clone().map(reach).min().unwrap_or(1);
        let mut classes = [[None; 16]; 2];
        let mut used = 0;
        for slot in solid {
            let layer = bodies.badges[slot].layer;
            let grid = *classes[layer as usize][(reach(slot) / least).ilog2() as usize / 2].get_or_insert(used);
            used = used.max(grid + 1);
            self.grids.resize_with(self.grids.len().max(used), Grid::default);
            self.grids[grid].admit(bodies, slot);
            self.homes[slot].0 = grid as u32;
        }
        self.grids.truncate(used);
    }

    /// Takes in where every body is and how it means to step.
    #[inline(always)]
    pub(crate) fn build(&mut self, kernels: impl Kernels, bodies: &Bodies, steps: &[Vector]) {
        if self.method == Method::Unknown {
            self.choose_method(bodies);
        }
        if self.method == Method::Flat {
            kernels.narrow_ends(&bodies.positions, steps, bodies.len(), self.sizes.shift(), &mut self.ends);
        } else {
            self.grids.iter_mut().for_each(|grid| grid.build(&bodies.positions, steps, &mut self.homes));
        }
    }

    /// Takes in another step of a body.
    #[inline(always)]
    pub(crate) fn update(&mut self, bodies: &Bodies, slot: usize, end: Vector) {
        if self.method == Method::Flat {
            self.ends[slot] = narrow(end, self.sizes.shift());
        } else if bodies.badges[slot].layer != Layer::Ghost {
            let (grid, entry) = self.homes[slot];
            self.grids[grid as usize].update(entry as usize, end);
        }
    }

    /// Offers at least every body that the asker can meet and that the probe wants, and none that it cannot meet.
    #[inline(always)]
    pub(crate) fn visit(&self, kernels: impl Kernels, bodies: &Bodies, probe: Probe, mut offer: impl FnMut(usize)) {
        if self.method == Method::Flat && !self.offers_all {
            let shift = self.sizes.shift();
            let (centre, square) = (narrow(probe.centre, shift), narrow_square(self.sizes.distance(&probe), shift));
            let (batches, _) = self.ends[..self.count.next_multiple_of(BATCH)].as_chunks::<BATCH>();
            for (word, batches) in batches.chunks(WORD / BATCH).enumerate() {
                let mut near = 0;
                for batch in batches.iter().rev() {
                    near = near << BATCH | u64::from(kernels.within(batch, centre, square));
                }
                near &= self.solid[word] & !(u64::from(probe.slot / WORD == word) << (probe.slot % WORD));
                while near != 0 {
                    let other = word * WORD + near.trailing_zeros() as usize;
                    if bodies.can_meet(probe.slot, other) {
                        offer(other);
                    }
                    near &= near - 1;
                }
            }
        } else if self.offers_all {
            (0..self.count).filter(|&other| other != probe.slot && bodies.can_meet(probe.slot, other)).for_each(offer);
        } else {
            for grid in self.grids.iter().filter(|grid| grid.layer == bodies.badges[probe.slot].layer) {
                grid.visit(
                    kernels,
                    &probe,
                    #[inline(always)]
                    |other| {
                        if bodies.badges[other].is_alive {
                            offer(other)
                        }
                    },
                );
            }
        }
    }
}
