//! Stats and control states: between ticks, they follow the effects.

use super::{Field, auras, gifts};
use crate::book::{Controls, Duties};
use crate::combat::{Combat, LastBlow};
use crate::content::{Layer, Sheet, Stat};
use crate::define::Control;
use crate::event::EventKind;
use crate::ids::TeamId;
use crate::number::{Amount, Calculator, Rate, Vector};
use crate::powers::{Marks, Term, terms, work_out};
use crate::state::{Carried, Felt, Instance, NEVER, Records, Ruler, Slot};
use alloc::vec::Vec;

#[derive(Clone, Debug, Default)]
pub(super) struct Scratch {
    terms: Vec<Term>,
    row: Vec<Amount>,
    /// Those who change sides in this tick.
    turncoats: Vec<(Slot, TeamId)>,
    /// Those whose wind-ups break in this tick, in battle order.
    disarmed: Vec<Slot>,
    /// Those whose radius has changed in this tick, with the step to where they fit.
    grown: Vec<(Slot, Vector)>,
}

#[inline(never)]
pub(super) fn follow_effects(field: &mut Field<'_>) {
    recompute(field);
    if !field.cache.scratch.stats.turncoats.is_empty() {
        change_sides(field);
    }
    auras::run_hooks(field);
}

pub(super) fn recompute(field: &mut Field<'_>) {
    let is_plain = field.cache.is_plain;
    let knows_duties = field.cache.agenda.knows_duties && field.cache.work.knows_specialists;
    if !knows_duties && !is_plain {
        gather_duties(field);
    }
    if field.cache.work.duties.has(Duties::GIFTS) {
        let (mut combat, hooks) = field.combat_with(|scratch| &mut scratch.auras.hooks);
        gifts::hand_over(&mut combat, hooks);
    }
    if field.cache.work.duties.has(Duties::AURA.and(Duties::HELD)) {
        auras::hold(field);
    } else {
        field.cache.agenda.knows_claims = false;
    }
    // All before any stat changes, so that each reads the last tick's.
    field.combat().for_each_with(Duties::LIVE, |combat, unit| {
        (0..combat.powers(unit).effects.len())
            .for_each(|index| combat.evaluate_modifiers(unit, index, |is_live| is_live));
    });
    let mut first = 0;
    while let Some(unit) = field.state.units.records.next_by_status(&mut first, |status| status.is_dirty | is_plain) {
        if field.state.units.records.bodies.badges[unit.index()].is_alive {
            refresh(field, unit);
        }
    }
    tell_the_others(field);
}

/// What takes a pass over all units is done once for all who have changed.
fn tell_the_others(field: &mut Field<'_>) {
    let Scratch { disarmed, grown, .. } = &mut field.cache.scratch.stats;
    if !disarmed.is_empty() {
        field.state.cancel_windups(|winder, _| disarmed.binary_search(&winder).is_ok());
        disarmed.clear();
    }
    if !grown.is_empty() {
        if grown.iter().any(|&(_, step)| step != Vector::ZERO) {
            field.state.move_some(grown.iter().copied());
        }
        field.state.units.records.bodies.refit_reaches();
        grown.clear();
    }
}

fn gather_duties(field: &mut Field<'_>) {
    let work = &mut field.cache.work;
    (work.duties, work.knows_specialists, field.cache.agenda.knows_duties) = (Duties::default(), true, true);
    work.specialists.clear();
    for (slot, powers) in (0..).zip(&field.state.units.records.powers) {
        work.duties.add(powers.status.duties);
        work.specialists.extend(powers.status.duties.has(Duties::RARE).then_some(Slot(slot)));
    }
}

/// What a unit's effects come to, beside their modifiers.
#[derive(Default)]
struct Summary {
    felt: Felt,
    duties: Duties,
    charm: Option<TeamId>,
}

