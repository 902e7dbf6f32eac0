//! One tick: the phases in their order, one file each.

mod abilities;
mod agenda;
mod attacks;
mod auras;
mod collisions;
mod commands;
mod deaths;
mod effects;
mod equip;
mod gifts;
mod last_rites;
mod missiles;
mod movement;
mod obedience;
mod outcome;
mod projectiles;
mod reactions;
mod regen;
mod spawns;
mod stats;
mod targeting;
mod touches;
mod waves;

use crate::book::Duties;
use crate::combat::{Combat, Workspace};
use crate::command::Queue;
use crate::content::Compiled;
use crate::event::Outbox;
use crate::kernels::Choice;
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
    names: commands::NameIndex,
    work: Workspace,
    scratch: Scratch,
}

/// The memory that each phase uses within a tick.
#[derive(Clone, Debug, Default)]
struct Scratch {
    auras: auras::Scratch,
    stats: stats::Scratch,
    abilities: abilities::Scratch,
    movement: movement::Scratch,
    collisions: collisions::Scratch,
    attacks: attacks::Scratch,
    projectiles: projectiles::Scratch,
    missiles: missiles::Scratch,
    obedience: obedience::Scratch,
    targeting: targeting::Scratch,
    last_rites: last_rites::Scratch,
}

impl Cache {
    pub(crate) fn choose(&mut self, path: CodePath) {
        self.is_plain = path == CodePath::Plain;
        (self.work.areas.is_off, self.work.summons.is_off) = (self.is_plain, self.is_plain);
        self.kernels = if path == CodePath::Tuned { Choice::default() } else { Choice::PORTABLE };

        self.forget();
    }

    /// Makes the room that ticks with so many units usually need, so that the first clash allocates nothing.
    fn make_room(&mut self, units: usize) {
        self.work.dying.reserve(units);
        self.scratch.movement.make_room(units);
        self.nearest.make_room(units);
    }

    /// Drops what it knows, and keeps its memory.
    pub(crate) fn forget(&mut self) {
        self.agenda = Agenda::default();
        self.nearest.forget();
        self.neighbours.forget();
        self.names.forget();
        self.work.areas.forget();
        self.work.summons.forget();
        (self.work.duties, self.work.knows_specialists, self.work.due_at) = (Duties::ALL, false, 0);
    }

    /// As [`forget`](Self::forget), before Collisions, which must still learn of this tick's arrivals.
    fn forget_within_tick(&mut self) {
        let has_arrivals = self.agenda.has_arrivals;
        self.forget();
        self.agenda.has_arrivals = has_arrivals;
    }

    /// Call it when a body has moved or grown other than by walking. Collisions must follow in the same tick.
    fn note_jump(&mut self) {
        let agenda = &mut self.agenda;
        (agenda.may_overlap, agenda.knows_overlaps, agenda.has_arrivals) = (true, false, true);
        (agenda.may_retarget, agenda.may_walk) = (true, true);
        agenda.note_new_range();
        self.work.areas.forget();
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
        self.cache.work.actions = 0;
        let is_frozen = self.state.is_frozen();
        if is_frozen {
            self.stand_still();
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
        // Only Spawns and Commands bring powers into a battle. The phases of a battle without them are compiled apart.
        if self.state.has_powers {
            self.clash_with_powers()
        } else {
            self.clash::<false>()
        }
        outcome::decide(self);
    }

    #[inline(never)]
    fn clash_with_powers(&mut self) {
        self.clash::<true>();
    }

    #[inline(always)]
    fn clash<const POWERS: bool>(&mut self) {
        if POWERS && self.cache.work.duties.has(Duties::OBEYS) {
            obedience::follow(self);
        }
        targeting::pick::<POWERS>(self);
        if POWERS {
            abilities::cast(self);
        }
        movement::walk::<POWERS>(self);
        collisions::ease(self);
        movement::note_bearings(self);
        if POWERS {
            self.cache.scratch.collisions.steppers.clear();
            self.cache.work.areas.forget();
            touches::notice(&mut self.combat());
        }
        attacks::attack(self);
        projectiles::fly::<POWERS>(self);
        // Before Effects, and nothing for those at 0 health, so that regeneration cannot undo a lethal hit.
        regen::regenerate(self);
        if POWERS {
            effects::pulse_and_end(self);
        }
        self.settle::<POWERS>();
    }

    /// Reactions and Deaths.
    #[inline(always)]
    fn settle<const POWERS: bool>(&mut self) {
        reactions::answer(self);
        if POWERS {
            last_rites::settle(self)
        } else {
            deaths::die(self)
        }
        // Regen has passed, so what was removed since comes back from the next tick on.
        if core::mem::take(&mut self.cache.work.needs_regeneration) {
            self.cache.agenda.next_regeneration = 0;
        }
    }

    /// A frozen tick. What its commands do counts as done at the end of the last tick that was fought, and is settled at
    /// once, because nothing may wait outside the state.
    #[inline(never)]
    fn stand_still(&mut self) {
        self.state.count_unit_ticks(1);
        self.state.progress.time -= 1;
        commands::apply(self);
        if self.state.has_powers {
            self.settle::<true>();
            let time = self.state.progress.time;
            outcome::note_clearings(&mut self.combat(), time);
        }
        self.state.progress.time += 1;
    }

    /// With one phase's memory beside it.
    #[inline(always)]
    fn combat_with<T>(&mut self, part: impl FnOnce(&mut Scratch) -> &mut T) -> (Combat<'_>, &mut T) {
        let Cache { work, scratch, .. } = &mut *self.cache;
        (Combat { catalog: &self.content.catalog, state: self.state, work, outbox: self.outbox }, part(scratch))
    }

    #[inline(always)]
    pub(crate) fn combat(&mut self) -> Combat<'_> {
        let catalog = &self.content.catalog;
        Combat { catalog, state: self.state, work: &mut self.cache.work, outbox: self.outbox }
    }
}
