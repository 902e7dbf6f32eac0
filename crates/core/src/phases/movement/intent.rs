//! The step that each walker means to take, and that the others reckon with.

use super::{Choice, Walk, fan, route};
use crate::kernels::{Kernels, Strides};
use crate::number::Vector;
use crate::state::{Bodies, Route, Slot};

impl<K: Kernels> Walk<'_, K> {
    /// Amends the straight steps of those who are nearly there or who have a route.
    #[inline(always)]
    pub(super) fn form_intents(&mut self) {
        let (bodies, strides, choices) = (&mut *self.bodies, &mut self.scratch.strides, &mut self.scratch.choices);
        let (time, mut has_news) = (self.progress.time, false);
        choices.clear();
        for slot in strides.special.iter() {
            if strides.lengths[slot] < 0 {
                bodies.set_route(slot, Route::default(), time, 0);
                has_news = true;
                continue;
            }
            let (mut step, mut route) = (strides.steps[slot], bodies.routes[slot]);
            if strides.distances[slot] - bodies.reach(slot) < 2 * strides.lengths[slot] {
                let end = bodies.positions[slot] + last_step(self.kernels, bodies, strides, slot);
                step = end.kept_inside(self.catalog.arena, bodies.radii[slot]) - bodies.positions[slot];
            }
            if route.detour_from != 0 {
                let has_got_past = strides.distances[slot] + 2 * bodies.radii[slot] <= route.detour_from;
                let has_reason_to_retry = || {
                    self.progress.news_by > route.gave_up_by
                        || self.progress.has_just_moved(bodies, bodies.targets[slot].index())
                };
                has_news |= has_got_past;
                if has_got_past || (route::has_sulked(&route, time, self.catalog.tick_rate) && has_reason_to_retry()) {
                    route.forget_detour();
                }
            }
            choices.push(Choice { slot: Slot(slot as u32), step, route });
        }
        if has_news {
            self.progress.note_news();
        }

        // Everyone takes everyone else to go on as in the last tick.
        choices.retain(|&Choice { slot, step, route }| {
            let (slot, goes_straight) = (slot.index(), route.waits == 0 && route.turn == 0);
            strides.steps[slot] = match (goes_straight, route.waits) {
                (true, _) => step,
                (false, 0) => fan::turned(strides.headings[slot], route.turn.into()),
                (false, _) => Vector::ZERO,
            };
            if goes_straight {
                bodies.set_route(slot, route, time, 0);
            }
            strides.free.push_if(slot, goes_straight);
            !goes_straight
        });
    }
}

/// A step that goes no farther than needed.
#[inline(always)]
fn last_step(kernels: impl Kernels, bodies: &Bodies, strides: &Strides, slot: usize) -> Vector {
    let (target, distance) = (bodies.targets[slot].index(), strides.distances[slot]);
    let offset = bodies.positions[target] - bodies.positions[slot];
    let needed = |walker: usize, distance: i32| strides.lengths[walker].min(distance - bodies.reach(walker));
    let own = needed(slot, distance);

    if strides.lengths[target] > 0 && bodies.targets[target].index() == slot {
        // Two whose bodies do not stop each other must not change places.
        let both = own + needed(target, distance);
        if both > distance && !bodies.can_meet(slot, target) {
            return offset.scaled(own, both);
        }
    } else if strides.steps[target].dot(offset) > 0 {
        // A faster chaser must end the tick in range of where its quarry will be, or it would never strike.
        let offset = offset + strides.steps[target];
        let distance = kernels.square_root(offset.square());
        return offset.scaled(needed(slot, distance), distance);
    }
    offset.scaled(own, distance)
}
