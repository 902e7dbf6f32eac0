//! `apply` and `dispel`.

use crate::define::{Time, Value};
use alloc::string::String;

/// `apply`.
#[derive(Clone, Debug)]
pub struct Apply {
    /// Its name.
    pub effect: String,
    /// In place of the effect's own.
    pub duration: Option<Time>,
    /// `None` for one.
    pub stacks: Option<Value>,
}

/// `dispel`.
#[derive(Clone, Debug)]
pub struct Dispel {
    /// A name or a tag of effects.
    pub label: String,
    /// `None` for all.
    pub count: Option<Value>,
}
