//! The kernels of the search for the nearest enemy.

use super::lanes::{Places, Wide, bits, counting_from, lanes_of, load, load_at, store_at, to_array};
use super::near::splat;
use crate::kernels::plain::{ROUNDING, SQUARE_BITS, TANGENT_BITS};
use crate::kernels::{LANES, Narrow, Ranking, WORD, set_bits};
use crate::number::Vector;
use crate::space::{Bounds, Crowd};
use crate::state::Block;
use core::arch::x86_64::*;
use core::ops::Range;

#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn rank(seekers: &[Narrow; LANES], points: &[Narrow; WORD], candidates: u64) -> Ranking {
    let (seekers, index_bits, most) = (load(seekers), _mm256_set1_epi32(WORD as i32 - 1), _mm256_set1_epi32(i32::MAX));
    let (mut best, mut second) = (most, most);
    for index in set_bits(candidates) {
        let offsets = _mm256_sub_epi16(seekers, splat(points[index]));
        let square = _mm256_andnot_si256(index_bits, _mm256_madd_epi16(offsets, offsets));
        let key = _mm256_or_si256(square, _mm256_set1_epi32(index as i32));
        second = _mm256_min_epi32(second, _mm256_max_epi32(best, key));
        best = _mm256_min_epi32(best, key);
    }
    let tangent =
        |bits: i32| _mm256_add_epi32(_mm256_srav_epi32(best, _mm256_set1_epi32(bits)), _mm256_set1_epi32(1 << bits));
    let third = _mm256_min_epi32(tangent(TANGENT_BITS[0]), tangent(TANGENT_BITS[1]));
    let margin = _mm256_add_epi32(_mm256_add_epi32(third, third), _mm256_add_epi32(third, _mm256_set1_epi32(ROUNDING)));
    let bounds = _mm256_min_epu32(_mm256_add_epi32(best, margin), most);
    let doubtful = bits(_mm256_cmpgt_epi32(bounds, second));
    Ranking { winners: to_array(_mm256_and_si256(best, index_bits)), bounds: to_array(bounds), doubtful }
}

#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn squares_around(block: &Block, shift: u32) -> [i32; LANES] {
    let offsets = Places::load(&block.goals).minus(Places::load(&block.positions));
    let size = |parts| _mm256_srlv_epi32(_mm256_abs_epi32(parts), _mm256_set1_epi32(shift as i32));
    let (x, y) = (size(offsets.x), size(offsets.y));
    let is_far = _mm256_cmpgt_epi32(_mm256_or_si256(x, y), _mm256_set1_epi32((1 << SQUARE_BITS) - 1));
    let sizes = _mm256_or_si256(x, _mm256_slli_epi32::<16>(y));
    let squares = _mm256_add_epi32(
        _mm256_madd_epi16(sizes, _mm256_add_epi16(sizes, _mm256_set1_epi16(5))),
        _mm256_set1_epi32(11),
    );
    to_array(_mm256_blendv_epi8(squares, _mm256_set1_epi32(i32::MAX), is_far))
}

#[inline(always)]
fn places_at(crowd: &Crowd, first: usize) -> Places {
    Places { x: load_at(&crowd.x, first), y: load_at(&crowd.y, first) }
}

#[target_feature(enable = "avx2")]
pub(super) fn nearest_to(place: Vector, crowd: &Crowd, candidates: Range<usize>) -> usize {
    let (place_lanes, end) = (Places::splat(place), _mm256_set1_epi32(candidates.end as i32));
    let (mut best, mut winners) = (Wide::splat(1 << 61), _mm256_set1_epi32(candidates.start as i32));
    for first in candidates.step_by(LANES) {
        let (square, indices) = (places_at(crowd, first).minus(place_lanes).square(), counting_from(first));
        let is_nearer = _mm256_and_si256(square.is_below(best), _mm256_cmpgt_epi32(end, indices));
        best = best.replace_where(is_nearer, square);
        winners = _mm256_blendv_epi8(winners, indices, is_nearer);
    }

    let rank = |index: u32| ((crowd.place(index as usize) - place).square() as u128) << 32 | u128::from(index);
    to_array(winners).into_iter().map(rank).fold(u128::MAX, u128::min) as u32 as usize
}

#[target_feature(enable = "avx2,popcnt")]
pub(super) fn keep_contenders(crowd: &mut Crowd, given: Range<usize>, rival: usize, bounds: Bounds) -> usize {
    let (rival_place, low, high) =
        (Places::splat(crowd.place(rival)), Places::splat(bounds.low), Places::splat(bounds.high));
    let (rival, end, mut count) = (_mm256_set1_epi32(rival as i32), _mm256_set1_epi32(given.end as i32), 0);
    for first in given.clone().step_by(LANES) {
        let (places, slots, indices) = (places_at(crowd, first), load_at(&crowd.slots, first), counting_from(first));
        let corner = Places {
            x: _mm256_blendv_epi8(low.x, high.x, _mm256_cmpgt_epi32(places.x, rival_place.x)),
            y: _mm256_blendv_epi8(low.y, high.y, _mm256_cmpgt_epi32(places.y, rival_place.y)),
        };
        let (own, rivals) = (places.minus(corner).square(), rival_place.minus(corner).square());
        let is_later = _mm256_cmpgt_epi32(indices, rival);
        let loses = _mm256_or_si256(rivals.is_below(own), _mm256_andnot_si256(own.is_below(rivals), is_later));
        let kept = bits(_mm256_andnot_si256(loses, _mm256_cmpgt_epi32(end, indices)));
        let keep = |lanes| _mm256_permutevar8x32_epi32(lanes, lanes_of(kept));
        store_at(&mut crowd.x, given.end + count, keep(places.x));
        store_at(&mut crowd.y, given.end + count, keep(places.y));
        store_at(&mut crowd.slots, given.end + count, keep(slots));
        count += kept.count_ones() as usize;
    }
    count
}
