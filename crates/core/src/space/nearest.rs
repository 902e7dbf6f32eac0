//! Finds each seeker's nearest enemy.
//!
//! A few are compared with every enemy. An army is split into ever smaller groups of neighbours, and each group drops
//! the enemies that cannot be nearest to anywhere in its box. That stays fast whether the armies are mixed or far
//! apart, which a grid does not.

use super::Crowd;
use crate::kernels::{Kernels, LANES};
use crate::number::Vector;
use crate::state::{Side, Slot};
use alloc::vec::Vec;
use core::ops::Range;

/// With no more seekers or enemies than this, comparing all is quicker.
const FEW: usize = 48;
/// Seekers in the smallest group.
const GROUP: usize = 16;
/// Groups in a larger group.
const BRANCHES: usize = 4;
/// An order that is this many ticks old still keeps neighbours together well enough.
const ORDER_LIFETIME: u32 = 32;

#[derive(Clone, Debug, Default)]
pub(crate) struct NearestIndex {
    /// By team.
    orders: Vec<Order>,
    boxes: Vec<Bounds>,
    /// By slot within the side: the seeker's place, if it seeks.
    seeking: Vec<Option<Vector>>,
    indices: Vec<u32>,
    found: Vec<Slot>,
}

/// A side's slots in an order in which any run of them is a group of neighbours. Any order gives the right answers.
#[derive(Clone, Debug, Default)]
struct Order {
    /// A place on a Hilbert curve, and a slot within the side.
    entries: Vec<(u32, u32)>,
    good_until: u32,
}

#[derive(Clone, Copy, Debug)]
struct Bounds {
    low: Vector,
    high: Vector,
}

impl Bounds {
    fn join(self, other: Self) -> Self {
        Self {
            low: Vector::new(self.low.x.min(other.low.x), self.low.y.min(other.low.y)),
            high: Vector::new(self.high.x.max(other.high.x), self.high.y.max(other.high.y)),
        }
    }

    fn of(places: &[Vector]) -> Self {
        places.iter().map(|&place| Self { low: place, high: place }).reduce(Self::join).expect("a group has a member")
    }
}

impl NearestIndex {
    pub(crate) fn forget(&mut self) {
        self.orders.iter_mut().for_each(|order| order.good_until = 0);
    }

    /// The first nearest of `enemies` for each of `seekers`, which it may reorder; [`Slot::NONE`] if there is none.
    #[inline(always)]
    pub(crate) fn find(
        &mut self,
        seekers: &mut Crowd,
        enemies: &mut Crowd,
        side: &Side,
        time: u32,
        kernels: Kernels,
    ) -> &[Slot] {
        if self.found.len() < seekers.count + LANES {
            self.found.resize(seekers.count + LANES, Slot::NONE);
            self.indices.resize(seekers.count + LANES, 0);
        }
        if enemies.is_empty() {
            self.found.fill(Slot::NONE);
        } else if seekers.count.min(enemies.count) <= FEW {
            self.compare_all(seekers, 0..seekers.count, enemies, 0..enemies.count, kernels);
        } else {
            self.put_neighbours_together(seekers, side, time);
            self.boxes.clear();
            self.boxes.extend(seekers.places[..seekers.count].chunks(GROUP).map(Bounds::of));
            self.narrow_down(seekers, 0..self.boxes.len(), enemies, 0..enemies.count, kernels);
        }
        &self.found[..seekers.count]
    }

    #[inline(always)]
    fn compare_all(
        &mut self,
        seekers: &Crowd,
        group: Range<usize>,
        enemies: &Crowd,
        candidates: Range<usize>,
        kernels: Kernels,
    ) {
        kernels.nearest(
            &seekers.places[group.start..],
            group.len(),
            &enemies.places[candidates.clone()],
            &mut self.indices,
        );
        let slots = &enemies.slots[candidates];
        self.found[group].iter_mut().zip(&self.indices).for_each(|(found, &index)| *found = slots[index as usize]);
    }

