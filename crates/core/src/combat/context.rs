//! The verbs through which phases hurt and heal.

use crate::content::{Catalog, Stat};
use crate::event::{Cause, EventKind, FaultKind, Outbox};
use crate::ids::{DamageTypeId, ProjectileId, UnitId};
use crate::number::{Amount, Calculator, Rate};
use crate::state::{Projectile, Records, Slot, State};
use alloc::vec::Vec;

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

/// One hit, past dodge and crit.
#[derive(Clone, Copy)]
pub(crate) struct Damage {
    pub(crate) source: Slot,
    pub(crate) target: Slot,
    pub(crate) amount: Amount,
    pub(crate) damage_type: DamageTypeId,
    pub(crate) cause: Cause,
    pub(crate) is_critical: bool,
}

/// A hit of an attack that lifesteal or thorns will answer.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Reaction {
    pub(crate) attacker: Slot,
    pub(crate) victim: Slot,
    pub(crate) removed: Amount,
}

/// What this tick's damage leaves for later phases. It is empty between ticks.
#[derive(Clone, Debug, Default)]
pub(crate) struct Wounds {
    pub(crate) reactions: Vec<Reaction>,
    /// Those whose health has reached 0.
    pub(crate) dying: Vec<Slot>,
    pub(crate) needs_regeneration: bool,
    pub(crate) actions: u32,
}

pub(crate) struct CombatContext<'a> {
    pub(crate) catalog: &'a Catalog,
    pub(crate) state: &'a mut State,
    pub(crate) wounds: &'a mut Wounds,
    pub(crate) outbox: &'a mut Outbox,
}

