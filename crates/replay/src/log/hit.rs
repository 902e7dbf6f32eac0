//! A hit's way from its raw amount to health.

use super::{cause_words, defence_words};
use fracas_core::{Amount, Battle, Cause, Content, Event, EventKind, HitSteps, TriggerKind};

/// A `dealing` or `taking` trigger that ran.
pub struct Adjustment {
    on: TriggerKind,
    name: String,
    found: Amount,
}

impl Adjustment {
    pub fn of(event: &Event, content: &Content) -> Option<Self> {
        let EventKind::Triggered { amount, cause: cause @ Cause::Definition(origin), .. } = event.kind else {
            return None;
        };
        let on =
            content.origin(origin).trigger().filter(|on| matches!(on, TriggerKind::Dealing | TriggerKind::Taking))?;
        Some(Self { on, name: cause_words(cause, content), found: amount })
    }

    /// Those of a hit, in order. They ran since the last hit, because nothing that they do at once deals damage.
    pub fn before(hit: &Event, battle: &Battle) -> Vec<Self> {
        let earlier = &battle.events()[..hit.index as usize];
        let first = earlier.iter().rposition(|event| matches!(event.kind, EventKind::Hit { .. })).unwrap_or(0);
        earlier[first..].iter().filter_map(|event| Self::of(event, battle.content())).collect()
    }
}

/// `20, crit ×2 → 40, armor 100 → 20; shield -5, health -15 → 85`. Steps that changed nothing are left out.
pub fn words(steps: &HitSteps, damage_type: &str, triggers: &[Adjustment]) -> String {
    let mut text = way_to_the_shields(steps, damage_type, triggers);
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

fn way_to_the_shields(steps: &HitSteps, damage_type: &str, triggers: &[Adjustment]) -> String {
    // A trigger is told even if it changed nothing, as it has no line of its own.
    let of = |on, last| {
        let own: Vec<_> = triggers.iter().filter(|trigger| trigger.on == on).collect();
        let results = own.iter().skip(1).map(|next| next.found).chain([last]);
        own.iter().zip(results).map(|(trigger, after)| (trigger.name.clone(), after, true)).collect::<Vec<_>>()
    };
    let mut stages = vec![
        (format!("crit ×{}", steps.crit_multiplier.unwrap_or(Amount::ONE)), steps.after_crit, false),
        (format!("outgoing_damage ×{}", steps.outgoing_damage), steps.after_outgoing, false),
    ];
    stages.extend(of(TriggerKind::Dealing, steps.after_dealing));
    stages.push((defence_words(steps.defence, damage_type), steps.after_type, false));
    stages.push((format!("incoming_damage ×{}", steps.incoming_damage), steps.after_incoming, false));
    stages.extend(steps.is_invulnerable.then(|| ("invulnerable".into(), steps.after_taking, false)));
    stages.extend(of(TriggerKind::Taking, steps.after_taking));

    let (mut text, mut amount) = (format!("{} {damage_type}", steps.base), steps.base);
    for (stage, after, is_trigger) in stages {
        if amount < Amount::ZERO && steps.after_incoming == Amount::ZERO {
            return text + ", which counts as 0";
        }
        if after != amount || is_trigger {
            text += &format!(", {stage} → {after}");
            amount = after;
        }
    }
    text
}
