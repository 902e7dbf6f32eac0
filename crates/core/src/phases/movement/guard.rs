//! Cuts short the steps of bodies that would still run into each other, so that walking never makes an overlap.
//!
//! Two that both close in are cut by the same share, and end just touching. A cut can put a walker in the way of the
//! one behind it, so this goes in rounds until none is left. A third cut stops a walker, which bounds the rounds.

use super::{SLACK, Walk};
use crate::kernels::{Kernels, Strides};
use crate::number::Vector;
use crate::space::Probe;
use crate::state::{Bodies, Route, Slot};
use alloc::vec::Vec;

const SHARE_BITS: u32 = 30;
const WHOLE: i32 = 1 << SHARE_BITS;
const CUTS_TO_STOP: u8 = 3;

#[derive(Clone, Debug, Default)]
pub(super) struct Scratch {
    /// By slot.
    cuts: Vec<u8>,
    /// This round's.
    shares: Vec<(Slot, i32)>,
}

/// Asks for the bodies that this one's step may run into.
#[inline(always)]
pub(super) fn probe(bodies: &Bodies, strides: &Strides, slot: usize) -> Probe {
    let centre = bodies.positions[slot] + strides.steps[slot];
    Probe { slot, centre, radius: bodies.radii[slot], sweep: Some(strides.lengths[slot].max(0)) }
}

impl<K: Kernels> Walk<'_, K> {
    #[inline(always)]
    pub(super) fn cut_steps(&mut self) {
        let (bodies, kernels) = (&mut *self.bodies, self.kernels);
        let super::Scratch { strides, suspects, guard: Scratch { cuts, shares }, .. } = self.scratch;
        cuts.clear();
        loop {
            if self.neighbours.offers_all {
                suspects.reset(bodies.len());
                (0..bodies.len()).for_each(|slot| suspects.push_if(slot, true));
            }
            shares.clear();
            for slot in suspects.iter() {
                self.neighbours.visit(
                    kernels,
                    bodies,
                    probe(bodies, strides, slot),
                    #[inline(always)]
                    |other| {
                        let encounter = Encounter::of(bodies, strides, slot, other);
                        if encounter.would_collide() {
                            kernels.run(
                                #[inline(always)]
                                || encounter.share_out(kernels, [slot, other], shares),
                            );
                        }
                    },
                );
            }
            if shares.is_empty() {
                return;
            }

            // Each walker takes its smallest share.
            shares.sort_unstable();
            shares.dedup_by_key(|(slot, _)| *slot);
            cuts.resize(bodies.len(), 0);
            suspects.reset(bodies.len());
            for (slot, share) in shares.iter().map(|&(slot, share)| (slot.index(), share)) {
                cuts[slot] += 1;
                let share = if cuts[slot] < CUTS_TO_STOP { i64::from(share) } else { 0 };
                let cut = |part: i32| (i64::from(part) * share / i64::from(WHOLE)) as i32;
                strides.steps[slot] = Vector::new(cut(strides.steps[slot].x), cut(strides.steps[slot].y));
                self.neighbours.update(bodies, slot, bodies.positions[slot] + strides.steps[slot]);
                bodies.set_route(slot, Route { waits: 1, ..bodies.routes[slot] }, self.progress.time, 0);
                suspects.push_if(slot, true);
            }
        }
    }
}

/// Two bodies and their steps.
pub(super) struct Encounter {
    /// From the first to the second.
    pub(super) offset: Vector,
    touching: i32,
    steps: [Vector; 2],
}

impl Encounter {
    #[inline(always)]
    pub(super) fn of(bodies: &Bodies, strides: &Strides, first: usize, second: usize) -> Self {
        Self {
            offset: bodies.positions[second] - bodies.positions[first],
            touching: bodies.radii[first] + bodies.radii[second],
            steps: [strides.steps[first], strides.steps[second]],
        }
    }

    #[inline(always)]
    pub(super) fn would_collide(&self) -> bool {
        let (offset, approach) = (self.offset, self.steps[0] - self.steps[1]);
        let touching = i64::from((self.touching - SLACK).max(0)).pow(2);
        // An overlap that is already there may stay, but not deepen.
        let least = touching.min(offset.square());
        // A long step can also pass through and end clear.
        let passes_through = || {
            (1..approach.square()).contains(&approach.dot(offset))
                && i128::from(approach.cross(offset)).pow(2) < i128::from(least) * i128::from(approach.square())
        };
        ((offset - approach).square() < least) | (approach.square() > touching && passes_through())
    }

    /// One that moves away is not held back by its follower.
    #[inline(always)]
    fn share_out(&self, kernels: impl Kernels, slots: [usize; 2], shares: &mut Vec<(Slot, i32)>) {
        let (offset, [first, second]) = (self.offset, self.steps);
        let closes_in = [first.dot(offset) > 0, second.dot(offset) < 0];
        let (offset, approach) = match closes_in {
            [true, true] => (offset, first - second),
            [true, false] => (offset + second, first),
            [false, _] => (first - offset, second),
        };
        let share = share_until_touching(kernels, offset, approach, self.touching);
        for (slot, _) in slots.into_iter().zip(closes_in).filter(|&(_, closes_in)| closes_in) {
            shares.push((Slot(slot as u32), share));
        }
    }
}

/// How much of `approach` brings a body to touch another that is at `offset`.
#[inline(always)]
fn share_until_touching(kernels: impl Kernels, offset: Vector, approach: Vector, touching: i32) -> i32 {
    let tangent = i128::from(offset.square() - i64::from(touching).pow(2));
    let closing = i128::from(approach.dot(offset));
    let discriminant = closing * closing - i128::from(approach.square()) * tangent;
    if tangent <= 0 || closing <= 0 || discriminant < 0 {
        return 0;
    }
    let root =
        if discriminant < 1 << 62 { kernels.square_root(discriminant as i64).into() } else { discriminant.isqrt() };
    // The smaller root of |offset - share × approach|² = touching².
    ((tangent << SHARE_BITS) / (closing + root)).min(WHOLE.into()) as i32
}
