//! The record that a fake context keeps.

use crate::ids::UnitId;
use crate::number::{Amount, Point};
use alloc::string::String;

/// One verb that code used on a [`FakeContext`](super::FakeContext), with the values that it asked for and with names
/// in place of ids. The fields are the parameters of the method of [`CombatContext`](crate::CombatContext).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields repeat the methods' parameters")]
pub enum FakeAct {
    /// `deal_damage`.
    DealDamage { target: UnitId, amount: Amount, damage_type: String },
    /// `heal`.
    Heal { target: UnitId, amount: Amount },
    /// `add_mana`.
    AddMana { target: UnitId, amount: Amount },
    /// `add_shield`.
    AddShield { target: UnitId, amount: Amount, duration: Option<Amount> },
    /// `kill`.
    Kill { target: UnitId },
    /// `set_counter`.
    SetCounter { target: UnitId, counter: String, value: Amount },
    /// `apply_effect`.
    ApplyEffect { target: UnitId, effect: String, stacks: u32, duration: Option<Amount> },
    /// `dispel`.
    Dispel { target: UnitId, effect: String },
    /// `displace`.
    Displace { target: UnitId, to: Point, speed: Option<Amount> },
    /// `cast`.
    Cast { ability: String, target: UnitId },
    /// `spawn_projectile`.
    SpawnProjectile { toward: Point, speed: Amount, on_hit: String },
    /// `summon`.
    Summon { kind: String, at: Point, duration: Option<Amount> },
}
