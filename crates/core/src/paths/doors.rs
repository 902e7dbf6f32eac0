//! Where a way may end.
//!
//! A walker need only get within reach of its goal. Mostly it heads for the goal itself, but that may be behind a wall
//! that it can shoot over, or nearer to one than its body can go. So there are more places to head for: *doors*.

use super::roadmap::{Roadmap, Sight};
use super::{BLUR, Fence, is_fenced, length};
use crate::kernels::Kernels;
use crate::number::Vector;
use crate::terrain::{Terrain, clearance};
use alloc::vec::Vec;

/// What a walker seeks. All with the same quest share one chart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Quest {
    pub(crate) goal: Vector,
    /// The distance from the goal at which it has arrived.
    pub(crate) reach: i32,
    pub(crate) radius: i32,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Door {
    pub(super) place: Vector,
    /// All within this distance of it is within reach of the goal.
    pub(super) spare: i32,
}

impl Quest {
    /// Whether a walker there need only head for the goal.
    #[inline(always)]
    pub(crate) fn is_straight_from(
        &self,
        kernels: impl Kernels,
        terrain: &Terrain,
        fences: &[Fence],
        place: Vector,
    ) -> bool {
        let door = Door { place: self.goal, spare: self.reach };
        let (end, _) = door.approach(kernels, place);
        end.kept_inside(terrain.arena, self.radius) == end
            && terrain.blocker(place, end, clearance(self.radius) - BLUR).is_none()
            && !door.is_fenced(kernels, fences, place, self.radius)
    }

    /// The goal comes first.
    pub(super) fn find_doors(&self, roadmap: &Roadmap, doors: &mut Vec<Door>) {
        let (&Self { goal, reach, radius }, terrain) = (self, &roadmap.terrain);
        let fits = terrain.is_clear(goal, clearance(radius)) && goal.kept_inside(terrain.arena, radius) == goal;
        doors.clear();
        doors.push(Door { place: goal, spare: reach });
        let mut try_out = |place: Vector| {
            let is_in_reach = |place: &Vector| (*place - goal).is_within(reach);
            let place = Some(place).filter(is_in_reach).and_then(|place| terrain.settle(place, radius));
            if let Some(place) = place.filter(is_in_reach)
                && !(fits && roadmap.blurred_sight(&[]).is_clear(place, goal))
                && doors.iter().all(|door| door.place != place)
            {
                doors.push(Door { place, spare: (reach - (place - goal).length() - 1).max(0) });
            }
        };
        try_out(goal);
        terrain.visit([goal; 2], reach.saturating_add(clearance(radius)), |shape| {
            try_out(shape.nearest_touch(goal, clearance(radius), terrain.arena));
            let is_on_a_side = |place: &Vector| shape.rounding == 0 && shape.overlaps(*place, clearance(radius) + 1);
            shape.beside(goal, clearance(radius)).into_iter().filter(is_on_a_side).for_each(&mut try_out);
        });
        // The nearest place in a wedge between two obstacles is the nearest of neither.
        let far = reach.saturating_add(clearance(radius) / 2);
        let mut last_in_reach: Option<Vector> = None;
        for bend in
            roadmap.bends.iter().filter(|bend| bend.is_cramped(clearance(radius)) && (bend.place - goal).is_within(far))
        {
            if !(bend.place - goal).is_within(reach) {
                try_out(terrain.creep(bend.place, goal, radius));
            } else if last_in_reach.is_none_or(|last| !(bend.place - last).is_within(clearance(radius))) {
                try_out(*last_in_reach.insert(bend.place));
            }
        }
        // With no room within reach, it gets as near as it can.
        if !fits && doors.len() == 1 && !roadmap.bends.iter().any(|bend| (bend.place - goal).is_within(reach)) {
            doors.extend(
                terrain
                    .room_near(goal, radius)
                    .map(|place| Door { place: terrain.creep(place, goal, radius), spare: 0 }),
            );
        }
    }
}

impl Door {
    /// A fence runs through the middle of bodies, so one that is less than a body beyond the walker's arrival counts too.
    #[inline(always)]
    fn is_fenced(self, kernels: impl Kernels, fences: &[Fence], from: Vector, radius: i32) -> bool {
        !fences.is_empty()
            && is_fenced(
                fences,
                from,
                Self { spare: (self.spare - 2 * radius).max(0), ..self }.approach(kernels, from).0,
            )
    }

    /// Where a walker that heads for it from a place has arrived, and how far that is.
    #[inline(always)]
    pub(super) fn approach(self, kernels: impl Kernels, from: Vector) -> (Vector, i32) {
        let distance = length(kernels, self.place - from);
        if distance <= self.spare {
            return (from, 0);
        }
        (self.place + (from - self.place).scaled(self.spare, distance), distance - self.spare)
    }
}

/// The index of the nearest door in sight, and its distance. A tie goes to the one on the left.
#[inline(always)]
pub(super) fn nearest_door(
    kernels: impl Kernels,
    roadmap: &Roadmap,
    sight: &mut Sight<'_>,
    doors: &[Door],
    from: Vector,
) -> Option<(usize, i32)> {
    let mut best = None;
    for (index, door) in doors.iter().enumerate() {
        let (end, distance) = door.approach(kernels, from);
        let rank = (distance, (door.place - from).cross(doors[0].place - from));
        if best.is_none_or(|(_, least)| rank < least)
            && end.kept_inside(roadmap.terrain.arena, roadmap.radius) == end
            && sight.is_clear(from, end)
            && !door.is_fenced(kernels, sight.fences, from, roadmap.radius)
        {
            best = Some((index, rank));
        }
    }
    best.map(|(index, (distance, _))| (index, distance))
}
