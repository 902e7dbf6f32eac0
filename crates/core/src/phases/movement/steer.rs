//! Walkers whose step would meet a body find out which directions are free.

use super::guard::Encounter;
use super::route::{self, Outlook};
use super::{Choice, SLACK, Sets, Stage, Stride, fan, set_step};
use crate::kernels::{Kernels, Strides};
use crate::number::Vector;
use crate::space::{Neighbours, Question};
use crate::state::{Bodies, BodyRef, Slot};

impl<K: Kernels> Stage<K> {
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
        for slot in sets.straight.iter() {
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
                sets.choices.push(Choice {
                    slot: Slot(slot as u32),
                    step: Stride::of(strides, slot).step(),
                    route: bodies.route(slot),
                });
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
        for Choice { slot, step, route } in &mut sets.choices {
            route::choose(route, &self.look_around(bodies, strides, neighbours, slot.index(), *step), self.time);
            if route.waits > 0 {
                *step = Vector::ZERO;
            } else if route.turn != 0 {
                *step = fan::turned(Stride::of(strides, slot.index()).heading(), route.turn.into());
            }
        }

        for &Choice { slot, step, route } in &sets.choices {
            let slot = slot.index();
            // One that stays where it was expected to stay can only be run into by one that is a suspect itself.
            sets.suspects.insert_if(slot, (step != Vector::ZERO) | (Stride::of(strides, slot).step() != Vector::ZERO));
            set_step(strides, slot, step);
            neighbours.update(slot, bodies.at(slot).position() + step);
            bodies.set_route(slot, route, self.time + 1 + route::rest(&route, self.tick_rate));
        }
    }

    #[inline(always)]
    fn look_around(
        self,
        bodies: &Bodies,
        strides: &[Strides],
        neighbours: &impl Neighbours,
        slot: usize,
        straight: Vector,
    ) -> Outlook {
        let (body, own, kernels) = (bodies.at(slot), Stride::of(strides, slot), self.kernels);
        let (position, heading, stride) = (body.position(), own.heading(), own.length());
        let (has_waited, patience) = (bodies.route(slot).waits > 0, route::waits_to_become_a_wall(self.tick_rate));
        let (mut barred, mut by_walls, mut is_straight_barred) = (self.leaving_the_arena(body, own), 0, false);

        neighbours.visit(
            kernels,
            bodies,
            slot,
            Question::Near,
            position,
            #[inline(always)]
            |other| {
                let (their_body, theirs, waits) =
                    (bodies.at(other), Stride::of(strides, other), bodies.route(other).waits);
                let (offset, touching) =
                    (their_body.position() + theirs.step() - position, body.radius() + their_body.radius());
                if !offset.is_within(touching + stride) {
                    return;
                }
                let room = Room::new(offset, touching, has_waited & (waits > 0));
                let mut limit = room.limit(kernels, heading);
                let notches =
                    fan::beyond(kernels, heading, offset, limit, i64::from(stride + 2) * i64::from(touching + stride));
                barred |= notches;
                by_walls |= notches & u32::from(theirs.stands() | (waits >= patience)).wrapping_neg();

                // The straight step is judged exactly, and may graze, so that a gap just as wide as a body lets it through.
                if straight != heading {
                    limit = room.limit(kernels, straight);
                }
                let is_barred = straight.dot(offset) > limit + room.grazing(touching);
                is_straight_barred |= is_barred & (other != body.target().index());
            },
        );
        Outlook { is_straight_barred, barred, by_walls, stride, distance: own.distance() }
    }

    #[inline(always)]
    fn leaving_the_arena(self, body: BodyRef<'_>, stride: Stride<'_>) -> u32 {
        // Rounding can make a turned step a little longer than the stride.
        let margin = body.radius() + stride.length() + (stride.length() >> 12) + 3;
        let Vector { x, y } = body.position();
        if x.min(y).min(self.arena.x - x).min(self.arena.y - y) >= margin {
            return 0;
        }
        notches_outside(body.position(), stride.heading(), body.radius(), self.arena)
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
    has_gap: bool,
}

impl Room {
    #[inline(always)]
    fn new(offset: Vector, touching: i32, is_shared: bool) -> Self {
        let touching = i64::from(touching).pow(2);
        Self { touching, tangent: (offset.square() - touching).max(0), is_shared, has_gap: offset.square() >= touching }
    }

    /// How much more than the limit still makes an overlap of less than half the slack. Both may be walking.
    #[inline(always)]
    fn grazing(&self, touching: i32) -> i64 {
        if self.has_gap { i64::from(touching) * i64::from(SLACK / 2) } else { 0 }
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
