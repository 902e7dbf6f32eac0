//! The longer kernels in plain Rust. They say what the others must give.

use super::{DIRECTIONS, Ground, LANES, Narrow, Ranking, Strides, Vectors, WORD, Walkers, is_closing, set_bits};
use crate::number::Vector;
use crate::space::{Bounds, Crowd};
use crate::state::{Block, RANGE_TOLERANCE, Slot};
use core::ops::Range;

#[inline(always)]
pub(super) fn directions_beyond(offset: Narrow, limit: i32) -> u32 {
    let is_beyond = |direction: Narrow| direction.vector().dot(offset.vector()) as i32 > limit;
    (0..).zip(DIRECTIONS).fold(0, |bits, (notch, direction)| bits | u32::from(is_beyond(direction)) << notch)
}

/// Beyond so many bits, an offset has everyone around it.
pub(super) const SQUARE_BITS: i32 = 14;

/// Each part of a narrowed offset is off by less than 1, so the true square is below that of the offset with both
/// parts made 1 larger. Another point that is truly as near then seems at most √2 farther than that length, d, which
/// adds 2√2 d + 2 to the square; and d is at most the sum of the parts.
#[inline(always)]
pub(super) fn square_around(offset: Vector, shift: u32) -> i32 {
    let (x, y) = (offset.x.abs() >> shift, offset.y.abs() >> shift);
    if (x | y) >> SQUARE_BITS == 0 { x * x + y * y + 5 * (x + y) + 11 } else { i32::MAX }
}

/// Each narrowed distance is off by less than √2. So with d the winner's, another that is truly as near has a square
/// below (d + 2√2)² < d² + 6d + 8. And for any c, 6d ≤ 3 (d² / c + c); these are the two values of log2(c) tried.
pub(super) const TANGENT_BITS: [i32; 2] = [10, 13];
/// The 8, and what the shifts and the index in a square's low bits can lose.
pub(super) const ROUNDING: i32 = 8 + 6 + 2 * WORD as i32;

#[inline(always)]
pub(super) fn rank(seekers: &[Narrow; LANES], points: &[Narrow; WORD], candidates: u64) -> Ranking {
    const INDEX: i32 = WORD as i32 - 1;
    let (mut best, mut second) = ([i32::MAX; LANES], [i32::MAX; LANES]);
    for index in set_bits(candidates) {
        for lane in 0..LANES {
            let key = seekers[lane].square_to(points[index]) & !INDEX | index as i32;
            second[lane] = second[lane].min(best[lane].max(key));
            best[lane] = best[lane].min(key);
        }
    }
    let margin =
        |square: i32| 3 * TANGENT_BITS.map(|bits| (square >> bits) + (1 << bits)).into_iter().fold(i32::MAX, i32::min);
    let bounds = best.map(|square| square.saturating_add(margin(square) + ROUNDING));
    let doubtful = (0..LANES).fold(0, |bits, lane| bits | u8::from(second[lane] < bounds[lane]) << lane);
    Ranking { winners: best.map(|key| (key & INDEX) as u32), bounds, doubtful }
}

pub(super) fn keep_contenders(crowd: &mut Crowd, given: Range<usize>, rival: usize, bounds: Bounds) -> usize {
    let (rival_place, mut count) = (crowd.place(rival), 0);
    for index in given.clone() {
        let place = crowd.place(index);
        // The corner at which it does best against the rival.
        let x = if place.x > rival_place.x { bounds.high.x } else { bounds.low.x };
        let y = if place.y > rival_place.y { bounds.high.y } else { bounds.low.y };
        let corner = Vector::new(x, y);
        crowd.set(given.end + count, crowd.slots[index], place);
        count += usize::from((place - corner).square() < (rival_place - corner).square() + i64::from(index <= rival));
    }
    count
}

#[inline(always)]
pub(super) fn positions_of(slots: &[Slot; LANES], blocks: &[Block]) -> Vectors {
    let mut positions = Vectors::ZERO;
    for (lane, slot) in slots.iter().map(|slot| slot.index()).enumerate() {
        if let Some(block) = blocks.get(slot / LANES) {
            positions.set(lane, block.positions.get(slot % LANES));
        }
    }
    positions
}

pub(super) fn stride_out(block: &mut Block, ground: Ground, strides: &mut Strides) -> Walkers {
    let mut walkers = Walkers::default();
    for lane in 0..LANES {
        let (body, next_look) = (block.body(lane), block.next_look[lane]);
        let (is_willing, has_route) = (body.wants_to_walk(ground.time), next_look != 0);
        strides.waits[lane] = if is_willing { block.waits[lane] } else { -1 };
        let is_verging = body.to_target().is_within(body.reach() + RANGE_TOLERANCE + ground.closing_speed.min(1 << 29));
        walkers.verging |= u8::from(is_verging && body.target() != Slot::NONE && !body.is_in_range()) << lane;
        walkers.willing |= u8::from(is_willing) << lane;
        let (is_early, has_waited) = (ground.time < next_look, block.waits[lane] > 0);
        if !is_willing || (is_early && has_waited) {
            strides.steps.set(lane, Vector::ZERO);
            strides.lengths[lane] = 0;
            walkers.special |= u8::from(has_route && !is_willing) << lane;
            continue;
        }

        let (distance, mut carry) = (body.to_target().square().isqrt() as i32, block.carries[lane]);
        let length = distance.min(body.pace().advance(&mut carry, ground.full_carry));
        let heading = body.to_target().scaled(length, distance);
        let step = if has_waited || body.course() != Vector::ZERO { body.course() } else { heading };
        strides.steps.set(lane, body.step_inside(ground.arena, step));
        strides.headings.set(lane, heading);
        (strides.lengths[lane], strides.distances[lane]) = (length, distance);
        let is_special = (has_route && !is_early) || is_closing(distance, body.reach(), length);
        walkers.special |= u8::from(is_special) << lane;
        walkers.free |= u8::from(!is_special) << lane;
        block.carries[lane] = carry;
    }
    walkers
}

#[inline(always)]
pub(super) fn find_attackers(block: &Block, time: u32, next: &mut [u32; LANES]) -> u8 {
    let mut attackers = 0;
    for (lane, (&ready_at, next)) in block.ready_at.iter().zip(next).enumerate() {
        if ready_at > time {
            *next = ready_at.min(*next);
        } else {
            attackers |= u8::from(block.body(lane).is_in_range()) << lane;
        }
    }
    attackers
}
