//! The places at which a way can bend.
//!
//! A body's centre rounds a corner on an arc. Each arc is wrapped in a polygon, whose vertices are those places. Where
//! the polygon would meet something else it gets more and more sides, so that it closes no gap that the body fits.

use super::BLUR;
use crate::number::{Amount, Vector};
use crate::terrain::{Shape, Terrain, clearance};
use alloc::vec::Vec;

const ONE: i64 = 1 << 30;
/// How often a piece of 45° is halved at most.
const FINEST: u32 = 9;
/// With so many bends, no polygon gets more sides. Only thousands of obstacles that nearly coincide come to it.
const MOST: usize = 100_000;

/// A vertex of a polygon.
#[derive(Clone, Copy, Debug)]
pub(super) struct Bend {
    pub(super) place: Vector,
    /// The outward directions of its two sides, times 2^30.
    normals: [Vector; 2],
    /// From it to where its sides touch the arc.
    span: i32,
}

impl Bend {
    /// Whether a taut string from there can bend here: it must pass by the polygon, and not head into it.
    #[inline(always)]
    pub(super) fn is_tangent_from(&self, place: Vector) -> bool {
        self.may_be_tangent_from(place, 0)
    }

    /// Whether that may be so from anywhere that is less than `extent` from a place.
    #[inline(always)]
    pub(super) fn may_be_tangent_from(&self, place: Vector, extent: i32) -> bool {
        let ([first, second], margin) = (self.heights(place), i64::from(BLUR + extent) * ONE);
        (first.min(second) <= margin) & (first.max(second) >= -margin)
    }

    /// The farthest that a place can be [beside](Self::is_beside) it.
    #[inline(always)]
    pub(super) fn reach(&self) -> i32 {
        self.span + BLUR
    }

    /// Between a polygon and its arc no line is a tangent, so so near a bend any line counts as one.
    #[inline(always)]
    pub(super) fn is_beside(&self, place: Vector) -> bool {
        (place - self.place).is_within(self.reach())
    }

    /// Whether it is next to a wedge between two obstacles, which may lead a little nearer to a place than this.
    pub(super) fn is_cramped(&self, clearance: i32) -> bool {
        self.span < clearance / 16
    }

    /// Whether a place is between it and its arc, where a body that slides round the corner has passed it.
    pub(super) fn shelters(&self, place: Vector) -> bool {
        self.is_beside(place) && self.heights(place).into_iter().all(|height| height < -i64::from(BLUR) * ONE)
    }

    #[inline(always)]
    fn heights(&self, place: Vector) -> [i64; 2] {
        self.normals.map(|normal| normal.dot(place - self.place))
    }
}

/// Adds the bends around one obstacle.
pub(super) fn wrap(terrain: &Terrain, index: usize, radius: i32, bends: &mut Vec<Bend>) {
    let shape @ Shape { low, high, .. } = terrain.shapes[index];
    let corners = [high, Vector::new(low.x, high.y), low, Vector::new(high.x, low.y)];
    for (quadrant, centre) in (0..).zip(corners) {
        // A box on this corner covers all of its arc, as at the seams of a wall of tiles.
        let covers = |other: &Shape| {
            let Shape { low, high, .. } = *other;
            let its_corner = [high, Vector::new(low.x, high.y), low, Vector::new(high.x, low.y)][quadrant as usize];
            shape.rounding == 0 && other.offset_to(centre) == Vector::ZERO && its_corner != centre
        };
        if terrain.find([centre; 2], 0, covers).is_none() {
            let arc = Arc { terrain, shape, centre, radius };
            (0..2).for_each(|half| arc.wrap(2 * quadrant + half, 0, bends));
        }
    }
}

struct Arc<'a> {
    terrain: &'a Terrain,
    shape: Shape,
    centre: Vector,
    radius: i32,
}

impl Arc<'_> {
    /// The piece with this number, of those that are 45° halved `depth` times.
    fn wrap(&self, piece: i64, depth: u32, bends: &mut Vec<Bend>) {
        let (terrain, clearance) = (self.terrain, clearance(self.radius));
        // Each quadrant by the same angles, so that a turned arena has the turned bends.
        let normal = |piece: i64| {
            let (quadrant, within) = (piece >> (depth + 1), piece & ((2 << depth) - 1));
            Vector::at_angle(Amount::from_millionths(
                (90 * quadrant) * Amount::SCALE + ((45 * Amount::SCALE * within) >> depth),
            ))
        };
        let (normals @ [a, b], reach) = ([normal(piece), normal(piece + 1)], self.shape.rounding + clearance);
        let [first, place, last] =
            [(a, a), (a, b), (b, b)].map(|(a, b)| self.centre + where_tangents_meet(a, b, reach));
        let (triangle, height) = ([first, place, last], (place - self.centre).length() - reach);

        let strays = triangle.map(|point| point.kept_inside(terrain.arena, self.radius) - point);
        let is_outside = strays.iter().all(|stray| stray.x != 0) || strays.iter().all(|stray| stray.y != 0);
        let buries = |other: &Shape| triangle.iter().all(|&point| other.overlaps(point, clearance));
        if is_outside || terrain.find([place; 2], clearance, buries).is_some() {
            return;
        }
        let is_clear = |end: Vector| {
            let blocks = |other: &Shape| *other != self.shape && other.blocks(place, end - place, clearance);
            terrain.find([place, end], clearance, blocks).is_none()
        };
        // No other obstacle may fit between the polygon and the arc.
        let is_good =
            strays == [Vector::ZERO; 3] && height <= clearance.max(reach / 64) && is_clear(first) && is_clear(last);
        if !is_good && height > BLUR && depth < FINEST && bends.len() < MOST {
            (0..2).for_each(|half| self.wrap(2 * piece + half, depth + 1, bends));
        } else if strays[1] == Vector::ZERO && terrain.is_clear(place, clearance) {
            bends.push(Bend { place, normals, span: (place - first).length() + 1 });
        }
    }
}

/// From the centre of a circle, rounded outward. On a tangent along an axis it is exact.
fn where_tangents_meet(a: Vector, b: Vector, radius: i32) -> Vector {
    let divisor = (ONE * ONE + a.dot(b)) as u128;
    let part = |a: i32, b: i32| {
        let sum = i64::from(a) + i64::from(b);
        (u128::from(sum.unsigned_abs()) * ONE as u128 * radius as u128).div_ceil(divisor) as i32 * sum.signum() as i32
    };
    Vector::new(part(a.x, b.x), part(a.y, b.y))
}
