//! One tree from a file, the files that it includes, and the overrides.

mod bundle;
mod gaps;
mod include;
mod marks;
mod overrides;
mod pairing;
mod store;
mod turn;

pub(crate) use bundle::{Bundle, BundledFile};
pub(crate) use gaps::Gaps;
pub(crate) use include::Assembler;
pub(crate) use overrides::split;
pub use store::read_text;
pub(crate) use store::{MemoryFiles, Store, normalize};

use crate::diagnostic::Report;
use crate::tree::Node;

pub(crate) struct Document {
    pub(crate) root: Node,
    pub(crate) gaps: Gaps,
    /// All that it was made from.
    pub(crate) bundle: Bundle,
}

impl Document {
    pub(crate) fn set(&mut self, assignment: &str, report: &mut Report) {
        self.bundle.overrides.push(assignment.into());
        if overrides::apply(self, assignment, report).is_none() {
            overrides::tables_meant(assignment).for_each(|table| self.gaps.add_override(table));
        }
    }
}
