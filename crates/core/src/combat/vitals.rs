//! The part of a unit that fighting changes: health, shield, mana, timers and its tally.

use super::attack_timer::AttackTimer;
use crate::content::{Stat, Stats};
use crate::ids::UnitId;
use crate::number::{Amount, Calculator, Tick};
use crate::state::NEVER;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Vitals {
    pub(super) health: Amount,
    pub(super) shield: Amount,
    pub(super) mana: Amount,
    pub(super) dealt: Amount,
    pub(super) taken: Amount,
    pub(super) healed: Amount,
    pub(crate) attack_timer: AttackTimer,
    /// The time from which the shield regenerates.
    pub(super) shield_returns_at: u32,
    kills: u32,
    /// Who took its health to 0.
    pub(super) killer: Option<UnitId>,
    /// Meaningful only once `is_buried`.
    died_at: Tick,
    is_buried: bool,
    /// The remainders of regenerating health, shield and mana.
    carries: [u8; 3],
}

/// All that [`Vitals`] hold, in terms that do not depend on when they were last touched.
pub(crate) struct VitalsParts {
    pub(crate) health: Amount,
    pub(crate) shield: Amount,
    pub(crate) mana: Amount,
    pub(crate) dealt: Amount,
    pub(crate) taken: Amount,
    pub(crate) healed: Amount,
    pub(crate) kills: u32,
    pub(crate) death: Option<(Tick, Option<UnitId>)>,
    pub(crate) carries: [u8; 3],
    pub(crate) shield_wait: u32,
    pub(crate) attack_wait: i64,
}

impl Vitals {
    pub(crate) fn full(stats: Stats<'_>) -> Self {
        Self {
            health: stats[Stat::MaxHealth],
            shield: stats[Stat::MaxShield],
            mana: stats[Stat::StartMana].min(stats[Stat::MaxMana]),
            dealt: Amount::ZERO,
            taken: Amount::ZERO,
            healed: Amount::ZERO,
            attack_timer: AttackTimer::default(),
            shield_returns_at: 0,
            kills: 0,
            killer: None,
            died_at: Tick(0),
            is_buried: false,
            carries: [0; 3],
        }
    }

    #[inline(always)]
    pub(crate) fn parts(&self, time: u32, attack_speed: Amount) -> VitalsParts {
        let &Self {
            health,
            shield,
            mana,
            dealt,
            taken,
            healed,
            attack_timer,
            shield_returns_at,
            kills,
            killer,
            died_at,
            is_buried,
            carries,
        } = self;
        let death = is_buried.then_some((died_at, killer));
        let (shield_wait, attack_wait) =
            (shield_returns_at.saturating_sub(time), attack_timer.wait(time, attack_speed));
        VitalsParts { health, shield, mana, dealt, taken, healed, kills, death, carries, shield_wait, attack_wait }
    }

    /// The reverse of [`parts`](Self::parts).
    pub(crate) fn from_parts(parts: VitalsParts, time: u32) -> Self {
        let VitalsParts { health, shield, mana, dealt, taken, healed, kills, death, carries, shield_wait, attack_wait } =
            parts;
        let (attack_timer, shield_returns_at) = (AttackTimer::waiting(attack_wait, time), time + shield_wait);
        let mut vitals = Self {
            health,
            shield,
            mana,
            dealt,
            taken,
            healed,
            attack_timer,
            shield_returns_at,
            kills,
            killer: death.and_then(|(_, killer)| killer),
            died_at: Tick(0),
            is_buried: false,
            carries,
        };
        if let Some((tick, _)) = death {
            vitals.bury(tick);
        }
        vitals
    }

    #[inline(always)]
    pub(crate) fn health(&self) -> Amount {
        self.health
    }

    /// Without temporary shields.
    #[inline(always)]
    pub(crate) fn own_shield(&self) -> Amount {
        self.shield
    }

    #[inline(always)]
    pub(crate) fn mana(&self) -> Amount {
        self.mana
    }

    /// Follows a change of stats at the start of a tick. Gives the changes of health and shield.
    pub(crate) fn follow_stats(&mut self, old: Stats<'_>, new: Stats<'_>, time: u32, keeps_ratio: bool) -> [Amount; 2] {
        let follow = |value: Amount, most: Stat| (value + (new[most] - old[most]).max(Amount::ZERO)).min(new[most]);
        let (old_most, new_most) = (old[Stat::MaxHealth].millionths(), new[Stat::MaxHealth].millionths());
        let health = match self.health {
            Amount::ZERO => Amount::ZERO,
            // Rounding must not kill.
            health if keeps_ratio => {
                Calculator::default().scale(health, new_most, old_most).max(Amount::from_millionths(new_most.min(1)))
            }
            health => follow(health, Stat::MaxHealth),
        };
        let shield = follow(self.shield, Stat::MaxShield);
        let changes = [health - self.health, shield - self.shield];
        (self.health, self.shield, self.mana) = (health, shield, self.mana.min(new[Stat::MaxMana]));
        self.attack_timer.settle(time, old[Stat::AttackSpeed]);
        changes
    }

    #[inline(always)]
    pub(crate) fn gain_mana(&mut self, amount: Amount, stats: Stats<'_>) {
        self.mana = (self.mana + amount).min(stats[Stat::MaxMana]);
    }

    /// One tick's regeneration. Gives the next time at which there is more to do, unless the unit is hit.
    #[inline(always)]
    pub(crate) fn regenerate(&mut self, stats: Stats<'_>, time: u32, tick_rate: u32) -> u32 {
        if self.health == Amount::ZERO {
            return NEVER;
        }
        let refill = |value: &mut Amount, carry: &mut u8, rate: Stat, most: Stat, from: u32| {
            if stats[rate] == Amount::ZERO || (*value == stats[most] && *carry == 0) {
                return NEVER;
            }
            if time >= from {
                let (sum, tick_rate) = (stats[rate].millionths() + i64::from(*carry), i64::from(tick_rate));
                *value = (*value + Amount::from_millionths(sum / tick_rate)).min(stats[most]);
                *carry = if *value == stats[most] { 0 } else { (sum % tick_rate) as u8 };
            }
            from.max(time + 1)
        };
        let [health, shield, mana] = &mut self.carries;
        refill(&mut self.health, health, Stat::HealthRegen, Stat::MaxHealth, 0)
            .min(refill(&mut self.shield, shield, Stat::ShieldRegen, Stat::MaxShield, self.shield_returns_at))
            .min(refill(&mut self.mana, mana, Stat::ManaRegen, Stat::MaxMana, 0))
    }

    pub(crate) fn count_kill(&mut self) {
        self.kills += 1;
    }

    /// Notes the death and stops the timers, so that nothing of a dead unit depends on the time. Gives the killer.
    pub(crate) fn bury(&mut self, tick: Tick) -> Option<UnitId> {
        (self.is_buried, self.died_at) = (true, tick);
        (self.attack_timer, self.shield_returns_at) = (AttackTimer::default(), 0);
        self.killer
    }
}
