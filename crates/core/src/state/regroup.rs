//! Changes of slots: arrivals join their teams, and the dead retire.

use super::{Bodies, Records, Slot, State};
use alloc::{vec, vec::Vec};

impl State {
    /// Moves the units that were just built from the last slots into battle order.
    pub(crate) fn seat_arrivals(&mut self) {
        let mut ranks = vec![0; self.units.sides.len()];
        self.units.sides.iter().enumerate().for_each(|(rank, side)| ranks[side.team.index()] = rank);
        let bodies = &self.units.records.bodies;
        let mut order: Vec<usize> = (0..bodies.len()).collect();
        order.sort_by_key(|&slot| ranks[bodies.badges[slot].team.index()]);
        self.keep_in_order(&order);
    }

    /// Moves the dead whom nothing names any more to the record of the fallen.
    pub(crate) fn retire_dead(&mut self) {
        let records = &mut self.units.records;
        let mut stays: Vec<bool> = records.bodies.badges.iter().map(|badge| badge.is_alive).collect();
        let targets =
            records.bodies.blocks.iter().flat_map(|block| block.targets).filter(|&target| target != Slot::NONE);
        let shooters = self.projectiles.iter().map(|projectile| projectile.blow.source);
        targets.chain(shooters).for_each(|slot| stays[slot.index()] = true);
        let (staying, mut leaving): (Vec<usize>, Vec<usize>) = (0..stays.len()).partition(|&slot| stays[slot]);
        if leaving.is_empty() {
            return;
        }

        leaving.sort_unstable_by_key(|&slot| records.bodies.badges[slot].id);
        let mut bodies = Bodies::default();
        bodies.reset(leaving.len());
        leaving.iter().for_each(|&slot| bodies.push(records.bodies.row(slot)));
        let badges = &mut bodies.badges;
        let sheets = records.sheets.subset(badges.iter_mut().map(|badge| &mut badge.sheet));
        let is_leaving = |id| badges.binary_search_by_key(&id, |badge| badge.id).is_ok();
        let names = records.names.extract_if(.., |(id, _)| is_leaving(*id)).collect();
        self.fallen.append(Records {
            vitals: leaving.iter().map(|&slot| records.vitals[slot]).collect(),
            bodies,
            sheets,
            names,
        });

        self.keep_in_order(&staying);
        let Records { bodies, sheets, .. } = &mut self.units.records;
        *sheets = sheets.subset(bodies.badges.iter_mut().map(|badge| &mut badge.sheet));
    }

    /// Keeps the units of these slots, in this order, and renumbers all that names a slot.
    fn keep_in_order(&mut self, order: &[usize]) {
        let Records { bodies, vitals, .. } = &mut self.units.records;
        let mut new_slots = vec![Slot::NONE; bodies.len()];
        (0..).zip(order).for_each(|(new, &old)| new_slots[old] = Slot(new));
        // Written back in place, so that a battle that is used again keeps its memory.
        let kept: Vec<_> = order.iter().map(|&slot| (bodies.row(slot), vitals[slot])).collect();
        bodies.reset(kept.len());
        vitals.clear();
        for &(body, own) in &kept {
            bodies.push(body);
            vitals.push(own);
        }
        for (slot, (body, _)) in kept.iter().enumerate() {
            bodies.set_target(slot, new_slots.get(body.target.index()).copied().unwrap_or(Slot::NONE));
        }

        let winders = self.windups.iter_mut().map(|windup| &mut windup.unit);
        let shots = self.projectiles.iter_mut().flat_map(|shot| [&mut shot.blow.source, &mut shot.blow.target]);
        winders.chain(shots).for_each(|slot| *slot = new_slots[slot.index()]);

        let mut start = 0;
        for side in &mut self.units.sides {
            side.slots = start..start + bodies.badges[start..].partition_point(|badge| badge.team == side.team);
            side.living = bodies.badges[side.slots.clone()].iter().map(|badge| u32::from(badge.is_alive)).sum();
            start = side.slots.end;
        }
    }
}
