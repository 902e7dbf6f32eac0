//! Movement: units walk toward attack range.
//!
//! All step from the positions at the phase's start, so no side goes first. Each stage reads only what earlier stages
//! wrote, and combines what pairs tell it in ways that do not depend on their order.

pub(super) mod fan;
mod guard;
mod plan;
mod route;
mod steer;

use super::Field;
use crate::number::Vector;
use crate::state::Slot;
use alloc::vec::Vec;

/// Half of the 0.001 by which bodies may overlap. The other half is for rounding.
const SLACK: i32 = 5;

/// One body, as this phase sees it.
#[derive(Clone, Copy, Debug, Default)]
struct Mover {
    position: Vector,
    /// The step that it will take, as far as that is known.
    step: Vector,
    /// The step that the others take it to take.
    expected: Vector,
    /// A full stride toward its target.
    heading: Vector,
    radius: i32,
    /// The radius of the disc that its body cannot leave in this tick.
    reach: i32,
    /// From centre to centre.
    distance: i32,
    target: Slot,
    /// The notches of the fan that are barred by bodies that stand, and by walkers.
    barred_by_standers: u32,
    barred_by_walkers: u32,
    walks: bool,
    has_waited: bool,
    /// Whether it cannot, or will not, go straight.
    is_hindered: bool,
}

impl Mover {
    #[inline(always)]
    fn stride(&self) -> i32 {
        self.reach - self.radius
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Scratch {
    /// By slot.
    movers: Vec<Mover>,
    walkers: Vec<Slot>,
    /// Those within a step or two of their range.
    closing: Vec<Slot>,
    guard: guard::Scratch,
}

#[inline(always)]
pub(super) fn walk(field: &mut Field<'_>) {
    if field.cache.agenda.may_walk {
        walk_all(field);
    }
}

#[inline(never)]
fn walk_all(field: &mut Field<'_>) {
    let (catalog, cache, state) = (&field.content.catalog, &mut *field.cache, &mut *field.state);
    let (bodies, progress, scratch) = (&mut state.units.records.bodies, &mut state.progress, &mut cache.movement);

    plan::find_walkers(bodies, scratch, progress, catalog.tick_rate);
    if scratch.walkers.is_empty() {
        cache.agenda.may_walk = false;
        return;
    }
    plan::head_for_targets(bodies, scratch, progress, catalog);
    let Scratch { movers, walkers, guard, .. } = scratch;
    let pairs = cache.pairs.find(bodies, |slot| movers[slot].reach, cache.is_plain, cache.kernels);
    steer::around_bodies(bodies, movers, walkers, pairs, catalog.arena);
    guard::cut_steps(bodies, movers, pairs, guard);

    let mut has_moved = false;
    for slot in walkers.iter().map(|slot| slot.index()) {
        let (mover, body) = (&movers[slot], &mut bodies[slot]);
        if mover.step != Vector::ZERO {
            body.move_to(mover.position + mover.step, progress.time);
            has_moved = true;
        }
    }
    if has_moved {
        cache.agenda.note_movement();
    }
}
