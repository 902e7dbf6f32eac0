//! Which free direction a hindered walker takes.
//!
//! It sidesteps anyone, as long as that still brings it nearer. Only around bodies that stand does it make a detour:
//! it keeps them on one hand, even away from its target, until it is nearer than where it began. At a dead end it
//! tries the other hand. After the second, or a full circle, it gives up and comes to rest until something changes.

use super::{Mover, fan};
use crate::number::Vector;
use crate::state::{Body, Route};

/// The widest turn that counts as a sidestep: 67.5°.
const SIDESTEP: u32 = 6;
/// The widest turn on a detour: 270°. A walker that needs more is shut in.
const WIDEST_DETOUR: u32 = 24;
/// After a sidestep this wide, a walker halts for a tick before it steps to the other side, so that it never shakes.
const WIDE: u32 = 3;
const DEAD_ENDS_TO_GIVE_UP: u8 = 2;
const RADIAN: i32 = 1024;
const FULL_CIRCLE: i32 = 6434;

/// The least turn to try. A walker that is heading away from its target turns back only by degrees, which is what
/// keeps it along a wall instead of leading it back into the pocket that it is leaving.
#[inline(always)]
pub(super) fn first_notch(turn: i8) -> u32 {
    let notches = u32::from(turn.unsigned_abs());
    if notches > fan::NOTCHES / 4 { notches - SIDESTEP } else { 0 }
}

/// Ends a detour that has got past, and says so; or one that was given up, if `may_retry`.
pub(super) fn review(body: &mut Body, distance: i32, may_retry: bool) -> bool {
    let has_got_past = distance + 2 * body.radius <= body.route.detour_from;
    if has_got_past || (may_retry && body.route.dead_ends >= DEAD_ENDS_TO_GIVE_UP) {
        body.route.forget_detour();
    }
    has_got_past
}

/// The first free direction on one side, and whether a walker may take it.
#[inline(always)]
fn opening(mover: &Mover, side: i8, first: u32, may_detour: bool) -> Option<u32> {
    let on_side = |notches: u32| if side > 0 { notches } else { notches.reverse_bits().rotate_left(1) };
    let barred = on_side(mover.barred_by_standers | mover.barred_by_walkers);
    let notch = (!barred & (u32::MAX << first.max(1))).trailing_zeros();
    let follows_wall = || notch == first || on_side(mover.barred_by_standers) >> (notch - 1) & 1 == 1;
    (notch <= SIDESTEP || (may_detour && notch <= WIDEST_DETOUR && follows_wall())).then_some(notch)
}

/// Sets `route.turn`, or `route.has_waited` if the walker stays where it is.
#[inline(always)]
pub(super) fn choose(route: &mut Route, mover: &Mover) {
    let (last_side, last_notch) = (route.turn.signum(), u32::from(route.turn.unsigned_abs()));
    let may_detour = route.dead_ends < DEAD_ENDS_TO_GIVE_UP;
    let try_side = |side: i8| {
        let first = if side == last_side { first_notch(route.turn) } else { 0 };
        opening(mover, side, first, may_detour).map(|notch| (side, notch))
    };
    let kept_side = if route.side == 0 && last_notch >= WIDE { last_side } else { route.side };
    let choice = if kept_side != 0 {
        try_side(kept_side)
    } else {
        // A tie goes to the walker's own left, so two that meet head on pass each other.
        match (try_side(1), try_side(-1)) {
            (Some(left), Some(right)) => Some(if right.1 < left.1 { right } else { left }),
            (left, right) => left.or(right),
        }
    };

    let Some((side, notch)) = choice else { return wait(route) };
    (route.turn, route.has_waited) = (side * notch as i8, false);
    if notch > SIDESTEP {
        route.side = side;
        if route.detour_from == 0 {
            route.detour_from = mover.distance;
        }
    }
    if route.side != 0 {
        let sideways = fan::turned(Vector::new(RADIAN, 0), route.turn.into()).y;
        route.circled += (i64::from(sideways) * i64::from(mover.stride()) / i64::from(mover.distance)) as i32;
        if route.circled.abs() > FULL_CIRCLE {
            (route.side, route.dead_ends) = (0, DEAD_ENDS_TO_GIVE_UP);
        }
    }
}

#[inline(always)]
fn wait(route: &mut Route) {
    let is_dead_end = route.side != 0 && route.turn != 0;
    route.dead_ends += u8::from(is_dead_end);
    route.side = if is_dead_end && route.dead_ends < DEAD_ENDS_TO_GIVE_UP { -route.side } else { 0 };
    (route.turn, route.has_waited) = (0, true);
}
