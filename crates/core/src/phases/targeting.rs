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
        if body.held_until <= time && !keeps_its_target(records, slot) {
            let enemies = (0..)
                .zip(bodies.rows())
                .filter(|(_, other)| other.badge.is_alive && other.badge.team != body.badge.team);
            let nearest = enemies.min_by_key(|(_, enemy)| (enemy.position - body.position).square());
            records.bodies.targets[slot] = nearest.map_or(Slot::NONE, |(enemy, _)| Slot(enemy));
        }
    }
}

#[inline(always)]
fn keeps_its_target(Records { bodies, sheets, .. }: &Records, slot: usize) -> bool {
    sheets[bodies.badges[slot].sheet].keeps_target && bodies.has_living_target(slot) && bodies.is_in_range(slot)
}

#[inline(always)]
fn pick_with_index(kernels: impl Kernels, field: &mut Field<'_>) {
    let (cache, units, time) = (&mut *field.cache, &mut field.state.units, field.state.progress.time);
    cache.agenda.note_targets_picked(!field.state.windups.is_empty());
    let nearest = cache.nearest.find(kernels, &units.records.bodies, &units.sides, field.content.catalog.arena, time);
    if field.content.catalog.has_keepers {
        for (slot, nearest) in nearest.iter_mut().enumerate() {
            if keeps_its_target(&units.records, slot) {
                *nearest = units.records.bodies.targets[slot];
            }
        }
    }
    let bodies = &mut units.records.bodies;
    for ((target, &nearest), &held_until) in bodies.targets.iter_mut().zip(&*nearest).zip(&bodies.held_until) {
        *target = if held_until <= time { nearest } else { *target };
    }
}
