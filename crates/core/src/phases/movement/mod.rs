//! Movement: units walk toward attack range.
//!
//! All step from the positions at the phase's start, so no side goes first. Each stage decides for everyone from what
//! the stage before it left, and only then are its decisions written down.

mod decision;
mod evasion;
pub(super) mod fan;
mod gap;
mod guard;
mod guides;
mod intent;
mod plans;
mod plugs;
mod press;
mod queue;
mod route;
mod shoves;
mod steer;
mod walls;

use super::Field;
use super::agenda::Agenda;
use crate::book::Duties;
use crate::kernels::{Ground, Kernels, LANES, SlotSet, Strides, Walkers};
use crate::number::{Rate, Vector};
use crate::space::{Neighbours, with_neighbours};
use crate::state::{Bodies, Progress, Slot};
use crate::terrain::Terrain;
use alloc::vec::Vec;

/// Half of the 0.001 by which bodies may overlap. The other half is for rounding.
const SLACK: i32 = 5;

/// A walker that must choose its direction.
#[derive(Clone, Copy, Debug)]
struct Choice {
    slot: Slot,
    /// First its straight step, and then the one that it chose.
    step: Vector,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Scratch {
    /// By block.
    strides: Vec<Strides>,
    sets: Sets,
    shoves: shoves::Scratch,
    guides: guides::Scratch,
    plans: plans::Scratch,
}

#[derive(Clone, Debug, Default)]
struct Sets {
    /// Those who go on without looking around, unless they run into someone.
    onward: SlotSet,
    /// Those who have a route, or are nearly there.
    special: SlotSet,
    choices: Vec<Choice>,
    /// Those whose step may run into another body.
    suspects: SlotSet,
    guard: guard::Scratch,
    /// Those whose poise must follow this tick's move.
    unsteady: Vec<Slot>,
    /// Those who press on. The others take them to stand still.
    presses: Vec<Choice>,
}

impl Scratch {
    pub(super) fn make_room(&mut self, units: usize) {
        self.sets.choices.clear();
        self.sets.choices.reserve(units);
        self.sets.guard.make_room(units);
        self.sets.unsteady.reserve(units);
    }
}

/// One unit's lane of the [`Strides`].
#[derive(Clone, Copy)]
struct Stride<'a>(&'a Strides, usize);

impl<'a> Stride<'a> {
    #[inline(always)]
    fn of(strides: &'a [Strides], slot: usize) -> Self {
        Self(&strides[slot / LANES], slot % LANES)
    }

    #[inline(always)]
    fn step(self) -> Vector {
        self.0.steps.get(self.1)
    }

    #[inline(always)]
    fn heading(self) -> Vector {
        self.0.headings.get(self.1)
    }

    #[inline(always)]
    fn length(self) -> i32 {
        self.0.lengths[self.1]
    }

    #[inline(always)]
    fn distance(self) -> i32 {
        self.0.distances[self.1]
    }

    #[inline(always)]
    fn waits(self) -> i32 {
        self.0.waits[self.1]
    }

    #[inline(always)]
    fn stands(self) -> bool {
        self.waits() < 0
    }
}

#[inline(always)]
fn set_step(strides: &mut [Strides], slot: usize, step: Vector) {
    strides[slot / LANES].steps.set(slot % LANES, step);
}

/// What the stages share and do not change.
#[derive(Clone, Copy)]
struct Stage<'a, K> {
    kernels: K,
    time: u32,
    tick_rate: u32,
    arena: Vector,
    terrain: Option<&'a Terrain>,
}

#[inline(always)]
pub(super) fn walk<const POWERS: bool>(field: &mut Field<'_>) {
    let is_guided = POWERS && field.cache.work.duties.has(Duties::GUIDED.and(Duties::OBEYS));
    if POWERS && !field.state.underway.shoves.is_empty() {
        shoves::carry(field);
    }
    if POWERS && field.cache.work.duties.has(Duties::OBEYS) {
        super::obedience::step(field);
    }
    if is_guided {
        guides::set_goals(field);
    }
    walk_to_goals(field);
    if POWERS {
        field.cache.work.areas.forget();
        guides::restore_targets(field);
        shoves::put_down(field);
    }
}

