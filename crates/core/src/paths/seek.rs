//! The shortest way from one place, by a chart.

use super::chart::{Chart, FAR, is_within};
use super::doors::{Door, nearest_door};
use super::roadmap::Sight;
use super::{is_fenced, length};
use crate::kernels::Kernels;
use crate::number::Vector;
use core::cmp::Reverse;

/// The most bends that one stride can cut short.
const SHORTCUTS: u32 = 12;

/// The first straight part of a way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Way {
    /// Where it bends or ends. This may be the goal.
    pub(crate) place: Vector,
    /// From there until the goal is within reach: below 0 if that is so before.
    pub(crate) rest: i64,
    bend: Option<usize>,
}

/// A walker that asks the way.
#[derive(Clone, Copy)]
pub(crate) struct Seeker {
    pub(crate) from: Vector,
    pub(crate) stride: i32,
    /// 1 if it takes the left of two equal ways, and -1 if the right.
    pub(crate) hand: i64,
}

/// Of two ways the lower is better: the shorter, then the one that bends later, then the one to its hand.
type Rank = (i64, i64, i64, i64);

/// The best way that has been found from a place.
struct Choice {
    from: Vector,
    goal: Vector,
    /// 1 if a tie goes to the left, and -1 if to the right.
    hand: i64,
    best: Option<(Rank, Way)>,
}

impl Choice {
    #[inline(always)]
    fn total(&self) -> i64 {
        self.best.map_or(FAR, |(rank, _)| rank.0)
    }

    #[inline(always)]
    fn consider(&mut self, way: Way, total: i64, is_open: impl FnOnce() -> bool) {
        let (offset, ahead) = (way.place - self.from, self.goal - self.from);
        let rank = (total, way.rest, self.hand * offset.cross(ahead), -offset.dot(ahead));
        if self.best.is_none_or(|(least, _)| rank < least) && is_open() {
            self.best = Some((rank, way));
        }
    }
}

impl Chart {
    /// The way of a walker, or `None` if there is none. `guess` is how long it may be: any gives the
    /// same way, and one a little too long gives it soonest. Without one, every bend is tried.
    #[inline(always)]
    pub(crate) fn seek(
        &mut self,
        kernels: impl Kernels,
        Seeker { from, stride, hand }: Seeker,
        guess: Option<i64>,
    ) -> Option<Way> {
        let mut way = self.shortest(kernels, from, hand, guess)?;
        let (roadmap, mut ahead) = (&self.roadmap, way);
        for _ in 0..SHORTCUTS {
            let Some(bend) = ahead.bend else { break };
            let is_past = roadmap.bends[bend].shelters(from) || ahead.place == from;
            if !is_past && !(ahead.place - from).is_within(stride) {
                break;
            }
            // It does not stop at a bend if sliding round the corner takes it on.
            ahead = self.after(kernels, bend, hand);
            let offset = ahead.place - from;
            let step = if offset.is_within(stride) { offset } else { offset.resized(stride) };
            let end = from + roadmap.terrain.slide(from, step, roadmap.radius);
            if is_past || end != from && self.leads_on(kernels, end, ahead) {
                way = ahead;
            }
        }
        Some(way)
    }

    #[inline(always)]
    fn shortest(&mut self, kernels: impl Kernels, from: Vector, hand: i64, guess: Option<i64>) -> Option<Way> {
        let straight = i64::from(length(kernels, self.quest.goal - from) - self.quest.reach).max(0);
        let mut bound = guess.map_or(FAR - 1, |guess| guess.clamp(straight + straight / 256 + 1, FAR - 1));
        let (mut choice, mut tried) = (self.by_a_door(kernels, from, hand), -1);
        loop {
            bound = bound.min(choice.total());
            self.spread(kernels, from, bound);
            self.try_bends(kernels, &mut choice, &mut self.roadmap.blurred_sight(&self.fences), [tried, bound]);
            if choice.total() <= bound || bound == FAR - 1 {
                return choice.best.map(|(_, way)| way);
            }
            let wider = bound + 3 * (bound - straight) + i64::from(self.quest.radius);
            let is_last = self.is_complete() && wider > 4 * straight;
            (tried, bound) = (bound, if is_last { FAR - 1 } else { wider.min(FAR - 1) });
        }
    }

    /// Those by which the way is longer than `tried`, and no longer than `bound`.
    #[inline(always)]
    fn try_bends(
        &self,
        kernels: impl Kernels,
        choice: &mut Choice,
        sight: &mut Sight<'_>,
        [tried, mut bound]: [i64; 2],
    ) {
        let (from, roadmap) = (choice.from, &self.roadmap);
        // Two obstacles can have a bend in one place, as at the mouth of a tight corridor.
        let precedence =
            |way: &Way| (way.bend.is_some_and(|bend| roadmap.bends[bend].shelters(from)), Reverse(way.bend));
        // The farthest from the goal first: they are the likeliest to be in sight, and then rule the others out.
        for reached in self.reached.iter().rev() {
            if !is_within(reached.centre - from, bound - reached.head_start) {
                continue;
            }
            for index in roadmap.groups[reached.group as usize].bends.clone() {
                let (bend, rest) = (&roadmap.bends[index], self.distances[index]);
                if is_within(bend.place - from, bound - rest) && (bend.is_tangent_from(from) || bend.is_beside(from)) {
                    let (way, total) = (
                        Way { place: bend.place, rest, bend: Some(index) },
                        rest + i64::from(length(kernels, bend.place - from)),
                    );
                    choice.consider(way, total, || total > tried && sight.is_clear(from, bend.place));
                    if let Some((_, best)) = &mut choice.best
                        && (best.place, best.rest) == (way.place, rest)
                        && precedence(&way) > precedence(best)
                    {
                        *best = way;
                    }
                    bound = bound.min(choice.total());
                }
            }
        }
    }

    #[inline(always)]
    fn by_a_door(&self, kernels: impl Kernels, from: Vector, hand: i64) -> Choice {
        let (mut choice, roadmap) = (Choice { from, goal: self.quest.goal, hand, best: None }, &self.roadmap);
        if let Some((index, distance)) =
            nearest_door(kernels, roadmap, &mut roadmap.blurred_sight(&self.fences), &self.doors, from)
        {
            let door = self.doors[index];
            choice
                .consider(Way { place: door.place, rest: (-door.spare).into(), bend: None }, distance.into(), || true);
        }
        choice
    }

    /// The way on from a bend whose distance is final.
    #[inline(always)]
    fn after(&self, kernels: impl Kernels, bend: usize, hand: i64) -> Way {
        let mut choice = self.by_a_door(kernels, self.roadmap.bends[bend].place, hand);
        for road in self.roadmap.roads(bend) {
            let (to, rest) = (road.to as usize, self.distances[road.to as usize]);
            if rest + i64::from(road.length) == self.distances[bend] {
                let way = Way { place: self.roadmap.bends[to].place, rest, bend: Some(to) };
                choice.consider(way, self.distances[bend], || {
                    !is_fenced(&self.fences, self.roadmap.bends[bend].place, way.place)
                });
            }
        }
        choice.best.expect("its distance came from a door or a road").1
    }

    /// Whether a walker there can go on along this way.
    #[inline(always)]
    fn leads_on(&self, kernels: impl Kernels, place: Vector, way: Way) -> bool {
        let (end, _) = Door { place: way.place, spare: (-way.rest).max(0) as i32 }.approach(kernels, place);
        self.roadmap.blurred_sight(&self.fences).is_clear(place, end)
    }
}
