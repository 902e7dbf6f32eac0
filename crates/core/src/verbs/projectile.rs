//! `projectile`.

use crate::define::{Action, Place, Side, Time, Value};
use alloc::vec::Vec;

/// `projectile`.
#[derive(Clone, Debug)]
pub struct Projectile {
    /// How it flies.
    pub flight: Flight,
    /// The distance after which it ends.
    pub range: Option<Value>,
    /// The time after which it ends.
    pub duration: Option<Time>,
    /// Of its body.
    pub radius: Option<Value>,
    /// Further hits.
    pub pierce: Option<Value>,
    /// Whom it hits.
    pub side: Side,
    /// How many leave at once.
    pub count: Option<Value>,
    /// The angle over which they fan out.
    pub spread: Option<Value>,
    /// `None`: `self`.
    pub from: Option<Place>,
    /// `do`.
    pub actions: Vec<Action>,
    /// What its end does.
    pub on_end: Vec<Action>,
}

/// How a projectile flies.
#[derive(Clone, Debug)]
pub enum Flight {
    /// At this speed.
    Straight(Value),
    /// At this speed.
    Homing(Value),
    /// Around `self`.
    Orbit {
        /// From centre to centre.
        radius: Value,
        /// The time of a lap.
        period: Time,
    },
}
