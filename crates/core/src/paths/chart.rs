//! How far each bend is from one goal, by Dijkstra's method. It spreads from the goal only as far as anyone asks, and
//! for the first few only toward them.

use super::doors::{Door, Quest, nearest_door};
use super::roadmap::Roadmap;
use super::{Fence, is_fenced};
use crate::kernels::Kernels;
use crate::number::Vector;
use crate::terrain::Terrain;
use alloc::{borrow::ToOwned, collections::BinaryHeap, sync::Arc, vec::Vec};
use core::cmp::Reverse;

/// Longer than any way.
pub(super) const FAR: i64 = 1 << 43;
const INDEX_BITS: u32 = 19;

/// The charts that are kept, so that a goal that stands still is charted once.
const CHARTS: usize = 8;
/// After so many questions, a chart is taken to be a crowd's, and spreads to all sides.
const FEW_QUESTIONS: u32 = 12;
const NOT_REACHED: u32 = u32::MAX;
/// The roadmaps that are kept for sizes that the content did not foresee.
const SPARE_ROADMAPS: usize = 32;

#[derive(Clone, Debug)]
pub(crate) struct Chart {
    pub(super) quest: Quest,
    pub(super) roadmap: Arc<Roadmap>,
    pub(super) fences: Vec<Fence>,
    pub(super) doors: Vec<Door>,
    /// By bend. Final where it has spread, and no less than that elsewhere.
    pub(super) distances: Vec<i64>,
    /// The groups that have a bend with a final distance.
    pub(super) reached: Vec<Reached>,
    /// By group: its place among the reached.
    places: Vec<u32>,
    queue: BinaryHeap<Reverse<Task>>,
    /// Those that were out of the way of all who have asked.
    set_aside: Vec<Task>,
    questions: u32,
}

/// No way from a place by this group is shorter than `head_start` and that place's distance from `centre`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Reached {
    pub(super) centre: Vector,
    pub(super) head_start: i64,
    pub(super) group: u32,
}

/// A distance, whether it is only the least that a bend's way to a door can be, and that bend.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Task(u64);

impl Task {
    #[inline(always)]
    fn new(distance: i64, is_guess: bool, bend: usize) -> Reverse<Self> {
        Reverse(Self((distance as u64) << (INDEX_BITS + 1) | u64::from(is_guess) << INDEX_BITS | bend as u64))
    }

    #[inline(always)]
    fn parts(self) -> (i64, bool, usize) {
        let bend = self.0 & ((1 << INDEX_BITS) - 1);
        ((self.0 >> (INDEX_BITS + 1)) as i64, self.0 >> INDEX_BITS & 1 == 1, bend as usize)
    }
}

impl Chart {
    #[inline(always)]
    fn begin(&mut self, kernels: impl Kernels) {
        let Self { quest, roadmap, doors, distances, reached, places, queue, set_aside, questions, .. } = self;
        *questions = 0;
        set_aside.clear();
        quest.find_doors(roadmap, doors);
        distances.clear();
        distances.resize(roadmap.bends.len(), FAR);
        places.clear();
        places.resize(roadmap.groups.len(), NOT_REACHED);
        reached.clear();
        reached.reserve(roadmap.groups.len());
        queue.clear();
        queue.reserve(2 * roadmap.bends.len());
        set_aside.reserve(2 * roadmap.bends.len());
        for (index, bend) in roadmap.bends.iter().enumerate() {
            let leads_to = |door: &Door| bend.is_tangent_from(door.place) | bend.is_beside(door.place);
            if doors.iter().any(leads_to) || (bend.place - quest.goal).is_within(quest.reach) {
                let least = doors.iter().map(|door| super::length(kernels, door.place - bend.place) - door.spare).min();
                queue.push(Task::new(least.unwrap_or(0).max(0).into(), true, index));
            }
        }
    }

