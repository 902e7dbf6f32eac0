//! Walkers whose step would meet a body find out which directions are free.

use super::decision::Walker;
use super::guard::Encounter;
use super::route::{self, Outlook};
use super::{Choice, SLACK, Sets, Stage, Stride, fan, set_step};
use crate::kernels::{Kernels, Strides};
use crate::number::Vector;
use crate::space::{Neighbours, Question};
use crate::state::{Bodies, BodyRef, Route, Slot};

impl<K: Kernels> Stage<'_, K> {
    /// Those who would run into anyone but their own target must choose a direction. Says whether any step is in doubt.
    #[inline(always)]
    pub(super) fn find_the_hindered(
        self,
        bodies: &Bodies,
        strides: &[Strides],
        neighbours: &impl Neighbours,
        sets: &mut Sets,
    ) -> bool {
        let mut has_suspects = false;
        sets.suspects.reset(bodies.len());
        neighbours.keep_those_who_may_hit(self.kernels, &mut sets.onward);
        for slot in sets.onward.iter() {
            let (mut is_hindered, mut is_suspect) = (false, false);
            self.visit_hits(
                bodies,
                strides,
                neighbours,
                slot,
                #[inline(always)]
                |other, encounter: &Encounter| {
                    is_suspect = true;
                    is_hindered |= encounter.closes_in()[0] & (bodies.at(slot).target().index() != other);
                },
            );
            if is_hindered {
                let (body, stride) = (bodies.at(slot), Stride::of(strides, slot));
                let step = if body.course() == Vector::ZERO {
                    stride.step()
                } else {
                    self.pass(bodies, slot, stride.heading())
                };
                sets.choices.push(Choice { slot: Slot(slot as u32), step });
            } else if is_suspect {
                sets.suspects.insert_if(slot, true);
                has_suspects = true;
            }
        }
        has_suspects || !sets.choices.is_empty()
    }

    #[inline(always)]
    pub(super) fn steer(
        self,
        bodies: &mut Bodies,
        strides: &mut [Strides],
        neighbours: &mut impl Neighbours,
        sets: &mut Sets,
    ) {
        for Choice { slot, step } in &mut sets.choices {
            let (walker, outlook) = self.look(bodies, strides, neighbours, slot.index(), *step);
            *step = if self.terrain.is_none() {
                self.decide_in_the_open(bodies, strides, neighbours, walker, &outlook)
            } else {
                let (seen, lists) = ((walker, outlook), (&mut sets.unsteady, &mut sets.presses));
                self.kernels.run(
                    #[inline(always)]
                    || self.decide_among_obstacles(bodies, strides, neighbours, seen, lists),
                )
            };
        }

        for &Choice { slot, step } in &sets.choices {
            let slot = slot.index();
            // One that stays where it was expected to stay can only be run into by one that is a suspect itself.
            sets.suspects.insert_if(slot, (step != Vector::ZERO) | (Stride::of(strides, slot).step() != Vector::ZERO));
            set_step(strides, slot, step);

            neighbours.update(slot, bodies.at(slot).position() + step);
        }
    }

    #[inline(always)]
    fn look(
        self,
        bodies: &Bodies,
        strides: &[Strides],
        neighbours: &impl Neighbours,
        slot: usize,
        mut straight: Vector,
    ) -> (Walker, Outlook) {
        let (body, own, route) = (bodies.at(slot), Stride::of(strides, slot), bodies.route(slot));
        let (mut heading, mut stride) = (own.heading(), own.length());
        // Long strides miss narrow ways, so after a wait or a dead end it takes short ones.
        if stride > body.radius() && (route.has_met_dead_end || route.waits > 0) {
            (heading, stride) = (heading.scaled(body.radius(), stride), body.radius());
            straight = if straight.is_within(stride) { straight } else { self.pass(bodies, slot, heading) };
        }

        let mut outlook = self.look_around(bodies, strides, neighbours, slot, heading, stride);
        if straight != heading {
            outlook.is_straight_barred = self.kernels.run(
                #[inline(always)]
                || self.look_around(bodies, strides, neighbours, slot, straight, stride).is_straight_barred,
            );
        }
        outlook.barred |= self.leaving_the_arena(body, heading, stride);
        (Walker { slot, heading, straight }, outlook)
    }

    /// Offers each body that will end its step within `stride` of touching this one, perhaps twice.
    #[inline(always)]
    pub(super) fn visit_within(
        self,
        bodies: &Bodies,
        strides: &[Strides],
        neighbours: &impl Neighbours,
        slot: usize,
        stride: i32,
        mut offer: impl FnMut(usize),
    ) {
        let body = bodies.at(slot);
        neighbours.visit(
            self.kernels,
            bodies,
            slot,
            Question::Near,
            body.position(),
            #[inline(always)]
            |other| {
                let end = bodies.at(other).position() + Stride::of(strides, other).step();
                if (end - body.position()).is_within(body.radius() + bodies.at(other).radius() + stride) {
                    offer(other);
                }
            },
        );
    }

    /// Tries `step`, which is no longer than `stride`, at each notch against where the others mean to be.
    #[inline(always)]
    fn look_around(
        self,
        bodies: &Bodies,
        strides: &[Strides],
        neighbours: &impl Neighbours,
        slot: usize,
        step: Vector,
        stride: i32,
    ) -> Outlook {
        let (body, own) = (bodies.at(slot), Stride::of(strides, slot));
        let (position, square) = (body.position(), step.square());
        let (radius, target, patience) =
            (body.radius(), body.target().index(), route::waits_to_become_a_wall(self.tick_rate));
        // Once it has met the queue, it takes all who wait for its goal to be in it.
        let queue_from = if bodies.route(slot).milled > 0 { patience as i32 } else { Route::QUEUED.into() };
        let (mut barred, mut by_walls, mut by_queue, mut standers, mut is_straight_barred) = (0, 0, 0, 0, false);

        neighbours.visit(
            self.kernels,
            bodies,
            slot,
            Question::Near,
            position,
            #[inline(always)]
            |other| {
                let (their_body, theirs) = (bodies.at(other), Stride::of(strides, other));
                let (offset, touching) =
                    (their_body.position() + theirs.step() - position, radius + their_body.radius());
                if !offset.is_within(touching + stride) {
                    return;
                }
                // The square of the tangent's length. An overlap that is already there may stay, but not deepen.
                let gap = offset.square() - i64::from(touching).pow(2);
                let tangent = gap.max(0);
                // The most that a free step's dot product with the offset can be.
                let mut limit = (tangent + square) >> 1;
                if 2 * stride > touching && tangent < square {
                    limit = limit_of_a_long_step(tangent, square);
                }
                // Two that both waited each take only half of the gap, or they could stop each other for ever.
                let shared_limit = if own.waits().min(theirs.waits()) > 0 { tangent >> 2 } else { limit };
                let (limit, ahead) = (limit.min(shared_limit), step.dot(offset));

                let size = i64::from(stride + 2) * i64::from(touching + stride);
                let notches = fan::beyond(self.kernels, [ahead, step.cross(offset)], limit, size);
                barred |= notches;
                standers += u32::from(theirs.stands());
                if theirs.waits() >= queue_from && their_body.goal() == body.goal() {
                    by_queue |= if route::may_jump_the_queue(bodies.route(slot)) { notches } else { 0 };
                } else {
                    by_walls |= if theirs.waits() as u32 >= patience { notches } else { 0 };
                }
                // Straight on, it may graze a body, so that a gap just as wide as itself lets it through.
                let grazing = (i64::from(touching) * i64::from(SLACK / 2) + gap.min(0)).max(0);
                is_straight_barred |= (ahead > limit + grazing) & (other != target);
            },
        );
        let ticks_on_course = route::ticks_on_course(stride, radius);
        Outlook {
            is_straight_barred,
            ticks_on_course,
            barred,
            by_walls,
            by_queue,
            standers,
            radius,
            reach: body.reach(),
            stride,
            distance: own.distance(),
        }
    }

    #[inline(always)]
    fn leaving_the_arena(self, body: BodyRef<'_>, heading: Vector, stride: i32) -> u32 {
        // Rounding can make a turned step a little longer than the stride.
        let margin = body.radius() + stride + (stride >> 12) + 3;
        let Vector { x, y } = body.position();
        if x.min(y).min(self.arena.x - x).min(self.arena.y - y) >= margin {
            return 0;
        }
        notches_outside(body.position(), heading, body.radius(), self.arena)
    }
}

#[inline(never)]
fn notches_outside(position: Vector, heading: Vector, radius: i32, arena: Vector) -> u32 {
    (0..fan::NOTCHES).fold(0, |barred, notch| {
        let end = position + fan::turned(heading, notch as i32);
        barred | u32::from(end.kept_inside(arena, radius) != end) << notch
    })
}

/// A long step could end clear of a body after passing through it, so it must stay outside the tangent.
#[inline(never)]
fn limit_of_a_long_step(tangent: i64, square: i64) -> i64 {
    tangent.isqrt() * square.isqrt()
}
