//! Queues. Those who wait behind others who already fight their target, or at a gap between obstacles, gain nothing by
//! going round each other. Those who wait in a pocket of standing bodies do, and are no queue.

use super::{Stage, Stride, route};
use crate::kernels::{Kernels, Strides};
use crate::space::Neighbours;
use crate::state::{Bodies, Lead, Leg, RANGE_TOLERANCE, Route};
use crate::terrain::{Terrain, clearance};

impl<K: Kernels> Stage<'_, K> {
    /// For a walker that has just chosen, and has so many waits. It stays in a queue until it moves.
    #[inline(always)]
    pub(super) fn join_any_queue(
        self,
        bodies: &mut Bodies,
        strides: &[Strides],
        neighbours: &impl Neighbours,
        slot: usize,
        waits: u8,
    ) {
        let has_long_waited = u32::from(waits) > route::waits_to_become_a_wall(self.tick_rate);
        if has_long_waited
            && waits != Route::QUEUED
            && self.kernels.run(
                #[inline(always)]
                || self.is_queued(bodies, strides, neighbours, slot),
            )
        {
            bodies.enqueue(slot);
        }
    }

    /// Whether it is at the head of a queue, or next to one who is in it.
    #[inline(always)]
    fn is_queued(self, bodies: &Bodies, strides: &[Strides], neighbours: &impl Neighbours, slot: usize) -> bool {
        let (body, stride) = (bodies.at(slot), Stride::of(strides, slot).length());
        let (mut is_queued, mut meets_a_stander) = (false, false);
        self.visit_within(
            bodies,
            strides,
            neighbours,
            slot,
            stride,
            #[inline(always)]
            |other| {
                let (theirs, their_stride) = (bodies.at(other), Stride::of(strides, other));

                let has_arrived = (body.goal() - theirs.position())
                    .is_within(body.reach().max(body.radius() + theirs.radius()) + RANGE_TOLERANCE);
                let is_ahead = their_stride.waits() == Route::QUEUED.into() && self.is_behind(bodies, slot, other);
                is_queued |= has_arrived || is_ahead && theirs.goal() == body.goal();
                meets_a_stander |= their_stride.stands();
            },
        );
        let is_at_a_gap = |terrain: &Terrain| {
            bodies.is_led(slot) && !terrain.is_clear(body.position(), clearance(body.radius()) + stride)
        };
        is_queued || !meets_a_stander && self.terrain_of(bodies, slot).is_some_and(is_at_a_gap)
    }

    /// Whether the first has farther to go. A tie goes by battle order.
    #[inline(always)]
    pub(super) fn is_behind(self, bodies: &Bodies, slot: usize, other: usize) -> bool {
        (self.distance_to_go(bodies, slot), slot) > (self.distance_to_go(bodies, other), other)
    }

    #[inline(always)]
    fn distance_to_go(self, bodies: &Bodies, slot: usize) -> i64 {
        let (body, lead) = (bodies.at(slot), self.terrain.map(|_| bodies.lead(slot)));
        let (offset, rest) = match lead {
            Some(Lead { leg: Leg::Lost, .. }) => return i64::MAX,
            Some(&Lead { leg: Leg::Via, via, rest, .. }) => (via - body.position(), rest),
            _ => (body.to_target(), 0),
        };
        i64::from(self.kernels.square_root(offset.square())) + i64::from(rest - body.reach())
    }
}
