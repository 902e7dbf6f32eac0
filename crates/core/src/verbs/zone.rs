//! `zone`.

use crate::define::{Action, Side, Time, Value};
use alloc::vec::Vec;

/// `zone`.
#[derive(Clone, Debug)]
pub struct Zone {
    /// To a unit's edge.
    pub radius: Value,
    /// `None`: for ever.
    pub duration: Option<Time>,
    /// `None`: a second.
    pub period: Option<Time>,
    /// Whom it reaches.
    pub side: Side,
    /// `do`.
    pub actions: Vec<Action>,
}
