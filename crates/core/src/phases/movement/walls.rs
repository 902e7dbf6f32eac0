//! What obstacles do to the steps of walkers.

use super::route::Outlook;
use super::{Sets, Stage, Stride, fan};
use crate::kernels::{Kernels, LANES, Strides};
use crate::number::{Vector, WHOLE_STEP};
use crate::state::{Bodies, Lead, Leg};
use crate::terrain::{Terrain, clearance};

impl<'a, K: Kernels> Stage<'a, K> {
    /// The obstacles that a unit that walks in this tick meets.
    #[inline(always)]
    pub(super) fn terrain_of(self, bodies: &Bodies, slot: usize) -> Option<&'a Terrain> {
        self.terrain.filter(|_| bodies.lead(slot).leg != Leg::Unplanned)
    }

    /// The part of a step that the arena's edge and the obstacles leave.
    #[inline(always)]
    pub(super) fn pass(self, bodies: &Bodies, slot: usize, step: Vector) -> Vector {
        let body = bodies.at(slot);
        match self.terrain_of(bodies, slot) {
            Some(terrain) => slide(terrain, bodies, slot, step),
            None => body.step_inside(self.arena, step),
        }
    }

    /// Turns the strides of those whose way bends, and slides all along the obstacles.
    #[inline(always)]
    pub(super) fn follow_leads(self, terrain: &Terrain, bodies: &mut Bodies, strides: &mut [Strides], sets: &Sets) {
        for slot in sets.onward.iter().chain(sets.special.iter()) {
            let (body, own, lead) = (bodies.at(slot), Stride::of(strides, slot), *bodies.lead(slot));
            if lead.leg == Leg::Unplanned || own.stands() {
                continue;
            }
            let (mut step, length, is_straight) =
                (own.step(), own.length(), own.waits() == 0 && body.course() == Vector::ZERO);
            let (own, lane) = (&mut strides[slot / LANES], slot % LANES);
            if lead.leg == Leg::Via {
                let offset = lead.via - body.position();
                let distance = self.kernels.square_root(offset.square());
                let heading = if distance <= length { offset } else { offset.scaled(length, distance) };
                own.headings.set(lane, heading);
                own.distances[lane] = (distance + lead.rest).max(1);
                step = if is_straight { heading } else { step };
            }
            let slid = slide(terrain, bodies, slot, step);
            own.steps.set(lane, slid);
            if lead.leg == Leg::Straight && is_straight && !(slid - step).is_within(length / 8) {
                // Its goal has gone behind the obstacle.
                bodies.set_lead(slot, Lead { due_at: self.time + 1, ..lead });
            }
        }
    }

    /// Bars the notches at which a step would meet an obstacle, taking each to be as flat as it is at its nearest.
    #[inline(always)]
    pub(super) fn look_at_walls(
        self,
        terrain: &Terrain,
        bodies: &Bodies,
        slot: usize,
        step: Vector,
        outlook: &mut Outlook,
    ) {
        let (position, clearance, stride) =
            (bodies.at(slot).position(), clearance(bodies.at(slot).radius()), outlook.stride);
        terrain.visit(
            [position; 2],
            clearance + stride,
            #[inline(always)]
            |shape| {
                if shape.overlaps(position, clearance + stride) {
                    let toward = -shape.offset_to(position);
                    let distance = self.kernels.square_root(toward.square());
                    let limit = i64::from((distance - shape.rounding - clearance).max(0)) * i64::from(distance);
                    let size = i64::from(stride + 2) * i64::from(distance + 1);
                    outlook.barred |= fan::beyond(self.kernels, [step.dot(toward), step.cross(toward)], limit, size);
                }
            },
        );
    }
}

/// A walker with no way stops where sliding no longer brings it much nearer.
#[inline(always)]
fn slide(terrain: &Terrain, bodies: &Bodies, slot: usize, step: Vector) -> Vector {
    let slid = terrain.slide(bodies.at(slot).position(), step, bodies.at(slot).radius());
    if slid == step {
        return step;
    }
    let is_futile = bodies.lead(slot).leg == Leg::Lost && 64 * slid.dot(step).min(1 << 56) < step.square();
    // The search for neighbours relies on no step being longer.
    if is_futile || !slid.is_within(bodies.at(slot).longest_step()) { Vector::ZERO } else { slid }
}

/// The step toward a bend, cut short where its goal comes into range.
pub(super) fn until_in_range(bodies: &Bodies, slot: usize, step: Vector) -> Vector {
    let share = step.first_contact(bodies.at(slot).to_target(), bodies.at(slot).reach());
    share.map_or(step, |share| step.scaled(share, WHOLE_STEP))
}
