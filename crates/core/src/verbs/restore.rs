//! `heal`, `mana` and `shield`.

use crate::define::{Time, Value};

/// `heal`.
#[derive(Clone, Debug)]
pub struct Heal {
    /// Before `incoming_healing`.
    pub amount: Value,
}

/// `mana`.
#[derive(Clone, Debug)]
pub struct Mana {
    /// Below 0, it takes mana.
    pub amount: Value,
}

/// `shield`.
#[derive(Clone, Debug)]
pub struct Shield {
    /// The damage that it takes.
    pub amount: Value,
    /// `None`: until it is used up.
    pub duration: Option<Time>,
}
