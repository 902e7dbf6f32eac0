//! Finds the pairs of bodies that may touch.

use super::grid::Grid;
use crate::content::Layer;
use crate::kernels::{Kernels, LANES};
use crate::number::Vector;
use crate::state::Body;
use alloc::vec::Vec;

/// With no more discs than this, comparing all is quicker than a grid.
const FEW: usize = 96;

/// Pairs of slots. The arrays only grow; the first `count` entries are the pairs.
#[derive(Clone, Debug, Default)]
pub(crate) struct Pairs {
    pub(crate) firsts: Vec<u32>,
    pub(crate) seconds: Vec<u32>,
    pub(crate) count: usize,
}

impl Pairs {
    #[inline(always)]
    pub(crate) fn make_room(&mut self, more: usize) {
        if self.firsts.len() < self.count + more {
            self.grow(self.count + more);
        }
    }

    #[cold]
    fn grow(&mut self, needed: usize) {
        for array in [&mut self.firsts, &mut self.seconds] {
            array.reserve_exact(needed + needed / 4 - array.len());
            array.resize(array.capacity(), 0);
        }
    }

    pub(crate) fn push(&mut self, first: u32, second: u32) {
        self.make_room(1);
        (self.firsts[self.count], self.seconds[self.count]) = (first, second);
        self.count += 1;
    }

    #[inline(always)]
    pub(crate) fn iter(&self) -> impl Iterator<Item = (usize, usize)> {
        self.firsts[..self.count].iter().zip(&self.seconds).map(|(&first, &second)| (first as usize, second as usize))
    }

    /// It does not branch on `is_kept`, whose answers no processor can predict.
    #[inline(always)]
    pub(crate) fn retain(&mut self, mut is_kept: impl FnMut(usize, usize) -> bool) {
        let (firsts, seconds, mut kept) = (&mut self.firsts[..self.count], &mut self.seconds[..self.count], 0);
        for index in 0..firsts.len() {
            let (first, second) = (firsts[index], seconds[index]);
            (firsts[kept], seconds[kept]) = (first, second);
            kept += usize::from(is_kept(first as usize, second as usize));
        }
        self.count = kept;
    }
}

/// The disc that a body may reach.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Disc {
    pub(super) centre: Vector,
    pub(super) radius: i32,
    pub(super) slot: u32,
}

impl Disc {
    pub(super) fn touches(&self, other: &Self) -> bool {
        (self.centre - other.centre).is_within(self.radius + other.radius)
    }
}

/// Discs narrowed to 16 bits, for the kernels. Centres wrap around and radii are rounded up, so discs that are apart
/// may seem to touch, but never the other way round.
#[derive(Clone, Debug, Default)]
pub(crate) struct Discs {
    pub(crate) centres: Vec<[i16; 2]>,
    pub(crate) radii: Vec<i32>,
    pub(crate) slots: Vec<u32>,
    shift: u32,
}

impl Discs {
    #[inline(always)]
    pub(super) fn prepare(&mut self, count: usize, largest_radius: i32) {
        self.shift = (32 - largest_radius.leading_zeros()).saturating_sub(9);
        if self.slots.len() < count + LANES {
            self.centres.resize(count + LANES, [0; 2]);
            self.radii.resize(count + LANES, 0);
            self.slots.resize(count + LANES, 0);
        }
    }

    #[inline(always)]
    pub(super) fn set(&mut self, index: usize, disc: &Disc) {
        self.centres[index] = [(disc.centre.x >> self.shift) as i16, (disc.centre.y >> self.shift) as i16];
        self.radii[index] = (disc.radius >> self.shift) + 2;
        self.slots[index] = disc.slot;
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct PairIndex {
    discs: Vec<Disc>,
    narrowed: Discs,
    grid: Grid,
    pairs: Pairs,
}

impl PairIndex {
    /// Each pair of living bodies of one layer whose discs of radius `reach` touch, once, in any order and either way
    /// round. There may be pairs that do not touch, too.
    #[inline(always)]
    pub(crate) fn find(
        &mut self,
        bodies: &[Body],
        reach: impl Fn(usize) -> i32,
        is_plain: bool,
        kernels: Kernels,
    ) -> &mut Pairs {
        self.pairs.count = 0;
        if self.discs.len() < bodies.len() {
            self.discs.resize(bodies.len(), Disc::default());
        }
        for layer in [Layer::Ground, Layer::Air] {
            let (mut count, mut has_flyers) = (0, false);
            for (slot, body) in bodies.iter().enumerate() {
                self.discs[count] = Disc { centre: body.position, radius: reach(slot), slot: slot as u32 };
                count += usize::from(body.is_alive & (body.layer == layer));
                has_flyers |= body.layer == Layer::Air;
            }
            if is_plain {
                self.compare_plainly(count)
            } else {
                self.compare(count, kernels)
            }
            if !has_flyers {
                break;
            }
        }
        &mut self.pairs
    }

    fn compare_plainly(&mut self, count: usize) {
        for (index, disc) in self.discs[..count].iter().enumerate() {
            for other in self.discs[..index].iter().filter(|other| other.touches(disc)) {
                self.pairs.push(other.slot, disc.slot);
            }
        }
    }

    fn compare(&mut self, mut count: usize, kernels: Kernels) {
        while count > FEW {
            count = self.grid.pair_the_small(&mut self.discs[..count], &mut self.narrowed, &mut self.pairs, kernels);
        }
        let discs = &self.discs[..count];
        self.narrowed.prepare(count, discs.iter().map(|disc| disc.radius).max().unwrap_or(0));
        discs.iter().enumerate().for_each(|(index, disc)| self.narrowed.set(index, disc));
        kernels.touching(&self.narrowed, (1..count).map(|index| (index, 0..index)), &mut self.pairs);
    }
}
