//! What a damage type makes of an amount.

use super::CombatContext;
use crate::content::{Mitigation, Stat};
use crate::formula::{Facts, UnitFacts};
use crate::ids::DamageTypeId;
use crate::number::{Amount, Calculator};
use crate::state::{Records, Slot};

impl CombatContext<'_> {
    #[inline(always)]
    pub(super) fn mitigate(
        &mut self,
        amount: Amount,
        damage_type: DamageTypeId,
        [source, target]: [Slot; 2],
        calculator: &mut Calculator,
    ) -> Amount {
        let records = &self.state.units.records;
        let defence = |stat| records.sheets.stats(records.bodies.badges[target.index()].sheet)[stat];
        match &self.catalog.damage_types[damage_type.0 as usize].mitigation {
            Mitigation::None => amount,
            Mitigation::Armor => through_armor(amount, defence(Stat::Armor), self.catalog.armor_k, calculator),
            Mitigation::Resistance => {
                through_armor(amount, defence(Stat::Resistance), self.catalog.armor_k, calculator)
            }
            Mitigation::Formula { formula, place } => {
                let (progress, mut own) = (&mut self.state.progress, Calculator::default());
                let facts = Facts {
                    amount,
                    source: facts_of(records, source),
                    target: facts_of(records, target),
                    ticks_fought: progress.time,
                    tick_rate: self.catalog.tick_rate,
                };
                let result = formula.evaluate(&facts, &mut progress.generator, &mut own);
                if let Some(fault) = own.fault {
                    self.outbox.fault(fault, Some(place));
                }
                result
            }
        }
    }
}

/// `amount × K / (K + armor)`, or for negative armor `amount × (2 − K / (K − armor))`, rounded once.
#[inline(always)]
fn through_armor(amount: Amount, armor: Amount, k: Amount, calculator: &mut Calculator) -> Amount {
    let (armor, k) = (armor.millionths(), k.millionths());
    match armor {
        0 => amount,
        1.. => calculator.scale(amount, k, k + armor),
        _ => calculator.scale(amount, k - 2 * armor, k - armor),
    }
}

fn facts_of(records: &Records, slot: Slot) -> UnitFacts<'_> {
    let (badge, vitals) = (&records.bodies.badges[slot.index()], &records.vitals[slot.index()]);
    UnitFacts {
        kind: records.sheets[badge.sheet].kind,
        stats: records.sheets.values(badge.sheet),
        health: vitals.health,
        shield: vitals.shield,
        mana: vitals.mana,
        position: records.bodies.at(slot.index()).position(),
    }
}
