//! One tree from a file, the files that it includes, and the overrides.

mod gaps;
mod include;
mod marks;
mod overrides;
mod store;

pub(crate) use gaps::Gaps;
pub(crate) use include::Assembler;
pub(crate) use store::{MemoryFiles, Store};

use crate::diagnostic::Report;
use crate::tree::Node;

pub(crate) struct Document {
    pub(crate) root: Node,
    pub(crate) gaps: Gaps,
}

impl Document {
    pub(crate) fn set(&mut self, assignment: &str, report: &mut Report) {
        if overrides::apply(self, assignment, report).is_none() {
            overrides::tables_meant(assignment).for_each(|table| self.gaps.add_override(table));
        }
    }
}
