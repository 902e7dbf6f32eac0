//! The kernels that go through every body, a block at a time.

use super::lanes::{Places, Wide, bits, load, to_array};
use crate::kernels::{Ground, LANES, Strides, Vectors, WORD, Walkers, plain};
use crate::state::{Block, RANGE_TOLERANCE, Slot};
use core::arch::x86_64::*;

/// How eight units stand to their targets. For those without one, only `has_none` means anything.
struct Aims {
    offsets: Places,
    squares: Wide,
    has_none: __m256i,
    is_out_of_range: __m256i,
}

#[inline]
#[target_feature(enable = "avx2")]
fn aims(block: &Block) -> Aims {
    let offsets = Places::load(&block.goals).minus(Places::load(&block.positions));
    let (squares, farthest) =
        (offsets.square(), _mm256_add_epi32(load(&block.reaches), _mm256_set1_epi32(RANGE_TOLERANCE)));
    let is_out_of_range = Wide::product(farthest, farthest).is_below(squares);
    Aims { offsets, squares, has_none: _mm256_srai_epi32::<31>(load(&block.targets)), is_out_of_range }
}

/// Gather instructions are slow on many processors, so it shuffles each block in turn while they are few.
#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn positions_of(slots: &[Slot; LANES], blocks: &[Block]) -> Vectors {
    if blocks.len() > WORD / LANES {
        return plain::positions_of(slots, blocks);
    }
    let (slots, zero) = (load(slots), _mm256_setzero_si256());
    let (mut found, mut blocks_to_go) = (Places { x: zero, y: zero }, _mm256_srai_epi32::<3>(slots));
    for block in blocks {
        let is_here = _mm256_cmpeq_epi32(blocks_to_go, zero);
        let take = |found, parts| _mm256_blendv_epi8(found, _mm256_permutevar8x32_epi32(load(parts), slots), is_here);
        found = Places { x: take(found.x, &block.positions.x), y: take(found.y, &block.positions.y) };
        blocks_to_go = _mm256_sub_epi32(blocks_to_go, _mm256_set1_epi32(1));
    }
    found.vectors()
}

#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn find_attackers(block: &Block, time: u32, next: &mut [u32; LANES]) -> u8 {
    let is_waiting = _mm256_cmpgt_epi32(load(&block.ready_at), _mm256_set1_epi32(time as i32));
    *next = to_array(_mm256_blendv_epi8(load(next), _mm256_min_epi32(load(next), load(&block.ready_at)), is_waiting));
    let Aims { has_none, is_out_of_range, .. } = aims(block);
    !bits(_mm256_or_si256(is_waiting, _mm256_or_si256(has_none, is_out_of_range)))
}

