//! All that changes health, shields, mana and counters, other than damage.

use super::{Combat, LastBlow, Provenance};
use crate::book::Deed;
use crate::content::{Stat, limits};
use crate::define::{Control, TriggerKind};
use crate::event::{Cause, EventKind, FaultKind};
use crate::ids::CounterId;
use crate::number::{Amount, Calculator};
use crate::powers::{Happening, Marks};
use crate::state::{Shield, Slot};

impl Combat<'_> {
    /// Nothing heals a unit at 0 health. Gives the health that it gained.
    pub(crate) fn heal(&mut self, source: Slot, target: Slot, offered: Amount, from: Provenance) -> Amount {
        let health = self.vitals(target).health;
        if health == Amount::ZERO {
            return Amount::ZERO;
        }
        let mut calculator = Calculator::default();
        let raw = calculator.multiply(offered, self.stat(target, Stat::IncomingHealing));
        let amount = raw.min(self.stat(target, Stat::MaxHealth) - health).max(Amount::ZERO);
        let event = Happening { amount, raw, tags: from.tags };
        if raw > Amount::ZERO {
            self.notify(TriggerKind::Heal, source, target, event, from.chain);
        }
        if amount > Amount::ZERO {
            let patient = &mut self.state.units.records.vitals[target.index()];
            patient.health = health + amount;
            patient.healed = calculator.add(patient.healed, amount);
            self.notify(TriggerKind::Healed, target, source, event, from.chain);
            let (source, target, cause) = (self.id(source), self.id(target), from.cause);
            self.outbox.emit(|| EventKind::Healed { source, target, amount, offered, is_capped: amount < raw, cause });
        }
        self.report(calculator);
        amount
    }

    /// Takes a unit's health to 0, without damage.
    pub(crate) fn slay(&mut self, killer: Option<Slot>, victim: Slot, from: Provenance) {
        let (source, target) = (killer.map(|killer| self.id(killer)), self.id(victim));
        let vitals = &mut self.state.units.records.vitals[victim.index()];
        let amount = core::mem::take(&mut vitals.health);
        if amount > Amount::ZERO {
            vitals.killer = source;
            self.work.last_blows.push(LastBlow {
                victim,
                killer,
                event: Happening::of(amount, from.tags),
                chain: from.chain,
            });
            self.outbox.emit(|| EventKind::Slain { source, target, amount, cause: from.cause });
        }
    }

    /// Takes a unit off the field in the Deaths phase, without a death.
    pub(crate) fn remove(&mut self, victim: Slot) {
        if self.is_alive(victim) {
            let vitals = &mut self.state.units.records.vitals[victim.index()];
            if core::mem::take(&mut vitals.health) > Amount::ZERO {
                vitals.killer = None;
                self.work.last_blows.push(LastBlow::without_killer(victim, Marks::REMOVED));
            }
        }
    }

    /// Whether a `lethal` trigger could still save it: it is at 0 health, and has neither died nor been removed.
    pub(crate) fn can_be_revived(&self, unit: Slot) -> bool {
        let removes_it = |blow: &LastBlow| blow.victim == unit && blow.event.tags.marks.has(Marks::REMOVED);
        self.is_alive(unit) && self.vitals(unit).health == Amount::ZERO && !self.work.last_blows.iter().any(removes_it)
    }

    pub(crate) fn revive(&mut self, slot: Slot, health: Amount, cause: Cause) {
        let (unit, health) = (self.id(slot), health.min(self.stat(slot, Stat::MaxHealth)));
        if self.can_be_revived(slot) && health > Amount::ZERO {
            let vitals = &mut self.state.units.records.vitals[slot.index()];
            (vitals.health, vitals.killer) = (health, None);
            self.work.last_blows.retain(|blow| blow.victim != slot);
            self.work.needs_regeneration = true;
            self.outbox.emit(|| EventKind::Revived { unit, health, cause });
        }
    }

    /// Gives by how much it really changed.
    pub(crate) fn change_mana(&mut self, unit: Slot, amount: Amount) -> Amount {
        let is_locked = amount > Amount::ZERO && self.records().controls(unit).has(Control::ManaLock);
        if is_locked || !self.is_alive(unit) {
            return Amount::ZERO;
        }
        let most = self.stat(unit, Stat::MaxMana);
        let mana = &mut self.state.units.records.vitals[unit.index()].mana;
        let before = core::mem::replace(mana, (*mana + amount).clamp(Amount::ZERO, most));
        self.work.needs_regeneration |= *mana < before;
        mana.less(before)
    }

    /// As [`change_mana`](Self::change_mana), with an event.
    pub(crate) fn give_mana(&mut self, source: Slot, target: Slot, amount: Amount, cause: Cause) -> Amount {
        let (amount, source, target) = (self.change_mana(target, amount), self.id(source), self.id(target));
        if amount != Amount::ZERO {
            self.outbox.emit(|| EventKind::ManaChanged { source, target, amount, cause });
        }
        amount
    }

    pub(crate) fn add_shield(&mut self, source: Slot, target: Slot, amount: Amount, ends_at: u32, deed: &Deed) {
        if amount <= Amount::ZERO || !self.is_alive(target) {
            return;
        }
        let powers = self.powers_mut(target);
        let (place, is_full) = (
            powers.shields.partition_point(|shield| shield.ends_at <= ends_at),
            powers.shields.len() >= limits::EFFECTS,
        );
        match powers.shields[..place].last_mut() {
            // An action that shields again and again without a duration makes one shield.
            Some(last) if last.ends_at == ends_at && last.tags == deed.tags => last.amount = last.amount + amount,
            _ if is_full => return self.outbox.fault(FaultKind::TooManyEffects, Some(&deed.place)),
            _ => powers.shields.insert(place, Shield { amount, ends_at, tags: deed.tags }),
        }
        self.wake_at(target, ends_at);
        let (source, target) = (self.id(source), self.id(target));
        self.outbox.emit(|| EventKind::Shielded { source, target, amount, cause: deed.cause });
    }

    #[inline]
    pub(crate) fn counter(&self, unit: Slot, counter: CounterId) -> Amount {
        self.records().counter(unit.index(), counter, &self.catalog.book)
    }

    pub(crate) fn set_counter(&mut self, slot: Slot, counter: CounterId, value: Amount, cause: Cause) {
        let counters = &self.catalog.book.counters;
        let value = value.max(counters[counter.index()].1.min).min(counters[counter.index()].1.max);
        if value != self.counter(slot, counter) && self.is_alive(slot) {
            let (unit, values) = (self.id(slot), &mut self.powers_mut(slot).counters);
            values.extend(counters[values.len()..].iter().map(|(_, counter)| counter.start));
            let before = core::mem::replace(&mut values[counter.index()], value);
            self.outbox.emit(|| EventKind::CounterChanged { unit, counter, value, change: value - before, cause });
        }
    }
}
