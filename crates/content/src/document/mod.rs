//! One tree from a file, the files that it includes, and the overrides.

mod include;
mod overrides;
mod store;

pub(crate) use include::Assembler;
pub(crate) use store::{MemoryFiles, Store};

use crate::diagnostic::Report;
use crate::tree::Node;

pub(crate) struct Document {
    pub(crate) root: Node,
    /// Whether an include or an override is missing, so that a name may be defined though it seems not to be.
    pub(crate) is_partial: bool,
}

impl Document {
    pub(crate) fn set(&mut self, assignment: &str, report: &mut Report) {
        self.is_partial |= overrides::apply(self, assignment, report).is_none();
    }
}
