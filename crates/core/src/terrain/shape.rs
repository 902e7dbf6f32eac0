//! The geometry of one obstacle.

use crate::number::{Vector, WHOLE_STEP};

/// All places within `rounding` of a rectangle, the *core*. A box has no rounding, and a circle's core is a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shape {
    pub(crate) low: Vector,
    pub(crate) high: Vector,
    pub(crate) rounding: i32,
}

impl Shape {
    pub(crate) fn bounds(&self) -> (Vector, Vector) {
        let margin = Vector::new(self.rounding, self.rounding);
        (self.low - margin, self.high + margin)
    }

    /// From the nearest place of its core.
    #[inline(always)]
    pub(crate) fn offset_to(&self, place: Vector) -> Vector {
        place - Vector::new(place.x.min(self.high.x).max(self.low.x), place.y.min(self.high.y).max(self.low.y))
    }

    /// Touching is no overlap.
    #[inline(always)]
    pub(crate) fn overlaps(&self, place: Vector, clearance: i32) -> bool {
        self.offset_to(place).square() < i64::from(self.rounding + clearance).pow(2)
    }

    /// Whether a body overlaps it anywhere along a step. This is exact.
    #[inline(always)]
    pub(crate) fn blocks(&self, start: Vector, step: Vector, clearance: i32) -> bool {
        let (low, high, reach) = (self.low - start, self.high - start, i64::from(self.rounding + clearance));
        let pick = |is_high_x: bool, is_high_y: bool| {
            Vector::new(if is_high_x { high.x } else { low.x }, if is_high_y { high.y } else { low.y })
        };
        let (leftmost, rightmost) = (pick(step.y < 0, step.x > 0), pick(step.y >= 0, step.x <= 0));
        // The corner that is nearest to the step's line, and their distance times the step's length.
        let (left, right) = (step.cross(rightmost), -step.cross(leftmost));
        let (corner, gap) = if left > right { (rightmost, left) } else { (leftmost, right) };
        if gap > reach * (i64::from(step.x.abs()) + i64::from(step.y.abs())) {
            return false;
        }
        let is_met_between = if gap > 0 {
            if i128::from(gap).pow(2) >= i128::from(reach * reach) * i128::from(step.square()) {
                return false;
            }
            (0..=step.square()).contains(&step.dot(corner))
        } else {
            low.x <= step.x.max(0) && high.x >= step.x.min(0) && low.y <= step.y.max(0) && high.y >= step.y.min(0)
        };
        is_met_between || self.overlaps(start, clearance) || self.overlaps(start + step, clearance)
    }

    /// The share of a step that it [`blocks`](Self::blocks) after which the body touches it.
    pub(crate) fn first_contact(&self, start: Vector, step: Vector, clearance: i32) -> i32 {
        let (low, high, reach) = (self.low - start, self.high - start, self.rounding + clearance);
        let entry = |low: i32, high: i32, step: i32| {
            let gap = i64::from(if step > 0 { low } else { -high }) - i64::from(reach);
            (gap.max(0) * i64::from(WHOLE_STEP)).checked_div(step.abs().into()).unwrap_or(0).min(WHOLE_STEP.into())
        };
        // Into the rectangle around it, which differs from it only at the corners.
        let share = entry(low.x, high.x, step.x).max(entry(low.y, high.y, step.y)) as i32;
        let place = start + step.scaled(share, WHOLE_STEP);
        let offset = self.offset_to(place);
        if self.rounding == 0 && (offset.x == 0 || offset.y == 0) {
            return share;
        }
        step.first_contact(place - offset - start, reach).unwrap_or(share)
    }

    /// The nearest place at which a body touches it from outside. A tie goes toward the middle of the arena.
    pub(crate) fn nearest_touch(&self, place: Vector, clearance: i32, arena: Vector) -> Vector {
        let (offset, reach) = (self.offset_to(place), self.rounding + clearance);
        if offset == Vector::ZERO {
            let rank = |exit: &Vector| ((*exit - place).square(), (*exit - arena.scaled(1, 2)).square());
            return self.beside(place, clearance).into_iter().min_by_key(rank).expect("there are four");
        }
        let mut arm = offset.resized(reach);
        while arm.square() < i64::from(reach).pow(2) {
            arm = arm + Vector::new(arm.x.signum(), arm.y.signum());
        }
        place - offset + arm
    }

    /// A place moved along each axis, either way, onto the line of that side.
    pub(crate) fn beside(&self, Vector { x, y }: Vector, clearance: i32) -> [Vector; 4] {
        let (low, high) = self.bounds();
        [(low.x - clearance, y), (high.x + clearance, y), (x, low.y - clearance), (x, high.y + clearance)]
            .map(|(x, y)| Vector::new(x, y))
    }
}
