//! The part of a unit that every tick looks at: where it is and what it is about. It is kept in blocks of eight
//! units, field by field, so that a kernel reads a field of all eight at once, and other code finds all of one unit's
//! fields from one address.

use crate::content::{Layer, SheetId};
use crate::ids::{TeamId, UnitId};
use crate::kernels::{Kernels, LANES, Vectors};
use crate::number::{Rate, Vector};
use alloc::vec::Vec;

/// A battle time that does not come. Times are compared as signed numbers in vector lanes, so it is the largest such.
pub(crate) const NEVER: u32 = i32::MAX as u32;

/// 0.001. Rounding a step cannot leave a unit this far short, so none stops a hair outside its range.
pub(crate) const RANGE_TOLERANCE: i32 = 10;

/// A unit's place in the arrays. Lower slots come first in battle order. Slots change when units enter or retire,
/// so they never leave the core and never reach a checksum.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[repr(transparent)]
pub(crate) struct Slot(pub(crate) u32);

impl Slot {
    pub(crate) const NONE: Self = Self(u32::MAX);

    #[inline(always)]
    pub(crate) fn index(self) -> usize {
        self.0 as usize
    }
}

/// Which unit it is.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Badge {
    pub(crate) id: UnitId,
    pub(crate) sheet: SheetId,
    pub(crate) team: TeamId,
    pub(crate) is_alive: bool,
    /// The dead are ghosts.
    pub(crate) layer: Layer,
}

/// What a walker remembers of getting around other bodies. A unit that stands or walks freely has the default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Route {
    /// Its distance from its target when it began a detour, or 0.
    pub(crate) detour_from: i32,
    /// The battle time at the end of the tick in which it gave the detour up, or 0.
    pub(crate) gave_up_by: u32,
    /// The angle by which the detour has taken it around its target, in 1/1024 radian.
    pub(crate) circled: i16,
    /// The notches by which its last step was turned from straight; positive is left.
    pub(crate) turn: i8,
    /// The side to which it keeps on its detour: 1 for left, -1 for right, or 0.
    pub(crate) side: i8,
    pub(crate) has_met_dead_end: bool,
    /// Whether a tight gap on this side has turned out to be blocked.
    pub(crate) shuns_gaps: bool,
    /// Rises with each sharp turn, and ebbs with each step.
    pub(crate) strain: u8,
    /// How many times in a row its step was cut short or not taken.
    pub(crate) waits: u8,
}

/// All of one body, for building, moving and hashing it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Body {
    pub(crate) badge: Badge,
    pub(crate) route: Route,
    pub(crate) position: Vector,
    /// Where it stood before the last tick in which anyone moved.
    pub(crate) previous_position: Vector,
    /// [`Slot::NONE`] if it has none.
    pub(crate) target: Slot,
    /// The time of its next attack, as its timer gives it; [`NEVER`] if it is dead or does not attack.
    pub(crate) ready_at: u32,
    /// Until this time it stands and keeps its target: it winds up, or it is dead.
    pub(crate) held_until: u32,
    /// 0 while its route is the default. Otherwise the time at which it next looks around; until then it rests, or
    /// keeps its course.
    pub(crate) rests_until: u32,
    /// Its last step, if that was turned; else zero.
    pub(crate) course: Vector,
    /// The remainder of its walking speed.
    pub(crate) carry: i32,
    /// This and those below are copied from its sheet.
    pub(crate) radius: i32,
    pub(crate) range: i32,
    pub(crate) pace: Rate,
}

/// The fields of eight [`Body`]s. Lanes past the last unit are as the dead.
#[derive(Clone, Copy, Debug)]
#[repr(align(32))]
pub(crate) struct Block {
    pub(crate) positions: Vectors,
    previous_positions: Vectors,
    /// Where its target is, if it has one.
    pub(crate) goals: Vectors,
    /// The distance between centres at which it is just in range of its target, if it has one.
    pub(crate) reaches: [i32; LANES],
    pub(crate) targets: [Slot; LANES],
    pub(crate) ready_at: [u32; LANES],
    pub(crate) held_until: [u32; LANES],
    pub(crate) rests_until: [u32; LANES],
    pub(crate) courses: Vectors,
    /// As in its route.
    pub(crate) waits: [i32; LANES],
    pub(crate) carries: [i32; LANES],
    pub(crate) radii: [i32; LANES],
    ranges: [i32; LANES],
    pub(crate) whole_paces: [i32; LANES],
    pub(crate) pace_remainders: [i32; LANES],
}

