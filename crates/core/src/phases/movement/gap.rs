//! Threads a gap between two standing bodies that is too tight for any notch of the fan to hit.
//!
//! The walker steps sideways onto the gap's centre line, and then along it.

use super::guard::Encounter;
use super::{SLACK, Stage, Stride};
use crate::kernels::{Kernels, Strides};
use crate::number::Vector;
use crate::space::{Neighbours, Question};
use crate::state::Bodies;

/// The length of a unit vector here.
const UNIT: i32 = 1 << 24;

pub(super) enum Gap {
    None,
    /// There is one, but a third body is in the way.
    Blocked,
    Step(Vector),
}

impl<K: Kernels> Stage<'_, K> {
    /// Looks between the two nearest bodies that stand.
    #[inline(always)]
    pub(super) fn find_gap(
        self,
        bodies: &Bodies,
        strides: &[Strides],
        neighbours: &impl Neighbours,
        slot: usize,
        stride: i32,
    ) -> Gap {
        let (body, mut nearest) = (bodies.at(slot), [(i64::MAX, 0); 2]);
        neighbours.visit(
            self.kernels,
            bodies,
            slot,
            Question::Near,
            body.position(),
            #[inline(always)]
            |other| {
                let offset = bodies.at(other).position() - body.position();
                let is_near = offset.is_within(body.radius() + bodies.at(other).radius() + stride);
                let found = (offset.square(), other);
                if is_near && Stride::of(strides, other).stands() && found != nearest[0] {
                    nearest = [nearest[0].min(found), nearest[0].max(found).min(nearest[1])];
                }
            },
        );
        if nearest[1].0 == i64::MAX {
            return Gap::None;
        }

        let [first, second] = nearest.map(|(_, post)| bodies.at(post));
        let (across, to_first) = (second.position() - first.position(), first.position() - body.position());
        let needed = first.radius() + second.radius() + 2 * body.radius();
        if across.is_within((needed - SLACK).max(0)) || !across.is_within(needed.saturating_add(stride)) {
            return Gap::None;
        }
        let to_goal = if bodies.is_led(slot) { bodies.lead(slot).via - body.position() } else { body.to_target() };
        let width = self.kernels.square_root(across.square());
        // The root is rounded down, which would lengthen a stride of many widths.
        let side = if width < stride { across.resized(UNIT) } else { across.scaled(UNIT, width) };
        let turn = across.cross(to_goal - to_first).signum() as i32;
        let forward = Vector::new(-side.y * turn, side.x * turn);
        let is_through = -to_first.dot(forward) / i64::from(UNIT) > i64::from(body.radius() / 2);
        if turn == 0 || is_through {
            return Gap::None;
        }
        let to_centre_line =
            (to_first.dot(side) / i64::from(UNIT)) as i32 + (width + first.radius() - second.radius()) / 2;
        let sideways = to_centre_line.clamp(-stride, stride);
        let onward = self.kernels.square_root(i64::from(stride).pow(2) - i64::from(sideways).pow(2));
        let aside = side.scaled(sideways, UNIT);
        let through = aside + forward.scaled(onward, UNIT);

        let is_free = |step: Vector| {
            let mut is_free = step != Vector::ZERO && self.pass(bodies, slot, step) == step;
            self.visit_within(bodies, strides, neighbours, slot, stride, |other| {
                is_free &=
                    !Encounter::new(body, step, bodies.at(other), Stride::of(strides, other).step()).would_collide();
            });
            is_free
        };
        [through, aside].into_iter().find(|&step| is_free(step)).map_or(Gap::Blocked, Gap::Step)
    }
}
