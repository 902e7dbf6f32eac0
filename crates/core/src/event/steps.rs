//! The explanation of a hit.

use crate::number::Amount;

/// A hit's way from its raw amount to health, step by step. See [`Battle::explain_hits`](crate::Battle::explain_hits).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct HitSteps {
    /// The attack's damage, or the action's amount.
    pub base: Amount,
    /// If it was critical.
    pub crit_multiplier: Option<Amount>,
    /// `base`, times that.
    pub after_crit: Amount,
    /// The dealer's stat.
    pub outgoing_damage: Amount,
    /// `after_crit`, times that.
    pub after_outgoing: Amount,
    /// As the dealer's `dealing` triggers left it. This is `event.raw`.
    pub after_dealing: Amount,
    /// The armor or the resistance, if a built-in damage type went by one.
    pub defence: Option<Amount>,
    /// What the damage type made of it.
    pub after_type: Amount,
    /// The victim's stat.
    pub incoming_damage: Amount,
    /// `after_type`, times that, and at least 0.
    pub after_incoming: Amount,
    /// Whether the victim takes no damage.
    pub is_invulnerable: bool,
    /// As invulnerability, or else the victim's `taking` triggers, left it.
    pub after_taking: Amount,
    /// What temporary shields took of that.
    pub by_temporary_shields: Amount,
    /// What the victim's own shield took.
    pub by_own_shield: Amount,
    /// What health took. The rest was more than the victim had.
    pub by_health: Amount,
    /// The victim's health afterward.
    pub health_left: Amount,
}

impl HitSteps {
    /// Those of a hit that nothing changes before the shields.
    pub(crate) fn exact(base: Amount, is_invulnerable: bool) -> Self {
        Self {
            base,
            after_crit: base,
            outgoing_damage: Amount::ONE,
            after_outgoing: base,
            after_dealing: base,
            after_type: base,
            incoming_damage: Amount::ONE,
            after_incoming: base,
            is_invulnerable,
            after_taking: if is_invulnerable { Amount::ZERO } else { base },
            ..Self::default()
        }
    }
}
