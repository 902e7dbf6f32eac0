//! Measures a text by its tokens alone, before a parser spends stack and memory on it.

use crate::diagnostic::{Report, Span};
use crate::limits;

/// What one token asks of a parser.
pub(super) struct Cost {
    pub(super) offset: usize,
    /// 1 for an opening bracket, −1 for a closing one.
    pub(super) depth: isize,
    /// The most tables that it makes. A table takes far more memory than any other value.
    pub(super) tables: usize,
}

/// What the files of one battle have cost so far.
#[derive(Default)]
pub(super) struct Gauge {
    tokens: usize,
    tables: usize,
}

impl Gauge {
    /// Whether the text at `whole` may be parsed. If not, that is reported.
    pub(super) fn admit(&mut self, costs: impl Iterator<Item = Cost>, whole: Span, report: &mut Report) -> bool {
        let mut depth = 0usize;
        for cost in costs {
            let span = whole.part(cost.offset..cost.offset + 1);
            depth = depth.saturating_add_signed(cost.depth);
            self.tokens += 1;
            self.tables += cost.tables;
            let (most, things) = if depth > limits::NESTING {
                too_deep(span, report);
                return false;
            } else if self.tokens > limits::TOKENS {
                (limits::TOKENS, "words, signs and line breaks")
            } else if self.tables > limits::TABLES {
                (limits::TABLES, "tables")
            } else {
                continue;
            };
            let message = format!("a battle's files hold at most {most} {things}");
            report.add_hinted(span, message, "`count` places many units at once");
            return false;
        }
        true
    }
}

pub(super) fn too_deep(span: Span, report: &mut Report) {
    report.add(span, format!("lists and tables are nested more than {} deep", limits::NESTING));
}
