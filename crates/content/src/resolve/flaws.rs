//! Finds the places of what the core objects to.

use super::Resolver;
use crate::diagnostic::Span;
use crate::format::{GearTable, UnitGearTable};
use crate::tree::Node;
use fracas_core::Flaw;
use std::collections::BTreeSet;

/// The tables in which stand-ins may offend the core.
const WITH_STAND_INS: [&str; 7] = ["abilities", "effects", "items", "talents", "traits", "counters", "selectors"];

impl Resolver<'_> {
    pub(super) fn report_flaws(&mut self, flaws: Vec<Flaw>, root: &Node) {
        let has_stand_ins = self.report.count() > 0;
        let (mut of_kinds, mut reported) = (BTreeSet::new(), BTreeSet::new());
        for Flaw { path, message } in flaws {
            // A flaw of a kind of unit comes again with each of its placements, and with each of its heirs.
            let is_repeat = path.last().is_some_and(|key| key == "unit") && !of_kinds.insert(message.clone());
            if is_repeat || has_stand_ins && may_lead_to_a_stand_in(&path) {
                continue;
            }
            let span = if self.report.is_full() { root.nearest_span(&path) } else { self.span_of(&path, root) };
            if reported.insert((span, message.clone())) {
                self.report.add(span, message);
            }
        }
    }

    /// An inline effect and an inherited trigger are not where their paths say.
    fn span_of(&self, path: &[String], root: &Node) -> Span {
        let moved = match path {
            [table, name, rest @ ..] if table == "effects" => self.inline_effects.get(name).map(|span| (*span, rest)),
            [table, name, key, index, rest @ ..] if table == "units" && key == "triggers" => {
                let kind = self.outline.kinds.get(name).zip(index.parse::<usize>().ok());
                kind.and_then(|(kind, index)| kind.trigger_spans.get(index)).map(|span| (*span, rest))
            }
            _ => None,
        };
        match moved {
            Some((span, rest)) => root.table_at(span).map_or(span, |table| table.nearest_span(rest)),
            None => root.nearest_span(path),
        }
    }
}

fn may_lead_to_a_stand_in(path: &[String]) -> bool {
    match path {
        [table, _, key, ..] if table == "units" => {
            [GearTable::KEYS, UnitGearTable::KEYS].concat().contains(&key.as_str())
        }
        [table, ..] => WITH_STAND_INS.contains(&table.as_str()),
        [] => false,
    }
}
