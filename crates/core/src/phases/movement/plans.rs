//! Among obstacles, each walker plans its way anew a few times a second, and whenever it comes to a bend.

use super::plugs;
use crate::content::{Compiled, Layer};
use crate::kernels::{Kernels, with_kernels};
use crate::number::Vector;
use crate::order::Sorts;
use crate::paths::{Atlas, Fence, Quest, Seeker};
use crate::phases::Field;
use crate::state::{Bodies, BodyRef, Lead, Leg, Plug, RANGE_TOLERANCE, Slot, Units};
use crate::terrain::Terrain;
use alloc::{sync::Arc, vec::Vec};

#[derive(Clone, Debug, Default)]
pub(super) struct Scratch {
    atlas: Atlas,
    plugs: plugs::Scratch,
    /// Those that one walker heeds.
    fences: Vec<Fence>,
    /// Those who cannot go straight.
    requests: Vec<Request>,
}

#[derive(Clone, Copy, Debug)]
struct Request {
    slot: usize,
    quest: Quest,
    /// Whom the quest is for, if that is not its target.
    old_quarry: Option<Slot>,
    /// The length of its last way.
    last_length: i64,
}

#[inline(never)]
pub(super) fn plan(field: &mut Field<'_>, terrain: &Arc<Terrain>) {
    let (scratch, is_plain) = (&mut field.cache.scratch.movement.plans, field.cache.is_plain);
    if is_plain {
        scratch.atlas.drop_charts();
    }
    let (time, state) = (field.state.progress.time, &mut *field.state);
    if time.is_multiple_of(field.content.catalog.tick_rate.div_ceil(2)) {
        scratch.plugs.review(state, terrain);
    }
    let (units, plugs, fences) = (&mut state.units, &state.plugs, &mut scratch.fences);
    let mut planner = Planner { content: field.content, terrain, units, plugs, fences, time };
    with_kernels!(field.cache.kernels, |kernels| {
        planner.gather(kernels, &mut scratch.requests);
        scratch.requests.order_unstable_by_key(|Request { quest, old_quarry, slot, .. }| {
            (old_quarry.is_some(), quest.goal.x, quest.goal.y, quest.reach, quest.radius, *slot)
        });
        for request in scratch.requests.drain(..) {
            planner.answer(kernels, &mut scratch.atlas, request, is_plain);
        }
    });
}

struct Planner<'a> {
    content: &'a Compiled,
    terrain: &'a Arc<Terrain>,
    units: &'a mut Units,
    plugs: &'a [Plug],
    fences: &'a mut Vec<Fence>,
    time: u32,
}

fn quest(body: BodyRef<'_>, goal: Vector, reach: i32) -> Quest {
    Quest { goal, reach: reach + RANGE_TOLERANCE / 2, radius: body.radius() }
}

