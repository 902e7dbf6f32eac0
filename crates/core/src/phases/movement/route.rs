//! Which free direction a hindered walker takes.
//!
//! It sidesteps anyone, as long as that still brings it nearer. Only around walls (bodies that stand, or that have
//! long waited) does it make a detour: it keeps them on one hand, even away from its target, until it is nearer than
//! where it began. At a dead end it tries the other hand. After a second, or a full circle, it gives up and comes to
//! rest until something changes.

use super::fan;
use super::gap::Gap;
use super::press::PRESS_STEPS;
use crate::kernels::{DIRECTION_BITS, DIRECTIONS};
use crate::state::Route;

/// The widest turn that counts as a sidestep: 67.5°.
const SIDESTEP: u32 = 6;
const RIGHT_ANGLE: u32 = fan::NOTCHES / 4;
/// The widest turn on a detour: 270°. A walker that needs more is shut in.
const WIDEST_DETOUR: u32 = 3 * RIGHT_ANGLE;
/// After a sidestep this wide, a walker halts for a tick before it steps to the other side, so that it never shakes.
const WIDE: u32 = 3;
/// The looks after a sharp turn within which another shows a pocket too small to walk around in.
const STRAIN: u8 = 2;
const RADIAN_BITS: u32 = 10;
/// A quarter more than 2π, because a course that is cut short still counts in full.
const FULL_CIRCLE: i64 = 8042;

/// What a walker sees around it. The sets have a bit for each notch of the fan.
pub(super) struct Outlook {
    pub(super) is_straight_barred: bool,
    pub(super) barred: u32,
    /// Barred by bodies that stand, or that have long waited and are not in its queue.
    pub(super) by_walls: u32,
    /// Barred by those in its queue, if it may go round them.
    pub(super) by_queue: u32,
    /// At least as many as there are bodies that stand within a stride.
    pub(super) standers: u32,
    pub(super) radius: i32,
    pub(super) reach: i32,
    pub(super) stride: i32,
    pub(super) ticks_on_course: u32,
    pub(super) distance: i32,
}

/// The ticks until a walker that has waited tries again: two at first, then more, up to a quarter of a second.
#[inline(always)]
pub(super) fn rest(route: &Route, tick_rate: u32) -> u32 {
    (1 << route.waits).min(tick_rate / 4).max(1)
}

/// For how many ticks a walker keeps a turned course if nothing gets in its way: up to 3, and for less than its width.
#[inline(always)]
pub(super) fn ticks_on_course(stride: i32, radius: i32) -> u32 {
    1 + u32::from(stride < radius) + u32::from(stride < radius - radius / 3)
}

/// After so many waits in a row, others no longer queue behind it but go around.
#[inline(always)]
pub(super) fn waits_to_become_a_wall(tick_rate: u32) -> u32 {
    (tick_rate | 16).ilog2() - 2
}

/// Whether it gave its detour up at least a second ago.
#[inline(always)]
pub(super) fn has_sulked(route: &Route, time: u32, tick_rate: u32) -> bool {
    route.gave_up_by != 0 && time >= route.gave_up_by + tick_rate
}

/// Whether there has been news since shortly before it gave up: the crowd that stopped it may have moved on.
#[inline(always)]
pub(super) fn has_missed_news(route: &Route, news_by: u32, tick_rate: u32) -> bool {
    news_by + 5 * tick_rate > route.gave_up_by
}

/// Whether it would go round those who queue for the same goal. It does so only for about half the
/// way round its target, retries included, or a crowd around one target would mill for minutes.
#[inline(always)]
pub(super) fn may_jump_the_queue(route: &Route) -> bool {
    route.milled < u8::MAX
}

/// The least turn to try. A walker that is heading away from its target turns back only by degrees, which is what
/// keeps it along a wall instead of leading it back into the pocket that it is leaving.
#[inline(always)]
fn first_notch(notch: u32) -> u32 {
    if notch > RIGHT_ANGLE { notch - SIDESTEP } else { 0 }
}

/// The first free notch on one side, or [`fan::NOTCHES`] if the walker may not take it.
#[inline(always)]
fn opening(route: &Route, outlook: &Outlook, side: i8) -> u32 {
    let first = first_notch((route.turn * side).max(0) as u32);
    let notch = if side > 0 {
        (!outlook.barred & (u32::MAX << first.max(1))).trailing_zeros()
    } else {
        ((!outlook.barred & (u32::MAX >> (first.max(1) - 1))) >> 1).leading_zeros()
    };
    let follows_wall = (notch == first)
        | ((outlook.by_walls | outlook.by_queue).rotate_right(((notch as i32 - 1) * i32::from(side)) as u32) & 1 == 1);
    // One that has given up still steps round a single walker, or two could stand face to face for ever.
    let is_one_body = || {
        notch <= RIGHT_ANGLE + 1
            && outlook.standers == 0
            && outlook.barred.count_ones() <= 2 * RIGHT_ANGLE + 2
            && i64::from(route.circled).abs() <= FULL_CIRCLE
    };
    let may_detour = (route.gave_up_by == 0 || is_one_body()) & (notch <= WIDEST_DETOUR) & follows_wall;
    if (notch <= SIDESTEP) | may_detour { notch } else { fan::NOTCHES }
}

