//! `chain`: from one unit to the next.

use crate::define::{Action, Value};
use alloc::vec::Vec;

/// `chain`.
#[derive(Clone, Debug)]
pub struct Chain {
    /// The hits after the first.
    pub jumps: Value,
    /// From the last centre to the next edge.
    pub within: Option<Value>,
    /// `do`.
    pub actions: Vec<Action>,
}
