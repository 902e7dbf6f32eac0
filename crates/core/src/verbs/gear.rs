//! `give`, `take` and `offer`: items and talents during a battle.

use super::Compile;
use crate::book::{Compiler, Deed, Duties, Performer};
use crate::combat::Combat;
use crate::content::limits;
use crate::define::Value;
use crate::event::{EventKind, FaultKind};
use crate::state::{Choice, Gift, Slot};
use alloc::{boxed::Box, string::String, vec::Vec};

/// `give` or `take`.
#[derive(Clone, Debug)]
pub struct Give {
    /// An item, or else a talent.
    pub gear: String,
    /// Whether it is `take`.
    pub is_taken: bool,
}

/// `offer`.
#[derive(Clone, Debug)]
pub struct Offer {
    /// Items, or else talents. One that is listed twice is twice as likely.
    pub pool: Vec<String>,
    /// How many different ones are drawn. `None` for 3.
    pub count: Option<Value>,
    /// Those of which the unit has so many copies are left out.
    pub max_copies: Option<Value>,
}

impl Compile for Give {
    fn compile(&self, compiler: &mut Compiler<'_>, deed: Deed) -> Performer {
        let gift = Gift {
            gear: compiler.find_gear(if self.is_taken { "take" } else { "give" }, &self.gear),
            is_taken: self.is_taken,
        };
        Box::new(move |combat, frame, _| {
            if !combat.promise(frame.target, gift) {
                combat.outbox.fault(FaultKind::TooManyEffects, Some(&deed.place));
            }
        })
    }
}

impl Compile for Offer {
    fn compile(&self, compiler: &mut Compiler<'_>, deed: Deed) -> Performer {
        let pool: Vec<_> = self.pool.iter().map(|name| compiler.find_gear("offer", name)).collect();
        let [count, max_copies] = [("count", &self.count), ("max_copies", &self.max_copies)]
            .map(|(key, value)| compiler.optional(key, value));
        Box::new(move |combat, frame, _| {
            let (unit, first) = (frame.target, combat.state.story.offers.len());
            if !combat.is_alive(unit) || !combat.can_keep(first, &deed) {
                return;
            }
            let (count, max_copies) =
                (combat.count_or(&count, 3, frame), combat.count_or(&max_copies, u32::MAX, frame));
            let mut left: Vec<_> =
                pool.iter().copied().filter(|&gear| combat.copies_of(unit, gear) < max_copies).collect();
            while !left.is_empty() && combat.state.story.offers.len() - first < count as usize {
                let is_sure = left.iter().all(|&gear| gear == left[0]);
                let gear =
                    left[if is_sure { 0 } else { combat.state.progress.generator.below(left.len() as u32) as usize }];
                left.retain(|&other| other != gear);
                let offers = &mut combat.state.story.offers;
                offers.push(Choice { unit, gear, max_copies, is_first: offers.len() == first });
            }
            let Some(&Choice { gear, .. }) = combat.state.story.offers.get(first) else { return };
            match combat.powers(unit).status.player.filter(|_| combat.input_of(unit).is_some()) {
                Some(player) => {
                    let unit = combat.id(unit);
                    combat.outbox.emit(|| EventKind::Offered { unit, player });
                }
                // Nobody is there to ask, and the first is as good as a random one.
                None => {
                    combat.state.story.offers.truncate(first);
                    combat.promise(unit, Gift { gear, is_taken: false });
                }
            }
        })
    }
}

impl Combat<'_> {
    /// Gives or takes at the start of the next tick. False if too much waits already.
    pub(crate) fn promise(&mut self, unit: Slot, gift: Gift) -> bool {
        let has_room = self.powers(unit).gifts.len() < limits::EFFECTS;
        if has_room && self.is_alive(unit) {
            self.powers_mut(unit).gifts.push(gift);
            self.add_duties(unit, Duties::GIFTS);
        }
        has_room
    }

    /// As they will be once what is promised has changed hands.
    pub(crate) fn copies_of(&self, unit: Slot, gear: u32) -> u32 {
        let innate = self.catalog.book.gear[gear as usize].innate;
        let held = self.powers(unit).effects.iter().filter(|copy| Some(copy.effect) == innate).count() as u32;
        let gifts = self.powers(unit).gifts.iter().filter(|gift| gift.gear == gear);
        gifts.fold(held, |copies, gift| if gift.is_taken { copies.saturating_sub(1) } else { copies + 1 })
    }
}
