//! Items and talents that were given or taken change hands between ticks, as stats do.

use super::equip::ready_ability;
use crate::book::{Duties, ListId};
use crate::combat::Combat;
use crate::content::Stat;
use crate::event::{Ending, EventKind};
use crate::powers::{Dose, Frame};
use crate::state::{Gift, Readiness, Slot};
use alloc::vec::Vec;

/// `hooks` gets the `on_apply` and `on_end` that are to run once the stats are worked out.
pub(super) fn hand_over(combat: &mut Combat<'_>, hooks: &mut Vec<(ListId, Frame)>) {
    combat.for_each_with(Duties::GIFTS, |combat, unit| {
        for index in 0..combat.powers(unit).gifts.len() {
            match combat.powers(unit).gifts[index] {
                Gift { gear, is_taken: false } => give(combat, unit, gear, hooks),
                Gift { gear, is_taken: true } => take(combat, unit, gear, hooks),
            }
        }
        let powers = combat.powers_mut(unit);
        powers.gifts.clear();
        powers.status.is_dirty = true;
    });
}

fn give(combat: &mut Combat<'_>, unit: Slot, index: u32, hooks: &mut Vec<(ListId, Frame)>) {
    let (gear, first, id) =
        (&combat.catalog.book.gear[index as usize], combat.powers(unit).effects.len(), combat.id(unit));
    for &effect in gear.innate.iter().chain(&gear.effects) {
        combat.add_passive(Dose { gear: Some(index), ..Dose::new(effect, unit, unit, gear.cause) }, true);
    }
    if combat.powers(unit).effects.len() == first {
        return;
    }
    combat.outbox.emit(|| EventKind::Given { unit: id, gear: gear.origin() });
    for copy in first..combat.powers(unit).effects.len() {
        combat.evaluate_modifiers(unit, copy, |is_live| !is_live);
        hooks.push(combat.announce(unit, copy));
    }
    for &ability in &gear.abilities {
        let abilities = &mut combat.powers_mut(unit).abilities;
        abilities.push(Readiness { ability, gear: Some(index), charges: 0, most: 0, left: 0 });
        let last = abilities.len() - 1;
        ready_ability(combat, unit, last);
        // This tick's Abilities phase will count a tick that has not passed.
        let speed = combat.stat(unit, Stat::CooldownSpeed).millionths();
        let left = &mut combat.powers_mut(unit).abilities[last].left;
        *left += if *left > 0 { speed } else { 0 };
    }
}

/// One copy, the newest, with what is left of its passives and its abilities.
fn take(combat: &mut Combat<'_>, unit: Slot, index: u32, hooks: &mut Vec<(ListId, Frame)>) {
    let (gear, id) = (&combat.catalog.book.gear[index as usize], combat.id(unit));
    let newest = |combat: &Combat<'_>, effect| {
        combat.powers(unit).effects.iter().rposition(|copy| copy.effect == effect && copy.gear == Some(index))
    };
    if gear.innate.and_then(|innate| newest(combat, innate)).is_none() {
        return;
    }
    combat.outbox.emit(|| EventKind::Taken { unit: id, gear: gear.origin() });
    for &effect in gear.innate.iter().chain(&gear.effects) {
        if let Some(copy) = newest(combat, effect) {
            hooks.push(combat.detach(unit, copy, Ending::Lapsed));
        }
    }
    let abilities = &mut combat.powers_mut(unit).abilities;
    for &ability in &gear.abilities {
        if let Some(place) = abilities.iter().rposition(|own| own.ability == ability && own.gear == Some(index)) {
            abilities.remove(place);
        }
    }
}
