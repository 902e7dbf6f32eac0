//! Stats that do nothing, or not what they seem to.

use super::Linter;
use crate::diagnostic::quote;
use fracas_core::{Expression, Stat};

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
                if self.has(group, stat) && self.setting(group, needed).is_none() && self.is_fixed(needed) {
                    self.warn_of(group, self.span(group, stat), fault, "so this does nothing");
                }
            }
            let is_above = self.stat(group, Stat::StartMana) > self.stat(group, Stat::MaxMana);
            if is_above
                && self.has(group, Stat::MaxMana)
                && self.is_fixed(Stat::MaxMana)
                && self.is_fixed(Stat::StartMana)
            {
                let span = self.span(group, Stat::StartMana);
                self.warn_of(group, span, "has more start_mana than max_mana", "it starts with max_mana");
            }
            if self.has(group, Stat::AttackDamage)
                && !self.has(group, Stat::AttackSpeed)
                && self.is_fixed(Stat::AttackSpeed)
            {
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
            if Stat::named(name).is_some() || Expression::PROPERTIES.contains(&name.as_str()) {
                let message = format!("the declared stat {} hides the built-in one", quote(name));
                let hint = "units and formulas now mean this stat, which the battle itself ignores";
                self.report.add_hinted(*span, message, hint);
            }
        }
        for (name, span) in
            self.outline.counters.iter().filter(|(name, _)| Expression::PROPERTIES.contains(&name.as_str()))
        {
            let message = format!("the counter {} hides a unit's own {name}", quote(name));
            self.report.add_hinted(*span, message, "formulas and costs now mean this counter");
        }
    }

    pub(super) fn idle_max_stacks(&mut self) {
        for &span in &self.outline.idle_max_stacks {
            let hint = "add stacking = \"stack\" or \"independent\"";
            self.report.add_hinted(span, "this effect never stacks, so max_stacks does nothing", hint);
        }
    }
}
