//! A step among obstacles: up to the first that it meets, and on along it.

use super::{GRAZE, Shape, Terrain, clearance};
use crate::number::{Vector, WHOLE_STEP};

/// The most obstacles that one step slides along.
const DEFLECTIONS: u32 = 4;
/// The most steps of [`Terrain::creep`].
const CREEPS: u32 = 24;
/// The length of a unit vector here.
const UNIT: i32 = 1 << 28;

impl Terrain {
    /// The part of a step that a body can take. It ends clear of the obstacles and inside the arena.
    #[inline]
    pub(crate) fn slide(&self, start: Vector, step: Vector, radius: i32) -> Vector {
        let (end, clearance) = ((start + step).kept_inside(self.arena, radius), clearance(radius));
        if self.blocker(start, end, clearance).is_none() {
            end - start
        } else {
            self.deflect(start, end - start, radius)
        }
    }

    /// Where a body comes to rest that slides toward a place for as long as that brings it nearer.
    pub(crate) fn creep(&self, mut place: Vector, goal: Vector, radius: i32) -> Vector {
        let mut stride = clearance(radius);
        for _ in 0..CREEPS {
            let offset = goal - place;
            let step =
                self.slide(place, if offset.is_within(stride) { offset } else { offset.resized(stride) }, radius);
            if (offset - step).square() < offset.square() {
                place = place + step;
            } else if stride > 8 * GRAZE {
                stride /= 4;
            } else {
                break;
            }
        }
        place
    }

    /// The part of a step before it meets an obstacle.
    pub(crate) fn until_blocked(&self, start: Vector, step: Vector, radius: i32) -> Vector {
        let step = (start + step).kept_inside(self.arena, radius) - start;
        self.first_hit(start, step, clearance(radius) - GRAZE).map_or(step, |(share, _)| step.scaled(share, WHOLE_STEP))
    }

    /// As much of a jump over obstacles as ends clear of them.
    pub(crate) fn jump(&self, start: Vector, step: Vector, radius: i32) -> Vector {
        let (whole, clearance) = ((start + step).kept_inside(self.arena, radius) - start, clearance(radius));
        let mut share = WHOLE_STEP;
        loop {
            let end = start + whole.scaled(share, WHOLE_STEP);
            let Some(shape) = self.find([end; 2], clearance, |shape| shape.overlaps(end, clearance)) else {
                return end - start;
            };
            let contact = shape.first_contact(start, whole, clearance);
            if contact >= share {
                // Only rounding has left it inside.
                return self.settle(end, radius).map_or(Vector::ZERO, |end| end - start);
            }
            share = contact;
        }
    }

    #[inline(never)]
    fn deflect(&self, start: Vector, step: Vector, radius: i32) -> Vector {
        let (mut place, mut wanted, mut left, mut hits) = (start, step, step, 0);
        while hits < DEFLECTIONS && left != Vector::ZERO {
            left = (place + left).kept_inside(self.arena, radius) - place;
            let hit = self.first_hit(place, left, clearance(radius) - GRAZE);
            let share = hit.map_or(WHOLE_STEP, |(share, _)| share);
            let Some(reached) = self.settle(place + left.scaled(share, WHOLE_STEP), radius) else { break };
            place = reached;
            let Some((_, shape)) = hit else { break };

            // Always from the step's own direction, so that a second wall cannot turn it back.
            wanted = wanted - wanted.scaled(share, WHOLE_STEP);
            let away = shape.offset_to(place).resized(UNIT);
            let along = Vector::new(-away.y, away.x);
            left = along.scaled((wanted.dot(along) / i64::from(UNIT)) as i32, UNIT);
            hits += 1;
        }
        let taken = place - start;
        let is_wedged = hits > 1 && taken.is_within(2 * GRAZE) && !self.is_clear(place + left, clearance(radius));
        if is_wedged || taken.dot(step) <= 0 { Vector::ZERO } else { taken }
    }

    /// A tie goes to the obstacle on the step's left.
    fn first_hit(&self, start: Vector, step: Vector, clearance: i32) -> Option<(i32, Shape)> {
        let mut first: Option<((i32, i64), Shape)> = None;
        self.visit([start, start + step], clearance, |shape| {
            if shape.blocks(start, step, clearance) {
                let rank = (shape.first_contact(start, step, clearance), step.cross(shape.offset_to(start)));
                first = first.filter(|(best, _)| *best <= rank).or(Some((rank, *shape)));
            }
        });
        first.map(|((share, _), shape)| (share, shape))
    }
}
