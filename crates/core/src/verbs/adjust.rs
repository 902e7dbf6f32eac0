//! `adjust`: changes a hit before it lands.

use crate::define::Value;

/// `adjust`.
#[derive(Clone, Debug)]
pub struct Adjust {
    /// The new `event.amount`.
    pub amount: Value,
}
