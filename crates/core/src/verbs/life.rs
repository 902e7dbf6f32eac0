//! `kill` and `revive`.

use crate::define::Value;

/// `kill`.
#[derive(Clone, Debug)]
pub struct Kill;

/// `revive`.
#[derive(Clone, Debug)]
pub struct Revive {
    /// What the bearer goes on with.
    pub health: Value,
}
