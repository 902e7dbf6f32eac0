//! Outcome: battle time advances, and a win, a draw or a timeout is decided.

use super::Field;
use crate::event::EventKind;
use crate::state::{Outcome, Side};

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
        side.living > 0
            || state.progress.tick < content.last_reinforcement[side.team.index()]
            || state.arrivals.iter().any(|squad| squad.team == side.team)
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
