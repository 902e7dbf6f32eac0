//! What a hindered walker does, once it has seen which directions are free.

use super::gap::Gap;
use super::route::{self, Outlook, Way};
use super::{Choice, Stage, fan};
use crate::kernels::{Kernels, Strides};
use crate::number::Vector;
use crate::space::Neighbours;
use crate::state::{Bodies, Poise, Route, Slot};
use alloc::vec::Vec;

/// A walker that must choose.
#[derive(Clone, Copy)]
pub(super) struct Walker {
    pub(super) slot: usize,
    /// A stride toward its goal or its next bend. The fan turns from this.
    pub(super) heading: Vector,
    /// The part of that which it would take if it were alone.
    pub(super) straight: Vector,
}

/// A step, the time of the next look, and the course until then.
type Move = (Vector, u32, Vector);

impl<K: Kernels> Stage<'_, K> {
    /// Gives its step and updates its route, which no other walker reads. Nobody presses in the open, so there only
    /// abrupt turns can add up to shaking, and a step is the whole of a move.
    #[inline(always)]
    pub(super) fn decide_in_the_open(
        self,
        bodies: &mut Bodies,
        strides: &[Strides],
        neighbours: &impl Neighbours,
        walker @ Walker { slot, .. }: Walker,
        outlook: &Outlook,
    ) -> Vector {
        let way = route::find_way(bodies.route(slot), outlook);
        let gap = self.gap_to_try(bodies, strides, neighbours, slot, outlook, way);
        let (is_abrupt, mut step, mut waits) = (route::is_abrupt(bodies.route(slot), way), Vector::ZERO, 0);
        if is_abrupt {
            bodies.take_bearing(slot, walker.heading);
        }
        bodies.change_route(
            slot,
            #[inline(always)]
            |route| {
                let (next_look, course);
                (step, next_look, course) = self.take(route, walker, outlook, way, gap);
                if step != Vector::ZERO && !route.poise.is_default() {
                    route.poise = route.poise.after(step, self.time, self.tick_rate);
                    route.poise = if route.poise.calm_at > self.time { route.poise } else { Poise::default() };
                }
                waits = route.waits;
                (next_look, course)
            },
        );
        self.join_any_queue(bodies, strides, neighbours, slot, waits);
        step
    }

    /// As [`decide_in_the_open`](Self::decide_in_the_open). One that presses on is left to stand for now.
    #[inline(always)]
    pub(super) fn decide_among_obstacles(
        self,
        bodies: &mut Bodies,
        strides: &[Strides],
        neighbours: &impl Neighbours,
        (walker @ Walker { slot, heading, straight }, mut outlook): (Walker, Outlook),
        (unsteady, presses): (&mut Vec<Slot>, &mut Vec<Choice>),
    ) -> Vector {
        let terrain = self.terrain_of(bodies, slot);
        if let Some(terrain) = terrain {
            self.look_at_walls(terrain, bodies, slot, heading, &mut outlook);
        }
        // On the way to a bend, the queue is for a gap or a corner, and there is no getting round it.
        if bodies.is_led(slot) {
            outlook.by_queue = 0;
            // So near the bend, a longer sidestep would lead away from it.
            if (bodies.lead(slot).via - bodies.at(slot).position()).is_within(outlook.stride.saturating_mul(6)) {
                outlook.ticks_on_course = 1;
            }
        }
        let way = route::find_way(bodies.route(slot), &outlook);
        let may_press = terrain.is_some() && route::may_press(bodies.route(slot), way);
        let press = if may_press { self.press(bodies, strides, neighbours, slot, straight) } else { None };
        let gap = match press {
            Some(step) => Gap::Step(step),
            None => self.gap_to_try(bodies, strides, neighbours, slot, &outlook, way),
        };
        if way.1 > 0 || route::is_abrupt(bodies.route(slot), way) {
            bodies.take_bearing(slot, heading);
        }

        let mut step = Vector::ZERO;
        bodies.change_route(slot, |route| {
            let (next_look, course);
            (step, next_look, course) = self.take(route, walker, &outlook, way, gap);
            route.is_pressing = press.is_some() && route.waits == 0;
            if route.is_pressing {
                route::note_press(route, &outlook, self.time);
            }
            (next_look, course)
        });
        let Route { waits, turn, is_pressing, .. } = *bodies.route(slot);
        self.join_any_queue(bodies, strides, neighbours, slot, waits);
        unsteady.push(Slot(slot as u32));
        if is_pressing {
            presses.push(Choice { slot: Slot(slot as u32), step: core::mem::take(&mut step) });
        }
        if turn == 0 { step } else { self.pass(bodies, slot, step) }
    }

    #[inline(always)]
    fn gap_to_try(
        self,
        bodies: &Bodies,
        strides: &[Strides],
        neighbours: &impl Neighbours,
        slot: usize,
        outlook: &Outlook,
        way: Way,
    ) -> Gap {
        if !route::may_look_for_gap(bodies.route(slot), outlook, way) {
            return Gap::None;
        }
        let stride = outlook.stride;
        self.kernels.run(
            #[inline(always)]
            || self.find_gap(bodies, strides, neighbours, slot, stride),
        )
    }

    #[inline(always)]
    fn take(self, route: &mut Route, walker: Walker, outlook: &Outlook, (side, notch): Way, gap: Gap) -> Move {
        let is_turned = notch != 0 && !matches!(gap, Gap::Step(_));
        let step = match gap {
            Gap::Step(through) => through,
            _ if is_turned => fan::turned(walker.heading, i32::from(side) * notch as i32),
            _ => walker.straight,
        };
        let has_a_way = !is_turned || notch != fan::NOTCHES;
        if !route.poise.allows_step(step, self.time) && has_a_way {
            // It stops to think, and then chooses again from where it was.
            route.waits = route.waits.max(1);
            return (Vector::ZERO, route.poise.calm_at, Vector::ZERO);
        }
        route::take(route, outlook, (side, notch), &gap, self.time);
        match route.waits {
            0 if is_turned => (step, self.time + outlook.ticks_on_course, step),
            0 => (step, self.time + 1, Vector::ZERO),
            _ => (Vector::ZERO, self.time + route::rest(route, self.tick_rate), Vector::ZERO),
        }
    }
}
