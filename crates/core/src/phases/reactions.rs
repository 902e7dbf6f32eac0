//! Reactions: lifesteal, thorns and triggers answer this tick's events, one by one. New events join the back.

use super::Field;
use crate::combat::{Combat, Damage, Provenance, Reaction};
use crate::content::Stat;
use crate::event::Cause;
use crate::number::Amount;
use crate::powers::{Chain, Marks};
use crate::state::Slot;

#[inline(always)]
pub(super) fn answer(field: &mut Field<'_>) {
    if !field.cache.work.reactions.is_empty() {
        answer_all(&mut field.combat());
    }
}

#[inline(never)]
fn answer_all(combat: &mut Combat<'_>) {
    let mut next = 0;
    while let Some(&reaction) = combat.work.reactions.get(next) {
        next += 1;
        match reaction {
            Reaction::Hit { attacker, victim, removed, chain } => {
                steal_and_prick(combat, attacker, victim, removed, chain)
            }
            Reaction::Notice(notice) => _ = combat.answer(notice),
            Reaction::Action(action, frame) => combat.run(action, &frame),
        }
    }
    combat.work.reactions.clear();
}

fn steal_and_prick(combat: &mut Combat<'_>, attacker: Slot, victim: Slot, removed: Amount, chain: Chain) {
    let stolen = combat.multiply(removed, combat.stat(attacker, Stat::Lifesteal));
    if stolen > Amount::ZERO {
        combat.heal(
            attacker,
            attacker,
            stolen,
            Provenance { chain, ..Provenance::of(Cause::Lifesteal, Marks::LIFESTEAL) },
        );
    }
    let amount = combat.multiply(removed, combat.stat(victim, Stat::Thorns));
    if amount > Amount::ZERO {
        // Only attacks are answered, so thorns never answers thorns.
        let (damage_type, from) =
            (combat.catalog.true_damage, Provenance { chain, ..Provenance::of(Cause::Thorns, Marks::THORNS) });
        combat.deal_damage(Damage { source: victim, target: attacker, amount, crit: None, damage_type, from });
    }
}
