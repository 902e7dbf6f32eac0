//! `cast` and `recharge`: abilities out of turn.

use crate::define::Time;
use alloc::string::String;

/// `cast`.
#[derive(Clone, Debug)]
pub struct Cast {
    /// Its name.
    pub ability: String,
}

/// `recharge`.
#[derive(Clone, Debug)]
pub struct Recharge {
    /// A name or a tag of abilities; `None` for all.
    pub label: Option<String>,
    /// It may be negative. `None` brings all charges back.
    pub by: Option<Time>,
}
