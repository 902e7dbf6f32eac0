//! Spawns: the units that were queued in earlier ticks and the waves that are due enter, and then stats and control states follow the effects.

use super::{Field, equip, stats, waves};
use crate::book::Outfit;
use crate::content::{Post, Squad, Summoning};
use crate::event::{EventKind, FaultKind};
use crate::ids::UnitId;
use crate::state::NEVER;
use alloc::{sync::Arc, vec::Vec};

#[inline(always)]
pub(super) fn enter(field: &mut Field<'_>) {
    let first_new = if field.state.progress.time == 0 { 0 } else { field.state.progress.next_unit };
    if field.state.progress.time == 0 {
        announce_the_opening(field);
    }
    if field.state.has_powers && !field.state.story.teams.is_empty() {
        waves::call(field);
    }
    if !field.state.arrivals.is_empty() {
        enter_arrivals(field);
    }
    if field.state.has_powers {
        follow_powers(field, first_new);
    }
    field.state.count_unit_ticks(1);
}

#[inline(never)]
fn follow_powers(field: &mut Field<'_>, first_new: u32) {
    let passives_end = field.state.underway.next_serial;
    stats::follow_effects(field);
    if first_new < field.state.progress.next_unit {
        equip::greet(field, first_new, passives_end);
    }
}

impl Field<'_> {
    /// This phase, without any action. The battle cannot be played on from there.
    pub(crate) fn look_ahead(&mut self) {
        self.cache.work.actions = 0;
        enter_arrivals(self);
        if self.state.has_powers {
            stats::recompute(self);
        }
    }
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
    let (first, mut outfits) = (field.state.progress.next_unit, Vec::<(u32, Arc<Outfit>)>::new());
    for squad in core::mem::take(&mut field.state.arrivals) {
        if field.content.catalog.needs_powers(&squad) {
            field.state.enable_powers();
        }
        outfits.push((field.state.progress.next_unit, squad.outfit.clone()));
        enter_squad(field, squad);
    }
    field.state.seat_by_team();
    if field.state.has_powers {
        field.cache.work.areas.forget();
        equip::equip(field, first, |id| &outfits[outfits.partition_point(|(first, _)| *first <= id.0) - 1].1);
    }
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
        field.outbox.fault(
            FaultKind::TooManyUnits,
            squad.summoning.as_ref().map(|_| &catalog.kinds[squad.kind as usize].place),
        );
    }

    let places = squad.places(catalog, field.content.opening.pivot);
    if places.is_empty() {
        return;
    }
    let sheet = units.records.sheets.find_or_add(catalog, squad.kind, &squad.stats);
    for place in places {
        let id = UnitId(progress.next_unit);
        progress.next_unit += 1;
        let post = Post { team: squad.team, sheet, place, scatter: squad.scatter };
        units.build(id, post, catalog, &mut progress.generator);
        units.records.names.extend(squad.name.take().map(|name| (id, name)));
        field.outbox.emit(|| EventKind::Spawned { unit: id });
    }
    if field.state.has_powers {
        field.state.enable_powers();
    }
    let mut scripts = catalog.book.scripts.iter().zip(&mut field.state.story.teams);
    if let Some((_, progress)) =
        scripts.find(|(script, _)| script.team == squad.team && !catalog.kinds[squad.kind as usize].is_minor)
    {
        progress.cleared_at = None;
    }
    if let Some(summoning) = squad.summoning {
        bind_summon(field, summoning);
    }
}

/// For the unit in the last slot: a summon is a squad of one.
fn bind_summon(field: &mut Field<'_>, Summoning { owner: slot, expires_at, cause }: Summoning) {
    let records = &mut field.state.units.records;
    let (last, owner) = (records.bodies.len() - 1, records.bodies.badges[slot.index()].id);
    let (unit, status) = (records.bodies.badges[last].id, &mut records.powers[last].status);
    (status.owner, status.expires_at) = (Some((owner, slot)), expires_at.unwrap_or(NEVER));
    status.due_at = status.expires_at;
    field.outbox.emit(|| EventKind::Summoned { unit, owner, cause });
}
