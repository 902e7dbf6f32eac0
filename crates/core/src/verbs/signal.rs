//! `signal`: an event for the view.

use crate::define::Value;
use alloc::string::String;

/// `signal`.
#[derive(Clone, Debug)]
pub struct Signal {
    /// For the game to know it by.
    pub name: String,
    /// `None` for 0.
    pub value: Option<Value>,
}
