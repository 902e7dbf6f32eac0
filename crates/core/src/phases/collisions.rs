//! Collisions: bodies that overlap are eased apart.
//!
//! Walking makes no overlap and deepens none, so this has work only after units have entered. Every push of a pass
//! is worked out before any applies, so that the pass favours no id.

use super::Field;
use super::movement::fan;
use crate::kernels::{Kernels, LANES, with_kernels};
use crate::number::Vector;
use crate::space::Probe;
use crate::state::{Bodies, RANGE_TOLERANCE, Slot};
use alloc::vec::Vec;
use core::cmp::Ordering;

const PASSES: u32 = 4;

/// Of two that overlap, the lower gives way. Equals give way by half.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Footing {
    Walking,
    Standing,
    Immobile,
}

/// The sum of the pushes on a body in one pass.
#[derive(Clone, Copy, Debug, Default)]
struct Load {
    sum: (i64, i64),
    deepest: i32,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Scratch {
    /// Every overlap has one of these in it: they overlapped in the last pass.
    suspects: Vec<Slot>,
    /// Those of one suspect.
    overlapping: Vec<usize>,
    loaded: Vec<Slot>,
    /// These three go by slot.
    is_suspect: Vec<bool>,
    loads: Vec<Load>,
    pushes: Vec<Vector>,
}

#[inline(always)]
pub(super) fn ease(field: &mut Field<'_>) {
    if field.cache.agenda.may_overlap {
        with_kernels!(field.cache.kernels, |kernels| ease_overlaps(kernels, field));
    }
}

#[inline(always)]
fn ease_overlaps(kernels: impl Kernels, field: &mut Field<'_>) {
    let count = field.state.units.records.bodies.len();
    for pass in 0..PASSES {
        let (cache, bodies) = (&mut *field.cache, &field.state.units.records.bodies);
        let scratch = &mut cache.collisions;
        if !core::mem::replace(&mut cache.agenda.knows_overlaps, !cache.is_plain) {
            scratch.suspect_all(count);
        }
        cache.neighbours.build(kernels, bodies, &scratch.pushes);
        load_the_overlapping(kernels, field, pass);

        let (cache, bodies) = (&mut *field.cache, &field.state.units.records.bodies);
        let Scratch { suspects, loaded, is_suspect, loads, pushes, .. } = &mut cache.collisions;
        if loaded.is_empty() {
            cache.agenda.may_overlap = false;
            return;
        }
        suspects.drain(..).for_each(|slot| is_suspect[slot.index()] = false);
        core::mem::swap(suspects, loaded);
        for slot in suspects.iter().map(|slot| slot.index()) {
            let end = bodies.positions[slot] + core::mem::take(&mut loads[slot]).push(kernels);
            pushes[slot] = end.kept_inside(field.content.catalog.arena, bodies.radii[slot]) - bodies.positions[slot];
            is_suspect[slot] = true;
        }
        field.state.move_bodies(&pushes[..count]);
        suspects.iter().for_each(|slot| pushes[slot.index()] = Vector::ZERO);
        cache.agenda.note_movement();
    }
}

impl Scratch {
    fn suspect_all(&mut self, count: usize) {
        self.suspects.clear();
        self.suspects.extend((0..count as u32).map(Slot));
        self.is_suspect.clear();
        self.is_suspect.resize(count, true);
        self.loads.resize(count, Load::default());
        self.pushes.resize(count + LANES, Vector::ZERO);
    }
}

#[inline(always)]
fn load_the_overlapping(kernels: impl Kernels, field: &mut Field<'_>, pass: u32) {
    let (bodies, time) = (&field.state.units.records.bodies, field.state.progress.time);
    let Scratch { suspects, overlapping, loaded, is_suspect, loads, .. } = &mut field.cache.collisions;
    for slot in suspects.iter().map(|slot| slot.index()) {
        let (centre, radius) = (bodies.positions[slot], bodies.radii[slot]);
        overlapping.clear();
        field.cache.neighbours.visit(
            kernels,
            bodies,
            Probe { slot, centre, radius, sweep: None },
            #[inline(always)]
            |other| {
                let least = i64::from((radius + bodies.radii[other] - RANGE_TOLERANCE).max(0));
                // A pair of suspects is the lower one's to handle.
                if (bodies.positions[other] - centre).square() < least * least && (slot < other || !is_suspect[other]) {
                    overlapping.push(other);
                }
            },
        );
        if overlapping.len() > 1 {
            overlapping.sort_unstable();
            overlapping.dedup();
        }

        for &other in &*overlapping {
            let (a, b) = (slot.min(other), slot.max(other));
            let (apart, depth) = separation(kernels, bodies, [a, b], field.content.catalog.arena, pass);
            let (of_a, of_b) = match footing(bodies, a, time).cmp(&footing(bodies, b, time)) {
                Ordering::Less => (apart, Vector::ZERO),
                Ordering::Equal => (apart.scaled(1, 2), apart.scaled(1, 2)),
                Ordering::Greater => (Vector::ZERO, apart),
            };
            for (pushed, push) in [(a, -of_a), (b, of_b)] {
                let Load { sum, deepest } = &mut loads[pushed];
                if *deepest == 0 {
                    loaded.push(Slot(pushed as u32));
                }
                (*sum, *deepest) = ((sum.0 + i64::from(push.x), sum.1 + i64::from(push.y)), depth.max(*deepest));
            }
        }
    }
}

#[inline(always)]
fn footing(bodies: &Bodies, slot: usize, time: u32) -> Footing {
    if !bodies.is_mobile(slot) {
        Footing::Immobile
    } else if bodies.wants_to_walk(slot, time) {
        Footing::Walking
    } else {
        Footing::Standing
    }
}

/// How `b` must move from `a`, and that move's length.
#[inline(always)]
fn separation(kernels: impl Kernels, bodies: &Bodies, [a, b]: [usize; 2], arena: Vector, pass: u32) -> (Vector, i32) {
    let offset = bodies.positions[b] - bodies.positions[a];
    let direction = if offset == Vector::ZERO { way_to_part(bodies, [a, b], arena) } else { offset };
    let length = kernels.square_root(direction.square());
    let depth = bodies.radii[a] + bodies.radii[b] - if offset == Vector::ZERO { 0 } else { length };
    // The first pass leaves a lone pair just touching. What is left after it is a crowd, which settles in far fewer
    // passes when each push goes a little too far.
    let depth = if pass == 0 { depth } else { depth + depth / 2 };
    (direction.scaled(depth, length), depth)
}

/// For two on the very same spot: across the first one's heading, and another way for each further unit of a pile.
#[cold]
fn way_to_part(bodies: &Bodies, [a, b]: [usize; 2], arena: Vector) -> Vector {
    let to_middle = arena - bodies.positions[a] - bodies.positions[a];
    let mut headings = bodies.to_target(a).into_iter().chain([to_middle]);
    let heading = headings.find(|&way| way != Vector::ZERO).unwrap_or(Vector::new(1, 0));
    let heading = heading.scaled(1 << 20, heading.square().isqrt() as i32);
    let (a, b) = (bodies.badges[a], bodies.badges[b]);
    let further = if a.team == b.team { (b.id.0 - a.id.0 - 1) % fan::NOTCHES } else { 0 };
    fan::turned(heading, (fan::NOTCHES / 4 + 13 * further) as i32)
}

impl Load {
    /// The sum, but no longer than the deepest overlap asks for: a pile would otherwise fling its edge away.
    #[inline(always)]
    fn push(self, kernels: impl Kernels) -> Vector {
        let (mut x, mut y) = self.sum;
        while x.abs().max(y.abs()) >= 1 << 30 {
            (x, y) = (x / 2, y / 2);
        }
        let sum = Vector::new(x as i32, y as i32);
        if sum.is_within(self.deepest + 1) { sum } else { sum.scaled(self.deepest, kernels.square_root(sum.square())) }
    }
}
