//! Deaths: all at 0 health die together.

use super::Field;
use super::agenda::Search;
use crate::event::EventKind;
use crate::state::{NEVER, Route, Slot, State};

/// Retiring renumbers every slot, so the dead gather until they are this many, and an eighth of the living.
const FEWEST_TO_RETIRE: usize = 48;

#[inline(always)]
pub(super) fn die(field: &mut Field<'_>) {
    if !field.cache.wounds.dying.is_empty() {
        bury_the_dying(field);
        cancel_their_attacks(field.state);
        field.state.progress.note_news(field.content.catalog.tick_rate);
        field.cache.agenda.search = field.cache.agenda.search.max(Search::Bereft);
        retire_if_worthwhile(field);
    }
}

fn bury_the_dying(field: &mut Field<'_>) {
    let (units, dying) = (&mut field.state.units, &mut field.cache.wounds.dying);
    dying.sort_unstable();
    for slot in dying.drain(..) {
        let body = &mut units.records.bodies[slot.index()];
        (body.is_alive, body.target, body.ready_at, body.route) = (false, Slot::NONE, NEVER, Route::default());
        let killer = units.records.vitals[slot.index()].bury(field.state.progress.tick);
        let side = units.sides.partition_point(|side| side.slots.end <= slot.index());
        units.sides[side].living -= 1;
        units.living -= 1;
        field.outbox.emit(|| EventKind::Died { unit: body.id, killer });
    }
}

/// Either death cancels a wind-up. A shot outlives its shooter, but not its target.
fn cancel_their_attacks(state: &mut State) {
    let bodies = &mut state.units.records.bodies;
    state.projectiles.retain(|shot| bodies[shot.blow.target.index()].is_alive);
    state.windups.retain(|windup| {
        let goes_on = bodies.get(bodies[windup.unit.index()].target.index()).is_some_and(|target| target.is_alive);
        if !goes_on {
            bodies[windup.unit.index()].winding_until = 0;
        }
        goes_on
    });
}

fn retire_if_worthwhile(field: &mut Field<'_>) {
    let dead = |state: &State| state.units.records.bodies.len() - state.units.living as usize;
    let enough = field.cache.agenda.lingering + FEWEST_TO_RETIRE.max(field.state.units.living as usize / 8);
    // The plain path retires them at once, which shows that the moment does not matter.
    if field.cache.is_plain || dead(field.state) >= enough {
        field.state.retire_dead();
        field.cache.agenda.lingering = dead(field.state);
        field.cache.nearest.forget();
    }
}