    /// `enemies` is a stack: each level puts the candidates that it keeps after those that it was given.
    fn narrow_down(
        &mut self,
        seekers: &Crowd,
        groups: Range<usize>,
        enemies: &mut Crowd,
        given: Range<usize>,
        kernels: Kernels,
    ) {
        let bounds = self.boxes[groups.clone()].iter().copied().reduce(Bounds::join).expect("a group has a member");
        let kept = keep_possible(enemies, given, bounds);
        if groups.len() == 1 || kept.len() <= GROUP {
            let members = groups.start * GROUP..seekers.count.min(groups.end * GROUP);
            return self.compare_all(seekers, members, enemies, kept, kernels);
        }
        let size = groups.len().div_ceil(BRANCHES);
        for start in groups.clone().step_by(size) {
            self.narrow_down(seekers, start..groups.end.min(start + size), enemies, kept.clone(), kernels);
        }
    }

    fn put_neighbours_together(&mut self, seekers: &mut Crowd, side: &Side, time: u32) {
        let first = side.slots.start as u32;
        self.seeking.clear();
        self.seeking.resize(side.slots.len(), None);
        for (slot, &place) in seekers.slots().iter().zip(&seekers.places) {
            self.seeking[(slot.0 - first) as usize] = Some(place);
        }

        if self.orders.len() <= side.team.index() {
            self.orders.resize_with(side.team.index() + 1, Order::default);
        }
        let order = &mut self.orders[side.team.index()];
        if order.good_until <= time {
            let Bounds { low, high } = Bounds::of(&seekers.places[..seekers.count]);
            let shift = (32 - (high.x - low.x).max(high.y - low.y).leading_zeros()).saturating_sub(CURVE_BITS);
            let key = |place: Vector| along_curve((place.x - low.x) as u32 >> shift, (place.y - low.y) as u32 >> shift);
            order.entries.clear();
            order.entries.extend(self.seeking.iter().zip(0..).map(|(place, slot)| (place.map_or(0, key), slot)));
            order.entries.sort_unstable();
            order.good_until = time + ORDER_LIFETIME;
        }

        let seeking =
            order.entries.iter().filter_map(|&(_, slot)| Some((self.seeking[slot as usize]?, Slot(first + slot))));
        for (index, seeker) in seeking.enumerate() {
            (seekers.places[index], seekers.slots[index]) = seeker;
        }
    }
}

/// Keeps, in order, the enemies that beat or tie the one nearest to the box's middle somewhere in the box.
fn keep_possible(enemies: &mut Crowd, given: Range<usize>, bounds: Bounds) -> Range<usize> {
    enemies.make_room(given.end + given.len());
    let (places, kept_places) = enemies.places.split_at_mut(given.end);
    let (slots, kept_slots) = enemies.slots.split_at_mut(given.end);
    let (places, slots) = (&places[given.start..], &slots[given.start..]);

    let middle = Vector::new(bounds.low.x.midpoint(bounds.high.x), bounds.low.y.midpoint(bounds.high.y));
    let rival = places.iter().enumerate().min_by_key(|&(_, &place)| (place - middle).square());
    let (rival_index, &rival) = rival.expect("the nearest is always kept");
    let mut count = 0;
    for (index, (&place, &slot)) in places.iter().zip(slots).enumerate() {
        // The corner at which it does best against the rival.
        let x = if place.x > rival.x { bounds.high.x } else { bounds.low.x };
        let y = if place.y > rival.y { bounds.high.y } else { bounds.low.y };
        let corner = Vector::new(x, y);
        (kept_places[count], kept_slots[count]) = (place, slot);
        count += usize::from((place - corner).square() < (rival - corner).square() + i64::from(index <= rival_index));
    }
    given.end..given.end + count
}

const CURVE_BITS: u32 = 12;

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
