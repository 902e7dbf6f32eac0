//! Attacks: wind-ups that are due land, and ready units in range start to attack.

use super::Field;
use super::agenda::Search;
use crate::combat::{Blow, CombatContext};
use crate::content::Stat;
use crate::event::EventKind;
use crate::state::{NEVER, Records, Slot, Windup};
use alloc::vec::Vec;

#[derive(Clone, Debug, Default)]
pub(super) struct Scratch {
    ready: Vec<Slot>,
    landing: Vec<Windup>,
}

#[inline(always)]
pub(super) fn attack(field: &mut Field<'_>) {
    field.cache.wounds.actions = 0;
    let agenda = &field.cache.agenda;
    if agenda.next_attack.min(agenda.next_landing) <= field.state.progress.time {
        carry_out_attacks(field);
    }
}

#[inline(never)]
fn carry_out_attacks(field: &mut Field<'_>) {
    let time = field.state.progress.time;
    if field.cache.agenda.next_landing <= time {
        take_landings(field);
    }
    let (cache, bodies) = (&mut *field.cache, &field.state.units.records.bodies);
    let (agenda, Scratch { ready, landing }) = (&mut cache.agenda, &mut cache.attacks);

    // Those who are ready but out of range are asked again when someone moves or picks a target.
    agenda.next_attack = NEVER;
    ready.resize(bodies.len(), Slot::NONE);
    let mut count = 0;
    for (slot, body) in (0..).zip(bodies) {
        let is_ready = body.ready_at <= time;
        agenda.next_attack = agenda.next_attack.min(if is_ready { NEVER } else { body.ready_at });
        ready[count] = Slot(slot);
        count += usize::from(is_ready & bodies.get(body.target.index()).is_some_and(|target| body.reaches(target)));
    }

    let catalog = &field.content.catalog;
    let mut combat = CombatContext { catalog, state: field.state, wounds: &mut cache.wounds, outbox: field.outbox };
    let mut landing = landing.drain(..).peekable();
    for &unit in &ready[..count] {
        while let Some(windup) = landing.next_if(|windup| windup.unit <= unit) {
            release(&mut combat, windup.unit, windup.attacks);
        }
        let (ready_at, lands_at) = start(&mut combat, unit);
        agenda.next_attack = agenda.next_attack.min(ready_at);
        agenda.next_landing = agenda.next_landing.min(lands_at);
    }
    landing.for_each(|windup| release(&mut combat, windup.unit, windup.attacks));
}

/// Takes the wind-ups that are due, in battle order.
fn take_landings(field: &mut Field<'_>) {
    let (agenda, landing) = (&mut field.cache.agenda, &mut field.cache.attacks.landing);
    let (windups, time) = (&mut field.state.windups, field.state.progress.time);
    landing.extend(windups.extract_if(.., |windup| windup.lands_at == time));
    landing.sort_unstable_by_key(|windup| windup.unit);
    agenda.next_landing = windups.iter().map(|windup| windup.lands_at).min().unwrap_or(NEVER);
    // Those who were held by their wind-up are free again in the next tick.
    if agenda.has_stale_target && !landing.is_empty() {
        (agenda.search, agenda.may_walk) = (Search::Everybody, true);
    }
}

/// Starts the unit's attacks of this tick. Gives the times at which it is ready again, and at which they land.
#[inline(always)]
fn start(combat: &mut CombatContext<'_>, unit: Slot) -> (u32, u32) {
    let time = combat.state.progress.time;
    let Records { bodies, vitals, sheets, .. } = &mut combat.state.units.records;
    let (body, vitals) = (&bodies[unit.index()], &mut vitals[unit.index()]);
    let (stats, windup_ticks) = (sheets.stats(body.sheet), sheets[body.sheet].windup_ticks);
    let (source, target) = (body.id, bodies[body.target.index()].id);

    let (attacks, ready_at) = vitals.attack_timer.fire(time, stats[Stat::AttackInterval], stats[Stat::AttackSpeed]);
    bodies[unit.index()].ready_at = ready_at;
    for _ in 0..attacks {
        vitals.gain_mana(stats[Stat::ManaPerAttack], stats);
        combat.outbox.emit(|| EventKind::Attack { source, target });
    }
    if windup_ticks == 0 {
        release(combat, unit, attacks);
    } else if combat.has_room(combat.state.windups.len()) {
        let lands_at = time + windup_ticks;
        combat.state.windups.push(Windup { unit, lands_at, attacks });
        combat.state.units.records.bodies[unit.index()].winding_until = lands_at + 1;
        return (ready_at, lands_at);
    }
    (ready_at, NEVER)
}

#[inline]
fn release(combat: &mut CombatContext<'_>, unit: Slot, attacks: u32) {
    let records = &combat.state.units.records;
    let body = &records.bodies[unit.index()];
    let (sheet, stats) = (&records.sheets[body.sheet], records.sheets.stats(body.sheet));
    let pace = sheet.shot_pace;
    let blow = Blow {
        source: unit,
        target: body.target,
        damage: stats[Stat::AttackDamage],
        damage_type: sheet.damage_type,
        hits: sheet.hits,
        crit_chance: stats[Stat::CritChance],
        crit_multiplier: stats[Stat::CritMultiplier],
    };
    for _ in 0..attacks {
        if pace.is_zero() { combat.strike(&blow) } else { combat.launch(&blow, pace) }
    }
}
