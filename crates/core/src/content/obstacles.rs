//! Checks the obstacles, and readies the ways among them.

use super::{Catalog, Flaw, Opening, Squad, Stat, limits};
use crate::number::{Amount, Length, Point, Vector};
use crate::paths::Roadmap;
use crate::terrain::{Obstacle, Shape, Terrain};
use alloc::{
    collections::BTreeSet,
    format,
    string::{String, ToString},
    sync::Arc,
    vec::Vec,
};

/// The most sizes of body whose roadmaps are made with the content. A battle makes the others as it needs them.
const FORESEEN_SIZES: usize = 32;
/// The pairs of bends that are looked at with the content: some tenths of a second.
const PAVING: u64 = 8_000_000;

/// With the corners of a box in order.
pub(super) fn tidied(obstacle: &Obstacle) -> Obstacle {
    let Obstacle::Box { low: a, high: b } = *obstacle else { return *obstacle };
    Obstacle::Box { low: Point::new(a.x.min(b.x), a.y.min(b.y)), high: Point::new(a.x.max(b.x), a.y.max(b.y)) }
}

/// `None` without obstacles. It leaves out the flawed ones.
pub(super) fn terrain(obstacles: &[Obstacle], arena: Vector, flaws: &mut Vec<Flaw>) -> Option<Arc<Terrain>> {
    if obstacles.len() > limits::OBSTACLES {
        let message = format!("an arena has at most {} obstacles; join tiles into long boxes", limits::OBSTACLES);
        flaws.push(Flaw::new(&["arena", "obstacles", &limits::OBSTACLES.to_string()], message));
        return None;
    }
    let shapes = obstacles.iter().enumerate().filter_map(|(index, obstacle)| {
        let refuse = |why| flaws.push(Flaw::new(&["arena", "obstacles", &index.to_string()], why));
        shape(tidied(obstacle), arena).map_err(refuse).ok()
    });
    // Copies would multiply the roads.
    let mut seen = BTreeSet::new();
    let shapes = shapes.filter(|Shape { low, high, rounding }| seen.insert([low.x, low.y, high.x, high.y, *rounding]));
    Some(shapes.collect::<Vec<_>>()).filter(|all| !all.is_empty()).map(|all| Arc::new(Terrain::new(arena, all)))
}

fn shape(obstacle: Obstacle, arena: Vector) -> Result<Shape, String> {
    let whole = Shape { low: Vector::ZERO, high: arena, rounding: 0 };
    let shape = match obstacle {
        Obstacle::Box { low, high } => {
            // Nothing can touch the part that is outside.
            let [low, high] = [low, high].map(Point::vector);
            let meets = low.x <= arena.x && low.y <= arena.y && high.x >= 0 && high.y >= 0;
            meets.then(|| Shape { low: low.kept_inside(arena, 0), high: high.kept_inside(arena, 0), rounding: 0 })
        }
        Obstacle::Circle { radius, .. } if radius <= Length::ZERO || radius > Length::whole(limits::ARENA_SIDE) => {
            return Err(format!("the radius of a circle must be more than 0 and at most {}", limits::ARENA_SIDE));
        }
        Obstacle::Circle { centre, radius } => {
            let (centre, rounding) = (centre.vector(), radius.ten_thousandths());
            whole.overlaps(centre, rounding).then_some(Shape { low: centre, high: centre, rounding })
        }
    };
    shape.ok_or_else(|| format!("this obstacle is outside the arena, which runs from [0, 0] to {}", arena.point()))
}

impl Catalog {
    /// The obstacles that a unit of this kind meets.
    #[inline(always)]
    pub(crate) fn terrain_of(&self, kind: u32) -> Option<&Terrain> {
        self.terrain.as_deref().filter(|_| !self.kinds[kind as usize].flies)
    }

    /// About the nearest place to this one at which a body of this kind and radius is inside the arena and clear.
    pub(crate) fn room_near(&self, place: Vector, kind: u32, radius: i32) -> Option<Vector> {
        match self.terrain_of(kind) {
            Some(terrain) => terrain.room_near(place, radius),
            None => Some(place.kept_inside(self.arena, radius)),
        }
    }

    /// For the walkers of the line-up and the waves, and then for the other kinds.
    pub(super) fn roadmaps<'a>(&self, opening: &Opening, waves: impl Iterator<Item = &'a Squad>) -> Vec<Arc<Roadmap>> {
        let Some(terrain) = &self.terrain else { return Vec::new() };
        let size = |kind: u32, stats: &[Amount]| {
            (self.terrain_of(kind).is_some() && stats[Stat::MoveSpeed as usize] > Amount::ZERO)
                .then(|| self.radius_in(stats))
        };
        let of_kinds = (0..self.kinds.len() as u32).filter_map(|kind| size(kind, &self.stats_of(kind)));
        let (mut seen, mut budget) = (BTreeSet::new(), PAVING);
        let placed = opening
            .posts
            .iter()
            .filter_map(|post| size(opening.sheets[post.sheet].kind, opening.sheets.values(post.sheet)));
        let radii = placed.chain(waves.filter_map(|squad| size(squad.kind, &squad.stats))).chain(of_kinds);
        let radii = radii
            .filter(|&radius| seen.insert(radius))
            .take(FORESEEN_SIZES.min(limits::OBSTACLES / terrain.shapes.len()));
        radii
            .map(|radius| Arc::new(Roadmap::new(terrain, radius)))
            .inspect(|roadmap| roadmap.pave(&mut budget))
            .collect()
    }
}
