//! What casting an ability in its turn shares with the verbs `cast` and `recharge`, and with its explanation.

use super::{Chain, Frame, Happening};
use crate::book::{Pool, Who};
use crate::combat::Combat;
use crate::content::Stat;
use crate::define::{Counter, Side, TriggerKind};
use crate::event::EventKind;
use crate::formula::{Number, Subject};
use crate::ids::AbilityId;
use crate::number::{Amount, Vector};
use crate::state::Slot;

impl Combat<'_> {
    /// What a unit can spend from a pool, and what one cost takes: `None` for all of a bar that it does not have.
    #[inline(always)]
    pub(crate) fn quote(&mut self, caster: Slot, (pool, price): &(Pool, Option<Number>)) -> (Amount, Option<Amount>) {
        let (held, most) = match *pool {
            Pool::Mana => (self.vitals(caster).mana(), self.stat(caster, Stat::MaxMana)),
            Pool::Counter(id) => {
                let Counter { min, max, .. } = self.catalog.book.counters[id.index()].1;
                let empty = if min == Amount::MIN { Amount::ZERO } else { min };
                (self.counter(caster, id) - empty, max - empty)
            }
        };
        let price = match price {
            Some(price) => {
                Some(price.constant().unwrap_or_else(|| self.value(price, &self.own_frame(caster))).max(Amount::ZERO))
            }
            None => Some(most).filter(|&most| most != Amount::ZERO),
        };
        (held, price)
    }

    /// Tells observers and triggers that a cast takes effect.
    pub(crate) fn proclaim(&mut self, caster: Slot, ability: AbilityId, first: Slot, mana_paid: Amount, chain: Chain) {
        let (source, target) = (self.id(caster), self.id(first));
        self.outbox.emit(|| EventKind::Cast { source, target, ability, mana_paid });
        let event = Happening::of(mana_paid, self.catalog.book[ability].deed.tags);
        self.notify(TriggerKind::Cast, caster, first, event, chain);
        self.notify_side(TriggerKind::AllyCast, Side::Ally, caster, event, chain);
        self.notify_side(TriggerKind::EnemyCast, Side::Enemy, caster, event, chain);
    }

    /// Whether a target's `targeted` triggers cancel an enemy's cast.
    pub(crate) fn blocks(&mut self, unit: Slot, caster: Slot, ability: AbilityId, chain: Chain) -> bool {
        let event = Happening::of(Amount::ONE, self.catalog.book[ability].deed.tags);
        let is_blocked = self.team(unit) != self.team(caster)
            && self.adjust(TriggerKind::Targeted, unit, caster, event, chain) == Amount::ZERO;
        if is_blocked {
            let (source, target) = (self.id(caster), self.id(unit));
            self.outbox.emit(|| EventKind::CastBlocked { source, target, ability });
        }
        is_blocked
    }

    /// Runs its `do` for each target. `aim` is where the first stood when the cast began.
    pub(crate) fn unleash(&mut self, caster: Slot, ability: AbilityId, targets: &[Slot], aim: Vector, chain: Chain) {
        let book = &self.catalog.book;
        for (index, &target) in targets.iter().enumerate() {
            let mut frame = Frame { chain, ..self.frame(caster, target) };
            frame.aim = if index == 0 { aim } else { frame.aim };
            for &action in &book[book[ability].actions].actions {
                if index == 0 || !matches!(book[action].to, Who::Unit(Subject::Own)) {
                    self.run(action, &frame);
                }
            }
        }
    }

    /// Starts the wait for an ability's next charge, less the remainder of the last. Gives what is left of that remainder.
    pub(crate) fn wind_up_cooldown(&mut self, unit: Slot, index: usize) -> i64 {
        let ability = &self.catalog.book[self.powers(unit).abilities[index].ability];
        let cooldown = self.ticks(&ability.cooldown, &self.own_frame(unit));
        let left = &mut self.powers_mut(unit).abilities[index].left;
        let sum = *left + cooldown.millionths();
        *left = sum.max(0);
        sum.min(0)
    }

    /// Casts at once, and for free.
    pub(crate) fn cast_freely(&mut self, caster: Slot, ability: AbilityId, target: Slot, chain: Chain) {
        self.proclaim(caster, ability, target, Amount::ZERO, chain);
        if !self.blocks(target, caster, ability, chain) {
            self.unleash(caster, ability, &[target], self.position(target), chain);
        }
    }
}
