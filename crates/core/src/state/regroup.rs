//! Changes of slots: arrivals join their teams, and the dead retire.

use super::{Records, Slot, State};
use alloc::{vec, vec::Vec};

impl State {
    /// Moves the units that were just built from the last slots into battle order.
    pub(crate) fn seat_arrivals(&mut self) {
        let mut ranks = vec![0; self.units.sides.len()];
        self.units.sides.iter().enumerate().for_each(|(rank, side)| ranks[side.team.index()] = rank);
        let bodies = &self.units.records.bodies;
        let mut order: Vec<usize> = (0..bodies.len()).collect();
        order.sort_by_key(|&slot| ranks[bodies[slot].team.index()]);
        self.keep_in_order(&order);
    }

    /// Moves the dead whom nothing names any more to the record of the fallen.
    pub(crate) fn retire_dead(&mut self) {
        let records = &mut self.units.records;
        let mut stays: Vec<bool> = records.bodies.iter().map(|body| body.is_alive).collect();
        let targets = records.bodies.iter().map(|body| body.target).filter(|&target| target != Slot::NONE);
        let shooters = self.projectiles.iter().map(|projectile| projectile.blow.source);
        targets.chain(shooters).for_each(|slot| stays[slot.index()] = true);
        let (staying, mut leaving): (Vec<usize>, Vec<usize>) = (0..stays.len()).partition(|&slot| stays[slot]);
        if leaving.is_empty() {
            return;
        }

        leaving.sort_unstable_by_key(|&slot| records.bodies[slot].id);
        let mut bodies = picked(&records.bodies, &leaving);
        let sheets = records.sheets.subset(bodies.iter_mut().map(|body| &mut body.sheet));
        let is_leaving = |id| bodies.binary_search_by_key(&id, |body| body.id).is_ok();
        let names = records.names.extract_if(.., |(id, _)| is_leaving(*id)).collect();
        self.fallen.append(Records { vitals: picked(&records.vitals, &leaving), bodies, sheets, names });

        self.keep_in_order(&staying);
        let Records { bodies, sheets, .. } = &mut self.units.records;
        *sheets = sheets.subset(bodies.iter_mut().map(|body| &mut body.sheet));
    }

    /// Keeps the units of these slots, in this order, and renumbers all that names a slot.
    fn keep_in_order(&mut self, order: &[usize]) {
        let Records { bodies, vitals, .. } = &mut self.units.records;
        let mut new_slots = vec![Slot::NONE; bodies.len()];
        (0..).zip(order).for_each(|(new, &old)| new_slots[old] = Slot(new));
        // Written back in place, so that a battle that is used again keeps its memory.
        bodies.splice(.., picked(bodies, order));
        vitals.splice(.., picked(vitals, order));

        let targets = bodies.iter_mut().map(|body| &mut body.target).filter(|target| **target != Slot::NONE);
        let winders = self.windups.iter_mut().map(|windup| &mut windup.unit);
        let shots = self.projectiles.iter_mut().flat_map(|shot| [&mut shot.blow.source, &mut shot.blow.target]);
        targets.chain(winders).chain(shots).for_each(|slot| *slot = new_slots[slot.index()]);

        let mut start = 0;
        for side in &mut self.units.sides {
            side.slots = start..start + bodies[start..].partition_point(|body| body.team == side.team);
            side.living = bodies[side.slots.clone()].iter().map(|body| u32::from(body.is_alive)).sum();
            start = side.slots.end;
        }
    }
}

fn picked<T: Copy>(items: &[T], indices: &[usize]) -> Vec<T> {
    indices.iter().map(|&index| items[index]).collect()
}
