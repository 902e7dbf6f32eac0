//! What keeps a walker from shaking.
//!
//! Each time that it turns back costs half a second of calm. So in any second it turns back at most twice by itself,
//! and once more if it is pushed.

use super::RANGE_TOLERANCE;
use crate::number::Vector;

/// One that walks straight on, and has not lately turned back, has the default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Poise {
    /// The direction of its last step.
    pub(crate) bearing: [i16; 2],
    /// The time from which it may turn back again, or 0.
    pub(crate) calm_at: u32,
}

#[inline(always)]
fn calm(tick_rate: u32) -> u32 {
    tick_rate.div_ceil(2)
}

impl Poise {
    #[inline(always)]
    pub(crate) fn is_default(self) -> bool {
        self.bearing == [0; 2]
    }

    /// As after this step.
    #[inline(always)]
    pub(crate) fn facing(self, mut step: Vector) -> Self {
        while step.x.abs().max(step.y.abs()) > i16::MAX.into() {
            step = Vector::new(step.x / 2, step.y / 2);
        }
        Self { bearing: [step.x as i16, step.y as i16], ..self }
    }

    #[inline(always)]
    fn last_step(self) -> Vector {
        Vector::new(self.bearing[0].into(), self.bearing[1].into())
    }

    /// From 83° on, since a first bearing is only about the last step's direction.
    #[inline(always)]
    fn is_turned_back_by(self, step: Vector) -> bool {
        step.dot(self.last_step()) < step.cross(self.last_step()).abs() / 8
    }

    /// Whether it could take this step from now on and forget its bearing.
    #[inline(always)]
    pub(crate) fn is_settled_on(self, step: Vector, time: u32) -> bool {
        self.calm_at <= time && step.dot(self.last_step()) > step.cross(self.last_step()).abs()
    }

    #[inline(always)]
    pub(crate) fn allows_step(self, step: Vector, time: u32) -> bool {
        self.calm_at <= time || !self.is_turned_back_by(step)
    }

    /// `moved` is all of this tick's move.
    #[inline(always)]
    pub(crate) fn allows_push(self, moved: Vector, time: u32, tick_rate: u32) -> bool {
        self.allows_step(moved, time + calm(tick_rate))
    }

    /// After a tick in which it has moved so. A move of less than 0.001 does not show.
    #[inline(always)]
    pub(crate) fn after(self, moved: Vector, time: u32, tick_rate: u32) -> Self {
        if moved.is_within(RANGE_TOLERANCE - 1) {
            return self;
        }
        let calm_at =
            if self.is_turned_back_by(moved) { self.calm_at.max(time) + calm(tick_rate) } else { self.calm_at };
        Self { calm_at, ..self.facing(moved) }
    }
}
