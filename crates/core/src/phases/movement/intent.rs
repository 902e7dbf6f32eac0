//! The step that each walker means to take, and that the others reckon with.

use super::{Choice, Sets, Stage, Stride, route, set_step, walls};
use crate::kernels::{Kernels, Strides, is_closing};
use crate::number::Vector;
use crate::state::{Bodies, Poise, Progress, Route, Slot};

impl<K: Kernels> Stage<'_, K> {
    /// Amends the straight steps of those who are nearly there or who have a route.
    #[inline(always)]
    pub(super) fn form_intents(
        self,
        bodies: &mut Bodies,
        strides: &mut [Strides],
        progress: &mut Progress,
        sets: &mut Sets,
    ) {
        let mut has_news = false;
        for slot in sets.special.iter() {
            let (body, stride, route) = (bodies.at(slot), Stride::of(strides, slot), bodies.route(slot));
            if stride.stands() {
                bodies.clear_route(slot);
                has_news = true;
                continue;
            }
            let step = if self.terrain.is_some() && bodies.is_led(slot) {
                walls::until_in_range(bodies, slot, stride.heading())
            } else if is_closing(stride.distance(), body.reach(), stride.length()) {
                self.last_step(bodies, strides, slot)
            } else {
                stride.heading()
            };
            let step = self.pass(bodies, slot, step);
            let (turn, waits) = (route.turn, route.waits);
            if route.detour_from != 0 {
                let has_got_past = stride.distance() + 2 * body.radius() <= route.detour_from;
                let has_reason = || {
                    !route.is_retry
                        || route::has_missed_news(route, progress.news_by, self.tick_rate)
                        || progress.has_just_moved(bodies, body.target().index())
                };
                has_news |= has_got_past;
                if has_got_past {
                    bodies.forget_detour(slot, self.time);
                } else if route::has_sulked(route, self.time, self.tick_rate) && has_reason() {
                    bodies.retry_detour(slot, self.time);
                }
            }

            let Route { poise, is_pressing, .. } = *bodies.route(slot);
            if waits == 0 && turn == 0 && !is_pressing && poise.allows_step(step, self.time) {
                if poise.is_settled_on(step, self.time) {
                    bodies.set_poise(slot, Poise::default(), self.time);
                } else if !poise.is_default() {
                    sets.unsteady.push(Slot(slot as u32));
                }
                set_step(strides, slot, step);

                sets.onward.insert_if(slot, true);
            } else {
                sets.choices.push(Choice { slot: Slot(slot as u32), step });
            }
        }
        if has_news {
            progress.note_news();
        }
    }

    /// A step that goes no farther than needed.
    #[inline(always)]
    fn last_step(self, bodies: &Bodies, strides: &[Strides], slot: usize) -> Vector {
        let (target, offset) = (bodies.at(slot).target().index(), bodies.at(slot).to_target());
        let (distance, quarry) = (Stride::of(strides, slot).distance(), Stride::of(strides, target));
        let needed = |walker: usize, distance: i32| {
            Stride::of(strides, walker).length().min(distance - bodies.at(walker).reach())
        };
        let own = needed(slot, distance);

        if target == slot {
            // It walks to a place, which stays where it is.
        } else if quarry.length() > 0 && bodies.at(target).target().index() == slot {
            // Two whose bodies do not stop each other must not change places.
            let both = own + needed(target, distance);
            if both > distance && !bodies.can_meet(slot, target) {
                return offset.scaled(own, both);
            }
        } else if quarry.length() > 0 && quarry.heading().dot(offset) > 0 {
            // A faster chaser must end the tick in range of where its quarry will be, or it would never strike.
            let offset = offset + quarry.heading();
            let distance = self.kernels.square_root(offset.square());
            return offset.scaled(needed(slot, distance), distance);
        }
        offset.scaled(own, distance)
    }
}
