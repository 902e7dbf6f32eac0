//! A hit's way from its raw amount to health.

use crate::text::{Object, OrNull, defence_words};
use fracas::{Amount, HitSteps};

/// `20, crit ×2 → 40, armor 100 → 20; shield -5, health -15 → 85`. Steps that changed nothing are left out.
pub fn words(steps: &HitSteps, damage_type: &str) -> String {
    let mut text = way_to_the_shields(steps, damage_type);
    let removed = steps.by_temporary_shields + steps.by_own_shield + steps.by_health;
    let parts = [
        (steps.by_temporary_shields, format!("temporary shield -{}", steps.by_temporary_shields)),
        (steps.by_own_shield, format!("shield -{}", steps.by_own_shield)),
        (steps.by_health, format!("health -{} → {}", steps.by_health, steps.health_left)),
        (steps.after_taking - removed, format!("overkill {}", steps.after_taking - removed)),
    ];
    let parts: Vec<_> = parts.into_iter().filter(|(part, _)| *part > Amount::ZERO).map(|(_, words)| words).collect();
    if !parts.is_empty() {
        text += &format!("; {}", parts.join(", "));
    }
    text
}

fn way_to_the_shields(steps: &HitSteps, damage_type: &str) -> String {
    let stages = [
        (format!("crit ×{}", steps.crit_multiplier.unwrap_or(Amount::ONE)), steps.after_crit),
        (format!("outgoing_damage ×{}", steps.outgoing_damage), steps.after_outgoing),
        ("dealing triggers".into(), steps.after_dealing),
        (defence_words(steps.defence, damage_type), steps.after_type.max(Amount::ZERO)),
        (format!("incoming_damage ×{}", steps.incoming_damage), steps.after_incoming),
        (if steps.is_invulnerable { "invulnerable" } else { "taking triggers" }.into(), steps.after_taking),
    ];
    let (mut text, mut amount) = (format!("{} {damage_type}", steps.base), steps.base);
    for (stage, after) in stages {
        if after != amount {
            text += &format!(", {stage} → {after}");
            amount = after;
        }
    }
    text
}

pub fn object(steps: &HitSteps) -> Object {
    Object::default()
        .with("base", steps.base)
        .with("crit_multiplier", OrNull(steps.crit_multiplier))
        .with("after_crit", steps.after_crit)
        .with("outgoing_damage", steps.outgoing_damage)
        .with("after_outgoing", steps.after_outgoing)
        .with("after_dealing", steps.after_dealing)
        .with("defence", OrNull(steps.defence))
        .with("after_type", steps.after_type)
        .with("incoming_damage", steps.incoming_damage)
        .with("after_incoming", steps.after_incoming)
        .with("invulnerable", steps.is_invulnerable)
        .with("after_taking", steps.after_taking)
        .with("by_temporary_shields", steps.by_temporary_shields)
        .with("by_own_shield", steps.by_own_shield)
        .with("by_health", steps.by_health)
        .with("health_left", steps.health_left)
}
