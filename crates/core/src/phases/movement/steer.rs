//! Walkers whose step would meet a body find out which directions are free.

use super::route::{self, Outlook};
use super::{Choice, SLACK, Walk, fan, guard};
use crate::kernels::Kernels;
use crate::number::Vector;
use crate::space::Probe;
use crate::state::Slot;

impl<K: Kernels> Walk<'_, K> {
    /// Those who would run into anyone but their own target must choose a direction.
    #[inline(always)]
    pub(super) fn find_the_hindered(&mut self) {
        let (bodies, scratch) = (&*self.bodies, &mut *self.scratch);
        let strides = &scratch.strides;
        self.neighbours.build(self.kernels, bodies, &strides.steps);
        scratch.suspects.reset(bodies.len());
        for slot in strides.free.iter() {
            let (step, mut is_hindered, mut is_suspect) = (strides.steps[slot], false, false);
            self.neighbours.visit(
                self.kernels,
                bodies,
                guard::probe(bodies, strides, slot),
                #[inline(always)]
                |other| {
                    let encounter = guard::Encounter::of(bodies, strides, slot, other);
                    let collides = encounter.would_collide();
                    is_suspect |= collides;
                    is_hindered |=
                        collides & (step.dot(encounter.offset) > 0) & (bodies.targets[slot].index() != other);
                },
            );
            if is_hindered {
                scratch.choices.push(Choice { slot: Slot(slot as u32), step, route: bodies.routes[slot] });
            }
            scratch.suspects.push_if(slot, is_suspect & !is_hindered);
        }
    }

    #[inline(always)]
    pub(super) fn steer(&mut self) {
        let (time, tick_rate) = (self.progress.time, self.catalog.tick_rate);
        for index in 0..self.scratch.choices.len() {
            let Choice { slot, step, mut route } = self.scratch.choices[index];
            let (outlook, heading) =
                (self.look_around(slot.index(), step), self.scratch.strides.headings[slot.index()]);
            route::choose(&mut route, &outlook, time);
            let step = match (route.waits, route.turn) {
                (0, 0) => step,
                (0, turn) => fan::turned(heading, turn.into()),
                _ => Vector::ZERO,
            };
            self.scratch.choices[index] = Choice { slot, step, route };
        }

        for &Choice { slot, step, route } in &self.scratch.choices {
            let slot = slot.index();
            // One that stays where it was expected to stay is in nobody's way who has not changed course.
            let intent = core::mem::replace(&mut self.scratch.strides.steps[slot], step);
            self.scratch.suspects.push_if(slot, (step != Vector::ZERO) | (intent != Vector::ZERO));
            self.neighbours.update(self.bodies, slot, self.bodies.positions[slot] + step);
            self.bodies.set_route(slot, route, time, route::rest(&route, tick_rate));
        }
    }

    #[inline(always)]
    fn look_around(&self, slot: usize, straight: Vector) -> Outlook {
        let (bodies, strides, kernels) = (&*self.bodies, &self.scratch.strides, self.kernels);
        let (position, radius, has_waited) =
            (bodies.positions[slot], bodies.radii[slot], bodies.routes[slot].waits > 0);
        let (heading, stride) = (strides.headings[slot], strides.lengths[slot]);
        let (target, patience) = (bodies.targets[slot].index(), route::waits_to_become_a_wall(self.catalog.tick_rate));
        let (mut barred, mut by_walls, mut is_straight_barred) = (self.leaving_the_arena(slot), 0, false);

        let probe = Probe { slot, centre: position, radius: radius + stride, sweep: None };
        self.neighbours.visit(
            kernels,
            bodies,
            probe,
            #[inline(always)]
            |other| {
                let offset = bodies.positions[other] + strides.steps[other] - position;
                let (touching, waits) = (radius + bodies.radii[other], bodies.routes[other].waits);
                if !offset.is_within(touching + stride) {
                    return;
                }
                let room = Room::new(offset, touching, has_waited & (waits > 0));
                let notches = fan::beyond(kernels, heading, offset, room.limit(kernels, heading));
                barred |= notches;
                by_walls |= if (strides.lengths[other] < 0) | (waits >= patience) { notches } else { 0 };
                // Judged exactly, so that a gap just as wide as a body lets it through. It walks up to its own target.
                let room = Room::new(offset, (touching - SLACK).max(0), has_waited & (waits > 0));
                is_straight_barred |= (straight.dot(offset) > room.limit(kernels, straight)) & (other != target);
            },
        );
        Outlook { is_straight_barred, barred, by_walls, stride, distance: strides.distances[slot] }
    }

    #[inline(always)]
    fn leaving_the_arena(&self, slot: usize) -> u32 {
        let (position, radius, arena) = (self.bodies.positions[slot], self.bodies.radii[slot], self.catalog.arena);
        let stride = self.scratch.strides.lengths[slot];
        // Rounding can make a turned step a little longer than the stride.
        let margin = radius + stride + (stride >> 12) + 3;
        if position.x.min(position.y).min(arena.x - position.x).min(arena.y - position.y) >= margin {
            return 0;
        }
        notches_outside(position, self.scratch.strides.headings[slot], radius, arena)
    }
}

#[inline(never)]
fn notches_outside(position: Vector, heading: Vector, radius: i32, arena: Vector) -> u32 {
    (0..fan::NOTCHES).fold(0, |barred, notch| {
        let end = position + fan::turned(heading, notch as i32);
        barred | u32::from(end.kept_inside(arena, radius) != end) << notch
    })
}

/// The space between a walker and where another body is expected to be.
struct Room {
    touching: i64,
    /// The square of the tangent's length. An overlap that is already there may stay, but not deepen.
    tangent: i64,
    /// Two that both waited each take only half of the gap, or they could stop each other for ever.
    is_shared: bool,
}

impl Room {
    #[inline(always)]
    fn new(offset: Vector, touching: i32, is_shared: bool) -> Self {
        let touching = i64::from(touching).pow(2);
        Self { touching, tangent: (offset.square() - touching).max(0), is_shared }
    }

    /// The most that `step.dot(offset)` may be for a step of this one's length to be free.
    #[inline(always)]
    fn limit(&self, kernels: impl Kernels, step: Vector) -> i64 {
        let (length, mut limit) = (step.square(), (self.tangent + step.square()) >> 1);
        // A step this long could end clear of a body after passing through it.
        if 4 * length > self.touching && self.tangent < length {
            limit = i64::from(kernels.square_root(length)) * i64::from(kernels.square_root(self.tangent));
        }
        if self.is_shared { limit.min(self.tangent >> 2) } else { limit }
    }
}
