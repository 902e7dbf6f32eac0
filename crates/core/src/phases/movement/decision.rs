//! What a hindered walker does, once it has seen which directions are free.

use super::gap::Gap;
use super::route::{self, Outlook};
use super::{Stage, fan};
use crate::kernels::{Kernels, Strides};
use crate::number::Vector;
use crate::space::Neighbours;
use crate::state::{Bodies, Poise, Route};

/// A walker that must choose.
#[derive(Clone, Copy)]
pub(super) struct Walker {
    pub(super) slot: usize,
    /// A stride toward its goal or its next bend. The fan turns from this.
    pub(super) heading: Vector,
    /// The part of that which it would take if it were alone.
    pub(super) straight: Vector,
}

impl<K: Kernels> Stage<'_, K> {
    /// As [`decide`](Self::decide), for the usual case alone: in the open, a steady walker that turns by degrees.
    #[inline(always)]
    pub(super) fn go_round(
        self,
        bodies: &mut Bodies,
        strides: &[Strides],
        neighbours: &impl Neighbours,
        walker: Walker,
        outlook: &Outlook,
    ) -> Option<Vector> {
        let route = bodies.route(walker.slot);
        let way = route::find_way(route, outlook);
        if self.terrain.is_some() | !route.poise.is_default() | route::is_abrupt(route, way) {
            return None;
        }
        let gap = if route::may_look_for_gap(route, outlook, way) {
            self.kernels.run(
                #[inline(always)]
                || self.find_gap(bodies, strides, neighbours, walker.slot, outlook.stride),
            )
        } else {
            Gap::None
        };
        let mut step = Vector::ZERO;
        bodies.change_route(
            walker.slot,
            #[inline(always)]
            |route| {
                route::take(route, outlook, way, &gap, self.time);
                let (next_look, course);
                (step, next_look, course) = self.outcome(walker, route, outlook, gap);
                (next_look, course)
            },
        );
        Some(step)
    }

    /// Gives its step and updates its route, which no other walker reads.
    #[inline(always)]
    pub(super) fn decide(
        self,
        bodies: &mut Bodies,
        strides: &[Strides],
        neighbours: &impl Neighbours,
        walker @ Walker { slot, heading, straight }: Walker,
        mut outlook: Outlook,
    ) -> Vector {
        let (terrain, mut before) = (self.terrain_of(bodies, slot), *bodies.route(slot));
        if let Some(terrain) = terrain {
            self.look_at_walls(terrain, bodies, slot, heading, &mut outlook);
        }
        // On the way to a bend, the queue is for a gap or a corner, and there is no getting round it.
        if terrain.is_some() && bodies.is_led(slot) {
            outlook.by_queue = 0;
        }
        let way = route::find_way(&before, &outlook);
        let may_press = terrain.is_some() && route::may_press(&before, way);
        let press = if may_press { self.press(bodies, strides, neighbours, slot, straight) } else { None };
        let gap = match press {
            Some(step) => Gap::Step(step),
            None if route::may_look_for_gap(&before, &outlook, way) => {
                self.find_gap(bodies, strides, neighbours, slot, outlook.stride)
            }
            None => Gap::None,
        };

        // In the open nobody pushes, so only abrupt turns can add up to shaking.
        let is_delicate = route::is_abrupt(&before, way) || terrain.is_some() && way.1 > 0;
        if is_delicate && before.poise.is_default() {
            let course = bodies.at(slot).course();
            before.poise = before.poise.facing(if course == Vector::ZERO { heading } else { course });
        }
        let mut route = Route { is_pressing: press.is_some(), ..before };
        route::take(&mut route, &outlook, way, &gap, self.time);
        if route.is_pressing {
            route::note_press(&mut route, &outlook, self.time);
        }
        let has_long_waited = u32::from(route.waits) >= route::waits_to_become_a_wall(self.tick_rate);
        if has_long_waited && self.is_queued(bodies, strides, neighbours, slot) {
            route.waits = Route::QUEUED;
        }

        let (mut step, mut next_look, mut course) = self.outcome(walker, &route, &outlook, gap);
        if terrain.is_some() && route.turn != 0 {
            step = self.pass(bodies, slot, step);
        }
        if self.terrain.is_none() && !is_delicate && route.poise.is_settled_on(step, self.time) {
            route.poise = Poise::default();
        }
        if !route.poise.allows_step(step, self.time) {
            // It stops to think, and then chooses again from where it was.
            route = Route { waits: before.waits.max(1), is_pressing: false, ..before };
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

    /// The step of a route that has just been taken, the time of the next look, and the course until then.
    #[inline(always)]
    fn outcome(self, walker: Walker, route: &Route, outlook: &Outlook, gap: Gap) -> (Vector, u32, Vector) {
        if route.waits > 0 {
            (Vector::ZERO, self.time + route::rest(route, self.tick_rate), Vector::ZERO)
        } else if route.turn != 0 {
            let course = fan::turned(walker.heading, route.turn.into());
            (course, self.time + outlook.ticks_on_course, course)
        } else {
            (if let Gap::Step(through) = gap { through } else { walker.straight }, self.time + 1, Vector::ZERO)
        }
    }
}
