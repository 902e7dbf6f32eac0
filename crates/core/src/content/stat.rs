//! The built-in stats: their names, defaults and legal values.

use super::limits;
use crate::number::{Amount, Quantity};
use alloc::{format, string::String};

/// Which values a stat may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Domain {
    /// Any number.
    Any,
    /// 0 or more.
    NotNegative,
    /// More than 0.
    Positive,
    /// From 0 to 1.
    Chance,
    /// A whole number from 0 to [`limits::ATTACK_HITS`].
    Count,
    /// A time from 0 to [`limits::SECONDS`].
    Time,
    /// A time from 1/16 tick to [`limits::SECONDS`].
    Interval,
}

impl Domain {
    /// Whether it takes seconds or ticks.
    pub fn is_time(self) -> bool {
        matches!(self, Self::Time | Self::Interval)
    }

    /// The value as a battle keeps it (a time is in ticks), or the rest of a sentence that starts with its name.
    pub fn check(self, value: Quantity, tick_rate: u32) -> Result<Amount, String> {
        let number = match value {
            _ if self.is_time() => value.in_ticks(tick_rate),
            Quantity::Number(number) => number,
            Quantity::Ticks(_) | Quantity::Fraction(..) => return Err("is a plain number, not a time".into()),
        };
        let longest = Quantity::from(limits::SECONDS).in_ticks(tick_rate);
        match self {
            Self::Any => Ok(number),
            Self::Positive if number <= Amount::ZERO => Err("must be more than 0".into()),
            Self::Chance if !(Amount::ZERO..=Amount::ONE).contains(&number) => {
                Err("must be from 0 to 1 (write 25% as 0.25)".into())
            }
            _ if number < Amount::ZERO => Err("cannot be negative".into()),
            Self::Count if number != number.floor() || number > Amount::whole(limits::ATTACK_HITS) => {
                Err(format!("must be a whole number from 0 to {}", limits::ATTACK_HITS))
            }
            Self::Time | Self::Interval if number > longest => {
                Err(format!("must be at most {} seconds", limits::SECONDS))
            }
            Self::Interval if number.millionths() * limits::REPEATS_PER_TICK < Amount::SCALE => {
                Err(format!("must be at least 1/{} of a tick", limits::REPEATS_PER_TICK))
            }
            _ => Ok(number),
        }
    }
}

macro_rules! stats {
    ($($variant:ident $name:literal $default:literal $domain:ident $meaning:literal;)*) => {
        /// A stat that every unit has.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum Stat {
            $(#[doc = $meaning] $variant,)*
        }

        impl Stat {
            /// Every built-in stat.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// Its key in a file.
            pub fn name(self) -> &'static str {
                match self { $(Self::$variant => $name,)* }
            }

            /// Its value when a file gives none. A time is in seconds.
            pub fn default_value(self) -> Amount {
                let tenths: i64 = match self { $(Self::$variant => $default,)* };
                Amount::from_millionths(tenths * Amount::SCALE / 10)
            }

            /// Its legal values.
            pub fn domain(self) -> Domain {
                match self { $(Self::$variant => Domain::$domain,)* }
            }

            /// What it does, in a designer's words.
            pub fn description(self) -> &'static str {
                match self { $(Self::$variant => $meaning,)* }
            }
        }
    };
}

// The defaults are in tenths.
stats! {
    MaxHealth "max_health" 1000 Positive "The health that the unit starts with and cannot exceed.";
    HealthRegen "health_regen" 0 NotNegative "Health regained a second.";
    MaxShield "max_shield" 0 NotNegative "The shield that the unit starts with. It takes damage before health does.";
    ShieldRegen "shield_regen" 0 NotNegative "Shield regained a second.";
    ShieldRegenDelay "shield_regen_delay" 0 Time "The time from the last damage until the shield regenerates.";
    Armor "armor" 0 Any "Lessens physical damage: as much as `armor_k` halves it. Below 0, it adds damage.";
    Resistance "resistance" 0 Any "As armor, for magic damage.";
    MoveSpeed "move_speed" 0 NotNegative "The distance walked a second.";
    Radius "radius" 5 NotNegative "The radius of the unit's round body.";
    MaxMana "max_mana" 0 NotNegative "The most mana that the unit holds.";
    StartMana "start_mana" 0 NotNegative "The mana that the unit starts with.";
    ManaRegen "mana_regen" 0 NotNegative "Mana gained a second.";
    ManaPerAttack "mana_per_attack" 0 NotNegative "Mana gained at the start of each attack.";
    CooldownSpeed "cooldown_speed" 10 NotNegative "How fast cooldowns run. Formulas can read it; attacks ignore it.";
    AttackDamage "attack_damage" 0 NotNegative "The damage of one hit. At 0 the unit does not attack.";
    AttackInterval "attack_interval" 10 Interval "The time from the start of one attack to the start of the next.";
    AttackSpeed "attack_speed" 10 NotNegative "Divides the attack interval: 2 attacks twice as often.";
    AttackRange "attack_range" 5 NotNegative "How far an attack reaches, from edge to edge.";
    AttackWindup "attack_windup" 0 Time "The time from the start of an attack to its hit or shot.";
    AttackHits "attack_hits" 10 Count "Hits in one attack. Each meets dodge, crit and armor on its own.";
    ProjectileSpeed "projectile_speed" 0 NotNegative "The distance that a shot flies a second. At 0 hits are instant.";
    CritChance "crit_chance" 0 Chance "The chance, from 0 to 1, that a hit of an attack is critical.";
    CritMultiplier "crit_multiplier" 20 NotNegative "Multiplies the damage of a critical hit.";
    DodgeChance "dodge_chance" 0 Chance "The chance, from 0 to 1, to avoid a hit of an attack.";
    Lifesteal "lifesteal" 0 NotNegative "The fraction of what its attacks remove that heals the unit.";
    Thorns "thorns" 0 NotNegative "The fraction of what an attack removes that returns to the attacker as true damage.";
    OutgoingDamage "outgoing_damage" 10 NotNegative "Multiplies all damage that the unit deals, before armor.";
    IncomingDamage "incoming_damage" 10 NotNegative "Multiplies all damage that the unit takes, after armor.";
    IncomingHealing "incoming_healing" 10 NotNegative "Multiplies all healing that the unit receives.";
}

impl Stat {
    /// The built-in stat with this key.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|stat| stat.name() == name)
    }
}
