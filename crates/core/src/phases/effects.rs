//! Effects: effects and zones pulse, and then all whose time is up ends.

use super::Field;
use crate::book::Duties;
use crate::combat::{Combat, Provenance};
use crate::event::{Cause, Ending, EventKind};
use crate::powers::{Chain, Marks};
use crate::state::{Instance, NEVER, Slot, Status};

/// On a unit with more effects than this, ending them one by one would move the others too often.
const MANY_EFFECTS: usize = 32;

#[inline(never)]
pub(super) fn pulse_and_end(field: &mut Field<'_>) {
    let is_plain = field.cache.is_plain;
    let mut combat = field.combat();
    let (time, horizon) = (combat.time(), combat.state.underway.next_serial);
    if combat.work.due_at > time
        && !combat.work.duties.has(Duties::WHILE)
        && combat.state.underway.zones.iter().all(|zone| zone.is_idle_at(time))
    {
        return;
    }
    let is_due = |status: &Status| (status.due_at <= time) | status.duties.has(Duties::WHILE) | is_plain;
    let mut others_due_at = NEVER;
    let due = combat.select_by_status(|status| {
        others_due_at = others_due_at.min(if is_due(status) { NEVER } else { status.due_at });
        is_due(status)
    });
    combat.work.due_at = others_due_at;
    combat.for_each_picked(due, |combat, unit| pulse(combat, unit, horizon));
    pulse_zones(&mut combat);

    // Each is asked in its turn, since a pulse or another's `on_end` may have given it something that is over at once.
    let (horizon, mut first) = (combat.state.underway.next_serial, 0);
    while let Some(unit) = combat.records().next_by_status(&mut first, is_due) {
        end_what_is_over(&mut combat, unit, horizon, is_plain);
    }
    combat.state.underway.zones.retain(|zone| zone.ends_at > time);
}

fn pulse(combat: &mut Combat<'_>, unit: Slot, horizon: u64) {
    let time = combat.time();
    combat.for_each_effect(
        unit,
        horizon,
        |instance| instance.pulses.due_at() <= time,
        |combat, index| {
            let (serial, mut index) = (combat.powers(unit).effects[index].serial, Some(index));
            while let Some(at) = index.filter(|&at| combat.powers_mut(unit).effects[at].pulses.beat(time)) {
                let each_period = combat.catalog.book[combat.powers(unit).effects[at].effect].each_period;
                combat.run_list(each_period, &combat.frame_of(unit, at));
                index = combat.powers(unit).find(serial);
            }
        },
    );
}

fn pulse_zones(combat: &mut Combat<'_>) {
    let time = combat.time();
    for index in 0..combat.state.underway.zones.len() {
        while combat.state.underway.zones[index].pulses.beat(time) && combat.count_action() {
            let zone = combat.state.underway.zones[index];
            let inside = combat.select_within(zone.frame.own, zone.side, zone.frame.here, Some(zone.radius));
            combat.for_each_picked(inside, |combat, unit| combat.run_list(zone.actions, &zone.frame.about(unit)));
        }
    }
}

fn end_what_is_over(combat: &mut Combat<'_>, unit: Slot, horizon: u64, is_plain: bool) {
    let (book, time, id) = (&combat.catalog.book, combat.time(), combat.id(unit));
    let may_end = |instance: &Instance| instance.ends_at <= time || book[instance.effect].condition.is_some();
    let is_quiet = |instance: &Instance| {
        let effect = &book[instance.effect];
        instance.serial < horizon && effect.condition.is_none() && book[effect.on_end].actions.is_empty()
    };
    let effects = &combat.powers(unit).effects;
    if effects.len() > MANY_EFFECTS && !is_plain && effects.iter().filter(|instance| may_end(instance)).all(is_quiet) {
        combat.detach_the_expired(unit);
    }
    combat.for_each_effect(unit, horizon, may_end, |combat, index| {
        let instance = &combat.powers(unit).effects[index];
        let condition = &combat.catalog.book[instance.effect].condition;
        if instance.ends_at <= time {
            combat.end_effect(unit, index, Ending::Expired, Chain::default());
        } else if condition.is_some() && !instance.is_held && !combat.holds(condition, &combat.frame_of(unit, index)) {
            combat.end_effect(unit, index, Ending::Lapsed, Chain::default());
        }
    });

    let powers = &mut combat.state.units.records.powers[unit.index()];
    let over = powers.shields.partition_point(|shield| shield.ends_at <= time);
    for shield in powers.shields.drain(..over) {
        combat.outbox.emit(|| EventKind::ShieldEnded { unit: id, amount: shield.amount });
    }
    let of_effects = powers.effects.iter().map(|instance| instance.ends_at.min(instance.pulses.due_at()));
    let of_shields = powers.shields.first().map_or(NEVER, |shield| shield.ends_at);
    powers.status.due_at = of_effects.fold(of_shields.min(powers.status.expires_at), u32::min);
    combat.work.due_at = combat.work.due_at.min(powers.status.due_at);
    if powers.status.expires_at <= time {
        combat.slay(None, unit, Provenance::of(Cause::Expiry, Marks::EXPIRED));
    }
}
