//! Collisions: bodies that overlap are eased apart.
//!
//! Walking makes no overlap and deepens none, so this has work only after units have entered.

use super::Field;
use super::movement::fan;
use crate::kernels::square_root;
use crate::number::Vector;
use crate::state::{Body, RANGE_TOLERANCE};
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

/// All pushes of a pass are summed before any applies, so that the pass favours no id.
#[derive(Clone, Copy, Debug)]
struct Push {
    footing: Footing,
    deepest: i32,
    sum: (i64, i64),
}

#[derive(Clone, Debug, Default)]
pub(super) struct Scratch {
    pushes: Vec<Push>,
}

#[inline(always)]
pub(super) fn ease(field: &mut Field<'_>) {
    if field.cache.agenda.may_overlap {
        ease_overlaps(field);
    }
}

#[inline(never)]
fn ease_overlaps(field: &mut Field<'_>) {
    let (cache, bodies) = (&mut *field.cache, &mut field.state.units.records.bodies);
    let (arena, time, pushes) = (field.content.catalog.arena, field.state.progress.time, &mut cache.collisions.pushes);
    pushes.clear();
    pushes.extend(bodies.iter().map(|body| Push { footing: footing(body, bodies, time), deepest: 0, sum: (0, 0) }));

    for pass in 0..PASSES {
        let mut has_overlap = false;
        for (a, b) in cache.pairs.find(bodies, |slot| bodies[slot].radius, cache.is_plain, cache.kernels).iter() {
            let (a, b) = (a.min(b), a.max(b));
            let Some((apart, depth)) = separation(&bodies[a], &bodies[b], bodies, arena, pass) else { continue };
            has_overlap = true;
            let half = apart.scaled(1, 2);
            let (of_a, of_b) = match pushes[a].footing.cmp(&pushes[b].footing) {
                Ordering::Less => (apart, Vector::ZERO),
                Ordering::Equal => (half, half),
                Ordering::Greater => (Vector::ZERO, apart),
            };
            pushes[a].add(-of_a, depth);
            pushes[b].add(of_b, depth);
        }
        if !has_overlap {
            cache.agenda.may_overlap = false;
            return;
        }
        for (body, push) in bodies.iter_mut().zip(pushes.iter_mut()).filter(|(_, push)| push.deepest > 0) {
            let position = (body.position + push.take()).kept_inside(arena, body.radius);
            if position != body.position {
                body.move_to(position, time);
            }
        }
        cache.agenda.note_movement();
    }
}

fn footing(body: &Body, bodies: &[Body], time: u32) -> Footing {
    if body.pace.is_zero() {
        Footing::Immobile
    } else if body.wants_to_walk(bodies, time) {
        Footing::Walking
    } else {
        Footing::Standing
    }
}

/// How `b` must move from `a`, and that move's length, if they overlap by more than the tolerance.
#[inline(always)]
fn separation(a: &Body, b: &Body, bodies: &[Body], arena: Vector, pass: u32) -> Option<(Vector, i32)> {
    let (offset, touching) = (b.position - a.position, a.radius + b.radius);
    if offset.square() >= i64::from((touching - RANGE_TOLERANCE).max(0)).pow(2) {
        return None;
    }
    let direction = if offset == Vector::ZERO { way_to_part(a, b, bodies, arena) } else { offset };
    let length = square_root(direction.square());
    let depth = touching - if offset == Vector::ZERO { 0 } else { length };
    // The first pass leaves a lone pair just touching. What is left after it is a crowd, which settles in far fewer
    // passes when each push goes a little too far.
    let depth = if pass == 0 { depth } else { depth + depth / 2 };
    Some((direction.scaled(depth, length), depth))
}

/// For two on the very same spot: across the first one's heading, and another way for each further unit of a pile.
#[cold]
fn way_to_part(a: &Body, b: &Body, bodies: &[Body], arena: Vector) -> Vector {
    let to_target = bodies.get(a.target.index()).map(|target| target.position - a.position);
    let to_middle = arena - a.position - a.position;
    let heading =
        to_target.into_iter().chain([to_middle]).find(|&way| way != Vector::ZERO).unwrap_or(Vector::new(1, 0));
    let heading = heading.scaled(1 << 20, square_root(heading.square()));
    let further = if a.team == b.team { (b.id.0 - a.id.0 - 1) % fan::NOTCHES } else { 0 };
    fan::turned(heading, (fan::NOTCHES / 4 + 13 * further) as i32)
}

impl Push {
    #[inline(always)]
    fn add(&mut self, push: Vector, depth: i32) {
        self.sum = (self.sum.0 + i64::from(push.x), self.sum.1 + i64::from(push.y));
        self.deepest = self.deepest.max(depth);
    }

    /// The sum, but no longer than the deepest overlap asks for: a pile would otherwise fling its edge away.
    fn take(&mut self) -> Vector {
        let ((x, y), most) = (core::mem::take(&mut self.sum), core::mem::take(&mut self.deepest));
        let excess = (x.abs().max(y.abs()) >> 30) + 1;
        let sum = if excess > 1 {
            Vector::new((x / excess) as i32, (y / excess) as i32)
        } else {
            Vector::new(x as i32, y as i32)
        };
        if sum.is_within(most + 1) { sum } else { sum.scaled(most, square_root(sum.square())) }
    }
}
