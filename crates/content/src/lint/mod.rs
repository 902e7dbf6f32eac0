//! Warnings of what is legal but surely unintended. Where a lint cannot be sure, it stays silent.

mod gear;
mod harm;
mod labels;
mod layout;
mod probe;
mod reach;
mod schedule;
mod stats;

use crate::diagnostic::{Report, Span, quote};
use crate::resolve::{Group, Outline};
use fracas_core::{Amount, Quantity, Stat};
use std::collections::BTreeSet;

pub(crate) fn check(outline: &Outline, report: &mut Report) {
    let mut linter = Linter { outline, report, changes: gear::Changes::of(outline), warned: BTreeSet::new() };
    linter.teams();
    linter.bodies();
    linter.harm();
    linter.reach();
    linter.idle_stats();
    linter.hidden_stats();
    linter.mana_costs();
    linter.idle_max_stacks();
    linter.unknown_labels();
    linter.schedule();
}

struct Linter<'a> {
    outline: &'a Outline,
    report: &'a mut Report,
    changes: gear::Changes<'a>,
    warned: BTreeSet<(Span, &'static str)>,
}

impl Linter<'_> {
    /// Says that a group's kind of unit has a `fault`, once for a line however many placements share it.
    fn warn_of(&mut self, group: &Group, span: Span, fault: &'static str, hint: &str) {
        if self.warned.insert((span, fault)) {
            self.report.add_hinted(span, format!("{} {fault}", quote(&group.kind.name)), hint);
        }
    }

    /// A built-in stat, if the file sets it. A time is in whichever unit was written.
    fn setting(&self, group: &Group, stat: Stat) -> Option<(Amount, Span)> {
        let &(value, span) = group.stats.get(stat.name()).or_else(|| group.kind.stats.get(stat.name()))?;
        let value = match value {
            Quantity::Number(value) | Quantity::Ticks(value) => value,
            Quantity::Fraction(seconds, divisor) => seconds / divisor,
            _ => return None,
        };
        (!self.outline.declared_stats.contains_key(stat.name())).then_some((value, span))
    }

    fn stat(&self, group: &Group, stat: Stat) -> Amount {
        self.setting(group, stat).map_or(stat.default_value(), |(value, _)| value)
    }

    fn has(&self, group: &Group, stat: Stat) -> bool {
        self.stat(group, stat) > Amount::ZERO
    }

    /// Where a stat is set, or else the kind.
    fn span(&self, group: &Group, stat: Stat) -> Span {
        self.setting(group, stat).map_or(group.kind.span, |(_, span)| span)
    }

    /// For each team, whether another team has a group that passes the test.
    fn has_enemy(&self, test: impl Fn(&Group) -> bool) -> Vec<bool> {
        let teams: BTreeSet<_> =
            self.outline.groups.iter().filter(|group| test(group)).map(|group| group.team).collect();
        (0..self.outline.teams.len()).map(|team| teams.iter().any(|&other| other != team)).collect()
    }
}
