//! What is wrong with definitions, and where.

use alloc::{string::String, vec::Vec};
use core::fmt;

/// One reason why definitions do not make a battle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Flaw {
    /// The keys and list indices that lead to the value in a file, such as `teams`, `red`, `units`, `0`, `at`.
    /// The last ones may name a key that the file leaves out.
    pub path: Vec<String>,
    /// What is wrong, in a designer's words.
    pub message: String,
}

impl Flaw {
    pub(crate) fn new(path: &[&str], message: impl Into<String>) -> Self {
        Self { path: Vec::new(), message: message.into() }.under(path)
    }

    pub(crate) fn under(mut self, parents: &[&str]) -> Self {
        self.path.splice(0..0, parents.iter().map(|&key| key.into()));
        self
    }
}

impl fmt::Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.path.join("."), self.message)
    }
}
