//! The part of a unit that every tick looks at: where it is and what it is about. It is kept in columns, so that
//! the kernels handle several units at once.

use crate::content::{Layer, SheetId};
use crate::ids::{TeamId, UnitId};
use crate::kernels::LANES;
use crate::number::Vector;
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
    /// Rises with each sharp turn, and ebbs with each step.
    pub(crate) strain: u8,
    /// How many times in a row its step was cut short or not taken.
    pub(crate) waits: u8,
}

impl Route {
    pub(crate) fn forget_detour(&mut self) {
        *self = Self { turn: self.turn, waits: self.waits, ..Self::default() };
    }
}

macro_rules! columns {
    ($($(#[$meaning:meta])* $field:ident in $column:ident: $type:ty = $padding:expr,)*) => {
        /// One row of [`Bodies`].
        #[derive(Clone, Copy, Debug)]
        pub(crate) struct Body {
            $($(#[$meaning])* pub(crate) $field: $type,)*
        }

        /// Each column ends in [`LANES`] rows that are dead, so that a kernel may read past the last unit.
        #[derive(Clone, Debug, Default)]
        pub(crate) struct Bodies {
            count: usize,
            $(pub(crate) $column: Vec<$type>,)*
        }

        impl Bodies {
            #[inline(always)]
            pub(crate) fn row(&self, slot: usize) -> Body {
                Body { $($field: self.$column[slot],)* }
            }

            #[inline(always)]
            pub(crate) fn set_row(&mut self, slot: usize, body: Body) {
                $(self.$column[slot] = body.$field;)*
            }

            /// Rows that it gains are dead until they are set.
            pub(crate) fn set_len(&mut self, count: usize) {
                if count != self.count || self.positions.is_empty() {
                    $(
                        self.$column.truncate(count);
                        self.$column.resize(count + LANES, $padding);
                    )*
                    self.count = count;
                }
            }

            pub(crate) fn copy_from(&mut self, other: &Self) {
                self.count = other.count;
                $(self.$column.clone_from(&other.$column);)*
            }
        }
    };
}

columns! {
    badge in badges: Badge = Badge { id: UnitId(0), sheet: SheetId(0), team: TeamId(0), is_alive: false, layer: Layer::Ghost },
    position in positions: Vector = Vector::ZERO,
    /// Where it stood before the last tick in which anyone moved.
    previous_position in previous_positions: Vector = Vector::ZERO,
    /// [`Slot::NONE`] if it has none.
    target in targets: Slot = Slot::NONE,
    /// The time of its next attack, as its timer gives it; [`NEVER`] if it is dead or does not attack.
    ready_at in ready_at: u32 = NEVER,
    /// Until this time it stands and keeps its target: it winds up, or it is dead.
    held_until in held_until: u32 = NEVER,
    route in routes: Route = Route::default(),
    /// 0 while its route is the default. Otherwise the time at which it next tries to walk; it rests until then.
    rests_until in rests_until: u32 = 0,
    /// The remainder of its walking speed.
    carry in carries: i32 = 0,
    /// This and those below are copied from its sheet.
    radius in radii: i32 = 0,
    range in ranges: i32 = 0,
    /// The whole length that it walks in a tick.
    pace in paces: i32 = 0,
    pace_remainder in pace_remainders: i32 = 0,
}

impl Bodies {
    #[inline(always)]
    pub(crate) fn len(&self) -> usize {
        self.count
    }

    pub(crate) fn rows(&self) -> impl Iterator<Item = Body> {
        (0..self.count).map(|slot| self.row(slot))
    }

    #[inline(always)]
    pub(crate) fn has_living_target(&self, slot: usize) -> bool {
        self.badges.get(self.targets[slot].index()).is_some_and(|target| target.is_alive)
    }

    /// The distance between centres at which it is just in range of its target.
    #[inline(always)]
    pub(crate) fn reach(&self, slot: usize) -> i32 {
        self.radii[slot] + self.ranges[slot] + self.radii[self.targets[slot].index()]
    }

    #[inline(always)]
    pub(crate) fn to_target(&self, slot: usize) -> Option<Vector> {
        Some(*self.positions.get(self.targets[slot].index())? - self.positions[slot])
    }

    #[inline(always)]
    pub(crate) fn is_in_range(&self, slot: usize) -> bool {
        self.to_target(slot).is_some_and(|offset| offset.is_within(self.reach(slot) + RANGE_TOLERANCE))
    }

    #[inline(always)]
    pub(crate) fn is_mobile(&self, slot: usize) -> bool {
        self.paces[slot] | self.pace_remainders[slot] != 0
    }

    /// Whether it is free to walk and its target is out of range.
    #[inline(always)]
    pub(crate) fn wants_to_walk(&self, slot: usize, time: u32) -> bool {
        self.is_mobile(slot)
            && self.held_until[slot] <= time
            && self.targets[slot] != Slot::NONE
            && !self.is_in_range(slot)
    }

    /// Whether the two bodies can be in each other's way.
    #[inline(always)]
    pub(crate) fn can_meet(&self, a: usize, b: usize) -> bool {
        let layer = self.badges[a].layer;
        (layer == self.badges[b].layer) & (layer != Layer::Ghost)
    }

    /// Sets the route, and the ticks for which it rests after the one at `time`.
    #[inline(always)]
    pub(crate) fn set_route(&mut self, slot: usize, route: Route, time: u32, rest: u32) {
        self.routes[slot] = route;
        self.rests_until[slot] = if route == Route::default() { 0 } else { time + 1 + rest };
    }
}
