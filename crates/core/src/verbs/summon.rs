//! `summon`.

use crate::define::{Time, Value};
use alloc::{collections::BTreeMap, string::String, vec::Vec};

/// `summon`.
#[derive(Clone, Debug)]
pub struct Summon {
    /// The kind.
    pub unit: String,
    /// `None` for one.
    pub count: Option<Value>,
    /// `None`: until it dies.
    pub duration: Option<Time>,
    /// In place of the kind's. Any stat comes as a [`Time`], since some are times.
    pub stats: BTreeMap<String, Time>,
    /// Beside the kind's.
    pub items: Vec<String>,
    /// Beside the kind's.
    pub talents: Vec<String>,
    /// Beside the kind's.
    pub effects: Vec<String>,
    /// The most of this kind that its owner has.
    pub max_alive: Option<Value>,
}
