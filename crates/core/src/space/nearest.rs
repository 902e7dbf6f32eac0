//! Finds each unit's nearest enemy.
//!
//! A few are compared with every enemy. An army is split into ever smaller groups of neighbours, and each group drops
//! the enemies that cannot be nearest to anywhere in its box. That stays fast whether the armies are mixed or far
//! apart, which a grid does not.

use super::{Bounds, Crowd};
use crate::kernels::{Kernels, LANES};
use crate::number::Vector;
use crate::state::{Bodies, Side, Slot};
use alloc::vec::Vec;
use core::ops::Range;

/// With no more seekers or enemies than this, comparing all is quicker.
const FEW: usize = 64;
/// Seekers in the smallest group.
const GROUP: usize = 32;
/// Groups in a larger group.
const BRANCHES: usize = 4;
/// An order that is this many ticks old still keeps neighbours together well enough.
const ORDER_LIFETIME: u32 = 64;

#[derive(Clone, Debug, Default)]
pub(crate) struct NearestIndex {
    /// The slots of the living, in order; empty if that must be found out.
    living: Vec<Slot>,
    /// A stack: each group puts the enemies that it keeps after those that it was given.
    enemies: Crowd,
    /// By team.
    armies: Vec<Army>,
    boxes: Vec<Bounds>,
    /// In the order of an army.
    results: Vec<Slot>,
    /// By slot.
    found: Vec<Slot>,
}

/// A side in an order in which any run of units is a group of neighbours. Any order gives the right answers.
#[derive(Clone, Debug, Default)]
struct Army {
    seekers: Crowd,
    count: usize,
    good_until: u32,
    /// A place on a Hilbert curve in the high half, and a slot in the low.
    keys: Vec<u64>,
}

impl NearestIndex {
    #[inline(always)]
    pub(crate) fn note_deaths(&mut self) {
        self.living.clear();
    }

    pub(crate) fn forget(&mut self) {
        self.note_deaths();
        self.armies.iter_mut().for_each(|army| army.good_until = 0);
    }

    /// By slot, the first nearest living enemy of each living unit, or [`Slot::NONE`].
    #[inline(always)]
    pub(crate) fn find(
        &mut self,
        kernels: impl Kernels,
        bodies: &Bodies,
        sides: &[Side],
        arena: Vector,
        time: u32,
    ) -> &mut [Slot] {
        if self.living.is_empty() {
            self.list_the_living(bodies);
        }
        let mut first_living = 0;
        for side in sides.iter().filter(|side| side.living > 0) {
            let own = first_living..first_living + side.living as usize;
            let count = self.living.len() - own.len();
            first_living = own.end;
            let enemies = self.living[..own.start].iter().chain(&self.living[own.end..]);
            let (slots, mut index) = (&mut self.enemies.slots[..count], 0);
            let places = &mut self.enemies.places[..count];
            enemies.for_each(|&slot| {
                (slots[index], places[index]) = (slot, bodies.positions[slot.index()]);
                index += 1;
            });

            let (seekers, found) = (&bodies.positions[side.slots.start..], &mut self.found[side.slots.start..]);
            if count == 0 {
                found.fill(Slot::NONE);
            } else if count.min(own.len()) <= FEW {
                let everywhere = Bounds { low: Vector::ZERO, high: arena };
                kernels.nearest(seekers, side.slots.len(), &self.enemies, 0..count, everywhere, found);
            } else {
                kernels.run(
                    #[inline(always)]
                    || self.find_for_army(kernels, bodies, side, count, time),
                );
            }
        }
        &mut self.found[..bodies.len()]
    }

    fn list_the_living(&mut self, bodies: &Bodies) {
        self.living.resize(bodies.len(), Slot::NONE);
        let mut count = 0;
        for (slot, badge) in (0..).zip(&bodies.badges[..bodies.len()]) {
            self.living[count] = Slot(slot);
            count += usize::from(badge.is_alive);
        }
        self.living.truncate(count);
        self.found.resize(bodies.len() + LANES, Slot::NONE);
        self.enemies.make_room(count);
    }

