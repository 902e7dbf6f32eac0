//! The projectiles of actions: all fly, swept, and then their hits and ends run in battle order.

use super::Field;
use crate::book::ListId;
use crate::combat::Combat;
use crate::number::{Amount, Calculator, Rate, Vector, WHOLE_STEP};
use crate::powers::Frame;
use crate::state::{Course, Missile, Slot};
use alloc::vec::Vec;

#[derive(Clone, Debug, Default)]
pub(super) struct Scratch {
    /// Each with its place in the order in which they were found.
    due: Vec<(usize, ListId, Frame)>,
}

#[inline(never)]
pub(super) fn fly(field: &mut Field<'_>) {
    let (mut combat, due) = field.combat_with(|scratch| &mut scratch.missiles.due);
    let mut flying = 0;
    for index in 0..combat.state.underway.missiles.len() {
        let mut missile = combat.state.underway.missiles[index];
        if advance(&mut combat, &mut missile, due) {
            combat.state.underway.missiles[flying] = missile;
            flying += 1;
        } else {
            let here = missile.position.kept_inside(combat.catalog.arena, 0);
            due.push((due.len(), missile.on_end, Frame { here, ..missile.frame }));
        }
    }
    let underway = &mut combat.state.underway;
    if flying < underway.missiles.len() {
        underway.missiles.truncate(flying);
        underway.struck.retain(|(id, _)| underway.missiles.binary_search_by_key(id, |missile| missile.id).is_ok());
    }
    due.sort_unstable_by_key(|(place, _, frame)| (frame.dealer, *place));
    due.drain(..).for_each(|(_, list, frame)| combat.run_list(list, &frame));
}

/// Moves it, and notes its hits. Says whether it flies on.
fn advance(combat: &mut Combat<'_>, missile: &mut Missile, due: &mut Vec<(usize, ListId, Frame)>) -> bool {
    let Frame { own, target, .. } = missile.frame;
    let is_homing = matches!(missile.course, Course::Homing);
    let has_lost_its_unit = match missile.course {
        Course::Straight { .. } => false,
        Course::Homing => !combat.is_alive(target),
        Course::Orbit { .. } => !combat.is_alive(own),
    };
    if has_lost_its_unit {
        return false;
    }
    let start = missile.position;
    let (end, has_arrived) = next_place(combat, missile);
    (missile.previous_position, missile.position) = (start, end);

    // A homing one keeps its last hit for its target.
    let mut hits_left = missile.pierce.saturating_add((!is_homing).into()).saturating_sub(missile.frame.jump);
    let mut hit = |combat: &Combat<'_>, missile: &mut Missile, unit, here: Vector| {
        let here = here.kept_inside(combat.catalog.arena, 0);
        due.push((due.len(), missile.on_hit, Frame { here, ..missile.frame.about(unit) }));
        missile.frame.jump = missile.frame.jump.saturating_add(1);
    };
    if hits_left > 0 {
        let step = end - start;
        let met = combat.select_within(
            own,
            missile.side,
            start,
            Some((step.length() + 1).saturating_add(missile.radius).min(1 << 30)),
        );
        combat.sift(met, |combat, _, unit| {
            let is_passed = unit == own || (is_homing && unit == target) || has_struck(combat, missile, unit).is_ok();
            let contact = || step.first_contact(combat.position(unit) - start, missile.radius + combat.radius(unit));
            (!is_passed).then(contact).flatten().map(i64::from)
        });
        combat.sort_picked(met);
        for index in 0..combat.picked(met).len() {
            if hits_left == 0 || !combat.has_room(combat.state.underway.struck.len()) {
                break;
            }
            let (share, unit) = combat.picked(met)[index];
            let here = start + step.scaled(share as i32, WHOLE_STEP);
            hit(combat, missile, unit, here);
            hits_left -= 1;
            if hits_left == 0 && !is_homing {
                missile.position = here;
            } else if let Err(place) = has_struck(combat, missile, unit) {
                let id = combat.id(unit);
                combat.state.underway.struck.insert(place, (missile.id, id));
            }
        }
        combat.discard(met);
    }
    if has_arrived {
        hit(combat, missile, target, end);
    }
    if let Course::Orbit { .. } = missile.course {
        forget_those_left_behind(combat, missile);
    }
    let is_spent = if is_homing { has_arrived } else { hits_left == 0 };
    !is_spent && missile.flown < missile.range && missile.ends_at > combat.time()
}

/// Where this tick's flight ends, and whether a homing one touches its target there.
fn next_place(combat: &Combat<'_>, missile: &mut Missile) -> (Vector, bool) {
    let stride = missile.pace.advance(&mut missile.carry, Rate::full_carry(combat.catalog.tick_rate));
    let stride = stride.min(missile.range - missile.flown);
    match &mut missile.course {
        Course::Straight { start, end } => {
            missile.flown += stride;
            (*start + (*end - *start).scaled(missile.flown, missile.range.max(1)), false)
        }
        Course::Homing => {
            missile.flown += stride;
            let offset = combat.position(missile.frame.target) - missile.position;
            let gap = (offset.length() - missile.radius - combat.radius(missile.frame.target)).max(0);
            (missile.position + offset.resized(stride.min(gap)), gap <= stride)
        }
        Course::Orbit { arm, period, ticks } => {
            *ticks += 1;
            let into_lap = (i64::from(*ticks) * Amount::SCALE) % period.millionths();
            let angle = Calculator::default().scale(Amount::whole(360), into_lap, period.millionths());
            (combat.position(missile.frame.own) + arm.turned(angle), false)
        }
    }
}

fn has_struck(combat: &Combat<'_>, missile: &Missile, unit: Slot) -> Result<usize, usize> {
    combat.state.underway.struck.binary_search(&(missile.id, combat.id(unit)))
}

/// An orbiting missile may hit a unit again once it has left it.
fn forget_those_left_behind(combat: &mut Combat<'_>, missile: &Missile) {
    let (units, struck) = (&combat.state.units, &mut combat.state.underway.struck);
    let own = struck.partition_point(|(id, _)| *id < missile.id)..struck.partition_point(|(id, _)| *id <= missile.id);
    let touches = |slot: Slot| {
        let body = units.records.bodies.at(slot.index());
        units.records.bodies.badges[slot.index()].is_alive
            && (body.position() - missile.position).is_within(missile.radius + body.radius())
    };
    struck.extract_if(own, |(_, unit)| !units.slot_of(*unit).is_some_and(touches)).for_each(drop);
}
