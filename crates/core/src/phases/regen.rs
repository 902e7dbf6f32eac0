//! Regen: health, shields and mana regenerate.

use super::Field;
use crate::state::{NEVER, Records};

#[inline(always)]
pub(super) fn regenerate(field: &mut Field<'_>) {
    let was_hit = core::mem::take(&mut field.cache.work.needs_regeneration);
    if was_hit || field.cache.agenda.next_regeneration <= field.state.progress.time {
        regenerate_all(field);
    }
}

#[inline(never)]
fn regenerate_all(field: &mut Field<'_>) {
    let (time, tick_rate) = (field.state.progress.time, field.content.catalog.tick_rate);
    let Records { bodies, vitals, sheets, .. } = &mut field.state.units.records;
    let mut next = NEVER;
    for (badge, vitals) in bodies.badges.iter().zip(vitals) {
        let sheet = &sheets[badge.sheet];
        if sheet.regenerates {
            next = next.min(vitals.regenerate(sheet.stats(), time, tick_rate));
        }
    }
    field.cache.agenda.next_regeneration = next;
}
