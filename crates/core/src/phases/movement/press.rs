//! Right of way among obstacles.
//!
//! Bodies that never shove would lock into an arch at every gap. So a walker that has waited presses on against those
//! who have farther to go, and Collisions eases them aside. Of any crowd one is the nearest, and so may go first.

use super::guard::Encounter;
use super::{Stage, Stride};
use crate::kernels::{Kernels, Strides};
use crate::number::Vector;
use crate::space::Neighbours;
use crate::state::{Bodies, Leg};

/// It presses on by at most this fraction of its radius in a tick.
pub(super) const PRESS_STEPS: i32 = 8;
/// A press makes no overlap deeper than this fraction of the radii's sum, should the other have nowhere to go.
const DEEPEST: i32 = 12;

impl<K: Kernels> Stage<'_, K> {
    /// The part of its straight step with which it presses on, unless someone in its way need not give way.
    #[inline(always)]
    pub(super) fn press(
        self,
        bodies: &Bodies,
        strides: &[Strides],
        neighbours: &impl Neighbours,
        slot: usize,
        straight: Vector,
    ) -> Option<Vector> {
        let body = bodies.at(slot);
        let (length, most) = (self.kernels.square_root(straight.square()), body.radius() / PRESS_STEPS);
        let step = if length > most { self.pass(bodies, slot, straight.scaled(most, length)) } else { straight };
        let (mut has_right_of_way, mut must_pause) =
            (step != Vector::ZERO && bodies.lead(slot).leg != Leg::Lost, false);
        self.visit_within(
            bodies,
            strides,
            neighbours,
            slot,
            Stride::of(strides, slot).length(),
            #[inline(always)]
            |other| {
                let (theirs, stride) = (bodies.at(other), Stride::of(strides, other));
                let (offset, touching) = (theirs.position() - body.position(), body.radius() + theirs.radius());
                if Encounter::new(body, step, theirs, Vector::ZERO).would_collide() {
                    has_right_of_way &= !stride.stands() && self.is_behind(bodies, other, slot);
                    must_pause |= (offset - step).is_within(touching - touching / DEEPEST)
                        || !bodies.route(other).poise.allows_push(offset, self.time, self.tick_rate);
                }
            },
        );
        has_right_of_way.then_some(if must_pause { Vector::ZERO } else { step })
    }
}
