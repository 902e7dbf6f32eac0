//! An attack from its release to its hits.

use super::{Combat, Damage, Provenance};
use crate::content::Stat;
use crate::define::TriggerKind;
use crate::event::{Cause, EventKind};
use crate::ids::{DamageTypeId, ProjectileId};
use crate::number::{Amount, Rate};
use crate::powers::{EventTags, Happening, Marks};
use crate::state::{Projectile, Slot};

/// One attack as it leaves the attacker.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Blow {
    pub(crate) source: Slot,
    pub(crate) target: Slot,
    pub(crate) damage: Amount,
    pub(crate) damage_type: DamageTypeId,
    pub(crate) hits: u32,
    pub(crate) crit_chance: Amount,
    pub(crate) crit_multiplier: Amount,
}

impl Combat<'_> {
    /// Lands a unit's own attack.
    #[inline(always)]
    pub(crate) fn strike(&mut self, blow: &Blow) {
        let from = Provenance::of(Cause::Attack, Marks::default());
        if self.state.has_powers || self.outbox.is_explaining {
            self.strike_fully(blow, from);
        } else {
            self.land::<false>(blow, from);
        }
    }

    /// Lands any attack, in any battle.
    #[inline(never)]
    pub(crate) fn strike_fully(&mut self, blow: &Blow, from: Provenance) {
        self.land::<true>(blow, from);
    }

    /// Each hit meets dodge, then crit. `FULL` is as for [`hurt`](Self::hurt).
    #[inline(always)]
    fn land<const FULL: bool>(&mut self, blow: &Blow, from: Provenance) {
        let Blow { source, target, damage: amount, damage_type, .. } = *blow;
        let dodge_chance = self.stat(target, Stat::DodgeChance);
        let is_answered = self.stat(source, Stat::Lifesteal).max(self.stat(target, Stat::Thorns)) > Amount::ZERO;
        for _ in 0..blow.hits {
            if !self.count_action() {
                return;
            }
            let tags = EventTags { damage_type: Some(damage_type), marks: Marks::ATTACK, ..from.tags };
            let mut roll = |on, unit, other, chance| {
                let chance =
                    if FULL { self.adjust(on, unit, other, Happening::of(chance, tags), from.chain) } else { chance };
                self.state.progress.generator.chance(chance)
            };
            if roll(TriggerKind::Dodging, target, source, dodge_chance) {
                let (source_id, target_id) = (self.id(source), self.id(target));
                self.outbox.emit(|| EventKind::Dodged { source: source_id, target: target_id });
                if FULL {
                    self.notify(TriggerKind::Dodge, target, source, Happening::of(Amount::ZERO, tags), from.chain);
                }
                continue;
            }
            let crit = roll(TriggerKind::Critting, source, target, blow.crit_chance).then_some(blow.crit_multiplier);
            let marks = Marks(Marks::ATTACK.0 | if crit.is_some() { Marks::CRIT.0 } else { 0 });
            let from = Provenance { tags: EventTags { marks, ..from.tags }, ..from };
            self.hurt::<FULL>(Damage { source, target, amount, crit, damage_type, from }, is_answered);
        }
    }

    /// Sends an attack on its way from the attacker's centre.
    pub(crate) fn launch(&mut self, blow: &Blow, pace: Rate) {
        if !self.has_room(self.state.projectiles.len()) {
            return;
        }
        let (id, position) = (self.next_projectile(), self.position(blow.source));
        let projectile = Projectile { id, blow: *blow, position, previous_position: position, pace, carry: 0 };
        self.state.projectiles.push(projectile);
        let (source, target) = (self.id(blow.source), self.id(blow.target));
        self.outbox.emit(|| EventKind::Fired { projectile: id, source, target });
    }

    #[inline(always)]
    pub(crate) fn next_projectile(&mut self) -> ProjectileId {
        self.state.progress.next_projectile += 1;
        ProjectileId(self.state.progress.next_projectile - 1)
    }
}
