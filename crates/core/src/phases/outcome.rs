//! Outcome: battle time advances, and a win, a draw or a timeout is decided.

use super::Field;
use crate::event::EventKind;
use crate::state::{Outcome, Side, State};

#[inline(always)]
pub(super) fn decide(field: &mut Field<'_>) {
    field.state.progress.time += 1;
    // Only deaths and arrivals change who stands: a spawn that was to come is one that is about to enter.
    if field.cache.agenda.may_end || field.state.progress.time >= field.content.catalog.time_limit {
        field.cache.agenda.may_end = false;
        count_the_standing(field);
    }
}

#[inline(never)]
fn count_the_standing(field: &mut Field<'_>) {
    let (state, content) = (&*field.state, field.content);
    let stands = |side: &&Side| {
        has_living(state, side)
            || state.progress.tick < content.last_reinforcement[side.team.index()]
            || state.arrivals.iter().any(|squad| squad.team == side.team)
            || state.underway.delayed.iter().any(|delayed| {
                content.catalog.book[delayed.action].summons
                    && state.units.records.bodies.badges[delayed.frame.own.index()].team == side.team
            })
    };
    let mut standing = state.units.sides.iter().filter(stands);
    let is_contest = state.units.sides.len() > 1;
    let outcome = match (standing.next(), standing.next()) {
        (None, _) if is_contest => Outcome::Draw,
        (Some(side), None) if is_contest => Outcome::Win(side.team),
        _ if state.progress.time >= content.catalog.time_limit => Outcome::Timeout,
        _ => return,
    };
    field.state.progress.outcome = outcome;
    field.outbox.emit(|| EventKind::Ended(outcome));
}

/// A unit that is charmed for a time still keeps its own team standing.
fn has_living(state: &State, side: &Side) -> bool {
    let records = &state.units.records;
    let stands_for_it = |slot: usize| {
        let status = &records.powers[slot].status;
        records.bodies.badges[slot].is_alive && status.felt.won_over_by.unwrap_or(status.home) == side.team
    };
    if state.has_powers {
        side.slots.clone().chain(0..records.bodies.len()).any(stands_for_it)
    } else {
        side.living > 0
    }
}
