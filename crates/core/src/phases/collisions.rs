//! Collisions: bodies that overlap are eased apart.
//!
//! Walking makes no overlap and deepens none, so this has work only after a unit has entered, grown, been moved, or
//! followed input. Every push of a pass
//! is worked out before any applies, so that the pass favours no id.

use super::Field;
use super::agenda::Agenda;
use super::movement::fan;
use crate::content::Catalog;
use crate::kernels::{Kernels, LANES, SlotSet, Vectors};
use crate::number::Vector;
use crate::order::Sorts;
use crate::space::{Neighbours, Question, with_neighbours};
use crate::state::{Bodies, BodyRef, Progress, RANGE_TOLERANCE, Records, Slot};
use alloc::vec::Vec;
use core::cmp::Ordering;

const PASSES: u32 = 4;

/// An overlap under this fraction of the radii's sum may stay, once the first pass after an arrival is over. Without
/// that much give, a dense army would have to swell from its middle outward, which takes thousands of passes.
const GIVE: i32 = 12;

/// Of two that overlap, the lower gives way. Equals give way by half.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Footing {
    Walking,
    Pressing,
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
    suspects: SlotSet,
    loaded: SlotSet,
    /// In any pass of this tick.
    pushed: SlotSet,
    /// Those of one suspect.
    overlapping: Vec<usize>,
    /// By slot.
    loads: Vec<Load>,
    /// By block.
    pushes: Vec<Vectors>,
    /// The players' units that have stepped in this tick, in battle order. They walk, and get no give.
    pub(super) steppers: Vec<Slot>,
    /// The walkers that have pressed on in this tick, in battle order. They get no give either.
    pressers: Vec<Slot>,
}

#[inline(always)]
pub(super) fn ease(field: &mut Field<'_>) {
    let (cache, catalog) = (&mut *field.cache, &field.content.catalog);
    let (records, progress) = (&mut field.state.units.records, &mut field.state.progress);
    if cache.agenda.may_overlap {
        with_neighbours!(cache, &records.bodies, |kernels, neighbours| {
            cache.scratch.collisions.ease(kernels, neighbours, records, progress, catalog, &mut cache.agenda)
        });
        cache.scratch.collisions.pressers.clear();
        for slot in cache.scratch.collisions.pushed.iter() {
            progress.note_bearing(&mut records.bodies, slot, catalog.tick_rate);
        }
    }
}

impl Scratch {
    pub(super) fn note_pressers(&mut self, pressers: impl Iterator<Item = Slot>) {
        self.pressers.extend(pressers);
        self.pressers.order_unstable();
    }

    #[inline(always)]
    fn ease<N: Neighbours>(
        &mut self,
        kernels: impl Kernels,
        neighbours: &mut N,
        records: &mut Records,
        progress: &mut Progress,
        catalog: &Catalog,
        agenda: &mut Agenda,
    ) {
        self.pushed.reset(records.bodies.len());
        for _ in 0..PASSES {
            let (bodies, is_strict) = (&records.bodies, core::mem::take(&mut agenda.has_arrivals));
            if !core::mem::replace(&mut agenda.knows_overlaps, true) || N::OFFERS_ALL {
                self.suspect_all(bodies);
            }
            self.steppers.iter().chain(&self.pressers).for_each(|slot| self.suspects.insert_if(slot.index(), true));
            neighbours.build(kernels, bodies, |_| &Vectors::ZERO);
            agenda.may_overlap =
                self.load_the_overlapping(kernels, neighbours, bodies, progress.time, catalog.arena, is_strict);
            if !agenda.may_overlap {
                return;
            }
            core::mem::swap(&mut self.suspects, &mut self.loaded);
            self.pushes.clear();
            self.pushes.resize(bodies.blocks.len(), Vectors::ZERO);
            for slot in self.suspects.iter() {
                let push = core::mem::take(&mut self.loads[slot]).push(kernels);
                let push = records.pass(slot, push, catalog);
                if self.steppers.contains(&Slot(slot as u32))
                    || keeps_poise(&mut records.bodies, slot, push, progress, catalog.tick_rate)
                {
                    self.pushes[slot / LANES].set(slot % LANES, push);
                    self.pushed.insert_if(slot, true);
                }
            }
            progress.move_bodies(kernels, &mut records.bodies, self.pushes.iter());
            agenda.may_retarget = true;
            agenda.note_new_range();
        }
    }

    fn suspect_all(&mut self, bodies: &Bodies) {
        self.suspects.reset(bodies.len());
        bodies.badges.iter().enumerate().for_each(|(slot, badge)| self.suspects.insert_if(slot, badge.is_alive));
        self.loads.resize(bodies.len(), Load::default());
    }

