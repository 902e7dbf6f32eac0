//! The kernels of the search for the nearest enemy.

use super::lanes::{Places, Wide, bits, counting_from, gather, lanes_of, load, store};
use super::near::splat;
use crate::kernels::{LANES, Narrow};
use crate::number::Vector;
use crate::space::{Bounds, Crowd};
use crate::state::Slot;
use core::arch::x86_64::*;
use core::ops::Range;

/// The most candidates whose index fits in the low bits of a narrowed square.
const NARROW_CANDIDATES: usize = 64;

#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn nearest(
    seekers: &[Vector],
    count: usize,
    crowd: &Crowd,
    candidates: Range<usize>,
    bounds: Bounds,
    found: &mut [Slot],
) {
    let size = bounds.high - bounds.low;
    let shift = (32 - size.x.max(size.y).leading_zeros()).saturating_sub(15);
    // Narrowing pays for more than a few candidates, while it is fine enough to settle most seekers.
    if (6..=NARROW_CANDIDATES).contains(&candidates.len()) && shift <= 6 {
        return nearest_by_narrowing(seekers, count, crowd, candidates, (bounds.low, shift), found);
    }
    for first in (0..count).step_by(LANES) {
        let (places, mut best, mut slots) =
            (Places::load(seekers, first), Wide::splat(1 << 61), _mm256_setzero_si256());
        for (&place, slot) in crowd.places[candidates.clone()].iter().zip(&crowd.slots[candidates.clone()]) {
            let square = places.minus(Places::splat(place)).square();
            let is_nearer = square.is_below(best);
            best = best.replace_where(is_nearer, square);
            slots = _mm256_blendv_epi8(slots, _mm256_set1_epi32(slot.0 as i32), is_nearer);
        }
        store(found, first, slots);
    }
}

/// Finds the two nearest in 16-bit coordinates, and searches exactly only where narrowing could have swapped them.
#[inline]
#[target_feature(enable = "avx2")]
fn nearest_by_narrowing(
    seekers: &[Vector],
    count: usize,
    crowd: &Crowd,
    candidates: Range<usize>,
    (origin, shift): (Vector, u32),
    found: &mut [Slot],
) {
    let narrowed = |places, at| Places::load(places, at).minus(Places::splat(origin)).narrowed(shift);
    let mut points: [Narrow; NARROW_CANDIDATES] = [[0; 2]; _];
    for first in (0..candidates.len()).step_by(LANES) {
        store(&mut points, first, narrowed(&crowd.places, candidates.start + first));
    }
    let index_bits = _mm256_set1_epi32(NARROW_CANDIDATES as i32 - 1);

    for first in (0..count).step_by(LANES) {
        let (places, mut index) = (narrowed(seekers, first), _mm256_setzero_si256());
        let (mut best, mut second) = (_mm256_set1_epi32(i32::MAX), _mm256_set1_epi32(i32::MAX));
        for &point in &points[..candidates.len()] {
            let offsets = _mm256_sub_epi16(places, splat(point));
            let key = _mm256_or_si256(_mm256_andnot_si256(index_bits, _mm256_madd_epi16(offsets, offsets)), index);
            second = _mm256_min_epi32(second, _mm256_max_epi32(best, key));
            best = _mm256_min_epi32(best, key);
            index = _mm256_add_epi32(index, _mm256_set1_epi32(1));
        }
        let winners = _mm256_and_si256(best, index_bits);
        store(found, first, gather(&crowd.slots[candidates.clone()], winners));

        // Each narrowed distance is off by less than √2. So with d the winner's, another that is truly as near has
        // a square below (d + 2√2)² < d² + 6d + 8, and d is at most the sum of its offset's two parts.
        let offsets = _mm256_abs_epi16(_mm256_sub_epi16(places, gather(&points, winners)));
        let margin = _mm256_madd_epi16(offsets, _mm256_set1_epi16(6));
        let margin = _mm256_add_epi32(margin, _mm256_set1_epi32(8 + 2 * NARROW_CANDIDATES as i32));
        let is_seeker = _mm256_cmpgt_epi32(_mm256_set1_epi32(count as i32), counting_from(first));
        let mut doubtful =
            bits(_mm256_and_si256(is_seeker, _mm256_cmpgt_epi32(margin, _mm256_sub_epi32(second, best))));
        while doubtful != 0 {
            let seeker = first + doubtful.trailing_zeros() as usize;
            found[seeker] = crowd.slots[nearest_to(seekers[seeker], crowd, candidates.clone())];
            doubtful &= doubtful - 1;
        }
    }
}

#[target_feature(enable = "avx2")]
pub(super) fn nearest_to(place: Vector, crowd: &Crowd, candidates: Range<usize>) -> usize {
    let (place_lanes, end) = (Places::splat(place), _mm256_set1_epi32(candidates.end as i32));
    let (mut best, mut winners) = (Wide::splat(1 << 61), _mm256_set1_epi32(candidates.start as i32));
    for first in candidates.step_by(LANES) {
        let (square, indices) = (Places::load(&crowd.places, first).minus(place_lanes).square(), counting_from(first));
        let is_nearer = _mm256_and_si256(square.is_below(best), _mm256_cmpgt_epi32(end, indices));
        best = best.replace_where(is_nearer, square);
        winners = _mm256_blendv_epi8(winners, indices, is_nearer);
    }
    let mut finalists = [0u32; LANES];
    store(&mut finalists, 0, winners);
    let rank = |index: u32| ((crowd.places[index as usize] - place).square() as u128) << 32 | u128::from(index);
    finalists.into_iter().map(rank).fold(u128::MAX, u128::min) as u32 as usize
}

#[target_feature(enable = "avx2,popcnt")]
pub(super) fn keep_contenders(crowd: &mut Crowd, given: Range<usize>, rival: usize, bounds: Bounds) -> usize {
    let (rival_place, low, high) =
        (Places::splat(crowd.places[rival]), Places::splat(bounds.low), Places::splat(bounds.high));
    let (rival, end, mut count) = (_mm256_set1_epi32(rival as i32), _mm256_set1_epi32(given.end as i32), 0);
    for first in given.clone().step_by(LANES) {
        let (places, slots, indices) =
            (Places::load(&crowd.places, first), load(&crowd.slots, first), counting_from(first));
        let corner = Places {
            x: _mm256_blendv_epi8(low.x, high.x, _mm256_cmpgt_epi32(places.x, rival_place.x)),
            y: _mm256_blendv_epi8(low.y, high.y, _mm256_cmpgt_epi32(places.y, rival_place.y)),
        };
        let (own, rivals) = (places.minus(corner).square(), rival_place.minus(corner).square());
        let is_later = _mm256_cmpgt_epi32(indices, rival);
        let loses = _mm256_or_si256(rivals.is_below(own), _mm256_andnot_si256(own.is_below(rivals), is_later));
        let kept = bits(_mm256_andnot_si256(loses, _mm256_cmpgt_epi32(end, indices)));
        let keep = |lanes| _mm256_permutevar8x32_epi32(lanes, lanes_of(kept));
        Places { x: keep(places.x), y: keep(places.y) }.store(&mut crowd.places, given.end + count);
        store(&mut crowd.slots, given.end + count, keep(slots));
        count += kept.count_ones() as usize;
    }
    count
}
