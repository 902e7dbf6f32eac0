//! Stats and tags that do nothing, or not what they seem to.

use super::Linter;
use crate::diagnostic::quote;
use crate::formula::POOLS;
use fracas_core::Stat;
use std::collections::BTreeSet;

/// A stat, the one without which it does nothing, and the warning.
const DEPENDENT_STATS: [(Stat, Stat, &str); 5] = [
    (Stat::ShieldRegen, Stat::MaxShield, "has shield_regen but no max_shield"),
    (Stat::ShieldRegenDelay, Stat::ShieldRegen, "has shield_regen_delay but no shield_regen"),
    (Stat::StartMana, Stat::MaxMana, "has start_mana but no max_mana"),
    (Stat::ManaRegen, Stat::MaxMana, "has mana_regen but no max_mana"),
    (Stat::ManaPerAttack, Stat::MaxMana, "has mana_per_attack but no max_mana"),
];

impl Linter<'_> {
    pub(super) fn idle_stats(&mut self) {
        for group in &self.outline.groups {
            for (stat, needed, fault) in DEPENDENT_STATS {
                // A variant that sets the needed stat to 0 turns the other off on purpose.
                if self.has(group, stat) && self.setting(group, needed).is_none() {
                    self.warn_of(group, self.span(group, stat), fault, "so this does nothing");
                }
            }
            if self.has(group, Stat::MaxMana) && self.stat(group, Stat::StartMana) > self.stat(group, Stat::MaxMana) {
                let span = self.span(group, Stat::StartMana);
                self.warn_of(group, span, "has more start_mana than max_mana", "it starts with max_mana");
            }
            if self.has(group, Stat::AttackDamage) && !self.has(group, Stat::AttackSpeed) {
                let span = self.span(group, Stat::AttackSpeed);
                self.warn_of(
                    group,
                    span,
                    "never attacks twice: its attack_speed is 0",
                    "it is a factor: 1 changes nothing",
                );
            }
        }
    }

    pub(super) fn hidden_stats(&mut self) {
        for (name, span) in &self.outline.declared_stats {
            if Stat::named(name).is_some() || POOLS.contains(&name.as_str()) {
                let message = format!("the declared stat {} hides the built-in one", quote(name));
                let hint = "units and formulas now mean this stat, which the battle itself ignores";
                self.report.add_hinted(*span, message, hint);
            }
        }
    }

    pub(super) fn unknown_tags(&mut self) {
        if self.outline.asked_tags.is_empty() || self.outline.kinds.is_empty() {
            return;
        }
        let tags: BTreeSet<_> =
            self.outline.kinds.values().flat_map(|kind| kind.tags.iter().map(String::as_str)).collect();
        for (tag, span) in self.outline.asked_tags.iter().filter(|(tag, _)| !tags.contains(tag.as_str())) {
            let hint = self.report.suggest(tag, tags.iter().copied());
            self.report.add_with(Some(*span), format!("no unit has the tag {}, so this is always 0", quote(tag)), hint);
        }
    }
}
