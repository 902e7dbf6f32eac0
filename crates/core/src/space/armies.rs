//! The search for the nearest enemy among many units.
//!
//! An army is split into ever smaller groups of neighbours, and each group drops the enemies that cannot be nearest
//! to anywhere in its box. That stays fast whether the armies are mixed or far apart, which a grid does not.

use super::camps::Camps;
use super::flat::within;
use super::{Bounds, Crowd};
use crate::kernels::{Kernels, LANES, Narrow, WORD, set_bits};
use crate::order::Sorts;
use crate::state::{Bodies, Records, Side, Slot, Units};
use alloc::vec::Vec;
use core::ops::Range;

/// Seekers in the smallest group.
const GROUP: usize = 32;
/// Groups in a larger group.
const BRANCHES: usize = 4;
/// With no more enemies left than this, splitting a group further does not pay.
const FEW_ENEMIES: usize = 16;
/// With no more sides than this, each looks over all its enemies.
const FEW_SIDES: usize = 3;
/// An order that is this many ticks old still keeps neighbours together well enough.
const ORDER_LIFETIME: u32 = 64;

#[derive(Clone, Debug, Default)]
pub(super) struct Armies {
    /// By team.
    orders: Vec<Order>,
    seekers: Crowd,
    /// Of each smallest group of the seekers.
    boxes: Vec<Bounds>,
    /// A stack: each group puts the enemies that it keeps after those that it was given.
    enemies: Crowd,
    camps: Camps,
}

/// A side in an order in which any run of units is a group of neighbours. Any order gives the right answers.
#[derive(Clone, Debug, Default)]
struct Order {
    /// A place on a Hilbert curve in the high half, and a slot in the low.
    keys: Vec<u64>,
    good_until: u32,
}

impl Armies {
    pub(super) fn forget(&mut self) {
        self.orders.iter_mut().for_each(|order| order.good_until = 0);
    }

    #[inline(always)]
    pub(super) fn search(
        &mut self,
        kernels: impl Kernels,
        Units { records, sides, .. }: &Units,
        time: u32,
        changes: &mut Vec<(Slot, Slot)>,
    ) {
        let bodies = &records.bodies;
        self.orders.resize_with(sides.len(), Order::default);
        // Enough for the stack of any usual search.
        self.enemies.make_room(2 * bodies.len());
        let has_many_sides = sides.len() > FEW_SIDES;
        if has_many_sides {
            self.camps.pitch(records, sides);
        }
        for side in sides.iter().filter(|side| side.living > 0) {
            let order = &mut self.orders[side.team.index()];
            if order.good_until <= time {
                order.put_neighbours_together(bodies, side);
                order.good_until = time + ORDER_LIFETIME;
            }
            let count = gather(&mut self.seekers, 0, bodies, order.keys.iter().map(|&key| key as u32 as usize));
            let enemies = if has_many_sides {
                self.camps.gather_near(&mut self.enemies, records, side, &self.seekers.slots[..count])
            } else {
                gather_enemies(&mut self.enemies, records, side)
            };
            if enemies == 0 {
                changes.extend(self.seekers.slots[..count].iter().map(|&slot| (slot, Slot::NONE)));
                continue;
            }
            self.boxes.clear();
            for first in (0..count).step_by(GROUP) {
                self.boxes.push(self.seekers.bounds(first..count.min(first + GROUP)));
            }
            let mut search = Search {
                bodies,
                seekers: &self.seekers,
                count,
                boxes: &self.boxes,
                enemies: &mut self.enemies,
                changes,
            };
            search.narrow_down(kernels, 0..self.boxes.len(), 0..enemies);
        }
    }
}

/// Gives how many can be targeted.
#[inline(always)]
fn gather_enemies(crowd: &mut Crowd, records: &Records, side: &Side) -> usize {
    let count = gather(crowd, 0, &records.bodies, 0..side.slots.start);
    let count = gather(crowd, count, &records.bodies, side.slots.end..records.bodies.len());
    if records.powers.is_empty() { count } else { drop_the_hidden(crowd, count, records) }
}

/// Adds the living among `slots` after the crowd's first `count`, and gives the new count.
#[inline(always)]
fn gather(crowd: &mut Crowd, mut count: usize, bodies: &Bodies, slots: impl ExactSizeIterator<Item = usize>) -> usize {
    let room = count + slots.len();
    crowd.make_room(room);
    let (members, x, y) = (&mut crowd.slots[..room], &mut crowd.x[..room], &mut crowd.y[..room]);
    for slot in slots {
        let place = bodies.at(slot).position();
        (members[count], x[count], y[count]) = (Slot(slot as u32), place.x, place.y);
        count += usize::from(bodies.badges[slot].is_alive);
    }
    count
}

