//! The kernels that go through every body, eight at a time.

use super::lanes::{Places, Wide, bits, gather, gather_places, load, push_lanes, store};
use crate::kernels::{Ground, LANES, SlotList, Strides, plain};
use crate::state::{Bodies, NEVER, RANGE_TOLERANCE};
use core::arch::x86_64::*;

/// How eight units stand to their targets. For those without one, only `has_none` means anything.
struct Aims {
    positions: Places,
    offsets: Places,
    squares: Wide,
    reaches: __m256i,
    has_none: __m256i,
    is_out_of_range: __m256i,
}

#[inline]
#[target_feature(enable = "avx2")]
fn aims(bodies: &Bodies, first: usize) -> Aims {
    let (targets, positions) = (load(&bodies.targets, first), Places::load(&bodies.positions, first));
    let offsets = gather_places(&bodies.positions, targets).minus(positions);
    let own_reaches = _mm256_add_epi32(load(&bodies.radii, first), load(&bodies.ranges, first));
    let reaches = _mm256_add_epi32(own_reaches, gather(&bodies.radii, targets));
    let (squares, farthest) = (offsets.square(), _mm256_add_epi32(reaches, _mm256_set1_epi32(RANGE_TOLERANCE)));
    let is_out_of_range = Wide::product(farthest, farthest).is_below(squares);
    Aims { positions, offsets, squares, reaches, has_none: _mm256_srai_epi32::<31>(targets), is_out_of_range }
}

#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn find_attackers(bodies: &Bodies, time: u32, attackers: &mut SlotList) -> u32 {
    attackers.reset(bodies.len());
    let (time, never) = (_mm256_set1_epi32(time as i32), _mm256_set1_epi32(NEVER as i32));
    let mut next = never;
    for first in (0..bodies.len()).step_by(LANES) {
        let ready_at = load(&bodies.ready_at, first);
        let is_waiting = _mm256_cmpgt_epi32(ready_at, time);
        next = _mm256_min_epi32(next, _mm256_blendv_epi8(never, ready_at, is_waiting));
        if bits(is_waiting) != u8::MAX {
            let Aims { has_none, is_out_of_range, .. } = aims(bodies, first);
            push_lanes(
                attackers,
                first,
                !bits(_mm256_or_si256(is_waiting, _mm256_or_si256(has_none, is_out_of_range))),
            );
        }
    }
    let next = _mm_min_epi32(_mm256_castsi256_si128(next), _mm256_extracti128_si256::<1>(next));
    let next = _mm_min_epi32(next, _mm_shuffle_epi32::<0b1110>(next));
    _mm_cvtsi128_si32(_mm_min_epi32(next, _mm_shuffle_epi32::<0b01>(next))) as u32
}

#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn stride_out(bodies: &mut Bodies, ground: Ground, strides: &mut Strides) {
    strides.reset(bodies.len());
    let (zero, time) = (_mm256_setzero_si256(), _mm256_set1_epi32(ground.time as i32));
    for first in (0..bodies.len()).step_by(LANES) {
        let aims = aims(bodies, first);
        let (paces, remainders) = (load(&bodies.paces, first), load(&bodies.pace_remainders, first));
        let is_immobile = _mm256_cmpeq_epi32(_mm256_or_si256(paces, remainders), zero);
        let is_held = _mm256_cmpgt_epi32(load(&bodies.held_until, first), time);
        let cannot = _mm256_or_si256(aims.has_none, _mm256_or_si256(is_immobile, is_held));
        let wants = _mm256_andnot_si256(cannot, aims.is_out_of_range);
        let rests_until = load(&bodies.rests_until, first);
        let walks = _mm256_andnot_si256(_mm256_cmpgt_epi32(rests_until, time), wants);
        let (stands, has_route) = (_mm256_cmpeq_epi32(wants, zero), bits(_mm256_cmpgt_epi32(rests_until, zero)));
        strides.anyone_wants_to_walk |= bits(wants) != 0;
        if bits(walks) == 0 {
            Places { x: zero, y: zero }.store(&mut strides.steps, first);
            store(&mut strides.lengths, first, stands);
            push_lanes(&mut strides.special, first, has_route & bits(stands));
            continue;
        }

        let carries = _mm256_add_epi32(load(&bodies.carries, first), _mm256_and_si256(walks, remainders));
        let is_full = _mm256_cmpgt_epi32(carries, _mm256_set1_epi32(ground.full_carry - 1));
        let (distances, is_exact) = square_roots(&aims);
        let lengths = _mm256_and_si256(walks, _mm256_min_epi32(distances, _mm256_sub_epi32(paces, is_full)));
        let (x, is_x_exact) = scaled(aims.offsets.x, lengths, distances);
        let (y, is_y_exact) = scaled(aims.offsets.y, lengths, distances);
        if bits(walks) & !bits(_mm256_and_si256(is_exact, _mm256_and_si256(is_x_exact, is_y_exact))) != 0 {
            stride_out_plainly(bodies, first, ground, strides);
            continue;
        }

        let radii = load(&bodies.radii, first);
        let inside = |position, heading, side: i32| {
            let end = _mm256_max_epi32(_mm256_add_epi32(position, heading), radii);
            let end = _mm256_min_epi32(end, _mm256_sub_epi32(_mm256_set1_epi32(side), radii));
            _mm256_and_si256(walks, _mm256_sub_epi32(end, position))
        };
        let steps =
            Places { x: inside(aims.positions.x, x, ground.arena.x), y: inside(aims.positions.y, y, ground.arena.y) };
        steps.store(&mut strides.steps, first);
        Places { x, y }.store(&mut strides.headings, first);
        store(&mut strides.lengths, first, _mm256_or_si256(lengths, stands));
        store(&mut strides.distances, first, distances);
        let spent = _mm256_and_si256(is_full, _mm256_set1_epi32(ground.full_carry));
        store(&mut bodies.carries, first, _mm256_sub_epi32(carries, spent));

        let needed = _mm256_sub_epi32(distances, aims.reaches);
        let is_special = has_route | bits(_mm256_cmpgt_epi32(_mm256_add_epi32(lengths, lengths), needed));
        push_lanes(&mut strides.free, first, bits(walks) & !is_special);
        push_lanes(&mut strides.special, first, (bits(walks) & is_special) | (bits(stands) & has_route));
    }
}

