//! Places and directions.

use super::Frame;
use crate::book::{Spot, Who};
use crate::combat::Combat;
use crate::content::{Sheet, limits};
use crate::define::Anchor;
use crate::number::Vector;
use crate::state::{Slot, offset_within};
use crate::terrain::Terrain;

impl<'a> Combat<'a> {
    /// The place in a selector, and whether that is all of it rather than its centre.
    pub(crate) fn spot_in(&self, mut who: &'a Who) -> Option<(&'a Spot, bool)> {
        let mut is_all = true;
        for _ in 0..limits::DEPTH {
            match who {
                Who::Unit(_) => break,
                Who::Place(spot) => return Some((spot, is_all)),
                Who::Named(index) => who = &self.catalog.book.selectors[*index as usize].0,
                Who::Search(search) => (who, is_all) = (&search.around, false),
            }
        }
        None
    }

    /// Always inside the arena.
    pub(crate) fn locate(&mut self, spot: &Spot, frame: &Frame) -> Vector {
        let arena = self.catalog.arena;
        let mut place = match spot.at {
            Anchor::Unit(subject) => self.position(self.subject(subject, frame)),
            Anchor::Aim => frame.aim,
            Anchor::Here => frame.here,
            Anchor::Point(point) => point.vector().kept_inside(arena, 0),
        };
        let has_offset = spot.forward.is_some() || spot.left.is_some();
        let way = if has_offset { self.way(frame.own, self.position(frame.own), place) } else { Vector::ZERO };
        for (offset, way) in [(&spot.forward, way), (&spot.left, Vector::new(-way.y, way.x))] {
            place =
                place + offset.as_ref().map_or(Vector::ZERO, |offset| way.resized(self.signed_length(offset, frame)));
        }
        let scatter = self.length(&spot.scatter, frame).unwrap_or(0);
        (place.kept_inside(arena, 0) + offset_within(scatter, &mut self.state.progress.generator)).kept_inside(arena, 0)
    }

    /// From one place to another. Where they coincide it goes by the unit's own heading, never by an axis alone.
    pub(crate) fn way(&self, unit: Slot, from: Vector, to: Vector) -> Vector {
        let position = self.position(unit);
        let to_target = self.target_of(unit).map_or(Vector::ZERO, |target| self.position(target) - position);
        let ways = [to - from, to_target, self.catalog.arena - position - position];
        ways.into_iter().find(|&way| way != Vector::ZERO).unwrap_or(Vector::new(1, 0))
    }

    /// The end of a line of this length, or where it meets the arena's edge; and its length.
    pub(crate) fn along(&self, start: Vector, way: Vector, length: i32) -> (Vector, i32) {
        let (arena, whole) = (self.catalog.arena, way.resized(length));
        let to_edge = |start: i32, part: i32, side: i32| {
            let room = i64::from(if part > 0 { side - start } else { start });
            (room * i64::from(length)).checked_div(part.abs().into()).unwrap_or(i64::MAX)
        };
        let length =
            to_edge(start.x, whole.x, arena.x).min(to_edge(start.y, whole.y, arena.y)).min(length.into()) as i32;
        ((start + way.resized(length)).kept_inside(arena, 0), length)
    }

    /// The obstacles that a unit meets.
    #[inline]
    pub(crate) fn terrain_of(&self, unit: Slot) -> Option<&'a Terrain> {
        self.records().terrain_of(unit.index(), self.catalog)
    }

    /// About the nearest place to this one at which a unit fits, or else where it is.
    pub(crate) fn room_for(&self, unit: Slot, place: Vector) -> Vector {
        let Sheet { kind, radius, .. } = *self.sheet(unit);
        self.catalog.room_near(place, kind, radius).unwrap_or(self.position(unit))
    }

    /// The place of an action's `to`.
    pub(crate) fn mark(&self, frame: &Frame, place: Option<Vector>) -> Vector {
        place.unwrap_or_else(|| self.position(frame.target))
    }
}
