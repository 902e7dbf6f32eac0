//! The part of a unit that every tick looks at: where it is and what it is about.

use crate::content::{Layer, SheetId};
use crate::ids::{TeamId, UnitId};
use crate::number::{Rate, Vector};

/// A battle time that does not come.
pub(crate) const NEVER: u32 = u32::MAX;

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

#[derive(Clone, Copy, Debug)]
pub(crate) struct Body {
    pub(crate) position: Vector,
    /// Where it stood before the tick at whose end the battle time was `moved_by`.
    pub(crate) previous_position: Vector,
    pub(crate) moved_by: u32,
    /// [`Slot::NONE`] if it has none.
    pub(crate) target: Slot,
    /// The time of its next attack, as its timer gives it; [`NEVER`] if it is dead or does not attack.
    pub(crate) ready_at: u32,
    /// It winds up while the time is less.
    pub(crate) winding_until: u32,
    pub(crate) route: Route,
    /// The remainder of its walking speed.
    pub(crate) carry: u16,
    pub(crate) is_alive: bool,
    pub(crate) id: UnitId,
    pub(crate) team: TeamId,
    pub(crate) sheet: SheetId,
    // Copied from the sheet, to save the tightest loops a look-up.
    pub(crate) radius: i32,
    pub(crate) range: i32,
    pub(crate) pace: Rate,
    pub(crate) layer: Layer,
    pub(crate) keeps_target: bool,
}

impl Body {
    #[inline(always)]
    pub(crate) fn reaches(&self, other: &Self) -> bool {
        (other.position - self.position).is_within(self.radius + other.radius + self.range + RANGE_TOLERANCE)
    }

    #[inline(always)]
    pub(crate) fn is_winding_up(&self, time: u32) -> bool {
        time < self.winding_until
    }

    /// Whether it is free to walk and its target is out of range.
    #[inline(always)]
    pub(crate) fn wants_to_walk(&self, bodies: &[Self], time: u32) -> bool {
        bodies
            .get(self.target.index())
            .is_some_and(|target| !self.reaches(target) & !self.pace.is_zero() & !self.is_winding_up(time))
    }

    #[inline(always)]
    pub(crate) fn move_to(&mut self, position: Vector, time: u32) {
        if self.moved_by != time + 1 {
            (self.previous_position, self.moved_by) = (self.position, time + 1);
        }
        self.position = position;
    }
}

/// What a walker remembers of getting around other bodies. A unit that stands or walks freely has the default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Route {
    /// Its distance from its target when it began a detour, or 0.
    pub(crate) detour_from: i32,
    /// The angle by which the detour has taken it around its target, in 1/1024 radian.
    pub(crate) circled: i32,
    /// The notches by which its last step was turned from straight; positive is left.
    pub(crate) turn: i8,
    /// The side to which it keeps on its detour: 1 for left, -1 for right, or 0.
    pub(crate) side: i8,
    pub(crate) dead_ends: u8,
    /// Whether its last step was cut short or not taken.
    pub(crate) has_waited: bool,
}

impl Route {
    pub(crate) fn forget_detour(&mut self) {
        *self = Self { turn: self.turn, has_waited: self.has_waited, ..Self::default() };
    }
}
