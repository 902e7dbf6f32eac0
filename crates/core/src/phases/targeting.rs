//! Targeting: each unit picks the nearest living enemy. A tie goes to the first in battle order.

use super::Field;
use crate::kernels::{Kernels, with_kernels};
use crate::state::{Records, Slot};

#[inline(always)]
pub(super) fn pick(field: &mut Field<'_>) {
    if field.cache.is_plain {
        pick_plainly(&mut field.state.units.records, field.state.progress.time);
    } else if field.cache.agenda.may_retarget {
        with_kernels!(field.cache.kernels, |kernels| pick_with_index(kernels, field));
    }
}

fn pick_plainly(records: &mut Records, time: u32) {
    for slot in 0..records.bodies.len() {
        let (bodies, body) = (&records.bodies, records.bodies.row(slot));
        if !holds_on(records, slot, time) {
            let enemies = (0..bodies.len())
                .filter(|&other| bodies.badges[other].is_alive && bodies.badges[other].team != body.badge.team);
            let nearest = enemies.min_by_key(|&enemy| (bodies.at(enemy).position() - body.position).square());
            records.bodies.set_target(slot, nearest.map_or(Slot::NONE, |enemy| Slot(enemy as u32)));
        }
    }
}

#[inline(always)]
fn holds_on(Records { bodies, sheets, .. }: &Records, slot: usize, time: u32) -> bool {
    let keeps_its_target = sheets[bodies.badges[slot].sheet].keeps_target;
    bodies.at(slot).is_held(time)
        || (keeps_its_target && bodies.has_living_target(slot) && bodies.at(slot).is_in_range())
}

#[inline(always)]
fn pick_with_index(kernels: impl Kernels, field: &mut Field<'_>) {
    let (cache, units, time) = (&mut *field.cache, &mut field.state.units, field.state.progress.time);
    cache.agenda.note_targets_picked(!field.state.windups.is_empty());

    for &(seeker, nearest) in cache.nearest.find_changes(kernels, &units.records.bodies, &units.sides, time) {
        if !holds_on(&units.records, seeker.index(), time) {
            units.records.bodies.set_target(seeker.index(), nearest);
            cache.agenda.note_new_range();
        }
    }
}
