//! Targeting: each unit picks the nearest living enemy. A tie goes to the first in battle order.

use super::Field;
use super::agenda::Search;
use crate::space::Crowd;
use crate::state::{Body, Slot};

#[derive(Clone, Debug, Default)]
pub(super) struct Scratch {
    seekers: Crowd,
    enemies: Crowd,
}

#[inline(always)]
pub(super) fn pick(field: &mut Field<'_>) {
    if field.cache.is_plain {
        pick_plainly(&mut field.state.units.records.bodies, field.state.progress.time);
    } else if field.cache.agenda.search != Search::Nobody {
        pick_where_needed(field);
    }
}

fn pick_plainly(bodies: &mut [Body], time: u32) {
    for slot in 0..bodies.len() {
        let body = bodies[slot];
        if body.is_alive && !holds_on(&body, bodies, time) {
            let enemies = (0..).zip(&*bodies).filter(|(_, other)| other.is_alive && other.team != body.team);
            let nearest = enemies.min_by_key(|(_, enemy)| (enemy.position - body.position).square());
            retarget(bodies, Slot(slot as u32), nearest.map_or(Slot::NONE, |(enemy, _)| Slot(enemy)));
        }
    }
}

#[inline(always)]
fn has_living_target(body: &Body, bodies: &[Body]) -> bool {
    bodies.get(body.target.index()).is_some_and(|target| target.is_alive)
}

#[inline(always)]
fn holds_on(body: &Body, bodies: &[Body], time: u32) -> bool {
    body.is_winding_up(time)
        || (body.keeps_target && has_living_target(body, bodies) && body.reaches(&bodies[body.target.index()]))
}

#[inline(always)]
fn retarget(bodies: &mut [Body], seeker: Slot, target: Slot) {
    // A detour outlasts a change between living targets, or going round two of them would never end.
    if bodies[seeker.index()].route.detour_from != 0 && !has_living_target(&bodies[seeker.index()], bodies) {
        bodies[seeker.index()].route.forget_detour();
    }
    bodies[seeker.index()].target = target;
}

#[inline(never)]
fn pick_where_needed(field: &mut Field<'_>) {
    let (cache, units, time) = (&mut *field.cache, &mut field.state.units, field.state.progress.time);
    let (Scratch { seekers, enemies }, bodies) = (&mut cache.targeting, &mut units.records.bodies);
    let search = core::mem::replace(&mut cache.agenda.search, Search::Nobody);
    if search == Search::Everybody {
        cache.agenda.has_stale_target = !field.state.windups.is_empty();
    }

    for side in &units.sides {
        if search == Search::Everybody {
            seekers.gather(bodies, [side.slots.clone()], |body| body.is_alive & !holds_on(body, bodies, time));
        } else {
            seekers.gather(bodies, [side.slots.clone()], |body| body.is_alive & !has_living_target(body, bodies));
        }
        if seekers.is_empty() {
            continue;
        }
        cache.agenda.note_new_targets();
        enemies.gather(bodies, [0..side.slots.start, side.slots.end..bodies.len()], |body| body.is_alive);
        let found = cache.nearest.find(seekers, enemies, side, time, cache.kernels);
        for (&seeker, &target) in seekers.slots().iter().zip(found) {
            retarget(bodies, seeker, target);
        }
    }
}