#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn stride_out(block: &mut Block, ground: Ground, strides: &mut Strides) -> Walkers {
    let (zero, time, aims) = (_mm256_setzero_si256(), _mm256_set1_epi32(ground.time as i32), aims(block));
    let (paces, remainders, next_look) =
        (load(&block.whole_paces), load(&block.pace_remainders), load(&block.next_look));
    let is_immobile = _mm256_cmpeq_epi32(_mm256_or_si256(paces, remainders), zero);
    let is_held = _mm256_cmpgt_epi32(load(&block.held_until), time);
    let cannot = _mm256_or_si256(aims.has_none, _mm256_or_si256(is_immobile, is_held));
    let is_willing = _mm256_andnot_si256(cannot, aims.is_out_of_range);
    let (is_early, has_waited) = (_mm256_cmpgt_epi32(next_look, time), _mm256_cmpgt_epi32(load(&block.waits), zero));
    let walks = _mm256_andnot_si256(_mm256_and_si256(is_early, has_waited), is_willing);
    let (stands, willing) = (_mm256_cmpeq_epi32(is_willing, zero), bits(is_willing));
    let has_route = bits(_mm256_cmpgt_epi32(next_look, zero));
    let verge =
        _mm256_add_epi32(load(&block.reaches), _mm256_set1_epi32(RANGE_TOLERANCE + ground.closing_speed.min(1 << 29)));
    let is_far = _mm256_or_si256(Wide::product(verge, verge).is_below(aims.squares), aims.has_none);
    let verging = bits(_mm256_andnot_si256(is_far, aims.is_out_of_range));
    let waits = to_array(_mm256_or_si256(load(&block.waits), stands));
    if bits(walks) == 0 {
        (strides.steps, strides.lengths, strides.waits) = (Vectors::ZERO, [0; _], waits);
        return Walkers { willing, verging, free: 0, special: has_route & !willing };
    }

    let carries = _mm256_add_epi32(load(&block.carries), _mm256_and_si256(walks, remainders));
    let is_full = _mm256_cmpgt_epi32(carries, _mm256_set1_epi32(ground.full_carry - 1));
    let paces = _mm256_sub_epi32(paces, is_full);
    // The two guesses are made side by side, so that neither waits for the other's check.
    let (x, y) = (_mm256_cvtepi32_ps(aims.offsets.x), _mm256_cvtepi32_ps(aims.offsets.y));
    let roots = _mm256_sqrt_ps(_mm256_add_ps(_mm256_mul_ps(x, x), _mm256_mul_ps(y, y)));
    let ratios =
        _mm256_min_ps(_mm256_div_ps(_mm256_cvtepi32_ps(paces), roots), _mm256_cvtepi32_ps(_mm256_set1_epi32(1)));
    let (distances, is_exact) = square_roots(aims.squares, _mm256_cvtps_epi32(roots));
    let lengths = _mm256_and_si256(walks, _mm256_min_epi32(distances, paces));
    let (x, is_x_exact) = scaled(aims.offsets.x, lengths, distances, _mm256_cvttps_epi32(_mm256_mul_ps(x, ratios)));
    let (y, is_y_exact) = scaled(aims.offsets.y, lengths, distances, _mm256_cvttps_epi32(_mm256_mul_ps(y, ratios)));
    if bits(walks) & !bits(_mm256_and_si256(is_exact, _mm256_and_si256(is_x_exact, is_y_exact))) != 0 {
        return stride_out_plainly(block, ground, strides);
    }

    let (positions, radii) = (Places::load(&block.positions), load(&block.radii));
    let courses = Places::load(&block.courses);
    let goes_straight = _mm256_cmpeq_epi32(_mm256_or_si256(has_waited, _mm256_or_si256(courses.x, courses.y)), zero);
    let inside = |position, heading, course, side: i32| {
        let step = _mm256_or_si256(_mm256_and_si256(goes_straight, heading), course);
        let end = _mm256_max_epi32(_mm256_add_epi32(position, step), radii);
        let end = _mm256_min_epi32(end, _mm256_sub_epi32(_mm256_set1_epi32(side), radii));
        _mm256_and_si256(walks, _mm256_sub_epi32(end, position))
    };
    *strides = Strides {
        steps: Places {
            x: inside(positions.x, x, courses.x, ground.arena.x),
            y: inside(positions.y, y, courses.y, ground.arena.y),
        }
        .vectors(),
        waits,
        lengths: to_array(lengths),
        headings: Places { x, y }.vectors(),
        distances: to_array(distances),
    };
    block.carries =
        to_array(_mm256_sub_epi32(carries, _mm256_and_si256(is_full, _mm256_set1_epi32(ground.full_carry))));
    let room = _mm256_min_epi32(_mm256_sub_epi32(distances, load(&block.reaches)), _mm256_srai_epi32::<1>(distances));
    let is_special = (has_route & !bits(is_early)) | bits(_mm256_cmpgt_epi32(lengths, room));
    Walkers {
        willing,
        verging,
        free: bits(walks) & !is_special,
        special: (bits(walks) & is_special) | (has_route & !willing),
    }
}

#[cold]
fn stride_out_plainly(block: &mut Block, ground: Ground, strides: &mut Strides) -> Walkers {
    plain::stride_out(block, ground, strides)
}

/// The roots rounded down, and a mask of the lanes in which integers show them to be right.
#[inline]
#[target_feature(enable = "avx2")]
fn square_roots(squares: Wide, guess: __m256i) -> (__m256i, __m256i) {
    let guess = _mm256_min_epu32(guess, _mm256_set1_epi32(1 << 29));
    let (excess, is_small) = squares.minus(Wide::product(guess, guess)).narrowed();
    // The guess is the root or one above it, unless the distance is many hundreds.
    let doubled = _mm256_add_epi32(guess, guess);
    let is_near = _mm256_cmpgt_epi32(doubled, _mm256_min_epu32(_mm256_abs_epi32(excess), doubled));
    (_mm256_add_epi32(guess, _mm256_srai_epi32::<31>(excess)), _mm256_and_si256(is_small, is_near))
}

/// `part * length / distance` rounded to nearest, and a mask of the lanes in which integers show it to be right.
#[inline]
#[target_feature(enable = "avx2")]
fn scaled(part: __m256i, length: __m256i, distance: __m256i, guess: __m256i) -> (__m256i, __m256i) {
    let (size, guess, one) = (_mm256_abs_epi32(part), _mm256_abs_epi32(guess), _mm256_set1_epi32(1));
    let (rest, is_small) = Wide::product(size, length).minus(Wide::product(guess, distance)).narrowed();
    // The guess is the rounded quotient or one below it.
    let (rest, doubled) =
        (_mm256_add_epi32(rest, _mm256_srli_epi32::<1>(distance)), _mm256_add_epi32(distance, distance));
    let is_near = _mm256_cmpgt_epi32(doubled, _mm256_min_epu32(rest, doubled));
    let quotient = _mm256_add_epi32(_mm256_add_epi32(guess, one), _mm256_cmpgt_epi32(distance, rest));
    (_mm256_sign_epi32(quotient, part), _mm256_and_si256(is_small, is_near))
}