impl Block {
    const EMPTY: Self = Self {
        positions: Vectors::ZERO,
        previous_positions: Vectors::ZERO,
        goals: Vectors::ZERO,
        reaches: [0; _],
        targets: [Slot::NONE; _],
        ready_at: [NEVER; _],
        held_until: [NEVER; _],
        rests_until: [0; _],
        courses: Vectors::ZERO,
        waits: [0; _],
        carries: [0; _],
        radii: [0; _],
        ranges: [0; _],
        whole_paces: [0; _],
        pace_remainders: [0; _],
    };
}

/// One body within its block.
#[derive(Clone, Copy)]
pub(crate) struct BodyRef<'a> {
    block: &'a Block,
    lane: usize,
}

impl Block {
    #[inline(always)]
    pub(crate) fn body(&self, lane: usize) -> BodyRef<'_> {
        BodyRef { block: self, lane }
    }
}

impl BodyRef<'_> {
    #[inline(always)]
    pub(crate) fn position(self) -> Vector {
        self.block.positions.get(self.lane)
    }

    #[inline(always)]
    pub(crate) fn previous_position(self) -> Vector {
        self.block.previous_positions.get(self.lane)
    }

    #[inline(always)]
    pub(crate) fn course(self) -> Vector {
        self.block.courses.get(self.lane)
    }

    #[inline(always)]
    pub(crate) fn radius(self) -> i32 {
        self.block.radii[self.lane]
    }

    #[inline(always)]
    pub(crate) fn pace(self) -> Rate {
        Rate { whole: self.block.whole_paces[self.lane], remainder: self.block.pace_remainders[self.lane] }
    }

    /// Carrying and rounding make a step a little longer than its pace, and none is longer than the arena.
    #[inline(always)]
    pub(crate) fn longest_step(self) -> i32 {
        let pace = self.pace().whole.min(1 << 29);
        pace + (pace >> 10) + 4
    }

    #[inline(always)]
    pub(crate) fn target(self) -> Slot {
        self.block.targets[self.lane]
    }

    /// Meaningless without a target, as is [`reach`](Self::reach).
    #[inline(always)]
    pub(crate) fn to_target(self) -> Vector {
        self.block.goals.get(self.lane) - self.position()
    }

    #[inline(always)]
    pub(crate) fn reach(self) -> i32 {
        self.block.reaches[self.lane]
    }

    #[inline(always)]
    pub(crate) fn is_held(self, time: u32) -> bool {
        time < self.block.held_until[self.lane]
    }

    #[inline(always)]
    pub(crate) fn is_in_range(self) -> bool {
        self.target() != Slot::NONE && self.to_target().is_within(self.reach() + RANGE_TOLERANCE)
    }

    /// Whether it is free to walk and its target is out of range.
    #[inline(always)]
    pub(crate) fn wants_to_walk(self, time: u32) -> bool {
        !self.pace().is_zero() && !self.is_held(time) && self.target() != Slot::NONE && !self.is_in_range()
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Bodies {
    pub(crate) blocks: Vec<Block>,
    pub(crate) badges: Vec<Badge>,
    routes: Vec<Route>,
}

impl Bodies {
    #[inline(always)]
    pub(crate) fn len(&self) -> usize {
        self.badges.len()
    }

    #[inline(always)]
    pub(crate) fn at(&self, slot: usize) -> BodyRef<'_> {
        self.blocks[slot / LANES].body(slot % LANES)
    }

    #[inline(always)]
    fn lane_mut(&mut self, slot: usize) -> (&mut Block, usize) {
        (&mut self.blocks[slot / LANES], slot % LANES)
    }

    #[inline(always)]
    pub(crate) fn row(&self, slot: usize) -> Body {
        let body @ BodyRef { block, lane } = self.at(slot);
        Body {
            badge: self.badges[slot],
            route: self.routes[slot],
            position: body.position(),
            previous_position: body.previous_position(),
            target: body.target(),
            ready_at: block.ready_at[lane],
            held_until: block.held_until[lane],
            rests_until: block.rests_until[lane],
            course: block.courses.get(lane),
            carry: block.carries[lane],
            radius: body.radius(),
            range: block.ranges[lane],
            pace: body.pace(),
        }
    }

    /// Adds a body, without its target: that may not have a slot yet.
    #[inline(always)]
    pub(crate) fn push(&mut self, body: Body) {
        if self.len().is_multiple_of(LANES) {
            self.blocks.push(Block::EMPTY);
        }
        let (block, lane) = self.lane_mut(self.len());
        block.positions.set(lane, body.position);
        block.previous_positions.set(lane, body.previous_position);
        (block.ready_at[lane], block.held_until[lane], block.rests_until[lane]) =
            (body.ready_at, body.held_until, body.rests_until);
        (block.carries[lane], block.radii[lane], block.ranges[lane]) = (body.carry, body.radius, body.range);
        (block.whole_paces[lane], block.pace_remainders[lane]) = (body.pace.whole, body.pace.remainder);
        block.courses.set(lane, body.course);
        block.waits[lane] = body.route.waits.into();
        self.badges.push(body.badge);
        self.routes.push(body.route);
    }

    /// Empties it, and makes room for exactly so many if it has less.
    pub(crate) fn reset(&mut self, room: usize) {
        self.blocks.clear();
        self.blocks.reserve_exact(room.div_ceil(LANES));
        self.badges.clear();
        self.badges.reserve_exact(room);
        self.routes.clear();
        self.routes.reserve_exact(room);
    }

    pub(crate) fn copy_from(&mut self, other: &Self) {
        self.blocks.clone_from(&other.blocks);
        self.badges.clone_from(&other.badges);
        self.routes.clone_from(&other.routes);
    }

    #[inline(always)]
    pub(crate) fn has_living_target(&self, slot: usize) -> bool {
        self.badges.get(self.at(slot).target().index()).is_some_and(|target| target.is_alive)
    }

    /// Whether the two bodies can be in each other's way.
    #[inline(always)]
    pub(crate) fn can_meet(&self, a: usize, b: usize) -> bool {
        let layer = self.badges[a].layer;
        (layer == self.badges[b].layer) & (layer != Layer::Ghost)
    }

    #[inline(always)]
    pub(crate) fn set_target(&mut self, slot: usize, target: Slot) {
        let other = self.at(if target == Slot::NONE { slot } else { target.index() });
        let (goal, radius) = (other.position(), other.radius());
        let (block, lane) = self.lane_mut(slot);
        block.goals.set(lane, goal);
        (block.targets[lane], block.reaches[lane]) = (target, block.radii[lane] + block.ranges[lane] + radius);
    }

    #[inline(always)]
    pub(crate) fn set_ready_at(&mut self, slot: usize, time: u32) {
        let (block, lane) = self.lane_mut(slot);
        block.ready_at[lane] = time;
    }

    #[inline(always)]
    pub(crate) fn hold_until(&mut self, slot: usize, time: u32) {
        let (block, lane) = self.lane_mut(slot);
        block.held_until[lane] = time;
    }

    #[inline(always)]
    pub(crate) fn route(&self, slot: usize) -> &Route {
        &self.routes[slot]
    }

    /// `change` also gives the time at which the unit next looks around, and its course until then.
    #[inline(always)]
    pub(crate) fn change_route(&mut self, slot: usize, change: impl FnOnce(&mut Route) -> (u32, Vector)) {
        let (route, block, lane) = (&mut self.routes[slot], &mut self.blocks[slot / LANES], slot % LANES);
        let (next_look, course) = change(route);
        // The other fields are set only on a detour.
        let is_default = (route.detour_from == 0) & (route.turn == 0) & (route.waits == 0);
        (block.rests_until[lane], block.waits[lane]) = (if is_default { 0 } else { next_look }, route.waits.into());
        block.courses.set(lane, course);
    }

    #[inline(always)]
    pub(crate) fn clear_route(&mut self, slot: usize) {
        self.change_route(slot, |route| {
            *route = Route::default();
            (0, Vector::ZERO)
        });
    }

    #[inline(always)]
    pub(crate) fn forget_detour(&mut self, slot: usize, time: u32) {
        let course = self.at(slot).course();
        self.change_route(slot, |route| {
            *route = Route { turn: route.turn, waits: route.waits, ..Route::default() };
            (time + 1, course)
        });
    }

    /// Moves each body by its step. The first move of a tick also notes where all stood.
    #[inline(always)]
    pub(super) fn shift<'a>(
        &mut self,
        kernels: impl Kernels,
        steps: impl Iterator<Item = &'a Vectors>,
        is_first: bool,
    ) {
        for (block, steps) in self.blocks.iter_mut().zip(steps) {
            if is_first {
                block.previous_positions = block.positions;
            }
            block.positions = block.positions.plus(steps);
        }
        for index in 0..self.blocks.len() {
            self.blocks[index].goals = kernels.positions_of(&self.blocks[index].targets, &self.blocks);
        }
    }
}
