//! What a hindered walker does, once it has seen which directions are free.

use super::gap::Gap;
use super::route::{self, Outlook};
use super::{Stage, fan};
use crate::kernels::{Kernels, Strides};
use crate::number::Vector;
use crate::space::Neighbours;
use crate::state::{Bodies, Route};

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
    /// As [`decide`](Self::decide), for the usual case alone: in the open, a steady walker that need not turn far.
    #[inline(always)]
    pub(super) fn sidestep(self, bodies: &mut Bodies, walker: Walker, outlook: &Outlook) -> Option<Vector> {
        let route = bodies.route(walker.slot);
        if self.terrain.is_some() || route.side != 0 || !route.poise.is_default() {
            return None;
        }
        let (side, notch) = route::find_way(route, outlook);
        if notch > route::SIDESTEP {
            return None;
        }
        let turn = side * notch as i8;
        let (step, ticks) = if turn == 0 {
            (walker.straight, 1)
        } else {
            (fan::turned(walker.heading, turn.into()), outlook.ticks_on_course)
        };
        bodies.change_route(
            walker.slot,
            #[inline(always)]
            |route| {
                (route.turn, route.waits) = (turn, 0);
                (self.time + ticks, if turn == 0 { Vector::ZERO } else { step })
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

        // In the open nobody pushes, so a mere sidestep cannot be part of shaking.
        if before.poise.is_default() && way.1 > if terrain.is_some() { 0 } else { route::SIDESTEP } {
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

        let (mut step, mut next_look, mut course) = self.outcome(bodies, walker, &route, &outlook, gap);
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
    fn outcome(
        self,
        bodies: &Bodies,
        walker: Walker,
        route: &Route,
        outlook: &Outlook,
        gap: Gap,
    ) -> (Vector, u32, Vector) {
        if route.waits > 0 {
            (Vector::ZERO, self.time + route::rest(route, self.tick_rate), Vector::ZERO)
        } else if route.turn != 0 {
            let course = fan::turned(walker.heading, route.turn.into());
            let step = if self.terrain.is_some() { self.pass(bodies, walker.slot, course) } else { course };
            (step, self.time + outlook.ticks_on_course, course)
        } else {
            (if let Gap::Step(through) = gap { through } else { walker.straight }, self.time + 1, Vector::ZERO)
        }
    }
}
