//! One tick: the phases in their order, one file each.

mod agenda;
mod attacks;
mod collisions;
mod commands;
mod deaths;
mod movement;
mod outcome;
mod projectiles;
mod reactions;
mod regen;
mod spawns;
mod targeting;

use crate::combat::{CombatContext, Wounds};
use crate::command::Queue;
use crate::content::Compiled;
use crate::event::Outbox;
use crate::kernels::{Choice, Portable};
use crate::space::{NearestIndex, NeighbourIndex};
use crate::state::{Outcome, State};
use agenda::Agenda;

/// Which code plays a battle. All give the same bits; the choice is there to prove that.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum CodePath {
    /// Skips what cannot have changed, uses the spatial index, and picks vector instructions at run time.
    #[default]
    Tuned,
    /// As tuned, with only the instructions that every processor of this kind has.
    Portable,
    /// Does everything every tick and compares every pair of units. Slow, and easy to check by reading.
    Plain,
}

/// All that is derived from the state or used within one tick. [`Cache::forget`] at any tick changes no result.
#[derive(Clone, Debug, Default)]
pub(crate) struct Cache {
    is_plain: bool,
    kernels: Choice,
    agenda: Agenda,
    nearest: NearestIndex,
    neighbours: NeighbourIndex,
    wounds: Wounds,

    movement: movement::Scratch,
    collisions: collisions::Scratch,
    attacks: attacks::Scratch,
    projectiles: projectiles::Scratch,
}

impl Cache {
    pub(crate) fn choose(&mut self, path: CodePath) {
        self.is_plain = path == CodePath::Plain;
        self.kernels = if path == CodePath::Tuned { Choice::default() } else { Choice::Portable(Portable) };

        self.forget();
    }

    /// Makes the room that ticks with so many units usually need, so that the first clash allocates nothing.
    fn make_room(&mut self, units: usize) {
        self.wounds.dying.reserve(units);
        self.movement.make_room(units);
        self.nearest.make_room(units);
    }

    /// Drops what it knows, and keeps its memory.
    pub(crate) fn forget(&mut self) {
        self.agenda = Agenda::default();
        self.nearest.forget();
        self.neighbours.forget();
    }
}

/// All that a phase may touch.
pub(crate) struct Field<'a> {
    pub(crate) content: &'a Compiled,
    pub(crate) state: &'a mut State,
    pub(crate) queue: &'a mut Queue,
    pub(crate) cache: &'a mut Cache,
    pub(crate) outbox: &'a mut Outbox,
}

impl Field<'_> {
    /// Plays one tick, unless the battle is over.
    #[inline(always)]
    pub(crate) fn step(&mut self) {
        self.outbox.open(self.state.progress.tick);
        if self.state.progress.outcome != Outcome::Ongoing {
            return;
        }
        if self.cache.is_plain {
            self.cache.forget();
        }
        let is_frozen = self.state.progress.is_paused;
        if is_frozen {
            self.state.count_unit_ticks(1);
            commands::apply(self);
        } else {
            self.fight();
        }
        let progress = &mut self.state.progress;
        progress.was_frozen = is_frozen;
        progress.event_count += u64::from(self.outbox.count);
        progress.tick.0 = progress.tick.0.saturating_add(1);
    }

    #[inline(always)]
    fn fight(&mut self) {
        spawns::enter(self);
        commands::apply(self);
        targeting::pick(self);
        movement::walk(self);
        collisions::ease(self);
        // The spatial index has no phase: each query builds what it needs from the present positions.
        attacks::attack(self);
        projectiles::fly(self);
        // Those at 0 health get nothing, so regeneration cannot undo a lethal hit.
        regen::regenerate(self);
        reactions::answer(self);
        deaths::die(self);
        outcome::decide(self);
    }

    #[inline(always)]
    fn combat(&mut self) -> CombatContext<'_> {
        let catalog = &self.content.catalog;
        CombatContext { catalog, state: self.state, wounds: &mut self.cache.wounds, outbox: self.outbox }
    }
}
