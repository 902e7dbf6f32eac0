//! `push`, `dash` and `blink`: moves that are not walking.

use crate::define::{Place, Value};

/// `push`.
#[derive(Clone, Debug)]
pub struct Push {
    /// Below 0, it pulls.
    pub distance: Value,
    /// `None`: at once.
    pub speed: Option<Value>,
    /// `None`: the dealer.
    pub from: Option<Place>,
}

/// `dash` or `blink`.
#[derive(Clone, Debug)]
pub struct Dash {
    /// Below 0, it goes away.
    pub distance: Value,
    /// `None`: at once.
    pub speed: Option<Value>,
    /// Whether it passes over other bodies.
    pub is_blink: bool,
}
