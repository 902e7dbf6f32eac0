//! Projectiles: shots follow their targets, and hit if this tick's flight reaches the target's edge.

use super::Field;
use crate::kernels::square_root;
use crate::state::Projectile;
use alloc::vec::Vec;

#[derive(Clone, Debug, Default)]
pub(super) struct Scratch {
    arrived: Vec<Projectile>,
}

#[inline(always)]
pub(super) fn fly(field: &mut Field<'_>) {
    if !field.state.projectiles.is_empty() {
        fly_and_hit(field);
    }
}

#[inline(never)]
fn fly_and_hit(field: &mut Field<'_>) {
    let bodies = &field.state.units.records.bodies;
    let mut arrived = core::mem::take(&mut field.cache.projectiles.arrived);
    arrived.extend(field.state.projectiles.extract_if(.., |shot| {
        let target = &bodies[shot.blow.target.index()];
        let (offset, stride) = (target.position - shot.position, shot.pace.advance(&mut shot.carry));
        let has_arrived = offset.is_within(target.radius + stride);
        if !has_arrived {
            shot.previous_position = shot.position;
            shot.position = shot.position + offset.scaled(stride, square_root(offset.square()));
        }
        has_arrived
    }));

    arrived.sort_unstable_by_key(|shot| (shot.blow.source, shot.id));
    let mut combat = field.combat();
    arrived.drain(..).for_each(|shot| combat.strike(&shot.blow));
    field.cache.projectiles.arrived = arrived;
}