impl CombatContext<'_> {
    #[inline(always)]
    pub(crate) fn stat(&self, unit: Slot, stat: Stat) -> Amount {
        let records = &self.state.units.records;
        records.sheets.stats(records.bodies.badges[unit.index()].sheet)[stat]
    }

    #[inline(always)]
    fn id(&self, unit: Slot) -> UnitId {
        self.state.units.records.bodies.badges[unit.index()].id
    }

    /// `a * b`, with a fault if it saturates.
    #[inline(always)]
    pub(crate) fn multiply(&mut self, a: Amount, b: Amount) -> Amount {
        let mut calculator = Calculator::default();
        let product = calculator.multiply(a, b);
        self.report(calculator);
        product
    }

    #[inline(always)]
    fn report(&mut self, calculator: Calculator) {
        if let Some(fault) = calculator.fault {
            self.outbox.fault(fault, None);
        }
    }

    /// Whether there is room for one more beside `count` actions. If not, it raises the fault.
    #[inline(always)]
    pub(crate) fn has_room(&mut self, count: usize) -> bool {
        let has_room = count < self.catalog.max_actions as usize;
        if !has_room {
            self.outbox.fault(FaultKind::TooManyActions, None);
        }
        has_room
    }

    /// Lands an attack: each of its hits meets dodge, then crit.
    #[inline(always)]
    pub(crate) fn strike(&mut self, blow: &Blow) {
        let Blow { source, target, damage_type, .. } = *blow;
        let (dodge_chance, thorns) = (self.stat(target, Stat::DodgeChance), self.stat(target, Stat::Thorns));
        let is_answered = self.stat(source, Stat::Lifesteal).max(thorns) > Amount::ZERO;
        for _ in 0..blow.hits {
            if !self.has_room(self.wounds.actions as usize) {
                return;
            }
            self.wounds.actions += 1;
            if self.state.progress.generator.chance(dodge_chance) {
                let (source, target) = (self.id(source), self.id(target));
                self.outbox.emit(|| EventKind::Dodged { source, target });
                continue;
            }
            let is_critical = self.state.progress.generator.chance(blow.crit_chance);
            let amount = if is_critical { self.multiply(blow.damage, blow.crit_multiplier) } else { blow.damage };
            let damage = Damage { source, target, amount, damage_type, cause: Cause::Attack, is_critical };
            let removed = self.deal_damage(damage);
            if is_answered && removed > Amount::ZERO {
                self.wounds.reactions.push(Reaction { attacker: source, victim: target, removed });
            }
        }
    }

    /// Sends an attack on its way from the attacker's centre.
    pub(crate) fn launch(&mut self, blow: &Blow, pace: Rate) {
        if !self.has_room(self.state.projectiles.len()) {
            return;
        }
        let id = ProjectileId(self.state.progress.next_projectile);
        self.state.progress.next_projectile += 1;
        let position = self.state.units.records.bodies.at(blow.source.index()).position();
        let projectile = Projectile { id, blow: *blow, position, previous_position: position, pace, carry: 0 };
        self.state.projectiles.push(projectile);
        let (source, target) = (self.id(blow.source), self.id(blow.target));
        self.outbox.emit(|| EventKind::Fired { projectile: id, source, target });
    }

    /// Gives the shield and health that the hit removed. The dead take no damage; those at 0 health still do.
    #[inline(always)]
    pub(crate) fn deal_damage(&mut self, damage: Damage) -> Amount {
        let Damage { source, target, amount, damage_type, cause, is_critical } = damage;
        if !self.state.units.records.bodies.badges[target.index()].is_alive {
            return Amount::ZERO;
        }
        let (source_id, target_id, mut calculator) = (self.id(source), self.id(target), Calculator::default());
        let incoming = self.stat(target, Stat::IncomingDamage);
        let amount = calculator.multiply(amount, self.stat(source, Stat::OutgoingDamage));
        let amount = self.mitigate(amount, damage_type, [source, target], &mut calculator);
        let amount = calculator.multiply(amount, incoming).max(Amount::ZERO);

        let Records { bodies, vitals, sheets, .. } = &mut self.state.units.records;
        let victim = &mut vitals[target.index()];

        let absorbed = amount.min(victim.shield);
        let lost = amount.less(absorbed).min(victim.health);
        let removed = absorbed + lost;
        if removed > Amount::ZERO {
            let sheet = &sheets[bodies.badges[target.index()].sheet];
            victim.shield = victim.shield.less(absorbed);
            victim.health = victim.health.less(lost);
            victim.taken = calculator.add(victim.taken, removed);
            victim.shield_returns_at = self.state.progress.time + sheet.shield_delay_ticks;
            self.wounds.needs_regeneration |= sheet.regenerates;
            if victim.health == Amount::ZERO && lost > Amount::ZERO {
                victim.killer = Some(source_id);
                self.wounds.dying.push(target);
                vitals[source.index()].count_kill();
            }
            let dealer = &mut vitals[source.index()];
            dealer.dealt = calculator.add(dealer.dealt, removed);
        }
        let (source, target) = (source_id, target_id);
        self.outbox.emit(|| EventKind::Hit {
            source,
            target,
            amount: removed,
            absorbed,
            damage_type,
            cause,
            is_critical,
        });
        self.report(calculator);
        removed
    }

    /// Nothing heals a unit at 0 health.
    pub(crate) fn heal(&mut self, source: Slot, target: Slot, amount: Amount, cause: Cause) {
        let health = self.state.units.records.vitals[target.index()].health;
        if health == Amount::ZERO {
            return;
        }
        let mut calculator = Calculator::default();
        let amount = calculator.multiply(amount, self.stat(target, Stat::IncomingHealing));
        let amount = amount.min(self.stat(target, Stat::MaxHealth) - health);
        if amount > Amount::ZERO {
            let patient = &mut self.state.units.records.vitals[target.index()];
            patient.health = health + amount;
            patient.healed = calculator.add(patient.healed, amount);
            let (source, target) = (self.id(source), self.id(target));
            self.outbox.emit(|| EventKind::Healed { source, target, amount, cause });
        }
        self.report(calculator);
    }
}