    #[inline(always)]
    fn find_for_army(&mut self, kernels: impl Kernels, bodies: &Bodies, side: &Side, enemies: usize, time: u32) {
        if self.armies.len() <= side.team.index() {
            self.armies.resize_with(side.team.index() + 1, Army::default);
        }
        let army = &mut self.armies[side.team.index()];
        if army.good_until <= time {
            army.put_neighbours_together(bodies, side);
            army.good_until = time + ORDER_LIFETIME;
        }
        army.seekers.locate(army.count, &bodies.positions);
        self.boxes.clear();
        for group in army.seekers.places[..army.count].chunks(GROUP) {
            self.boxes.push(Bounds::of(group.iter().copied()));
        }
        self.results.resize(army.count + LANES, Slot::NONE);

        let mut search = Search { army, boxes: &self.boxes, enemies: &mut self.enemies, results: &mut self.results };
        search.narrow_down(kernels, 0..self.boxes.len(), 0..enemies);
        for (seeker, &result) in army.seekers.slots[..army.count].iter().zip(&self.results) {
            self.found[seeker.index()] = result;
        }
    }
}

struct Search<'a> {
    army: &'a Army,
    boxes: &'a [Bounds],
    enemies: &'a mut Crowd,
    results: &'a mut [Slot],
}

impl Search<'_> {
    fn narrow_down(&mut self, kernels: impl Kernels, groups: Range<usize>, given: Range<usize>) {
        kernels.run(
            #[inline(always)]
            || {
                let bounds =
                    self.boxes[groups.clone()].iter().fold(self.boxes[groups.start], |all, &one| all.join(one));
                self.enemies.make_room(given.end + given.len());
                let rival = kernels.nearest_to(bounds.middle(), self.enemies, given.clone());
                let kept = given.end..given.end + kernels.keep_contenders(self.enemies, given, rival, bounds);

                if groups.len() == 1 || kept.len() <= GROUP / 2 {
                    let members = groups.start * GROUP..self.army.count.min(groups.end * GROUP);
                    let (seekers, results) =
                        (&self.army.seekers.places[members.start..], &mut self.results[members.start..]);
                    let around = bounds.join(Bounds::of(self.enemies.places[kept.clone()].iter().copied()));
                    return kernels.nearest(seekers, members.len(), self.enemies, kept, around, results);
                }
                let size = groups.len().div_ceil(BRANCHES);
                for start in groups.clone().step_by(size) {
                    self.narrow_down(kernels, start..groups.end.min(start + size), kept.clone());
                }
            },
        );
    }
}

impl Army {
    fn put_neighbours_together(&mut self, bodies: &Bodies, side: &Side) {
        let living = side.slots.clone().filter(|&slot| bodies.badges[slot].is_alive);
        let Bounds { low, high } = Bounds::of(living.clone().map(|slot| bodies.positions[slot]));
        let shift = (32 - (high.x - low.x).max(high.y - low.y).leading_zeros()).saturating_sub(CURVE_BITS);
        self.keys.clear();
        self.keys.extend(living.map(|slot| {
            let offset = bodies.positions[slot] - low;
            u64::from(along_curve(offset.x as u32 >> shift, offset.y as u32 >> shift)) << 32 | slot as u64
        }));
        self.keys.sort_unstable();
        self.count = self.keys.len();
        self.seekers.make_room(self.count);
        self.seekers.slots.iter_mut().zip(&self.keys).for_each(|(slot, &key)| *slot = Slot(key as u32));
    }
}

const CURVE_BITS: u32 = 14;

/// How far along a Hilbert curve a cell lies.
fn along_curve(mut x: u32, mut y: u32) -> u32 {
    (0..CURVE_BITS).rev().fold(0, |distance, bit| {
        let (right, up) = (x >> bit & 1, y >> bit & 1);
        // The lower quadrants hold the curve mirrored about one of their diagonals.
        let (flip, swap) = ((right & !up).wrapping_neg(), (x ^ y) & up.wrapping_sub(1));
        (x, y) = (x ^ flip ^ swap, y ^ flip ^ swap);
        distance << 2 | ((3 * right) ^ up)
    })
}
