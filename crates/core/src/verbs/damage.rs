//! `damage`.

use crate::define::Value;
use alloc::string::String;

/// `damage`.
#[derive(Clone, Debug)]
pub struct Damage {
    /// Before any multiplier.
    pub amount: Value,
    /// `type`.
    pub damage_type: Option<String>,
    /// Whether it is a hit of an attack.
    pub as_attack: bool,
}
