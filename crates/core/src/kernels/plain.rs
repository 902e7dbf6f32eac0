//! The kernels in plain Rust. They say what the others must give.

use super::{BATCH, DIRECTIONS, Ground, Narrow, SlotList, Strides, narrow};
use crate::number::{Rate, Vector};
use crate::space::{Bounds, Crowd};
use crate::state::{Bodies, NEVER};
use core::ops::Range;

#[inline(always)]
pub(super) fn directions_beyond(offset: Narrow, limit: i32) -> u32 {
    let [x, y] = offset.map(i32::from);
    let is_beyond = |[cosine, sine]: [i16; 2]| i32::from(cosine) * x + i32::from(sine) * y > limit;
    (0..).zip(DIRECTIONS).fold(0, |bits, (notch, direction)| bits | u32::from(is_beyond(direction)) << notch)
}

#[inline(always)]
pub(super) fn within(points: &[Narrow; BATCH], centre: Narrow, square: i32) -> u32 {
    (0..).zip(points).fold(0, |bits, (index, point)| {
        let (x, y) = (i32::from(point[0].wrapping_sub(centre[0])), i32::from(point[1].wrapping_sub(centre[1])));
        bits | u32::from((x * x).wrapping_add(y * y) < square) << index
    })
}

#[inline(always)]
pub(super) fn narrow_ends(positions: &[Vector], steps: &[Vector], count: usize, shift: u32, ends: &mut [Narrow]) {
    for ((end, &position), &step) in ends[..count].iter_mut().zip(positions).zip(steps) {
        *end = narrow(position + step, shift);
    }
}

#[inline(always)]
pub(super) fn nearest(place: Vector, crowd: &Crowd, candidates: Range<usize>) -> usize {
    let places = &crowd.places[candidates.clone()];
    let nearest = candidates.zip(places).min_by_key(|&(_, &candidate)| (candidate - place).square());
    nearest.expect("there is a candidate").0
}

pub(super) fn keep_contenders(crowd: &mut Crowd, given: Range<usize>, rival: usize, bounds: Bounds) -> usize {
    let (rival_place, mut count) = (crowd.places[rival], 0);
    for index in given.clone() {
        let place = crowd.places[index];
        // The corner at which it does best against the rival.
        let x = if place.x > rival_place.x { bounds.high.x } else { bounds.low.x };
        let y = if place.y > rival_place.y { bounds.high.y } else { bounds.low.y };
        let corner = Vector::new(x, y);
        (crowd.places[given.end + count], crowd.slots[given.end + count]) = (place, crowd.slots[index]);
        count += usize::from((place - corner).square() < (rival_place - corner).square() + i64::from(index <= rival));
    }
    count
}

pub(super) fn stride_out(bodies: &mut Bodies, ground: Ground, strides: &mut Strides) {
    strides.reset(bodies.len());
    (0..bodies.len()).for_each(|slot| stride_out_one(bodies, slot, ground, strides));
}

pub(super) fn stride_out_one(bodies: &mut Bodies, slot: usize, ground: Ground, strides: &mut Strides) {
    let (wants_to_walk, has_route) = (bodies.wants_to_walk(slot, ground.time), bodies.rests_until[slot] != 0);
    strides.anyone_wants_to_walk |= wants_to_walk;
    if !wants_to_walk || ground.time < bodies.rests_until[slot] {
        (strides.steps[slot], strides.lengths[slot]) = (Vector::ZERO, if wants_to_walk { 0 } else { -1 });
        return strides.special.push_if(slot, has_route && !wants_to_walk);
    }

    let pace = Rate { whole: bodies.paces[slot], remainder: bodies.pace_remainders[slot] };
    let (position, offset) = (bodies.positions[slot], bodies.to_target(slot).expect("a walker has a target"));
    let distance = offset.square().isqrt() as i32;
    let length = distance.min(pace.advance(&mut bodies.carries[slot], ground.full_carry));
    let heading = offset.scaled(length, distance);

    strides.steps[slot] = (position + heading).kept_inside(ground.arena, bodies.radii[slot]) - position;
    (strides.lengths[slot], strides.headings[slot], strides.distances[slot]) = (length, heading, distance);
    let is_special = has_route || distance - bodies.reach(slot) < 2 * length;
    strides.special.push_if(slot, is_special);
    strides.free.push_if(slot, !is_special);
}

pub(super) fn find_attackers(bodies: &Bodies, time: u32, attackers: &mut SlotList) -> u32 {
    attackers.reset(bodies.len());
    let ready_at = &bodies.ready_at[..bodies.len()];
    for (slot, &ready_at) in ready_at.iter().enumerate() {
        attackers.push_if(slot, ready_at <= time && bodies.is_in_range(slot));
    }
    ready_at.iter().copied().filter(|&ready_at| ready_at > time).min().unwrap_or(NEVER)
}
