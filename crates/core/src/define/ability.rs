//! What a unit casts.

use super::{Action, Selector, Time, Value};
use alloc::{string::String, vec::Vec};

/// `[abilities.NAME]`.
#[derive(Clone, Debug, Default)]
pub struct Ability {
    /// `do`.
    pub actions: Vec<Action>,
    /// `None` for the unit's own target.
    pub target: Option<Selector>,
    /// From edge to edge.
    pub range: Option<Value>,
    /// `if`.
    pub condition: Option<Value>,
    /// The time in which a charge comes back.
    pub cooldown: Option<Time>,
    /// The wait for the first charge.
    pub first_cooldown: Option<Time>,
    /// The casts that it can save up.
    pub charges: Option<Value>,
    /// All must be paid.
    pub costs: Vec<Cost>,
    /// The time until it takes effect.
    pub cast_time: Option<Time>,
    /// Makes it run again and again.
    pub channel: Option<Channel>,
    /// `auto`: whether a player's unit starts it by itself.
    pub is_automatic: bool,
    /// Its tags.
    pub tags: Vec<String>,
}

/// One part of an ability's `cost`.
#[derive(Clone, Debug)]
pub struct Cost {
    /// The counter that pays, or `None` for mana.
    pub counter: Option<String>,
    /// How much.
    pub price: Price,
}

/// How much a cast takes.
#[derive(Clone, Debug)]
pub enum Price {
    /// So much.
    Amount(Value),
    /// `max_mana`, or the counter's `max`.
    All,
}

/// An ability's `channel`.
#[derive(Clone, Debug)]
pub struct Channel {
    /// How long the unit channels.
    pub duration: Time,
    /// The time between runs.
    pub period: Time,
}
