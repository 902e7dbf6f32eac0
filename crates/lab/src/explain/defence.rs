//! Effective health.

use super::{chance, enemies, float, stat};
use fracas_core::{Amount, DamageTypeId, Preview, Unit, UnitId};

/// Armor takes the same share of any hit, and a large one shows that share to more digits.
const LARGE_HIT: Amount = Amount::whole(1_000_000);
/// For a formula with which no enemy attacks.
const USUAL_HIT: Amount = Amount::whole(100);

/// The damage of one type that it takes to kill a unit. Regeneration, healing and triggers are left out.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct EffectiveHealth {
    /// The type.
    pub damage_type: DamageTypeId,
    /// Its health and all its shields, as they are now.
    pub pool: Amount,
    /// The armor or the resistance, if a built-in type goes by one.
    pub defence: Option<Amount>,
    /// The hit that was tried. With a formula, another might give another share.
    pub trial: Amount,
    /// The share of that hit which the type lets through.
    pub share: f64,
    /// The stat.
    pub incoming_damage: Amount,
    /// `pool` ÷ `share` ÷ `incoming_damage`; `None` if nothing gets through.
    pub value: Option<f64>,
    /// From 0 to 1.
    pub dodge_chance: Amount,
    /// `value` ÷ (1 − `dodge_chance`); `None` if nothing gets through.
    pub against_attacks: Option<f64>,
}

struct Threat {
    dealer: UnitId,
    damage_type: DamageTypeId,
    amount: Amount,
}

impl EffectiveHealth {
    pub(super) fn of(unit: &Unit<'_>, range: &mut Preview) -> Vec<Self> {
        threats(unit, range).iter().filter_map(|threat| Self::against(threat, unit, range)).collect()
    }

    fn against(&Threat { dealer, damage_type, amount }: &Threat, unit: &Unit<'_>, range: &mut Preview) -> Option<Self> {
        let mut hit = range.trial_hit(dealer, unit.id(), amount, damage_type)?;
        if hit.defence.is_some() {
            hit = range.trial_hit(dealer, unit.id(), LARGE_HIT, damage_type)?;
        }
        let trial = Some(hit.after_dealing).filter(|&trial| trial > Amount::ZERO)?;
        let share = (float(hit.after_type) / float(trial)).max(0.0);
        let (pool, dodge_chance) = (unit.health() + unit.shield(), chance(unit, "dodge_chance"));
        let incoming_damage = stat(unit, "incoming_damage");
        let through = |share: f64| (share > 0.0).then(|| float(pool) / share);
        let value = through(share * float(incoming_damage));
        let against_attacks = through(share * float(incoming_damage) * (1.0 - float(dodge_chance)));
        let defence = hit.defence;
        Some(Self { damage_type, pool, defence, trial, share, incoming_damage, value, dodge_chance, against_attacks })
    }
}

/// One for each type. A formula may read its dealer, so that is an enemy who attacks with the type if there is one.
fn threats(unit: &Unit<'_>, range: &Preview) -> Vec<Threat> {
    let dealers: Vec<_> = enemies(unit, range).filter(|enemy| stat(enemy, "outgoing_damage") > Amount::ZERO).collect();
    let attackers = || dealers.iter().filter(|enemy| stat(enemy, "attack_damage") > Amount::ZERO);
    let mut types: Vec<_> = ["physical", "magic"].iter().filter_map(|name| range.content().damage_type(name)).collect();
    for damage_type in attackers().map(Unit::damage_type) {
        if !types.contains(&damage_type) {
            types.push(damage_type);
        }
    }
    let threat = |damage_type| match attackers().find(|enemy| enemy.damage_type() == damage_type) {
        Some(enemy) => Threat { dealer: enemy.id(), damage_type, amount: stat(enemy, "attack_damage") },
        None => Threat { dealer: dealers.first().unwrap_or(unit).id(), damage_type, amount: USUAL_HIT },
    };
    types.into_iter().map(threat).collect()
}