/// Gives how many of the crowd's first `count` can be targeted.
fn drop_the_hidden(crowd: &mut Crowd, count: usize, records: &Records) -> usize {
    (0..count).fold(0, |kept, index| {
        let slot = crowd.slots[index];
        crowd.set(kept, slot, crowd.place(index));
        kept + usize::from(records.is_targetable(slot))
    })
}

struct Search<'a> {
    bodies: &'a Bodies,
    seekers: &'a Crowd,
    count: usize,
    boxes: &'a [Bounds],
    enemies: &'a mut Crowd,
    changes: &'a mut Vec<(Slot, Slot)>,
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

                if groups.len() == 1 || kept.len() <= FEW_ENEMIES {
                    return self.compare(
                        kernels,
                        groups.start * GROUP..self.count.min(groups.end * GROUP),
                        kept,
                        bounds,
                    );
                }
                let size = groups.len().div_ceil(BRANCHES);
                for start in groups.clone().step_by(size) {
                    self.narrow_down(kernels, start..groups.end.min(start + size), kept.clone());
                }
            },
        );
    }

    #[inline(always)]
    fn compare(&mut self, kernels: impl Kernels, members: Range<usize>, kept: Range<usize>, bounds: Bounds) {
        let Self { bodies, seekers, enemies, changes, .. } = self;
        let mut settle = |member: usize, nearest: usize| {
            let (seeker, nearest) = (seekers.slots[member], enemies.slots[nearest]);
            if bodies.at(seeker.index()).target() != nearest {
                changes.push((seeker, nearest));
            }
        };
        if kept.len() > WORD {
            return members
                .for_each(|member| settle(member, kernels.nearest_to(seekers.place(member), enemies, kept.clone())));
        }

        let around = bounds.join(enemies.bounds(kept.clone()));
        let narrowed = |crowd: &Crowd, first| kernels.narrow(&crowd.eight(first, around.low), around.shift());
        let mut list = [Narrow::default(); WORD];
        for (points, first) in list.as_chunks_mut().0.iter_mut().zip(kept.clone().step_by(LANES)) {
            *points = narrowed(enemies, first);
        }
        let candidates = u64::MAX >> (WORD - kept.len());
        for first in members.clone().step_by(LANES) {
            let points = narrowed(seekers, first);
            let ranking = kernels.rank(&points, &list, candidates);
            for (lane, member) in (first..members.end).take(LANES).enumerate() {
                let mut nearest = (i64::MAX, kept.start + ranking.winners[lane] as usize);
                if ranking.doubtful >> lane & 1 == 1 {
                    let contenders =
                        candidates & within(kernels, &list, kept.len(), points[lane], ranking.bounds[lane]);
                    for enemy in set_bits(contenders).map(|index| kept.start + index) {
                        nearest = nearest.min(((enemies.place(enemy) - seekers.place(member)).square(), enemy));
                    }
                }
                settle(member, nearest.1);
            }
        }
    }
}

impl Order {
    fn put_neighbours_together(&mut self, bodies: &Bodies, side: &Side) {
        let living = side.slots.clone().filter(|&slot| bodies.badges[slot].is_alive);
        let bounds = Bounds::of(living.clone().map(|slot| bodies.at(slot).position()));
        self.keys.clear();
        self.keys.extend(living.map(|slot| {
            let offset = bodies.at(slot).position() - bounds.low;
            u64::from(along_curve(offset.x as u32 >> bounds.shift(), offset.y as u32 >> bounds.shift())) << 32
                | slot as u64
        }));
        self.keys.order_unstable();
    }
}

/// How far along a Hilbert curve a cell with 15-bit coordinates lies.
fn along_curve(mut x: u32, mut y: u32) -> u32 {
    (0..15).rev().fold(0, |distance, bit| {
        let (right, up) = (x >> bit & 1, y >> bit & 1);
        // The lower quadrants hold the curve mirrored about one of their diagonals.
        let (flip, swap) = ((right & !up).wrapping_neg(), (x ^ y) & up.wrapping_sub(1));
        (x, y) = (x ^ flip ^ swap, y ^ flip ^ swap);
        distance << 2 | ((3 * right) ^ up)
    })
}
