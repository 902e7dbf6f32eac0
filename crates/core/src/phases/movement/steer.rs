//! Walkers whose step would meet a body find out which directions are free.

use super::gap::Gap;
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
            *step = self.choose_step(bodies, strides, neighbours, slot.index(), *step);
            if self.terrain.is_some() && bodies.route(slot.index()).is_pressing {
                sets.presses.push(Choice { slot: *slot, step: core::mem::take(step) });
            }
        }

        for &Choice { slot, step } in &sets.choices {
            let slot = slot.index();
            // One that stays where it was expected to stay can only be run into by one that is a suspect itself.
            sets.suspects.insert_if(slot, (step != Vector::ZERO) | (Stride::of(strides, slot).step() != Vector::ZERO));
            set_step(strides, slot, step);
            sets.unsteady.insert_if(slot, true);
            neighbours.update(slot, bodies.at(slot).position() + step);
        }
    }

    /// Also updates the walker's route, which no other walker reads.
    #[inline(always)]
    fn choose_step(
        self,
        bodies: &mut Bodies,
        strides: &[Strides],
        neighbours: &impl Neighbours,
        slot: usize,
        mut straight: Vector,
    ) -> Vector {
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
        let terrain = self.terrain_of(bodies, slot);
        if let Some(terrain) = terrain {
            self.kernels.run(
                #[inline(always)]
                || self.look_at_walls(terrain, bodies, slot, heading, &mut outlook),
            );
        }
        // On the way to a bend, the queue is for a gap or a corner, and there is no getting round it.
        if !route::may_jump_the_queue(route) || terrain.is_some() && bodies.is_led(slot) {
            outlook.by_queue = 0;
        }
        let way = route::find_way(route, &outlook);
        let press = if terrain.is_some() && route::may_press(route, way) {
            self.kernels.run(
                #[inline(always)]
                || self.press(bodies, strides, neighbours, slot, straight),
            )
        } else {
            None
        };
        let gap = if let Some(step) = press {
            Gap::Step(step)
        } else if route::may_look_for_gap(route, &outlook, way) {
            self.kernels.run(
                #[inline(always)]
                || self.find_gap(bodies, strides, neighbours, slot, stride),
            )
        } else {
            Gap::None
        };

        let mut route = *route;
        route::take(&mut route, &outlook, way, &gap, self.time);
        route.is_pressing = press.is_some();
        if route.is_pressing {
            route::note_press(&mut route, &outlook, self.time);
        }
        let (mut step, mut next_look, mut course) = (straight, self.time + 1, Vector::ZERO);
        if route.waits > 0 {
            if u32::from(route.waits) >= route::waits_to_become_a_wall(self.tick_rate)
                && self.kernels.run(
                    #[inline(always)]
                    || self.is_queued(bodies, strides, neighbours, slot),
                )
            {
                route.waits = Route::QUEUED;
            }
            (step, next_look) = (Vector::ZERO, self.time + route::rest(&route, self.tick_rate));
        } else if route.turn != 0 {
            course = fan::turned(heading, route.turn.into());
            (step, next_look) = (
                if terrain.is_some() { self.pass(bodies, slot, course) } else { course },
                self.time + outlook.ticks_on_course,
            );
        } else if let Gap::Step(through) = gap {
            step = through;
        }
        if route.poise.is_default() && (step != straight || route.is_pressing) {
            route.poise = route.poise.facing(heading);
        }
        if !route.poise.allows_step(step, self.time) {
            // It stops to think, and then chooses again from where it was.
            route = Route { waits: bodies.route(slot).waits.max(1), is_pressing: false, ..*bodies.route(slot) };
            (step, next_look, course) = (Vector::ZERO, route.poise.calm_at, Vector::ZERO);
        }
        bodies.change_route(
            slot,
            #[inline(always)]
            |own| {
                *own = route;
                (next_look, course)
            },
        );
        step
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
                    by_queue |= notches;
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