#[cold]
fn stride_out_plainly(bodies: &mut Bodies, first: usize, ground: Ground, strides: &mut Strides) {
    (first..first + LANES).for_each(|slot| plain::stride_out_one(bodies, slot, ground, strides));
}

/// The lengths of the offsets, rounded down, and a mask of the lanes in which integers show them to be right.
#[inline]
#[target_feature(enable = "avx2")]
fn square_roots(aims: &Aims) -> (__m256i, __m256i) {
    let (x, y) = (_mm256_cvtepi32_ps(aims.offsets.x), _mm256_cvtepi32_ps(aims.offsets.y));
    let guess = _mm256_cvtps_epi32(_mm256_sqrt_ps(_mm256_add_ps(_mm256_mul_ps(x, x), _mm256_mul_ps(y, y))));
    let guess = _mm256_min_epu32(guess, _mm256_set1_epi32(1 << 29));
    let (excess, is_small) = aims.squares.minus(Wide::product(guess, guess)).narrowed();
    // The guess is the root or one above it, unless the distance is many hundreds.
    let doubled = _mm256_add_epi32(guess, guess);
    let is_near = _mm256_cmpgt_epi32(doubled, _mm256_min_epu32(_mm256_abs_epi32(excess), doubled));
    (_mm256_add_epi32(guess, _mm256_srai_epi32::<31>(excess)), _mm256_and_si256(is_small, is_near))
}

/// `part * length / distance` rounded to nearest, and a mask of the lanes in which integers show it to be right.
#[inline]
#[target_feature(enable = "avx2")]
fn scaled(part: __m256i, length: __m256i, distance: __m256i) -> (__m256i, __m256i) {
    let (size, one) = (_mm256_abs_epi32(part), _mm256_set1_epi32(1));
    let ratio = _mm256_div_ps(_mm256_cvtepi32_ps(length), _mm256_cvtepi32_ps(_mm256_max_epi32(distance, one)));
    let guess = _mm256_cvttps_epi32(_mm256_mul_ps(_mm256_cvtepi32_ps(size), ratio));
    let (rest, is_small) = Wide::product(size, length).minus(Wide::product(guess, distance)).narrowed();
    // The guess is the rounded quotient or one below it.
    let (rest, doubled) =
        (_mm256_add_epi32(rest, _mm256_srli_epi32::<1>(distance)), _mm256_add_epi32(distance, distance));
    let is_near = _mm256_cmpgt_epi32(doubled, _mm256_min_epu32(rest, doubled));
    let quotient = _mm256_add_epi32(_mm256_add_epi32(guess, one), _mm256_cmpgt_epi32(distance, rest));
    (_mm256_sign_epi32(quotient, part), _mm256_and_si256(is_small, is_near))
}
