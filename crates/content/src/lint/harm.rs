//! Units that can never hurt anyone.

use super::Linter;
use super::probe::Prober;
use crate::diagnostic::quote;
use crate::resolve::Group;
use fracas_core::{Amount, Stat};

/// Stats that show that a unit is meant to fight. One with none of them is a target or a wall.
const SIGNS_OF_A_FIGHTER: [Stat; 10] = [
    Stat::MoveSpeed,
    Stat::AttackInterval,
    Stat::AttackSpeed,
    Stat::AttackRange,
    Stat::AttackWindup,
    Stat::AttackHits,
    Stat::ProjectileSpeed,
    Stat::CritChance,
    Stat::CritMultiplier,
    Stat::Lifesteal,
];

impl Linter<'_> {
    pub(super) fn harm(&mut self) {
        if self.changes.are_in_play {
            let bare: Vec<_> = self.outline.groups.iter().filter(|group| self.can_only_attack(group)).collect();
            for group in bare {
                if !self.has(group, Stat::AttackDamage) {
                    self.unarmed(group);
                }
            }
            return;
        }
        let has_enemy = self.has_enemy(|_| true);
        let can_be_hit =
            |group: &Group| self.stat(group, Stat::DodgeChance) < Amount::ONE && self.has(group, Stat::IncomingDamage);
        let has_victim = self.has_enemy(can_be_hit);
        let mut prober = Prober::new(self.outline.groups.iter().filter(|group| can_be_hit(group)));
        let mut can_anyone_hurt = false;
        for group in &self.outline.groups {
            if !self.has(group, Stat::AttackDamage) {
                self.unarmed(group);
            } else if !self.has(group, Stat::AttackHits) {
                let span = self.span(group, Stat::AttackHits);
                self.warn_of(group, span, "can never hurt anyone: its attack_hits is 0", "the default is 1");
            } else if !self.has(group, Stat::OutgoingDamage) && self.needs_an_amount(group) {
                let span = self.span(group, Stat::OutgoingDamage);
                self.warn_of(
                    group,
                    span,
                    "can never hurt anyone: its outgoing_damage is 0",
                    "it is a factor: 1 changes nothing",
                );
            } else if has_victim[group.team] && prober.is_harmless(self, group) {
                let (span, damage_type) = (self.span(group, Stat::AttackDamage), &group.kind.damage_type);
                let place = &self.outline.definitions.damage_types[damage_type].place;
                let hint = format!("see the formula of {} at {place}", quote(damage_type));
                self.warn_of(group, span, "can never hurt anyone: its damage comes to 0 against every enemy", &hint);
            } else if has_victim[group.team] {
                can_anyone_hurt = true;
            } else if has_enemy[group.team] {
                let (span, hint) =
                    (self.span(group, Stat::AttackDamage), "each has dodge_chance 1 or incoming_damage 0");
                self.warn_of(group, span, "can never hurt anyone: no enemy can be hit", hint);
            }
        }
        let is_a_fight = !self.changes.has_objectives && !self.changes.has_players;
        if is_a_fight && !can_anyone_hurt && !has_enemy.is_empty() && has_enemy.iter().all(|&has_enemy| has_enemy) {
            let message = "nobody can hurt anybody, so the battle can only time out";
            self.report.add_hinted(
                self.outline.teams[0].1,
                message,
                "a unit needs attack_damage, and an enemy that it can hit",
            );
        }
    }

    /// A file's own formula may make damage out of nothing.
    pub(super) fn needs_an_amount(&self, group: &Group) -> bool {
        !self.outline.definitions.damage_types.contains_key(&group.kind.damage_type)
    }

    fn unarmed(&mut self, group: &Group) {
        let is_set = |stat| self.setting(group, stat).is_some_and(|(value, _)| value > Amount::ZERO);
        let is_deliberate = self.setting(group, Stat::AttackDamage).is_some() || self.has(group, Stat::Thorns);
        // A runner, a player's unit or a pickup has other reasons to walk.
        let may_just_walk = self.changes.has_objectives || self.changes.has_players || group.kind.is_minor;
        let mut signs = SIGNS_OF_A_FIGHTER.into_iter().filter(|&stat| stat != Stat::MoveSpeed || !may_just_walk);
        if signs.any(is_set) && !is_deliberate {
            let hint = "give it some, or write attack_damage = 0 if that is meant";
            self.warn_of(group, group.kind.span, "can never hurt anyone: it has no attack_damage", hint);
        }
    }
}