    /// Says whether there are any.
    #[inline(always)]
    fn load_the_overlapping(
        &mut self,
        kernels: impl Kernels,
        neighbours: &impl Neighbours,
        bodies: &Bodies,
        time: u32,
        arena: Vector,
        is_strict: bool,
    ) -> bool {
        let Self { suspects, overlapping, loaded, loads, steppers, pressers, .. } = self;
        let is_among =
            |slots: &[Slot], slot: usize| !slots.is_empty() && slots.binary_search(&Slot(slot as u32)).is_ok();
        let has_stepped = |slot: usize| is_among(steppers, slot) || is_among(pressers, slot);
        let footing = |slot: usize| {
            if is_among(steppers, slot) {
                Footing::Walking
            } else if is_among(pressers, slot) {
                Footing::Pressing
            } else {
                footing(bodies.at(slot), time)
            }
        };
        let mut has_overlap = false;
        loaded.reset(bodies.len());
        for slot in suspects.iter().filter(|&slot| bodies.badges[slot].is_alive) {
            let (centre, radius) = (bodies.at(slot).position(), bodies.at(slot).radius());
            overlapping.clear();
            neighbours.visit(
                kernels,
                bodies,
                slot,
                Question::Hit,
                centre,
                #[inline(always)]
                |other| {
                    let touching = radius + bodies.at(other).radius();
                    let square = (bodies.at(other).position() - centre).square();
                    let is_deeper_than = |give: i32| square < i64::from((touching - give).max(0)).pow(2);
                    // A pair of suspects is the lower one's to handle.
                    if is_deeper_than(RANGE_TOLERANCE)
                        && (slot < other || !suspects.contains(other))
                        && (is_strict || is_deeper_than(touching / GIVE) || has_stepped(slot) || has_stepped(other))
                    {
                        overlapping.push(other);
                    }
                },
            );
            if overlapping.len() > 1 {
                overlapping.order_unstable();
                overlapping.dedup();
            }

            for &other in &*overlapping {
                let (a, b) = (slot.min(other), slot.max(other));
                let (apart, depth) = separation(kernels, bodies, [a, b], arena);
                let (of_a, of_b) = match footing(a).cmp(&footing(b)) {
                    Ordering::Less => (apart, Vector::ZERO),
                    Ordering::Equal => (apart.scaled(1, 2), apart.scaled(1, 2)),
                    Ordering::Greater => (Vector::ZERO, apart),
                };
                for (pushed, push) in [(a, -of_a), (b, of_b)] {
                    let Load { sum, deepest } = &mut loads[pushed];
                    (*sum, *deepest) = ((sum.0 + i64::from(push.x), sum.1 + i64::from(push.y)), depth.max(*deepest));
                    loaded.insert_if(pushed, true);
                }
                has_overlap = true;
            }
        }
        has_overlap
    }
}

/// Whether a push leaves a walker steady. If not, it holds its ground for now.
#[inline(always)]
fn keeps_poise(bodies: &mut Bodies, slot: usize, push: Vector, progress: &Progress, tick_rate: u32) -> bool {
    let (body, time, poise) = (bodies.at(slot), progress.time, bodies.route(slot).poise);
    if !body.is_walking(time) || push == Vector::ZERO {
        return true;
    }
    let so_far = progress.moved_so_far(body);
    if poise.is_default() {
        bodies.set_poise(slot, poise.facing(if so_far == Vector::ZERO { push } else { so_far }), time);
    }
    poise.allows_push(so_far + push, time, tick_rate)
}

#[inline(always)]
fn footing(body: BodyRef<'_>, time: u32) -> Footing {
    if body.pace().is_zero() {
        Footing::Immobile
    } else if body.is_walking(time) {
        Footing::Walking
    } else {
        Footing::Standing
    }
}

/// How `b` must move from `a`, and that move's length.
#[inline(always)]
fn separation(kernels: impl Kernels, bodies: &Bodies, [a, b]: [usize; 2], arena: Vector) -> (Vector, i32) {
    let offset = bodies.at(b).position() - bodies.at(a).position();
    let direction = if offset == Vector::ZERO { way_to_part(bodies, [a, b], arena) } else { offset };
    let length = kernels.square_root(direction.square());
    let depth = bodies.at(a).radius() + bodies.at(b).radius() - if offset == Vector::ZERO { 0 } else { length };

    (direction.scaled(depth, length), depth)
}

/// For two on the very same spot: across the first one's heading, and another way for each further unit of a pile.
#[cold]
fn way_to_part(bodies: &Bodies, [a, b]: [usize; 2], arena: Vector) -> Vector {
    let body = bodies.at(a);
    let to_target = Some(body.to_target()).filter(|_| body.target() != Slot::NONE);
    let mut headings = to_target.into_iter().chain([arena - body.position() - body.position()]);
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
