//! Units with a `movement`, an order or a player. For the length of the phase each gets another goal, and then walks as anyone does.

use super::evasion;
use crate::book::{Duties, Guide};
use crate::combat::Combat;
use crate::content::Sheet;
use crate::number::Vector;
use crate::phases::{Field, obedience};
use crate::powers::Frame;
use crate::state::{Goal, RANGE_TOLERANCE, Slot};
use alloc::vec::Vec;

#[derive(Clone, Debug, Default)]
pub(super) struct Scratch {
    /// Each unit with its real target.
    goals: Vec<(Slot, Slot, Goal)>,
}

pub(super) fn set_goals(field: &mut Field<'_>) {
    let (mut combat, goals) = field.combat_with(|scratch| &mut scratch.movement.guides.goals);
    combat.for_each_with(Duties::GUIDED.and(Duties::OBEYS), |combat, unit| {
        let body = combat.records().bodies.at(unit.index());
        let (target, can_walk) = (body.target(), !body.pace().is_zero() && !body.is_held(combat.time()));
        goals.extend(can_walk.then(|| choose(combat, unit)).flatten().map(|goal| (unit, target, goal)));
    });
    goals.iter().for_each(|&(unit, _, goal)| combat.state.units.records.bodies.set_goal(unit.index(), goal));
    field.cache.agenda.may_walk = true;
}

pub(super) fn restore_targets(field: &mut Field<'_>) {
    for (unit, target, _) in field.cache.scratch.movement.guides.goals.drain(..) {
        field.state.units.records.bodies.set_target(unit.index(), target);
        field.cache.agenda.note_new_range();
        // It may yet want to walk to its target, should its guide end.
        field.cache.agenda.may_walk = true;
    }
}

/// `None` if it goes for its target as usual.
fn choose(combat: &mut Combat<'_>, unit: Slot) -> Option<Goal> {
    if let Some(goal) = obedience::goal(combat, unit).filter(|_| !combat.is_overruled(unit)) {
        return Some(goal);
    }
    let ruler = combat.powers(unit).status.felt.guide?;
    let guide = combat.catalog.book[ruler.effect].guide.as_ref().expect("it rules by it");
    let frame = Frame { source: ruler.source, stacks: ruler.stacks, ..combat.own_frame(unit) };
    let followed = guide.follow.as_ref().and_then(|follow| combat.select_one(follow, &frame, None));
    match followed.filter(|&followed| followed != unit) {
        Some(followed) => Some(keep_distance(combat, guide, &frame.about(followed), ruler.serial)),
        None if guide.path.is_empty() => None,
        None => Some(Goal::Place(next_place(combat, unit, guide, ruler.serial))),
    }
}

fn keep_distance(combat: &mut Combat<'_>, guide: &Guide, frame: &Frame, serial: u64) -> Goal {
    let (unit, followed) = (frame.own, frame.target);
    let [least, most] = match &guide.keep {
        Some(keep) => keep.each_ref().map(|gap| combat.signed_length(gap, frame).max(0)),
        None => [0, combat.sheet(unit).range],
    };
    let body = combat.records().bodies.at(unit.index());
    let (away, touching) = (body.position() - combat.position(followed), body.radius() + combat.radius(followed));
    if least == 0 || !away.is_within(touching + least) {
        return Goal::Unit(followed, touching + most.max(least));
    }
    // A near goal lets it slide along the arena's edge, where a far one would draw it into a corner.
    let stride = 2 * (body.longest_step().min(1 << 27) + body.radius());
    let way = if away == Vector::ZERO { -combat.way(unit, away, away) } else { away };
    let (position, length) = (body.position(), stride.min(touching + least - away.length()));
    let step =
        if guide.evades { evade(combat, guide, unit, way, least, serial).resized(stride) } else { way.resized(length) };
    Goal::Place(position + combat.records().pass(unit.index(), step, combat.catalog))
}

/// The direction is kept in the effect's next cell, as two parts of 16 bits.
fn evade(combat: &mut Combat<'_>, guide: &Guide, unit: Slot, away: Vector, gap: i32, serial: u64) -> Vector {
    let Some(copy) = combat.powers(unit).find(serial) else { return away };
    let last = *combat.powers_mut(unit).cell(copy, guide.cell + 1);
    let way =
        evasion::clearest_way(combat, unit, away, gap, Vector::new((last as i16).into(), ((last >> 16) as i16).into()));
    let Vector { x, y } = way.resized(i16::MAX.into());
    *combat.powers_mut(unit).cell(copy, guide.cell + 1) = i64::from(x as u16) | i64::from(y as u16) << 16;
    way
}

fn next_place(combat: &mut Combat<'_>, unit: Slot, guide: &Guide, serial: u64) -> Vector {
    let (catalog, position, Sheet { kind, radius, .. }) = (combat.catalog, combat.position(unit), *combat.sheet(unit));
    let powers = combat.powers_mut(unit);
    // An effect that was removed in this tick is still felt, but has forgotten its way.
    let Some(copy) = powers.find(serial) else { return position };
    let next = powers.cell(copy, guide.cell);
    let place = |index: i64| catalog.room_near(guide.path[index as usize], kind, radius).unwrap_or(position);
    let is_last = *next as usize + 1 == guide.path.len();
    if (guide.is_loop || !is_last) && (place(*next) - position).is_within(radius.max(RANGE_TOLERANCE)) {
        *next = if is_last { 0 } else { *next + 1 };
    }
    place(*next)
}
