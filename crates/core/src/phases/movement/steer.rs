//! Walkers whose straight step would meet a body find out which other directions are free.

use super::{Mover, SLACK, fan, route};
use crate::kernels::square_root;
use crate::number::Vector;
use crate::space::Pairs;
use crate::state::{Body, Slot};

/// Also leaves in `pairs` only those that can meet in this tick.
#[inline(always)]
pub(super) fn around_bodies(
    bodies: &mut [Body],
    movers: &mut [Mover],
    walkers: &[Slot],
    pairs: &mut Pairs,
    arena: Vector,
) {
    pairs.retain(|a, b| {
        let (first, second) = (&movers[a], &movers[b]);
        let can_meet =
            (first.walks | second.walks) & (second.position - first.position).is_within(first.reach + second.reach);
        let (hinders_a, hinders_b) = (is_in_the_way(first, second, b), is_in_the_way(second, first, a));
        movers[a].is_hindered |= can_meet & hinders_a;
        movers[b].is_hindered |= can_meet & hinders_b;
        can_meet
    });
    for (a, b) in pairs.iter() {
        bar_directions(movers, a, b);
        bar_directions(movers, b, a);
    }
    for slot in walkers.iter().map(|slot| slot.index()) {
        let (mover, route) = (&mut movers[slot], &mut bodies[slot].route);
        if mover.is_hindered {
            mover.barred_by_walkers |= leaving_the_arena(mover, arena);
            route::choose(route, mover);
            mover.step = if route.has_waited { Vector::ZERO } else { fan::turned(mover.heading, route.turn.into()) };
        } else {
            (route.turn, route.has_waited) = (0, false);
        }
    }
}

/// Where `other` is expected to be from `mover`, and the most that `step.dot` of that may be for a step to be free.
#[inline(always)]
fn room(mover: &Mover, other: &Mover, touching: i32, step: Vector) -> (Vector, i64) {
    let offset = other.position + other.expected - mover.position;
    // The square of the tangent's length. An overlap that is already there may stay, but not deepen.
    let tangent = (offset.square() - i64::from(touching).pow(2)).max(0);
    let length = step.square();
    let limit = if 4 * length > i64::from(touching).pow(2) && tangent < length {
        // A step this long could end clear of a body after passing through it.
        i64::from(square_root(length)) * i64::from(square_root(tangent))
    } else {
        (tangent + length) >> 1
    };
    // Two that both waited each take only half of the gap, or they could stop each other for ever.
    (offset, if mover.has_waited & other.has_waited { limit.min(tangent >> 2) } else { limit })
}

/// A unit's own target is never in its way: it walks up to it.
#[inline(always)]
fn is_in_the_way(mover: &Mover, other: &Mover, other_slot: usize) -> bool {
    let (offset, limit) = room(mover, other, (mover.radius + other.radius - SLACK).max(0), mover.step);
    (mover.step.dot(offset) > limit) & (mover.target.index() != other_slot)
}

#[inline(always)]
fn bar_directions(movers: &mut [Mover], slot: usize, other_slot: usize) {
    let (mover, other) = (&movers[slot], &movers[other_slot]);
    if mover.is_hindered {
        let (offset, limit) = room(mover, other, mover.radius + other.radius, mover.heading);
        let barred = fan::beyond(mover.heading, offset, limit);
        let walks = u32::from(other.walks).wrapping_neg();
        movers[slot].barred_by_walkers |= barred & walks;
        movers[slot].barred_by_standers |= barred & !walks;
    }
}

#[inline(always)]
fn leaving_the_arena(mover: &Mover, arena: Vector) -> u32 {
    // Rounding can make a turned step a little longer than the stride.
    let margin = mover.reach + 2 + (mover.stride() >> 12);
    let Vector { x, y } = mover.position;
    if x.min(y).min(arena.x - x).min(arena.y - y) >= margin {
        return 0;
    }
    (0..fan::NOTCHES).fold(0, |barred, notch| {
        let end = mover.position + fan::turned(mover.heading, notch as i32);
        barred | u32::from(end.kept_inside(arena, mover.radius) != end) << notch
    })
}
