//! Where a body fits.

use super::{Shape, Terrain, clearance};
use crate::number::{Amount, Vector};

/// The most times that a place is pushed out of one obstacle and into another.
const PUSHES: u32 = 8;
/// The places that are tried on each ring of a search.
const SPOKES: i32 = 24;

impl Terrain {
    /// A place pushed out of what it overlaps. `None` if it is caught between obstacles.
    pub(crate) fn settle(&self, mut place: Vector, radius: i32) -> Option<Vector> {
        let clearance = clearance(radius);
        for _ in 0..PUSHES {
            place = place.kept_inside(self.arena, radius);
            let mut deepest: Option<(i32, Shape)> = None;
            self.visit([place; 2], clearance, |shape| {
                if shape.overlaps(place, clearance) {
                    let distance = shape.offset_to(place).length() - shape.rounding;
                    deepest = deepest.filter(|(least, _)| *least <= distance).or(Some((distance, *shape)));
                }
            });
            let Some((_, shape)) = deepest else { return Some(place) };
            place = shape.nearest_touch(place, clearance, self.arena);
        }
        None
    }

    /// About the nearest place at which a body fits, and that is not behind an obstacle if there is such a one close by.
    pub(crate) fn room_near(&self, place: Vector, radius: i32) -> Option<Vector> {
        let place = place.kept_inside(self.arena, radius);
        let rank = |found: &Vector| (!self.is_in_sight(place, *found), (*found - place).square());
        let mut best = self.settle(place, radius);
        // The spokes turn with the place, so that no side of the arena is favoured.
        let inward = Some(self.arena - place - place).filter(|&way| way != Vector::ZERO).unwrap_or(Vector::new(1, 0));
        let mut distance = clearance(radius);
        while distance < self.arena.x + self.arena.y {
            let is_near = |found: Vector| (found - place).is_within(distance);
            if best.is_some_and(|best| is_near(best) && (!rank(&best).0 || distance / 16 > clearance(radius))) {
                break;
            }
            let arm = inward.resized(distance);
            let ring = (0..SPOKES).map(|spoke| place + arm.turned(Amount::whole(360 / SPOKES * spoke)));
            best = best.into_iter().chain(ring.filter_map(|place| self.settle(place, radius))).min_by_key(rank);
            distance += distance / 2;
        }
        best
    }

    /// The first place at which a body fits, going round the arena's edge to the left from one that is on it.
    pub(crate) fn room_on_the_edge(&self, start: Vector, radius: i32) -> Option<Vector> {
        let (low, high) = (Vector::new(radius, radius), self.arena - Vector::new(radius, radius));
        let corners = [Vector::new(high.x, low.y), high, Vector::new(low.x, high.y), low];
        let mut place = start.kept_inside(self.arena, radius);
        let sides = [place.y == low.y, place.x == high.x, place.y == high.y, place.x == low.x];
        let first = sides.iter().position(|&is_on| is_on).unwrap_or(0);
        for corner in corners.into_iter().cycle().skip(first).take(5) {
            loop {
                let overlaps = |shape: &Shape| shape.overlaps(place, clearance(radius));
                let Some(shape) = self.find([place; 2], clearance(radius), overlaps) else { return Some(place) };
                if shape.overlaps(corner, clearance(radius)) {
                    break;
                }
                place = way_out(shape, place, corner, clearance(radius));
            }
            place = corner;
        }
        None
    }
}

/// The first place outside a shape, on a line along an axis.
fn way_out(shape: &Shape, mut inside: Vector, mut outside: Vector, clearance: i32) -> Vector {
    while !(outside - inside).is_within(1) {
        let middle = inside + (outside - inside).scaled(1, 2);
        *(if shape.overlaps(middle, clearance) { &mut inside } else { &mut outside }) = middle;
    }
    outside
}
