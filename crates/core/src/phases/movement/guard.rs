//! Cuts short the steps of bodies that would still run into each other, so that walking never makes an overlap.
//!
//! Two that both close in are cut by the same share, and end just touching. A cut can put a walker in the way of the
//! one behind it, so this goes in rounds until none is left. A third cut stops a walker, which bounds the rounds.

use super::{Mover, SLACK};
use crate::number::Vector;
use crate::space::Pairs;
use crate::state::{Body, Slot};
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

#[inline(always)]
pub(super) fn cut_steps(bodies: &mut [Body], movers: &mut [Mover], pairs: &mut Pairs, scratch: &mut Scratch) {
    let Scratch { cuts, shares } = scratch;
    cuts.clear();
    loop {
        pairs.retain(|a, b| is_at_risk(&movers[a], &movers[b]));
        shares.clear();
        for (a, b) in pairs.iter().filter(|&(a, b)| would_collide(&movers[a], &movers[b])) {
            let (first, second) = (&movers[a], &movers[b]);
            let (offset, touching) = (second.position - first.position, first.radius + second.radius);
            // One that moves away is not held back by its follower.
            match (first.step.dot(offset) > 0, second.step.dot(offset) < 0) {
                (true, true) => {
                    let share = share_until_touching(offset, first.step - second.step, touching);
                    shares.extend([(Slot(a as u32), share), (Slot(b as u32), share)]);
                }
                (true, false) => {
                    shares.push((Slot(a as u32), share_until_touching(offset + second.step, first.step, touching)))
                }
                (false, _) => {
                    shares.push((Slot(b as u32), share_until_touching(first.step - offset, second.step, touching)))
                }
            }
        }
        if shares.is_empty() {
            return;
        }

        // Each walker takes its smallest share.
        shares.sort_unstable();
        shares.dedup_by_key(|(slot, _)| *slot);
        cuts.resize(movers.len(), 0);
        for &(slot, share) in &*shares {
            let (step, cuts) = (&mut movers[slot.index()].step, &mut cuts[slot.index()]);
            *cuts += 1;
            let share = if *cuts < CUTS_TO_STOP { i64::from(share) } else { 0 };
            let cut = |part: i32| (i64::from(part) * share / i64::from(WHOLE)) as i32;
            *step = Vector::new(cut(step.x), cut(step.y));
            bodies[slot.index()].route.has_waited = true;
        }
    }
}

/// Whether they can collide under any cuts of their steps.
#[inline(always)]
fn is_at_risk(a: &Mover, b: &Mover) -> bool {
    let (offset, least) = (b.position - a.position, i64::from((a.radius + b.radius - SLACK).max(0)));
    let closing = a.step.dot(offset).max(0) - b.step.dot(offset).min(0);
    2 * closing > (offset.square() - least * least).max(0)
}

#[inline(always)]
fn would_collide(a: &Mover, b: &Mover) -> bool {
    let (offset, approach) = (b.position - a.position, a.step - b.step);
    // An overlap that is already there may stay, but not deepen.
    let least = i64::from((a.radius + b.radius - SLACK).max(0)).pow(2).min(offset.square());
    let (closing, length) = (approach.dot(offset), approach.square());
    // A long step can also pass through and end clear.
    let passes_through = || i128::from(approach.cross(offset)).pow(2) < i128::from(least) * i128::from(length);
    (offset - approach).square() < least || (length > least && 0 < closing && closing < length && passes_through())
}

/// How much of `approach` brings a body to touch another that is at `offset`.
fn share_until_touching(offset: Vector, approach: Vector, touching: i32) -> i32 {
    let tangent = i128::from(offset.square() - i64::from(touching).pow(2));
    let closing = i128::from(approach.dot(offset));
    let discriminant = closing * closing - i128::from(approach.square()) * tangent;
    if tangent <= 0 || closing <= 0 || discriminant < 0 {
        return 0;
    }
    // The smaller root of |offset - share × approach|² = touching².
    ((tangent << SHARE_BITS) / (closing + crate::kernels::wide_square_root(discriminant))).min(WHOLE.into()) as i32
}
