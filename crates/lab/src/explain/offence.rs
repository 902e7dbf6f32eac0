//! Damage per second.

use super::{chance, enemies, float, stat};
use fracas_core::{Amount, DamageTypeId, HitSteps, KindId, Preview, TeamId, Unit, UnitId, limits};
use std::collections::BTreeSet;

/// What a unit's attacks deal on average while it never stops attacking. Abilities and triggers are left out.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Offence {
    /// `attack_damage`.
    pub damage: Amount,
    /// The type of that damage.
    pub damage_type: DamageTypeId,
    /// The whole hits of one attack.
    pub hits: u32,
    /// In seconds.
    pub attack_interval: Amount,
    /// The stat.
    pub attack_speed: Amount,
    /// `attack_speed` ÷ `attack_interval`, and at most 16 a tick.
    pub attacks_per_second: f64,
    /// From 0 to 1.
    pub crit_chance: Amount,
    /// The stat.
    pub crit_multiplier: Amount,
    /// 1 + `crit_chance` × (`crit_multiplier` − 1).
    pub expected_crit: f64,
    /// The stat.
    pub outgoing_damage: Amount,
    /// `damage` × `hits` × `attacks_per_second` × `expected_crit` × `outgoing_damage`.
    pub per_second: f64,
}

/// What those attacks deal to one kind of enemy.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Opponent {
    /// The enemy's kind.
    pub kind: KindId,
    /// Its team.
    pub team: TeamId,
    /// The first such enemy; `None` if none is on the field, and a plain one of the kind stood in.
    pub enemy: Option<UnitId>,
    /// A hit that is not critical, as far as `after_incoming`.
    pub hit: HitSteps,
    /// What a critical hit deals, if there are any.
    pub critical_hit: Option<Amount>,
    /// The two, weighed by `crit_chance`.
    pub mean_hit: f64,
    /// The enemy's, from 0 to 1.
    pub dodge_chance: Amount,
    /// `mean_hit` × `hits` × `attacks_per_second` × (1 − `dodge_chance`).
    pub per_second: f64,
}

impl Offence {
    pub(super) fn of(unit: &Unit<'_>, tick_rate: u32) -> Self {
        let [damage, attack_interval, attack_speed, crit_multiplier, outgoing_damage] =
            ["attack_damage", "attack_interval", "attack_speed", "crit_multiplier", "outgoing_damage"]
                .map(|name| stat(unit, name));
        let hits = float(stat(unit, "attack_hits").min(Amount::whole(limits::ATTACK_HITS))) as u32;
        let most = limits::REPEATS_PER_TICK as f64 * f64::from(tick_rate);
        let attacks_per_second =
            if attack_speed == Amount::ZERO { 0.0 } else { (float(attack_speed) / float(attack_interval)).min(most) };
        let crit_chance = chance(unit, "crit_chance");
        let expected_crit = 1.0 + float(crit_chance) * (float(crit_multiplier) - 1.0);
        Self {
            damage,
            damage_type: unit.damage_type(),
            hits,
            attack_interval,
            attack_speed,
            attacks_per_second,
            crit_chance,
            crit_multiplier,
            expected_crit,
            outgoing_damage,
            per_second: float(damage) * f64::from(hits) * attacks_per_second * expected_crit * float(outgoing_damage),
        }
    }

    pub(super) fn against_enemies(&self, unit: &Unit<'_>, range: &mut Preview) -> Vec<Opponent> {
        let mut tried = BTreeSet::new();
        let likeness = |enemy: &Unit<'_>| enemy.stats().map(|(_, value)| value).collect::<Vec<_>>();
        let unlike = enemies(unit, range).filter(|enemy| tried.insert((enemy.team(), enemy.kind(), likeness(enemy))));
        let unlike: Vec<_> = unlike.map(|enemy| enemy.id()).collect();

        let mut shown = BTreeSet::new();
        let mut opponents: Vec<_> =
            unlike.into_iter().filter_map(|enemy| self.against(unit.id(), enemy, range)).collect();
        opponents.retain(|row| shown.insert((row.team, row.kind, row.per_second.to_bits())));
        opponents.sort_by_key(|row| (row.team, row.kind));
        opponents
    }

    /// The stand-in is the last to have entered, if there was room for it.
    pub(super) fn against_stand_in(&self, unit: &Unit<'_>, kind: &str, range: &mut Preview) -> Option<Opponent> {
        let stand_in = enemies(unit, range).last().filter(|enemy| enemy.kind_name() == kind)?.id();
        Some(Opponent { enemy: None, ..self.against(unit.id(), stand_in, range)? })
    }

    /// A type's formula need not be linear, so a critical hit gets a trial of its own.
    fn against(&self, unit: UnitId, enemy: UnitId, range: &mut Preview) -> Option<Opponent> {
        // With no damage it does not attack, whatever a type's formula would make of 0.
        if self.damage == Amount::ZERO {
            return None;
        }
        let hit = range.trial_hit(unit, enemy, self.damage, self.damage_type)?;
        let critical = range.trial_hit(unit, enemy, self.damage * self.crit_multiplier, self.damage_type)?;
        let crit_chance = float(self.crit_chance);
        let mean_hit = (1.0 - crit_chance) * float(hit.after_incoming) + crit_chance * float(critical.after_incoming);
        let victim = range.unit(enemy)?;
        let dodge_chance = chance(&victim, "dodge_chance");
        Some(Opponent {
            kind: victim.kind(),
            team: victim.team(),
            enemy: Some(enemy),
            hit,
            critical_hit: (self.crit_chance > Amount::ZERO).then_some(critical.after_incoming),
            mean_hit,
            dodge_chance,
            per_second: mean_hit * f64::from(self.hits) * self.attacks_per_second * (1.0 - float(dodge_chance)),
        })
    }
}