/// A side and the notches to turn to it: 0 for straight on, and [`fan::NOTCHES`] if there is no way.
pub(super) type Way = (i8, u32);

#[inline(always)]
pub(super) fn find_way(route: &Route, outlook: &Outlook) -> Way {
    let last_notch = u32::from(route.turn.unsigned_abs());
    if !outlook.is_straight_barred && first_notch(last_notch) == 0 {
        return (1, 0);
    }
    let kept_side = if route.side == 0 && last_notch >= WIDE { route.turn.signum() } else { route.side };
    let left = if kept_side >= 0 { opening(route, outlook, 1) } else { fan::NOTCHES };
    let right = if kept_side <= 0 { opening(route, outlook, -1) } else { fan::NOTCHES };
    // A tie goes to the walker's own left, so two that meet head on pass each other.
    let (side, notch): Way = if right < left { (-1, right) } else { (1, left) };
    // A sidestep that only just clears the other body is soon in its way again, so it takes one more notch if it can.
    let wider_notch = ((notch + 1) as i32 * i32::from(side)) as u32;
    (side, notch + u32::from((notch < SIDESTEP) & (outlook.barred.rotate_right(wider_notch) & 1 == 0)))
}

/// Whether it must stop, or turn from its course by a right angle or more.
#[inline(always)]
pub(super) fn is_abrupt(route: &Route, (side, notch): Way) -> bool {
    (notch == fan::NOTCHES) | ((i32::from(side) * notch as i32 - i32::from(route.turn)).unsigned_abs() >= RIGHT_ANGLE)
}

/// It presses on only where it would otherwise wait again, or go a long way round.
#[inline(always)]
pub(super) fn may_press(route: &Route, (_, notch): Way) -> bool {
    notch > SIDESTEP && route.pressed < u8::MAX && (route.is_pressing || route.waits > 0)
}

/// Pressing is a detour of sorts: it must soon get the walker past, or it gives up.
#[inline(always)]
pub(super) fn note_press(route: &mut Route, outlook: &Outlook, time: u32) {
    begin_detour(route, outlook);
    route.pressed =
        route.pressed.saturating_add(effort(outlook.stride.min(outlook.radius / PRESS_STEPS), outlook.radius / 32));
    if route.pressed == u8::MAX {
        give_up(route, time);
    }
}

/// A gap is tried before a detour or a wait.
#[inline(always)]
pub(super) fn may_look_for_gap(route: &Route, outlook: &Outlook, (_, notch): Way) -> bool {
    (notch > SIDESTEP) & (outlook.standers >= 2) & !route.shuns_gaps
}

/// Sets `route.turn`, or counts a wait if the walker stays where it is.
#[inline(always)]
pub(super) fn take(route: &mut Route, outlook: &Outlook, (side, notch): Way, gap: &Gap, time: u32) {
    if notch == 0 || matches!(gap, Gap::Step(_)) {
        (route.turn, route.waits) = (0, 0);
        return;
    }
    if matches!(gap, Gap::Blocked) {
        route.shuns_gaps = true;
        begin_detour(route, outlook);
    }
    let last_notch = u32::from(route.turn.unsigned_abs());
    let is_sharp = route.waits == 0 && notch > last_notch + RIGHT_ANGLE;
    if notch == fan::NOTCHES || (is_sharp && route.strain > 0) {
        return wait(route, time);
    }
    (route.turn, route.waits) = (side * notch as i8, 0);
    if notch > SIDESTEP {
        route.side = side;
        begin_detour(route, outlook);
    }
    if route.side != 0 {
        if outlook.by_walls == 0 && outlook.by_queue != 0 {
            route.milled = route.milled.saturating_add(effort(
                outlook.stride.saturating_mul(outlook.ticks_on_course as i32),
                outlook.reach.max(3 * outlook.radius) / 64,
            ));
        }
        route.strain = if is_sharp { STRAIN } else { route.strain.saturating_sub(1) };
        let sine = i64::from(DIRECTIONS[notch as usize].vector().y) / (1 << (DIRECTION_BITS - RADIAN_BITS));
        let angle = sine * i64::from(outlook.stride) * i64::from(outlook.ticks_on_course) / i64::from(outlook.distance);
        route.circled += (angle * i64::from(side)) as i16;
        if i64::from(route.circled).abs() > FULL_CIRCLE {
            give_up(route, time);
        }
    }
}

/// A length in units of another, and at least 1.
#[inline(always)]
fn effort(length: i32, unit: i32) -> u8 {
    (length / unit.max(1)).clamp(1, u8::MAX.into()) as u8
}

#[inline(always)]
fn begin_detour(route: &mut Route, outlook: &Outlook) {
    route.detour_from = if route.detour_from == 0 { outlook.distance } else { route.detour_from };
}

#[inline(always)]
fn wait(route: &mut Route, time: u32) {
    if route.side == 0 || route.turn == 0 {
        route.side = 0;
    } else if route.has_met_dead_end {
        give_up(route, time);
    } else {
        (route.side, route.has_met_dead_end, route.shuns_gaps) = (-route.side, true, false);
    }
    (route.turn, route.strain, route.waits) = (0, 0, route.waits + u8::from(route.waits < Route::MOST_WAITS));
}

#[inline(always)]
fn give_up(route: &mut Route, time: u32) {
    (route.side, route.gave_up_by) = (0, time + 1);
}
