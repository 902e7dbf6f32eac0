//! The bends for bodies of one size, and the straight roads between them.

use super::corners::{self, Bend};
use super::{BLUR, Fence, is_fenced, length};
use crate::kernels::Portable;
use crate::number::Vector;
use crate::space::Bounds;
use crate::terrain::{Shape, Terrain, clearance};
use alloc::{boxed::Box, sync::Arc, vec::Vec};
use core::{fmt, ops::Range};
use once_cell::race::OnceBox;

pub(crate) struct Roadmap {
    pub(super) terrain: Arc<Terrain>,
    pub(super) radius: i32,
    pub(super) bends: Vec<Bend>,
    pub(super) groups: Vec<Group>,
    /// By bend.
    pub(super) group_of: Vec<u32>,
    /// By bend. Each is worked out when a way first needs it, for all battles of the content.
    roads: Vec<OnceBox<Vec<Road>>>,
}

/// The bends of one obstacle, and a circle around them.
#[derive(Clone, Debug)]
pub(super) struct Group {
    pub(super) bends: Range<usize>,
    pub(super) centre: Vector,
    pub(super) extent: i32,
    /// The farthest from one of its bends that a place can be beside it.
    reach: i32,
}

#[derive(Clone, Copy)]
pub(super) struct Road {
    pub(super) to: u32,
    /// At least 1, so that every road of a way brings its end nearer.
    pub(super) length: i32,
}

impl Roadmap {
    pub(crate) fn new(terrain: &Arc<Terrain>, radius: i32) -> Self {
        let (mut bends, mut groups, mut group_of) = (Vec::new(), Vec::new(), Vec::new());
        for index in 0..terrain.shapes.len() {
            let first = bends.len();
            corners::wrap(terrain, index, radius, &mut bends);
            if bends.len() > first {
                let bounds = Bounds::of(bends[first..].iter().map(|bend| bend.place));
                let centre = bounds.middle();
                group_of.resize(bends.len(), groups.len() as u32);
                let (extent, reach) =
                    ((bounds.high - centre).length() + 2, bends[first..].iter().map(Bend::reach).fold(0, i32::max));
                groups.push(Group { bends: first..bends.len(), centre, extent, reach });
            }
        }
        let roads = bends.iter().map(|_| OnceBox::new()).collect();
        Self { terrain: terrain.clone(), radius, bends, groups, group_of, roads }
    }

    /// Works out all roads now, so that no tick has to, if that fits in a budget of pairs of bends.
    pub(crate) fn pave(&self, budget: &mut u64) {
        if let Some(left) = budget.checked_sub((self.bends.len() as u64).pow(2)) {
            (0..self.bends.len()).for_each(|bend| _ = self.roads(bend));
            *budget = left;
        }
    }

    #[inline]
    pub(super) fn roads(&self, from: usize) -> &[Road] {
        self.roads[from].get_or_init(|| Box::new(self.survey(from)))
    }

    #[cold]
    fn survey(&self, from: usize) -> Vec<Road> {
        let (own, mut sight) = (&self.bends[from], self.sight(0, &[]));
        let may_be_taut = |&&Group { centre, extent, reach, .. }: &&Group| {
            own.may_be_tangent_from(centre, extent) || (centre - own.place).is_within(extent + reach.max(own.reach()))
        };
        let others = self.groups.iter().filter(may_be_taut).flat_map(|group| group.bends.clone());
        let roads = others.map(|index| (index as u32, &self.bends[index])).filter(|&(index, other)| {
            let is_taut = (own.is_tangent_from(other.place) & other.is_tangent_from(own.place))
                | own.is_beside(other.place)
                | other.is_beside(own.place);
            is_taut && index as usize != from && sight.is_clear(own.place, other.place)
        });
        roads.map(|(to, other)| Road { to, length: length(Portable, other.place - own.place).max(1) }).collect()
    }

    /// As a body sees it, which is not always just where it meant to be.
    #[inline(always)]
    pub(super) fn blurred_sight<'a>(&'a self, fences: &'a [Fence]) -> Sight<'a> {
        self.sight(BLUR, fences)
    }

    #[inline(always)]
    fn sight<'a>(&'a self, blur: i32, fences: &'a [Fence]) -> Sight<'a> {
        Sight { terrain: &self.terrain, fences, clearance: clearance(self.radius) - blur, last_blocker: None }
    }
}

/// Tests straight ways. Those asked in a row mostly meet the same obstacle, so it tries that one first.
pub(super) struct Sight<'a> {
    terrain: &'a Terrain,
    pub(super) fences: &'a [Fence],
    clearance: i32,
    last_blocker: Option<&'a Shape>,
}

impl Sight<'_> {
    #[inline(always)]
    pub(super) fn is_clear(&mut self, start: Vector, end: Vector) -> bool {
        if self.last_blocker.is_some_and(|shape| shape.blocks(start, end - start, self.clearance))
            || is_fenced(self.fences, start, end)
        {
            return false;
        }
        let blocker = self.terrain.early_blocker(start, end, self.clearance);
        self.last_blocker = blocker.or(self.last_blocker);
        blocker.is_none()
    }
}

impl fmt::Debug for Roadmap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Roadmap").field("radius", &self.radius).finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Generator;

    #[test]
    fn the_survey_finds_the_roads_that_trying_every_bend_and_obstacle_does() {
        let mut dice = Generator::xorshift32(1);
        let mut shape = |index: usize| {
            let [x, y, wide, high] = [900_000, 900_000, 50_000, 50_000].map(|most| 1 + dice.below(most) as i32);
            let (low, size) = (Vector::new(x, y), Vector::new(wide, high));
            if index.is_multiple_of(2) {
                Shape { low, high: low, rounding: wide }
            } else {
                Shape { low, high: low + size, rounding: 0 }
            }
        };
        let terrain = Arc::new(Terrain::new(Vector::new(1_000_000, 1_000_000), (0..150).map(&mut shape).collect()));
        let (roadmap, mut found) = (Roadmap::new(&terrain, 4_000), 0);
        for (from, own) in roadmap.bends.iter().enumerate().step_by(3) {
            let is_road = |&to: &usize| {
                let other = &roadmap.bends[to];
                let is_taut = own.is_tangent_from(other.place) && other.is_tangent_from(own.place)
                    || own.is_beside(other.place)
                    || other.is_beside(own.place);
                let blocks = |shape: &Shape| shape.blocks(own.place, other.place - own.place, 4_000);
                to != from && is_taut && !terrain.shapes.iter().any(blocks)
            };
            let roads = roadmap.roads(from).iter().map(|road| road.to as usize);
            assert!(roads.eq((0..roadmap.bends.len()).filter(is_road)), "from bend {from}");
            found += roadmap.roads(from).len();
        }
        assert!(found > 1_000);
    }
}
