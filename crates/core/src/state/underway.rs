//! What actions have set going, and no unit holds.

use super::{Memory, Rhythm, Slot};
use crate::book::{ActionId, ListId};
use crate::define::Side;
use crate::event::Cause;
use crate::ids::{ProjectileId, UnitId};
use crate::number::{Amount, Rate, Vector};
use crate::powers::Frame;
use alloc::vec::Vec;

/// The lists are oldest first.
#[derive(Clone, Debug, Default)]
pub(crate) struct Underway {
    pub(crate) delayed: Vec<Delayed>,
    pub(crate) missiles: Vec<Missile>,
    /// Whom each missile must not hit again, in ascending order.
    pub(crate) struck: Vec<(ProjectileId, UnitId)>,
    pub(crate) zones: Vec<Zone>,
    /// These go by unit first.
    pub(crate) shoves: Vec<Shove>,
    pub(crate) memory: Memory,
    pub(crate) next_serial: u64,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Delayed {
    pub(crate) action: ActionId,
    pub(crate) frame: Frame,
    pub(crate) due_at: u32,
    pub(crate) wait: Wait,
}

/// What a delayed action waits for.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Wait {
    /// Its `delay`, with the place that was fixed before.
    Delay(Option<Vector>),
    /// Its next repeat, of so many in all.
    Repeat(Rhythm, u32),
}

/// A projectile of an action.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Missile {
    pub(crate) id: ProjectileId,
    /// Its `jump` counts the hits.
    pub(crate) frame: Frame,
    pub(crate) on_hit: ListId,
    pub(crate) on_end: ListId,
    pub(crate) course: Course,
    pub(crate) position: Vector,
    pub(crate) previous_position: Vector,
    pub(crate) radius: i32,
    pub(crate) side: Side,
    /// Whether it passes over obstacles.
    pub(crate) flies: bool,
    pub(crate) pierce: u32,
    pub(crate) pace: Rate,
    pub(crate) carry: i32,
    pub(crate) flown: i32,
    pub(crate) range: i32,
    /// [`NEVER`](super::NEVER) if it has no duration.
    pub(crate) ticks_left: u32,
    /// For observers.
    pub(crate) cause: Cause,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Course {
    /// Each place is worked out from the start, so rounding does not add up.
    Straight { start: Vector, end: Vector },
    /// After the frame's target.
    Homing,
    /// Around the frame's `self`. `arm` leads to where it started.
    Orbit { arm: Vector, period: Amount, ticks: u32 },
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Zone {
    /// Its `here` is the centre.
    pub(crate) frame: Frame,
    pub(crate) actions: ListId,
    pub(crate) radius: i32,
    pub(crate) side: Side,
    pub(crate) pulses: Rhythm,
    pub(crate) ends_at: u32,
    /// For observers.
    pub(crate) cause: Cause,
}

impl Zone {
    pub(crate) fn is_idle_at(&self, time: u32) -> bool {
        time < self.ends_at.min(self.pulses.due_at())
    }
}

/// A push, a dash or a blink.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Shove {
    pub(crate) unit: Slot,
    /// The whole move, and its length.
    pub(crate) offset: Vector,
    pub(crate) length: i32,
    pub(crate) done: i32,
    /// Zero for all at once.
    pub(crate) pace: Rate,
    pub(crate) carry: i32,
    pub(crate) stops_at_bodies: bool,
    /// Whether it passes over obstacles too: a blink without a speed.
    pub(crate) is_jump: bool,
    pub(crate) on_end: ListId,
    pub(crate) frame: Frame,
}

impl Underway {
    pub(super) fn visit_slots(&mut self, visit: &mut impl FnMut(&mut Slot)) {
        let delayed = self.delayed.iter_mut().map(|delayed| &mut delayed.frame);
        let missiles = self.missiles.iter_mut().map(|missile| &mut missile.frame);
        let frames = delayed.chain(missiles).chain(self.zones.iter_mut().map(|zone| &mut zone.frame));
        let shoves = self.shoves.iter_mut().flat_map(|shove| shove.frame.slots().into_iter().chain([&mut shove.unit]));
        frames.flat_map(Frame::slots).chain(shoves).for_each(visit);
    }

    /// Allocates only to grow.
    pub(super) fn copy_from(&mut self, other: &Self) {
        let Self { delayed, missiles, struck, zones, shoves, memory, next_serial } = other;
        self.delayed.clone_from(delayed);
        self.missiles.clone_from(missiles);
        self.struck.clone_from(struck);
        self.zones.clone_from(zones);
        self.shoves.clone_from(shoves);
        self.memory.0.clone_from(&memory.0);
        self.next_serial = *next_serial;
    }
}
