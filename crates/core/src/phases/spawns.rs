//! Spawns: the units that were queued in earlier ticks enter.

use super::Field;
use crate::content::{Post, Squad};
use crate::event::{EventKind, FaultKind};
use crate::ids::UnitId;

#[inline(always)]
pub(super) fn enter(field: &mut Field<'_>) {
    if field.state.progress.time == 0 {
        announce_the_opening(field);
    }
    if !field.state.arrivals.is_empty() {
        enter_arrivals(field);
    }
    field.state.count_unit_ticks(1);
}

#[inline(never)]
fn announce_the_opening(field: &mut Field<'_>) {
    let units = field.state.units.living;
    field.cache.make_room(units as usize);
    // An attack and a hit for each.
    field.outbox.make_room(2 * units as usize);
    (0..units).for_each(|id| field.outbox.emit(|| EventKind::Spawned { unit: UnitId(id) }));
    field.cache.agenda.has_arrivals = true;
}

#[inline(never)]
fn enter_arrivals(field: &mut Field<'_>) {
    for squad in core::mem::take(&mut field.state.arrivals) {
        enter_squad(field, squad);
    }
    field.state.seat_arrivals();
    field.state.progress.note_news();
    field.cache.forget();
    field.cache.agenda.has_arrivals = true;
}

fn enter_squad(field: &mut Field<'_>, mut squad: Squad) {
    let (catalog, progress, units) = (&field.content.catalog, &mut field.state.progress, &mut field.state.units);
    let ids_left = u32::MAX - 1 - progress.next_unit;
    let room = (catalog.max_units - units.living).min(ids_left);
    if squad.count > room {
        squad.count = room;
        field.outbox.fault(FaultKind::TooManyUnits, None);
    }

    if squad.count == 0 {
        return;
    }
    let sheet = units.records.sheets.find_or_add(catalog, squad.kind, &squad.stats);
    for place in squad.places(catalog.arena, field.content.opening.pivot) {
        let id = UnitId(progress.next_unit);
        progress.next_unit += 1;
        let post = Post { team: squad.team, sheet, place, scatter: squad.scatter };
        units.build(id, post, catalog.arena, &mut progress.generator);
        units.records.names.extend(squad.name.take().map(|name| (id, name)));
        field.outbox.emit(|| EventKind::Spawned { unit: id });
    }
}
