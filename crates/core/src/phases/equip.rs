//! Giving units that have just been built their items, talents, passives and abilities.

use super::Field;
use crate::book::{Duties, Outfit};
use crate::combat::{Combat, LastBlow, Vitals};
use crate::define::{Side, TriggerKind};
use crate::event::Cause;
use crate::ids::UnitId;
use crate::number::Amount;
use crate::powers::{Chain, Dose, Happening, Marks};
use crate::state::{Readiness, Slot};

impl Field<'_> {
    /// Readies the opening line-up, before tick 0.
    #[inline]
    pub(crate) fn muster(&mut self) {
        let outfits = &self.content.opening.outfits;
        if self.content.starts_with_powers() {
            self.outbox.open(self.state.progress.tick);
            self.cache.work.actions = 0;
            self.state.enable_powers();
            if !outfits.is_empty() {
                equip(self, 0, |id| &outfits[outfits.partition_point(|(ids, _)| ids.end <= id.0)].1);
            }
            self.outbox.forget_last_ticks();
        }
    }
}

/// The living with an id from `first` on, in battle order.
fn for_each_newcomer(field: &mut Field<'_>, first: u32, mut visit: impl FnMut(&mut Field<'_>, Slot)) {
    for slot in 0..field.state.units.records.bodies.len() {
        if field.state.units.records.bodies.badges[slot].id.0 >= first {
            visit(field, Slot(slot as u32));
        }
    }
}

/// All go through each stage together, so that what a formula reads of another does not depend on who came first.
pub(super) fn equip<'a>(field: &mut Field<'_>, first: u32, outfit: impl Fn(UnitId) -> &'a Outfit) {
    for_each_newcomer(field, first, |field, unit| {
        let mut combat = field.combat();
        combat.powers_mut(unit).status.entered_at = combat.time();
        let placed = outfit(combat.id(unit));
        dress(&mut combat, unit, placed);
    });
    for_each_newcomer(field, first, fill);
    for_each_newcomer(field, first, |field, unit| {
        let mut combat = field.combat();
        (0..combat.powers(unit).effects.len()).for_each(|index| combat.evaluate_modifiers(unit, index, |_| true));
    });
    for_each_newcomer(field, first, fill);
    for_each_newcomer(field, first, |field, unit| {
        let mut combat = field.combat();
        (0..combat.powers(unit).abilities.len()).for_each(|index| ready_ability(&mut combat, unit, index));
    });
}

fn dress(combat: &mut Combat<'_>, unit: Slot, placed: &Outfit) {
    let (book, kind) = (&combat.catalog.book, &combat.catalog.kinds[combat.sheet(unit).kind as usize]);
    let worn = [&kind.outfit.items, &placed.items, &kind.outfit.talents, &placed.talents];
    let worn = worn.into_iter().flatten().map(|&index| (Some(index), &book.gear[index as usize]));
    let status = &mut combat.powers_mut(unit).status;
    (status.player, status.has_stand_in) = (placed.player, placed.has_stand_in);
    status.duties.add_if(Duties::OBEYS, placed.player.is_some());
    let mut add = |effect, cause, gear, is_separate| {
        combat.add_passive(Dose { gear, ..Dose::new(effect, unit, unit, cause) }, is_separate)
    };

    kind.gear.innate.into_iter().for_each(|effect| add(effect, kind.gear.cause, None, true));
    for (index, gear) in worn.clone() {
        gear.innate.iter().chain(&gear.effects).for_each(|&effect| add(effect, gear.cause, index, true));
    }
    kind.gear.effects.iter().for_each(|&effect| add(effect, kind.gear.cause, None, false));
    placed.effects.iter().for_each(|&effect| add(effect, Cause::Placement, None, false));

    let all = || [(None, &kind.gear)].into_iter().chain(worn.clone());
    for &(of_trait, effect, cause) in &book.teams[combat.team(unit).index()].0 {
        if of_trait.is_none_or(|wanted| all().any(|(_, gear)| gear.traits.contains(&wanted))) {
            combat.add_passive(Dose::new(effect, unit, unit, cause), false);
        }
    }
    for (index, gear) in all() {
        let ready = |&ability| Readiness { ability, gear: index, charges: 0, most: 0, left: 0 };
        combat.powers_mut(unit).abilities.extend(gear.abilities.iter().map(ready));
    }
}

/// Works out its stats, and gives it full health and shield.
fn fill(field: &mut Field<'_>, unit: Slot) {
    if field.state.units.records.powers[unit.index()].status.is_dirty {
        super::stats::build(field, unit);
        let records = &mut field.state.units.records;
        records.vitals[unit.index()] = Vitals::full(records.sheets.stats(records.bodies.badges[unit.index()].sheet));
    }
}

pub(super) fn ready_ability(combat: &mut Combat<'_>, unit: Slot, index: usize) {
    let (ability, frame) =
        (&combat.catalog.book[combat.powers(unit).abilities[index].ability], combat.frame(unit, unit));
    let (most, left) =
        (combat.count_or(&ability.charges, 1, &frame), combat.ticks(&ability.first_cooldown, &frame).millionths());
    let powers = combat.powers_mut(unit);
    powers.abilities[index] =
        Readiness { charges: if left > 0 { 0 } else { most }, most, left, ..powers.abilities[index] };
    powers.status.mana_wanted = Amount::ZERO;
}

/// In their first tick, their passives count as applied, and triggers hear of them.
pub(super) fn greet(field: &mut Field<'_>, first: u32, horizon: u64) {
    for_each_newcomer(field, first, |field, unit| {
        let (mut combat, chain) = (field.combat(), Chain::default());
        if combat.vitals(unit).health() == Amount::ZERO
            && !combat.work.last_blows.iter().any(|blow| blow.victim == unit)
        {
            combat.work.last_blows.push(LastBlow::without_killer(unit, Marks::default()));
        }
        combat.notify(TriggerKind::Spawn, unit, unit, Happening::default(), chain);
        combat.notify_side(TriggerKind::AllySpawn, Side::Ally, unit, Happening::default(), chain);
        combat.for_each_effect(
            unit,
            horizon,
            |_| true,
            |combat, index| {
                let (on_apply, frame) = combat.announce(unit, index);
                combat.run_list(on_apply, &frame);
            },
        );
    });
}
