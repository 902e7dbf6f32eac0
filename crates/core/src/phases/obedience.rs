//! Units that obey a player or an order: whom they target, where they walk, and whether they attack.

use super::Field;
use super::stats::fit_body;
use crate::book::Duties;
use crate::combat::Combat;
use crate::input::Input;
use crate::number::Vector;
use crate::state::{Errand, Goal, Leg, RANGE_TOLERANCE, Route, Slot};
use alloc::vec::Vec;

#[derive(Clone, Debug, Default)]
pub(super) struct Scratch {
    changed: Vec<Slot>,
    steps: Vec<(Slot, Vector)>,
}

impl Combat<'_> {
    /// What a unit obeys. `None` if it has no player, or a stand-in still plays it.
    #[inline]
    pub(crate) fn input_of(&self, unit: Slot) -> Option<Input> {
        let status = &self.powers(unit).status;
        self.state.story.input(status.player?).or((!status.has_stand_in).then(Input::new))
    }

    pub(crate) fn is_overruled(&self, unit: Slot) -> bool {
        self.powers(unit).status.is_overruled(&self.catalog.book)
    }
}

/// After the commands: ends the orders that are done, and settles who holds fire.
pub(super) fn follow(field: &mut Field<'_>) {
    let (mut combat, changed) = field.combat_with(|scratch| &mut scratch.obedience.changed);
    combat.for_each_with(Duties::OBEYS, |combat, unit| {
        let is_done = |errand: &mut Errand| is_done(combat, unit, *errand);
        let mut errand = combat.powers(unit).status.errand;
        let has_ended = errand.take_if(is_done).is_some();
        let holds_fire = match errand {
            Some(errand) => matches!(errand, Errand::MoveTo(_)) && combat.powers(unit).status.felt.taunter.is_none(),
            None => combat.input_of(unit).is_some_and(|input| !input.attacks),
        };
        let status = &mut combat.powers_mut(unit).status;
        status.errand = errand;
        if core::mem::replace(&mut status.holds_fire, holds_fire) != holds_fire || has_ended {
            changed.push(unit);
        }
    });
    while let Some(unit) = field.cache.scratch.obedience.changed.pop() {
        fit_body(field, unit);
        field.cache.agenda.may_have_bad_targets = true;
    }
}

fn is_done(combat: &Combat<'_>, unit: Slot, errand: Errand) -> bool {
    match errand {
        Errand::Hold => false,
        Errand::Attack(target) => !combat.is_alive(target),
        Errand::MoveTo(place) => {
            let place = combat.room_for(unit, place);
            (place - combat.position(unit)).is_within(RANGE_TOLERANCE) || gets_no_nearer(combat, unit, place)
        }
    }
}

/// A jam on the way is no reason to stop, but a crowd at the place is.
fn gets_no_nearer(combat: &Combat<'_>, unit: Slot, place: Vector) -> bool {
    let (bodies, slot) = (&combat.records().bodies, unit.index());
    let Route { gave_up_by, is_retry, waits, .. } = *bodies.route(slot);
    let is_close = (place - combat.position(unit)).is_within(combat.radius(unit).saturating_mul(16));
    // A second after it gives up it tries again, if anything has changed.
    let has_given_up = gave_up_by != 0 && (is_close || combat.time() >= gave_up_by + 2 * combat.catalog.tick_rate);

    let has_settled =
        !bodies.is_led(slot) && (waits == Route::QUEUED || waits == Route::MOST_WAITS && (is_retry || is_close));
    let is_walled_off = combat.catalog.terrain.is_some()
        && (bodies.lead(slot).leg, bodies.lead(slot).goal) == (Leg::Lost, place)
        && !combat.state.progress.has_just_moved(bodies, slot);
    has_given_up || has_settled || is_walled_off || combat.sheet(unit).pace.is_zero()
}

/// Where an order or a player has a unit walk, in place of its own choice.
pub(super) fn goal(combat: &Combat<'_>, unit: Slot) -> Option<Goal> {
    let (status, reach) = (&combat.powers(unit).status, combat.records().bodies.at(unit.index()).reach());
    let to_target = || combat.target_of(unit).map(|target| Goal::Unit(target, reach));
    match status.errand {
        Some(Errand::Attack(_)) => to_target(),
        Some(_) if status.felt.taunter.is_some() => to_target(),
        Some(Errand::MoveTo(place)) => Some(Goal::Place(combat.room_for(unit, place))),

        None if combat.input_of(unit).is_none() => None,
        Some(Errand::Hold) | None => Some(Goal::Place(combat.position(unit))),
    }
}

/// Players' units step before the walkers, who then go round them.
pub(super) fn step(field: &mut Field<'_>) {
    let (mut combat, steps) = field.combat_with(|scratch| &mut scratch.obedience.steps);
    combat.for_each_with(Duties::OBEYS, |combat, unit| {
        let is_free = combat.powers(unit).status.errand.is_none() && !combat.is_overruled(unit);
        let Some(input) = combat.input_of(unit).filter(|_| is_free) else { return };
        let before = combat.records().mover(unit.index(), combat.time(), combat.catalog);
        let after = before.step_in(&input, combat.catalog);
        combat.state.units.records.bodies.set_carry(unit.index(), after.carry);
        steps.extend(Some((unit, after.position - before.position)).filter(|&(_, step)| step != Vector::ZERO));
    });
    if !steps.is_empty() {
        combat.state.move_some(steps.iter().copied());
        let (scratch, agenda) = (&mut field.cache.scratch, &mut field.cache.agenda);
        scratch.collisions.steppers.extend(scratch.obedience.steps.drain(..).map(|(unit, _)| unit));
        (agenda.may_overlap, agenda.may_retarget) = (true, true);
        agenda.note_new_range();
        field.cache.work.areas.forget();
    }
}