    /// Makes final the distance of every bend by which a way from a place may be no longer than `up_to`. The bends after
    /// such a one are such too, since no road is shorter than the straight line.
    #[inline(always)]
    pub(super) fn spread(&mut self, kernels: impl Kernels, from: Vector, up_to: i64) {
        let Self { roadmap, fences, doors, distances, reached, places, queue, set_aside, questions, .. } = self;
        *questions = questions.saturating_add(1);
        let is_on_the_way = |task: &Task| {
            let (distance, _, bend) = task.parts();
            *questions > FEW_QUESTIONS || is_within(roadmap.bends[bend].place - from, up_to - distance)
        };
        set_aside.retain(|task| {
            let (distance, _, bend) = task.parts();
            let (is_outdated, is_wanted) = (distance > distances[bend], is_on_the_way(task));
            if is_wanted && !is_outdated {
                queue.push(Reverse(*task));
            }
            !is_wanted && !is_outdated
        });
        let mut sight = roadmap.blurred_sight(fences);
        while let Some(&Reverse(task)) = queue.peek()
            && let (distance, is_guess, bend) = task.parts()
            && distance <= up_to
        {
            queue.pop();
            if !is_on_the_way(&task) {
                set_aside.push(task);
            } else if is_guess && distance < distances[bend] {
                let door = nearest_door(kernels, roadmap, &mut sight, doors, roadmap.bends[bend].place);
                if let Some(distance) = door.map(|door| i64::from(door.1)).filter(|&found| found < distances[bend]) {
                    distances[bend] = distance;
                    queue.push(Task::new(distance, false, bend));
                }
            } else if !is_guess && distance == distances[bend] {
                let group = roadmap.group_of[bend];
                let (own, place) = (&roadmap.groups[group as usize], &mut places[group as usize]);
                let head_start = distance - i64::from(own.extent);
                match reached.get_mut(*place as usize) {
                    Some(known) => known.head_start = known.head_start.min(head_start),
                    None => {
                        *place = reached.len() as u32;
                        reached.push(Reached { centre: own.centre, head_start, group });
                    }
                }
                for road in roadmap.roads(bend) {
                    let (to, distance) = (road.to as usize, distance + i64::from(road.length));
                    if distance < distances[to]
                        && !is_fenced(fences, roadmap.bends[bend].place, roadmap.bends[to].place)
                    {
                        distances[to] = distance;
                        let task = Task::new(distance, false, to);
                        if is_on_the_way(&task.0) { queue.push(task) } else { set_aside.push(task.0) }
                    }
                }
            }
        }
    }

    pub(super) fn is_complete(&self) -> bool {
        self.queue.is_empty() && self.set_aside.is_empty()
    }
}

#[inline(always)]
pub(super) fn is_within(offset: Vector, distance: i64) -> bool {
    (distance >= 0) & (offset.square() <= distance.clamp(0, i32::MAX.into()).pow(2))
}

/// A battle's charts and its own roadmaps: a cache.
#[derive(Clone, Debug, Default)]
pub(crate) struct Atlas {
    /// The last that was used comes first.
    charts: Vec<Chart>,
    roadmaps: Vec<Arc<Roadmap>>,
}

impl Atlas {
    pub(crate) fn drop_charts(&mut self) {
        self.charts.clear();
    }

    /// `foreseen` are the content's roadmaps of this terrain.
    #[inline(always)]
    pub(crate) fn chart(
        &mut self,
        kernels: impl Kernels,
        terrain: &Arc<Terrain>,
        foreseen: &[Arc<Roadmap>],
        quest: Quest,
        fences: &[Fence],
    ) -> &mut Chart {
        let is_it = |chart: &Chart| {
            chart.quest == quest && chart.fences == fences && Arc::ptr_eq(&chart.roadmap.terrain, terrain)
        };
        let known = self.charts.iter().position(is_it);
        let index = known.unwrap_or_else(|| self.make_over(terrain, foreseen, quest));
        self.charts[..=index].rotate_right(1);
        if known.is_none() {
            fences.clone_into(&mut self.charts[0].fences);
            self.charts[0].begin(kernels);
        }
        &mut self.charts[0]
    }

    /// Gives a new chart, or the oldest, to this quest.
    fn make_over(&mut self, terrain: &Arc<Terrain>, foreseen: &[Arc<Roadmap>], quest: Quest) -> usize {
        let fits = |roadmap: &&Arc<Roadmap>| roadmap.radius == quest.radius && Arc::ptr_eq(&roadmap.terrain, terrain);
        let roadmap = foreseen.iter().chain(&self.roadmaps).find(fits).cloned().unwrap_or_else(|| {
            self.roadmaps.truncate(SPARE_ROADMAPS - 1);
            self.roadmaps.insert(0, Arc::new(Roadmap::new(terrain, quest.radius)));
            self.roadmaps[0].clone()
        });
        if let Some(oldest) = self.charts.get_mut(CHARTS - 1) {
            (oldest.quest, oldest.roadmap) = (quest, roadmap);
        } else {
            let (fences, doors, distances, reached, places, queue, set_aside, questions) = Default::default();
            self.charts.push(Chart {
                quest,
                roadmap,
                fences,
                doors,
                distances,
                reached,
                places,
                queue,
                set_aside,
                questions,
            });
        }
        self.charts.len() - 1
    }
}