impl Planner<'_> {
    /// Plans for those who can go straight, and takes the others to be lost until they are answered.
    #[inline(always)]
    fn gather(&mut self, kernels: impl Kernels, requests: &mut Vec<Request>) {
        for slot in 0..self.units.records.bodies.len() {
            let bodies = &self.units.records.bodies;
            let (body, last) = (bodies.at(slot), *bodies.lead(slot));
            let (position, goal) = (body.position(), body.position() + body.to_target());
            if body.is_resting(self.time)
                || self.time < last.due_at && 16 * (goal - last.goal).square().min(1 << 58) <= body.to_target().square()
                || !body.wants_to_walk(self.time)
                || self.units.records.terrain_of(slot, &self.content.catalog).is_none()
            {
                continue;
            }

            let quarry = self.goes_for_the_nearest(slot).then(|| bodies.badges[body.target().index()].id);
            let (own, mut lead) = (quest(body, goal, body.reach()), Lead { goal, quarry, ..Lead::default() });
            gather_fences(self.fences, self.plugs, bodies, slot);
            if own.is_straight_from(kernels, self.terrain, self.fences, position) {
                (lead.leg, lead.due_at) = (Leg::Straight, self.next_plan(body, 1));
            } else {
                (lead.leg, lead.due_at) = (Leg::Lost, self.next_plan(body, 3));
                let last_length = if last.leg == Leg::Via {
                    length_of(kernels, &last, position)
                } else {
                    kernels.square_root(body.to_target().square()).into()
                };
                requests.push(Request { slot, quest: own, old_quarry: None, last_length });
                let old = last.quarry.filter(|&old| quarry.is_some_and(|new| new != old) && last.leg != Leg::Lost);
                if let Some(old) =
                    old.and_then(|old| self.units.living_slot(old)).filter(|&old| self.is_game(slot, old))
                {
                    let (theirs, target) = (bodies.at(old.index()), bodies.at(body.target().index()));
                    let quest = quest(body, theirs.position(), body.reach() - target.radius() + theirs.radius());
                    requests.push(Request { slot, quest, old_quarry: Some(old), last_length });
                }
            }
            self.units.records.bodies.set_lead(slot, lead);
        }
    }

    /// The way to the nearest enemy can pass where another is nearer, whose way leads back. So a walker stays on its way
    /// to the first for as long as that is the shorter.
    #[inline(always)]
    fn answer(&mut self, kernels: impl Kernels, atlas: &mut Atlas, request: Request, is_plain: bool) {
        let (Request { slot, quest, old_quarry, last_length }, bodies) = (request, &self.units.records.bodies);
        let (body, mut lead) = (bodies.at(slot), *bodies.lead(slot));
        let margin = (last_length / 32).min(last_length / 256 + 2 * i64::from(body.radius()));
        let guess = (!is_plain).then_some(last_length + margin - i64::from(quest.reach));
        gather_fences(self.fences, self.plugs, bodies, slot);
        // Two who face each other across a pillar would each keep left for ever, so the later in battle order keeps right.
        let hand = if body.target().index() < slot { -1 } else { 1 };
        let (seeker, mut fences) =
            (Seeker { from: body.position(), stride: body.longest_step(), hand }, &self.fences[..]);
        let way = loop {
            let chart = atlas.chart(kernels, self.terrain, &self.content.roadmaps, quest, fences);
            match chart.seek(kernels, seeker, guess) {
                Some(way) => break way,
                None if fences.is_empty() => return,
                // With every way plugged, it queues up on the shortest.
                None => fences = &[],
            }
        };

        let (before, rest) = (lead, (way.rest + i64::from(quest.reach)).min(1 << 30) as i32);
        let leg = if way.place == quest.goal && old_quarry.is_none() { Leg::Straight } else { Leg::Via };
        let ticks_to_go = kernels.square_root((way.place - body.position()).square()) / body.longest_step();
        lead = Lead { leg, via: way.place, rest, due_at: self.next_plan(body, 1), ..lead };
        lead.due_at = lead.due_at.min(self.time + ticks_to_go.max(1) as u32);
        if let Some(old) = old_quarry {
            let length = |lead: &Lead| length_of(kernels, lead, body.position());
            if before.leg != Leg::Lost && length(&before) < length(&lead) {
                return;
            }
            lead.quarry = Some(bodies.badges[old.index()].id);
        }
        // What it has learnt of getting round bodies was about another way.
        let is_new_way = length_of(kernels, &lead, body.position()) > last_length + 4 * i64::from(body.radius());
        if is_new_way && bodies.route(slot).detour_from != 0 {
            // As of the last tick, so that it looks around in this one.
            self.units.records.bodies.forget_detour(slot, self.time.max(1) - 1);
        }
        self.units.records.bodies.set_lead(slot, lead);
    }

    /// After a quarter to a half of a second, `times` over. It varies with the distance, so a crowd does not plan at once.
    #[inline(always)]
    fn next_plan(&self, body: BodyRef<'_>, times: u32) -> u32 {
        let quarter = self.content.catalog.tick_rate.div_ceil(4) * times;
        let scrambled = (body.to_target().square() as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 32;
        self.time + quarter + ((scrambled * u64::from(quarter)) >> 32) as u32
    }

    #[inline(always)]
    fn goes_for_the_nearest(&self, slot: usize) -> bool {
        self.units.records.powers.get(slot).map(|powers| &powers.status).is_none_or(|status| {
            let felt = &status.felt;
            felt.aim.is_none() && felt.guide.is_none() && felt.taunter.is_none() && status.errand.is_none()
        })
    }

    /// Whether it could still target that unit.
    fn is_game(&self, slot: usize, other: Slot) -> bool {
        let records = &self.units.records;
        records.bodies.badges[other.index()].team != records.bodies.badges[slot].team && records.is_targetable(other)
    }
}

#[inline(always)]
fn gather_fences(fences: &mut Vec<Fence>, plugs: &[Plug], bodies: &Bodies, slot: usize) {
    let stops_it = |plug: &&Plug| plug.radius <= bodies.at(slot).radius() && bodies.badges[slot].layer == Layer::Ground;
    fences.clear();
    fences.extend(plugs.iter().filter(stops_it).map(|plug| plug.fence));
}

#[inline(always)]
fn length_of(kernels: impl Kernels, lead: &Lead, from: Vector) -> i64 {
    i64::from(kernels.square_root((lead.via - from).square())) + i64::from(lead.rest)
}
