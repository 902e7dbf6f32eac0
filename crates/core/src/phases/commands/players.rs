//! The commands of players: input, orders, choices, and gear.

use super::living;
use crate::book::{Duties, Table};
use crate::command::{Handover, Instruction, Pressed, UnitRef};
use crate::event::EventKind;
use crate::ids::AbilityId;
use crate::input::{Input, Player};
use crate::phases::Field;
use crate::state::{Errand, Gift, Powers};
use alloc::{format, string::String};

pub(super) fn hold(field: &mut Field<'_>, Pressed { player, input, cast }: &Pressed) -> Result<(), String> {
    let (catalog, player) = (&field.content.catalog, *player);
    let named = cast.as_ref().map(|name| catalog.directory.find(Table::Ability, name)).transpose()?;
    let input = Input { cast: named.map(AbilityId).or(input.cast), ..*input };
    let (powers, work) = (&field.state.units.records.powers, &field.cache.work);
    let obeys = |powers: &Powers| powers.status.player == Some(player);
    let is_seated = if work.knows_specialists {
        work.specialists.iter().any(|unit| obeys(&powers[unit.index()]))
    } else {
        powers.iter().any(obeys)
    };
    let is_coming = field.state.arrivals.iter().any(|squad| squad.outfit.player == Some(player));
    if !is_seated && !is_coming {
        return Err(format!("no unit obeys player {}", player.0));
    }
    if input.cast.is_some_and(|ability| ability.index() >= catalog.book.abilities.len()) {
        return Err("the ability is of other content".into());
    }
    let inputs = &mut field.state.story.inputs;
    match inputs.binary_search_by_key(&player, |(player, _)| *player) {
        // A cast that has not had its tick yet, as in a pause, is not lost.
        Ok(index) => inputs[index].1 = Input { cast: input.cast.or(inputs[index].1.cast), ..input },
        Err(index) => inputs.insert(index, (player, input)),
    }
    field.state.enable_powers();
    Ok(())
}

pub(super) fn let_go(field: &mut Field<'_>, player: Player) {
    field.state.story.inputs.retain(|(holder, _)| *holder != player);
    // It is rare, and changes what a unit casts, walks to and attacks.
    field.cache.forget_within_tick();
}

pub(super) fn order(field: &mut Field<'_>, unit: &UnitRef, instruction: &Instruction) -> Result<(), String> {
    let (unit, arena) = (living(field, unit)?, field.content.catalog.arena);
    let errand = match instruction {
        Instruction::Release => None,
        Instruction::Hold => Some(Errand::Hold),
        Instruction::MoveTo(place) if place.vector().kept_inside(arena, 0) != place.vector() => {
            return Err(format!("{place} is outside the arena"));
        }
        Instruction::MoveTo(place) => Some(Errand::MoveTo(place.vector())),
        Instruction::Attack(target) => {
            let target = Some(living(field, target)?).filter(|&target| target != unit);
            Some(Errand::Attack(target.ok_or("a unit cannot attack itself")?))
        }
    };
    field.state.enable_powers();
    let mut combat = field.combat();
    combat.state.units.records.bodies.clear_route(unit.index());
    combat.add_duties(unit, Duties::OBEYS);
    combat.powers_mut(unit).status.errand = errand;
    (field.cache.agenda.may_have_bad_targets, field.cache.agenda.may_walk) = (true, true);
    Ok(())
}

pub(super) fn hand_over(
    field: &mut Field<'_>,
    Handover { unit, gear: name, is_taken }: &Handover,
) -> Result<(), String> {
    let (unit, gear) = (living(field, unit)?, field.content.catalog.directory.find_gear(name)?);
    field.state.enable_powers();
    let mut combat = field.combat();
    if *is_taken && combat.copies_of(unit, gear) == 0 {
        return Err(format!("the unit has no {name:?}"));
    }
    combat
        .promise(unit, Gift { gear, is_taken: *is_taken })
        .then_some(())
        .ok_or_else(|| "the unit can hold no more".into())
}

/// Answers the player's oldest offer.
pub(super) fn choose(field: &mut Field<'_>, player: Player, name: &str) -> Result<(), String> {
    let mut combat = field.combat();
    let offer =
        combat.state.offer_to(player).ok_or_else(|| format!("player {} has nothing to choose from", player.0))?;
    let gear = combat.catalog.directory.find_gear(name)?;
    let chosen = combat.state.story.offers[offer.clone()].iter().find(|choice| choice.gear == gear);
    let slot = chosen.ok_or_else(|| format!("{name:?} is not on offer"))?.unit;
    combat.state.story.offers.drain(offer);
    combat.promise(slot, Gift { gear, is_taken: false });
    // The offers that still wait were drawn before it had this copy.
    let (copies, mut was_first) = (combat.copies_of(slot, gear), false);
    combat.state.story.offers.retain_mut(|choice| {
        choice.is_first |= was_first;
        let stays = choice.unit != slot || choice.gear != gear || copies < choice.max_copies;
        was_first = choice.is_first && !stays;
        stays
    });
    let (unit, gear) = (combat.id(slot), combat.catalog.book.gear[gear as usize].origin());
    combat.outbox.emit(|| EventKind::Chosen { unit, gear });
    Ok(())
}
