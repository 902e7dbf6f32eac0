//! Movement: units walk toward attack range.
//!
//! All step from the positions at the phase's start, so no side goes first. Each stage decides for everyone from what
//! the stage before it left, and only then are its decisions written down.

pub(super) mod fan;
mod guard;
mod intent;
mod route;
mod steer;

use super::Field;
use crate::content::Catalog;
use crate::kernels::{Ground, Kernels, SlotList, Strides, with_kernels};
use crate::number::{Rate, Vector};
use crate::space::NeighbourIndex;
use crate::state::{Bodies, Progress, Route, Slot};
use alloc::vec::Vec;

/// Half of the 0.001 by which bodies may overlap. The other half is for rounding.
const SLACK: i32 = 5;

/// A walker that must choose its direction.
#[derive(Clone, Copy, Debug)]
struct Choice {
    slot: Slot,
    /// First the step that it would take if it were alone, and then the one that it chose.
    step: Vector,
    route: Route,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Scratch {
    strides: Strides,
    choices: Vec<Choice>,
    /// Those whose step may run into another body.
    suspects: SlotList,
    guard: guard::Scratch,
}

/// All that the stages work on.
struct Walk<'a, K> {
    kernels: K,
    catalog: &'a Catalog,
    progress: &'a mut Progress,
    bodies: &'a mut Bodies,
    neighbours: &'a mut NeighbourIndex,
    scratch: &'a mut Scratch,
}

#[inline(always)]
pub(super) fn walk(field: &mut Field<'_>) {
    if field.cache.agenda.may_walk {
        with_kernels!(field.cache.kernels, |kernels| walk_all(kernels, field));
    }
}

#[inline(always)]
fn walk_all(kernels: impl Kernels, field: &mut Field<'_>) {
    let (catalog, cache, state) = (&field.content.catalog, &mut *field.cache, &mut *field.state);
    let (bodies, progress) = (&mut state.units.records.bodies, &mut state.progress);
    let ground = Ground { time: progress.time, arena: catalog.arena, full_carry: Rate::full_carry(catalog.tick_rate) };
    let strides = &mut cache.movement.strides;
    kernels.stride_out(bodies, ground, strides);
    cache.agenda.may_walk = strides.anyone_wants_to_walk;
    if strides.free.is_empty() && strides.special.is_empty() {
        return;
    }

    let mut walk =
        Walk { kernels, catalog, progress, bodies, neighbours: &mut cache.neighbours, scratch: &mut cache.movement };
    walk.form_intents();
    walk.find_the_hindered();
    walk.steer();
    walk.cut_steps();

    let steps = &cache.movement.strides.steps[..bodies.len()];
    if steps.iter().fold(0, |any, step| any | step.x | step.y) != 0 {
        state.move_bodies(steps);
        cache.agenda.note_movement();
    }
}
