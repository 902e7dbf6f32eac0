//! Outcome: battle time advances, and a win, a draw or a timeout is decided.

use super::Field;
use crate::combat::Combat;
use crate::event::EventKind;
use crate::formula::Number;
use crate::ids::TeamId;
use crate::state::{Outcome, Side, State};

#[inline(always)]
pub(super) fn decide(field: &mut Field<'_>) {
    field.state.progress.time += 1;
    // Only deaths, arrivals and scripts change who stands: a spawn that was to come is one that is about to enter.
    if field.cache.agenda.may_end || field.state.progress.time >= field.content.catalog.time_limit {
        field.cache.agenda.may_end = false;
        count_the_standing(field);
    }
}

#[inline(never)]
fn count_the_standing(field: &mut Field<'_>) {
    let scripts = &field.content.catalog.book.scripts;
    let (time, mut combat) = (field.state.progress.time - 1, field.combat());
    note_clearings(&mut combat, time);
    for (index, script) in scripts.iter().enumerate() {
        combat.state.story.teams[index].has_lost =
            combat.state.story.teams[index].has_lost || holds(&mut combat, index, &script.lose_if);
    }
    let mut achievers = (0..scripts.len()).filter(|&index| {
        let (team, win_if) = (scripts[index].team, &scripts[index].win_if);
        holds(&mut field.combat(), index, win_if)
            && field.state.units.sides.iter().any(|side| side.team == team && stands(field, side))
    });
    let achievers = [achievers.next(), achievers.next()];

    let state = &*field.state;
    let mut standing = state.units.sides.iter().filter(|side| stands(field, side));
    let is_contest = state.units.sides.len() > 1;
    let outcome = match (achievers, standing.next(), standing.next()) {
        ([Some(index), None], ..) => Outcome::Win(scripts[index].team),
        ([Some(_), Some(_)], ..) => Outcome::Draw,
        (_, None, _) if is_contest || state.story.teams.iter().any(|team| team.has_lost) => Outcome::Draw,
        (_, Some(side), None) if is_contest => Outcome::Win(side.team),
        _ if state.progress.time >= field.content.catalog.time_limit => Outcome::Timeout,
        _ => return,
    };
    field.state.progress.outcome = outcome;
    field.outbox.emit(|| EventKind::Ended(outcome));
}

/// False if there is no such objective.
fn holds(combat: &mut Combat<'_>, script: usize, objective: &Option<Number>) -> bool {
    let (team, wave) = (combat.catalog.book.scripts[script].team, combat.state.story.teams[script].entered);
    objective.is_some() && combat.as_team(team, wave, |combat, frame| combat.holds(objective, frame))
}

/// Notes which teams with a script have no living unit at the end of the tick at `time`.
pub(super) fn note_clearings(combat: &mut Combat<'_>, time: u32) {
    for (index, script) in combat.catalog.book.scripts.iter().enumerate() {
        let is_clear = combat.members(script.team).next().is_none();
        let cleared_at = &mut combat.state.story.teams[index].cleared_at;
        *cleared_at = is_clear.then(|| cleared_at.unwrap_or(time));
    }
}

fn stands(field: &Field<'_>, side: &Side) -> bool {
    let (state, content) = (&*field.state, field.content);
    let (has_lost, has_waves) = script_of(field, side.team);
    let will_summon = || {
        state.underway.delayed.iter().any(|delayed| {
            content.catalog.book[delayed.action].summons
                && state.units.records.bodies.badges[delayed.frame.own.index()].team == side.team
        })
    };
    !has_lost
        && (has_living(state, side)
            || has_waves
            || state.progress.tick < content.last_reinforcement[side.team.index()]
            || state.arrivals_of(side.team, &content.catalog).next().is_some()
            || will_summon())
}

/// Whether a team has lost by its objective, and whether it has waves to come.
fn script_of(field: &Field<'_>, team: TeamId) -> (bool, bool) {
    let (story, mut first) = (&field.state.story, 0);
    for (script, progress) in field.content.catalog.book.scripts.iter().zip(&story.teams) {
        if script.team == team {
            let mut waves = script.waves.iter().zip(&story.waves[first..]);
            return (progress.has_lost, waves.any(|(wave, so_far)| wave.keeps_team_standing && !so_far.is_over));
        }
        first += script.waves.len();
    }
    (false, false)
}

fn has_living(state: &State, side: &Side) -> bool {
    let records = &state.units.records;
    let mut slots = side.slots.clone().chain(0..records.bodies.len());
    if state.has_powers { slots.any(|slot| records.stands_for(slot) == Some(side.team)) } else { side.living > 0 }
}
