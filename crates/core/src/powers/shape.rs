//! The area in which a selector looks.

use super::Frame;
use crate::book::Search;
use crate::combat::Combat;
use crate::number::{Amount, Vector};

/// The length to which a direction is brought.
const UNIT: i32 = 1 << 29;

#[derive(Clone, Copy)]
pub(super) struct Shape {
    pub(super) centre: Vector,
    pub(super) within: Option<i32>,
    /// Toward the target, if it has a cone or a line.
    way: Vector,
    /// The direction at half the cone's angle.
    edge: Option<Vector>,
    width: Option<i32>,
}

impl Shape {
    pub(super) fn disc(centre: Vector, within: Option<i32>) -> Self {
        Self { centre, within, way: Vector::ZERO, edge: None, width: None }
    }

    /// The square of a body's distance from the centre, and whether the shape reaches it.
    #[inline(always)]
    pub(super) fn measure(&self, position: Vector, radius: i32) -> (i64, bool) {
        let offset = position - self.centre;
        let is_near = offset.is_within(self.within.map_or(i32::MAX, |within| within + radius));
        (
            offset.square(),
            if self.way == Vector::ZERO { is_near } else { is_near && self.is_along_the_way(offset, radius) },
        )
    }

    #[inline(never)]
    fn is_along_the_way(&self, offset: Vector, radius: i32) -> bool {
        self.edge.is_none_or(|edge| self.is_in_cone(offset, edge))
            && self.width.is_none_or(|width| self.touches_line(offset, radius, width))
    }

    fn is_in_cone(&self, offset: Vector, edge: Vector) -> bool {
        let (ahead, aside) = (i128::from(self.way.dot(offset)), i128::from(self.way.cross(offset).abs()));
        // Straight behind is on the line of a cone of no width too.
        aside * i128::from(edge.x) <= ahead * i128::from(edge.y) && (ahead >= 0 || edge.x < 0)
    }

    fn touches_line(&self, offset: Vector, radius: i32, width: i32) -> bool {
        // Doubled, so that half of an odd width is exact.
        let (way, unit) = (self.way.resized(UNIT), i128::from(UNIT));
        let behind = (-2 * i128::from(way.dot(offset))).max(0);
        let aside = (2 * i128::from(way.cross(offset).abs()) - i128::from(width) * unit).max(0);
        behind * behind + aside * aside <= (2 * i128::from(radius) * unit).pow(2)
    }
}

impl Combat<'_> {
    pub(super) fn shape(&mut self, search: &Search, centre: Vector, frame: &Frame) -> Shape {
        let mut shape = Shape::disc(centre, self.length(&search.within, frame));
        if search.cone.is_some() || search.line.is_some() {
            let target = self.position(frame.target);
            shape.way = self.way(frame.own, if centre == target { self.position(frame.own) } else { centre }, target);
            shape.edge = search.cone.as_ref().map(|cone| {
                let full = self.value(cone, frame).clamp(Amount::ZERO, Amount::whole(360));
                Vector::at_angle(full / Amount::whole(2))
            });
            shape.width = self.length(&search.line, frame);
        }
        shape
    }
}
