//! `do` with no verb: a list for each unit, or for a place.

use crate::define::Action;
use alloc::vec::Vec;

/// An action with `do` and no verb.
#[derive(Clone, Debug)]
pub struct Group {
    /// `do`.
    pub actions: Vec<Action>,
}
