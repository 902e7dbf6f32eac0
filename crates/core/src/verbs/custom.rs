//! `custom`: code that the game has registered.

use crate::custom::Argument;
use alloc::{collections::BTreeMap, string::String};

/// `custom`.
#[derive(Clone, Debug)]
pub struct Custom {
    /// As it was registered.
    pub name: String,
    /// `args`.
    pub arguments: BTreeMap<String, Argument>,
    /// Each argument that is text, read as a formula, or why it is none.
    pub formulas: BTreeMap<String, Result<crate::define::Value, String>>,
}
