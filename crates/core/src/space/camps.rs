//! Among many sides, each need only look over those that are as near as its units' present targets.

use super::{Bounds, Crowd};
use crate::ids::TeamId;
use crate::state::{Records, Side, Slot};
use alloc::vec::Vec;
use core::ops::Range;

#[derive(Clone, Debug, Default)]
pub(super) struct Camps {
    /// All who can be targeted, in battle order.
    targets: Crowd,
    camps: Vec<Camp>,
}

/// The targets of one side, if it has any.
#[derive(Clone, Debug)]
struct Camp {
    team: TeamId,
    members: Range<usize>,
    bounds: Bounds,
}

fn is_target(records: &Records, unit: Slot) -> bool {
    records.bodies.badges.get(unit.index()).is_some_and(|badge| badge.is_alive) && records.is_targetable(unit)
}

impl Camps {
    /// Takes in where everyone is.
    pub(super) fn pitch(&mut self, records: &Records, sides: &[Side]) {
        self.targets.make_room(records.bodies.len());
        self.camps.clear();
        let mut count = 0;
        for side in sides {
            let first = count;
            for unit in side.slots.clone().map(|slot| Slot(slot as u32)).filter(|&unit| is_target(records, unit)) {
                self.targets.set(count, unit, records.bodies.at(unit.index()).position());
                count += 1;
            }
            if count > first {
                let bounds = self.targets.bounds(first..count);
                self.camps.push(Camp { team: side.team, members: first..count, bounds });
            }
        }
    }

    /// Fills the crowd, in battle order, with at least the nearest enemies of the seekers. Gives their number.
    pub(super) fn gather_near(&self, crowd: &mut Crowd, records: &Records, side: &Side, seekers: &[Slot]) -> usize {
        let bodies = &records.bodies;
        let bounds = Bounds::of(seekers.iter().map(|seeker| bodies.at(seeker.index()).position()));
        let farthest = seekers.iter().map(|seeker| bodies.at(seeker.index())).fold(0, |farthest, body| {
            let target = body.target();
            if is_target(records, target) && !side.slots.contains(&target.index()) {
                farthest.max((bodies.at(target.index()).position() - body.position()).square())
            } else {
                i64::MAX
            }
        });
        let near = self.camps.iter().filter(|camp| camp.team != side.team && camp.bounds.square_to(bounds) <= farthest);
        near.fold(0, |count, camp| crowd.append(count, &self.targets, camp.members.clone()))
    }
}