/// Also leaves the unit's stats in the scratch row.
fn summarise(field: &mut Field<'_>, unit: Slot) -> Summary {
    let (catalog, records, time) = (&field.content.catalog, &field.state.units.records, field.state.progress.time);
    let (powers, scratch) = (&records.powers[unit.index()], &mut field.cache.scratch.stats);
    let (mut summary, mut taunted_at, mut charmed_at, mut aimed_at, mut guided_at) = (Summary::default(), 0, 0, 0, 0);
    scratch.terms.clear();
    for instance @ &Instance { effect: id, source, stacks, serial, applied_at, .. } in &powers.effects {
        let (effect, felt) = (&catalog.book[id], &mut summary.felt);
        summary.duties.add(effect.duties);
        summary.duties.add_if(Duties::HELD, instance.is_held);
        // One of no duration that came after the last Effects phase is never felt.
        if instance.ends_at < time {
            continue;
        }
        scratch.terms.extend(terms(&catalog.book, powers, instance));
        let is_newest =
            |newest: &mut u32| applied_at >= *newest && core::mem::replace(newest, applied_at) <= applied_at;
        let mut controls = effect.controls;
        if controls.has(Control::Taunt) {
            if source == unit || !records.bodies.badges[source.index()].is_alive {
                controls.0 &= !(1 << Control::Taunt as u16);
            } else if is_newest(&mut taunted_at) {
                felt.taunter = Some(source);
            }
        }
        felt.controls = Controls(felt.controls.0 | controls.0);
        if controls.has(Control::Charm) && is_newest(&mut charmed_at) {
            summary.charm = Some(instance.team);
            felt.won_over_by =
                (instance.ends_at == NEVER && effect.condition.is_none() && !instance.is_held).then_some(instance.team);
        }
        let ruler = Some(Ruler { effect: id, source, stacks, serial });
        if effect.targeting.is_some() && is_newest(&mut aimed_at) {
            felt.aim = ruler;
        }
        if effect.guide.is_some() && is_newest(&mut guided_at) {
            felt.guide = ruler;
        }
    }
    scratch.row.clear();
    scratch.row.extend_from_slice(records.sheets.values(powers.status.base));
    let mut calculator = Calculator::default();
    work_out(&mut scratch.row, &mut scratch.terms, &catalog.stats, &mut calculator);
    // The plain path works out the stats of units whose effects have not changed, and must not raise more.
    if let Some(fault) = calculator.fault.filter(|_| powers.status.is_dirty) {
        field.outbox.fault(fault, Some(&catalog.kinds[records.sheets[powers.status.base].kind as usize].place));
    }
    summary
}

/// Gives the unit a sheet of its own with the scratch row, if that differs from its stats. Gives the old sheet.
fn rewrite_sheet(field: &mut Field<'_>, unit: Slot, is_mana_locked: bool) -> Option<Sheet> {
    let (Records { bodies, sheets, .. }, row) = (&mut field.state.units.records, &field.cache.scratch.stats.row);
    let id = &mut bodies.badges[unit.index()].sheet;
    (sheets.values(*id) != row || sheets[*id].is_mana_locked != is_mana_locked).then(|| {
        let old = sheets[*id];
        *id = sheets.rewrite(&field.content.catalog, *id, row, is_mana_locked);
        old
    })
}

/// The stats of a unit that is being built. It stays dirty, so that its first tick sets its control states.
pub(super) fn build(field: &mut Field<'_>, unit: Slot) {
    summarise(field, unit);
    if rewrite_sheet(field, unit, false).is_some() {
        let combat = field.combat();
        let place = room_to_grow(&combat, unit);
        combat.state.units.records.bodies.place(unit.index(), place);
        resize(field, unit);
        fit_body(field, unit);
    }
}

#[inline(never)]
fn refresh(field: &mut Field<'_>, unit: Slot) {
    let Summary { felt, duties, charm } = summarise(field, unit);
    let status = &mut field.state.units.records.powers[unit.index()].status;
    let (before, team) = (core::mem::replace(&mut status.felt, felt), charm.unwrap_or(status.home));
    let had = core::mem::replace(&mut status.duties, duties);
    status.is_dirty = false;
    status.duties.add_if(Duties::OBEYS, status.player.is_some() || status.errand.is_some() || status.holds_fire);
    field.cache.agenda.knows_duties &= status.duties == had;
    if team != field.combat().team(unit) {
        field.cache.scratch.stats.turncoats.push((unit, team));
    }
    let old_sheet = rewrite_sheet(field, unit, felt.controls.has(Control::ManaLock));
    if let Some(old) = &old_sheet {
        follow_new_stats(field, unit, old);
    }
    if before != felt {
        interrupt(field, unit, felt.controls);
        let agenda = &mut field.cache.agenda;
        (agenda.may_retarget, agenda.may_have_bad_targets, agenda.may_end) = (true, true, true);
    }
    if old_sheet.is_some() || before != felt {
        fit_body(field, unit);
    }
}

