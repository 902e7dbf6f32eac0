//! Triggers: noting events, and answering them.

use super::{Chain, Frame, Happening};
use crate::book::{Duties, ListId, Trigger};
use crate::combat::{Combat, Reaction};
use crate::content::limits;
use crate::define::{Side, TriggerKind};
use crate::event::{Ending, EventKind, FaultKind};
use crate::number::Amount;
use crate::state::{Instance, Slot};

/// An event, for the triggers of one unit.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Notice {
    on: TriggerKind,
    unit: Slot,
    other: Slot,
    event: Happening,
    chain: Chain,
    /// The serial of the first effect that came too late for it.
    horizon: u64,
}

/// A trigger that has run, in a chain of reactions.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Link {
    unit: Slot,
    trigger: u32,
    before: Chain,
    depth: u32,
}

impl Combat<'_> {
    #[inline(always)]
    pub(crate) fn listens(&self, unit: Slot, on: TriggerKind) -> bool {
        self.records().powers.get(unit.index()).is_some_and(|powers| powers.status.duties.has(Duties::of(on)))
    }

    #[inline(always)]
    fn notice(&self, on: TriggerKind, unit: Slot, other: Slot, event: Happening, chain: Chain) -> Notice {
        Notice { on, unit, other, event, chain, horizon: self.state.underway.next_serial }
    }

    /// Queues an event for the Reactions phase.
    #[inline(always)]
    pub(crate) fn notify(&mut self, on: TriggerKind, unit: Slot, other: Slot, event: Happening, chain: Chain) {
        if self.listens(unit, on) {
            self.work.reactions.push(Reaction::Notice(self.notice(on, unit, other, event, chain)));
        }
    }

    /// Runs a unit's triggers at once. Gives the event's amount as they have left it.
    #[inline(always)]
    pub(crate) fn adjust(
        &mut self,
        on: TriggerKind,
        unit: Slot,
        other: Slot,
        event: Happening,
        chain: Chain,
    ) -> Amount {
        if self.listens(unit, on) { self.answer(self.notice(on, unit, other, event, chain)) } else { event.amount }
    }

    /// Calls `tell` for each other living unit on a side of `unit` that has a trigger of this kind.
    #[inline]
    pub(crate) fn for_each_witness(&mut self, on: TriggerKind, side: Side, unit: Slot, tell: impl Fn(&mut Self, Slot)) {
        self.for_each_with(Duties::of(on), |combat, witness| {
            if witness != unit && combat.is_alive(witness) && side.includes(combat.team(witness) == combat.team(unit)) {
                tell(combat, witness);
            }
        });
    }

    /// Queues an event about `unit` for the others on one side. A crowd of them counts against `max_actions`.
    pub(crate) fn notify_side(&mut self, on: TriggerKind, side: Side, unit: Slot, event: Happening, chain: Chain) {
        self.for_each_witness(on, side, unit, |combat, witness| {
            if combat.has_room(combat.work.reactions.len()) {
                combat.notify(on, witness, unit, event, chain);
            }
        });
    }

    /// Gives the event's amount as the triggers have left it.
    pub(crate) fn answer(&mut self, mut notice: Notice) -> Amount {
        let (book, duty, mut is_settled) = (&self.catalog.book, Duties::of(notice.on), false);
        let listens = |instance: &Instance| book[instance.effect].duties.has(duty);
        self.for_each_effect(notice.unit, notice.horizon, listens, |combat, index| {
            let instance = &combat.powers(notice.unit).effects[index];
            let (effect, serial) = (&book[instance.effect], instance.serial);

            for trigger in &effect.triggers {
                if trigger.on == notice.on && !is_settled {
                    is_settled = combat.try_trigger(trigger, (index, serial), &mut notice);
                }
            }
        });
        notice.event.amount
    }

    /// Says whether it has cancelled the event, or revived the unit, so that no further trigger is asked.
    fn try_trigger(&mut self, trigger: &Trigger, (index, serial): (usize, u64), notice: &mut Notice) -> bool {
        let unit = notice.unit;
        // An earlier trigger of the same effect may have moved it, or ended it.
        let powers = self.powers(unit);
        let has_stayed = powers.effects.get(index).is_some_and(|instance| instance.serial == serial);
        let Some(index) = has_stayed.then_some(index).or_else(|| powers.find(serial)) else { return false };
        let (Instance { source, stacks, .. }, event) = (powers.effects[index], notice.event);
        let mut frame = Frame { source, stacks, event, ..self.frame(unit, notice.other) };
        let Some(depth) = self.depth_after(notice.chain, unit, trigger) else { return false };
        if !self.passes_checks(trigger, index, &frame) || !self.spend(&trigger.deed) {
            return false;
        }
        if depth >= limits::DEPTH {
            self.outbox.fault(FaultKind::TooDeep, Some(&trigger.deed.place));
            return false;
        }
        self.work.links.push(Link { unit, trigger: trigger.id, before: notice.chain, depth: depth + 1 });
        frame.chain = Chain(self.work.links.len() as u32);
        let id = self.id(unit);
        self.outbox.emit(|| EventKind::Triggered { unit: id, amount: event.amount, cause: trigger.deed.cause });

        let on_end = trigger.spends.then(|| self.spend_stack(unit, index)).flatten();
        if let Some((on_end, own_frame)) = on_end {
            let waiting = self.catalog.book[on_end].actions.iter();
            self.work
                .reactions
                .extend(waiting.map(|&action| Reaction::Action(action, Frame { chain: frame.chain, ..own_frame })));
        }

        if !trigger.on.can_adjust() {
            self.run_list(trigger.actions, &frame);
            return trigger.on == TriggerKind::Lethal && !self.can_be_revived(unit);
        }
        for &action in &self.catalog.book[trigger.actions].actions {
            if self.catalog.book[action].is_immediate {
                self.run(action, &frame);
                frame.event.amount = self.work.adjusted.take().unwrap_or(frame.event.amount);
            } else if self.spend(&trigger.deed) {
                self.work.reactions.push(Reaction::Action(action, frame));
            }
        }
        notice.event.amount = frame.event.amount;
        notice.event.amount == Amount::ZERO && event.amount != Amount::ZERO
    }

    /// Gives what is to run if that has ended the effect. What an aura holds, or gear, is never spent.
    fn spend_stack(&mut self, unit: Slot, index: usize) -> Option<(ListId, Frame)> {
        let (book, powers) = (&self.catalog.book, self.powers_mut(unit));
        let instance = &mut powers.effects[index];
        if instance.is_held || book[instance.effect].is_innate {
            return None;
        }
        if instance.stacks == 1 {
            return Some(self.detach(unit, index, Ending::Spent));
        }
        instance.stacks -= 1;
        powers.status.is_dirty = true;
        None
    }

    /// The length of a chain, unless it has already passed through this trigger of this unit.
    fn depth_after(&self, chain: Chain, unit: Slot, trigger: &Trigger) -> Option<u32> {
        let link = |Chain(number): Chain| self.work.links.get((number as usize).wrapping_sub(1));
        let mut links = core::iter::successors(link(chain), |last| link(last.before));
        let has_passed = links.any(|link| link.unit == unit && link.trigger == trigger.id);
        (!has_passed).then(|| link(chain).map_or(0, |last| last.depth))
    }

    /// `if`, `chance`, `every`, `cooldown` and `limit`, in that order.
    fn passes_checks(&mut self, trigger: &Trigger, index: usize, frame: &Frame) -> bool {
        let (unit, time) = (frame.own, i64::from(self.time()));
        if !self.holds(&trigger.condition, frame) || !self.is_lucky(&trigger.chance, frame) {
            return false;
        }
        if let Some((every, cell)) = &trigger.every {
            let every = i64::from(self.value(every, frame).as_count());
            let seen = self.powers_mut(unit).cell(index, *cell);
            *seen = if *seen + 1 < every { *seen + 1 } else { 0 };
            if *seen != 0 {
                return false;
            }
        }
        if trigger.cooldown.as_ref().is_some_and(|(_, cell)| time < *self.powers_mut(unit).cell(index, *cell)) {
            return false;
        }
        if let Some((limit, cell)) = &trigger.limit {
            let limit = i64::from(self.value(limit, frame).as_count());
            let runs = self.powers_mut(unit).cell(index, *cell);
            if *runs >= limit {
                return false;
            }
            *runs += 1;
        }
        if let Some((cooldown, cell)) = &trigger.cooldown {
            let ticks = self.signed_ticks(cooldown, frame).max(Amount::ZERO).whole_ticks();
            *self.powers_mut(unit).cell(index, *cell) = time + i64::from(ticks);
        }
        true
    }
}
