//! `add` and `set`: counters.

use crate::define::Value;
use alloc::{collections::BTreeMap, string::String};

/// `add` or `set`.
#[derive(Clone, Debug)]
pub struct Count {
    /// By counter. All are evaluated before any counter changes.
    pub values: BTreeMap<String, Value>,
    /// Whether it is `add`.
    pub is_added: bool,
}