fn follow_new_stats(field: &mut Field<'_>, unit: Slot, old: &Sheet) {
    let combat = field.combat();
    let (new, time, id) = (*combat.sheet(unit), combat.time(), combat.id(unit));
    let vitals = &mut combat.state.units.records.vitals[unit.index()];
    let [health, shield] = vitals.follow_stats(old.stats(), new.stats(), time, combat.catalog.keeps_health_ratio);
    if health < Amount::ZERO && vitals.health() == Amount::ZERO {
        combat.work.last_blows.push(LastBlow::without_killer(unit, Marks::default()));
    }
    if [health, shield] != [Amount::ZERO; 2] {
        let (max_health, health_left) = (combat.stat(unit, Stat::MaxHealth), combat.vitals(unit).health());
        combat.outbox.emit(|| EventKind::Rescaled { unit: id, health, shield, max_health, health_left });
    }
    combat.work.needs_regeneration |= new.regenerates;
    combat.state.units.records.powers[unit.index()].status.mana_wanted = Amount::ZERO;
    if (new.radius, new.range) != (old.radius, old.range) {
        let step = room_to_grow(&combat, unit) - combat.position(unit);
        if step != Vector::ZERO || new.radius != old.radius {
            field.cache.scratch.stats.grown.push((unit, step));
        }
        resize(field, unit);
    }
}

/// Where a unit goes whose radius has changed. If it fits nowhere among the obstacles, it stays caught in them.
fn room_to_grow(combat: &Combat<'_>, unit: Slot) -> Vector {
    combat.room_for(unit, combat.position(unit)).kept_inside(combat.catalog.arena, combat.sheet(unit).radius)
}

fn resize(field: &mut Field<'_>, unit: Slot) {
    let (Sheet { radius, range, .. }, old_radius) = (*field.combat().sheet(unit), field.combat().radius(unit));
    field.state.units.records.bodies.resize(unit.index(), radius, range);
    field.cache.agenda.may_retarget = true;
    if radius != old_radius {
        field.cache.neighbours.forget();
        field.cache.note_jump();
    }
}

/// Breaks the wind-ups and the cast that a unit's states no longer allow.
fn interrupt(field: &mut Field<'_>, unit: Slot, controls: Controls) {
    if controls.stops(Control::Disarm) {
        field.cache.scratch.stats.disarmed.push(unit);
    }
    let mut combat = field.combat();
    if let Some(cast) = combat.powers_mut(unit).status.cast.take_if(|_| controls.stops(Control::Silence)) {
        combat.powers_mut(unit).targets.clear();
        let (source, by) =
            (combat.id(unit), Some(if controls.has(Control::Stun) { Control::Stun } else { Control::Silence }));
        combat.outbox.emit(|| EventKind::CastBroken { source, ability: cast.ability, by });
    }
}

/// Brings the copies that the walking and attacking loops read in line with the unit's stats, states and cast.
pub(super) fn fit_body(field: &mut Field<'_>, unit: Slot) {
    let (records, slot) = (&mut field.state.units.records, unit.index());
    let (status, sheet) = (&records.powers[slot].status, &records.sheets[records.bodies.badges[slot].sheet]);
    let (stats, can_walk) = (sheet.stats(), status.lets_it_walk());
    let can_attack = status.lets_it_attack() && stats[Stat::AttackDamage] > Amount::ZERO;

    let timer = records.vitals[slot].attack_timer;
    let ready_at = if can_attack { timer.ready_at(field.state.progress.time, stats[Stat::AttackSpeed]) } else { NEVER };
    records.bodies.set_ready_at(slot, ready_at);
    let pace = if can_walk { sheet.pace } else { Rate::default() };
    let layer = if status.carried == Carried::OverBodies { Layer::Ghost } else { sheet.layer };
    let (old_pace, old_layer) = records.bodies.set_gait(slot, pace, layer);

    let cache = &mut *field.cache;
    if pace.whole > old_pace.whole || layer != old_layer {
        cache.agenda.closing_speed = None;
        cache.neighbours.forget();
    }
    cache.agenda.may_walk = true;
    cache.agenda.note_new_range();
}

/// Slots go by team, so this renumbers them.
#[cold]
fn change_sides(field: &mut Field<'_>) {
    let turncoats = &mut field.cache.scratch.stats.turncoats;
    let turns = |unit| turncoats.binary_search_by_key(&unit, |&(unit, _)| unit).is_ok();
    field.state.cancel_windups(|winder, target| turns(winder) || turns(target));
    for (unit, team) in turncoats.drain(..) {
        let badge = &mut field.state.units.records.bodies.badges[unit.index()];
        badge.team = team;
        field.outbox.emit(|| EventKind::TeamChanged { unit: badge.id, team });
    }
    let new_slots = field.state.seat_by_team();
    // No action has run in this tick, so these are all the slots outside the state.
    let victims = field.cache.work.last_blows.iter_mut().map(|blow| &mut blow.victim);
    victims.chain(field.cache.scratch.auras.slots()).for_each(|slot| *slot = new_slots[slot.index()]);
    field.cache.forget_within_tick();
}
