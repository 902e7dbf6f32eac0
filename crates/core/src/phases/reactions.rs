//! Reactions: lifesteal and thorns answer this tick's hits, one by one.

use super::Field;
use crate::combat::{CombatContext, Damage, Reaction};
use crate::content::Stat;
use crate::event::Cause;
use crate::number::Amount;

#[inline(always)]
pub(super) fn answer(field: &mut Field<'_>) {
    if !field.cache.wounds.reactions.is_empty() {
        answer_all(&mut field.combat());
    }
    // Regen has passed, so what thorns removed comes back from the next tick on.
    if core::mem::take(&mut field.cache.wounds.needs_regeneration) {
        field.cache.agenda.next_regeneration = 0;
    }
}

#[inline(never)]
fn answer_all(combat: &mut CombatContext<'_>) {
    let mut next = 0;
    while let Some(&Reaction { attacker, victim, removed }) = combat.wounds.reactions.get(next) {
        next += 1;
        let stolen = combat.multiply(removed, combat.stat(attacker, Stat::Lifesteal));
        combat.heal(attacker, attacker, stolen, Cause::Lifesteal);

        let amount = combat.multiply(removed, combat.stat(victim, Stat::Thorns));
        if amount > Amount::ZERO {
            // Only attacks are answered, so thorns never answers thorns.
            let (damage_type, cause) = (combat.catalog.true_damage, Cause::Thorns);
            combat.deal_damage(Damage {
                source: victim,
                target: attacker,
                amount,
                damage_type,
                cause,
                is_critical: false,
            });
        }
    }
    combat.wounds.reactions.clear();
}