#[inline(always)]
fn walk_to_goals(field: &mut Field<'_>) {
    if let Some(terrain) = field.content.catalog.terrain.as_ref().filter(|_| field.cache.agenda.may_walk) {
        plans::plan(field, terrain);
    }
    let (cache, catalog) = (&mut *field.cache, &field.content.catalog);
    let (bodies, progress) = (&mut field.state.units.records.bodies, &mut field.state.progress);
    if cache.agenda.may_walk {
        with_neighbours!(cache, bodies, |kernels, neighbours| {
            let (tick_rate, arena, terrain) = (catalog.tick_rate, catalog.arena, catalog.terrain.as_deref());
            let stage = Stage { kernels, time: progress.time, tick_rate, arena, terrain };
            stage.walk(bodies, progress, neighbours, &mut cache.scratch.movement, &mut cache.agenda)
        });
        let presses = &mut cache.scratch.movement.sets.presses;
        if !presses.is_empty() {
            cache.scratch.collisions.note_pressers(presses.drain(..).map(|press| press.slot));
            cache.agenda.may_overlap = true;
        }
    }
}

/// After Collisions: those who have steered note which way they went.
#[inline(always)]
pub(super) fn note_bearings(Field { cache, state, content, .. }: &mut Field<'_>) {
    while let Some(slot) = cache.scratch.movement.sets.unsteady.pop() {
        state.progress.note_bearing(&mut state.units.records.bodies, slot.index(), content.catalog.tick_rate);
    }
}

impl<K: Kernels> Stage<'_, K> {
    #[inline(always)]
    fn walk(
        self,
        bodies: &mut Bodies,
        progress: &mut Progress,
        neighbours: &mut impl Neighbours,
        scratch: &mut Scratch,
        agenda: &mut Agenda,
    ) {
        if scratch.strides.len() < bodies.blocks.len() {
            scratch.strides.resize(bodies.blocks.len(), Strides::default());
        }
        let (strides, sets) = (&mut scratch.strides[..bodies.blocks.len()], &mut scratch.sets);
        let closing_speed = *agenda
            .closing_speed
            .get_or_insert_with(|| (0..bodies.len()).map(|slot| 2 * bodies.at(slot).longest_step()).max().unwrap_or(0));
        let Walkers { willing, verging, free, special } = self.stride_out(bodies, strides, sets, closing_speed);
        agenda.may_walk = willing != 0;
        if free | special == 0 {
            return;
        }
        sets.choices.clear();

        if let Some(terrain) = self.terrain {
            self.kernels.run(
                #[inline(always)]
                || self.follow_leads(terrain, bodies, strides, sets),
            );
        }
        if special != 0 {
            self.form_intents(bodies, strides, progress, sets);
        }
        neighbours.build(self.kernels, bodies, |block| &strides[block].steps);
        if self.find_the_hindered(bodies, strides, neighbours, sets) {
            self.steer(bodies, strides, neighbours, sets);
            self.cut_steps(bodies, strides, neighbours, sets);
            sets.presses.iter().for_each(|press| set_step(strides, press.slot.index(), press.step));
        }
        if strides.iter().any(|strides| !strides.steps.is_zero()) {
            progress.move_bodies(self.kernels, bodies, strides.iter().map(|strides| &strides.steps));
            agenda.may_retarget = true;
            if verging != 0 {
                agenda.note_new_range();
            }
        }
    }

    /// Gives the lanes that are set in any block.
    #[inline(always)]
    fn stride_out(self, bodies: &mut Bodies, strides: &mut [Strides], sets: &mut Sets, closing_speed: i32) -> Walkers {
        let ground =
            Ground { closing_speed, time: self.time, arena: self.arena, full_carry: Rate::full_carry(self.tick_rate) };
        sets.onward.reset(bodies.len());
        sets.special.reset(bodies.len());
        // In a function of its own, the kernel is inlined into this one loop and keeps its constants in registers.
        self.kernels.run(
            #[inline(always)]
            move || {
                let mut any = Walkers::default();
                for (index, (block, strides)) in bodies.blocks.iter_mut().zip(strides).enumerate() {
                    let Walkers { willing, verging, free, special } = self.kernels.stride_out(block, ground, strides);
                    sets.onward.insert_lanes(index, free);
                    sets.special.insert_lanes(index, special);
                    any = Walkers {
                        verging: any.verging | verging,
                        willing: any.willing | willing,
                        free: any.free | free,
                        special: any.special | special,
                    };
                }
                any
            },
        )
    }
}
