//! Warnings of what is legal but surely unintended. Where a lint cannot be sure, it stays silent.

mod aim;
mod bearer;
mod costs;
mod endless;
mod gear;
mod harm;
mod idle;
mod labels;
mod layout;
mod objectives;
mod percent;
mod probe;
mod ranges;
mod reach;
mod schedule;
mod spot;
mod stats;
mod survey;
mod walls;

use crate::diagnostic::{Report, Span, quote};
use crate::resolve::{Group, Kind, Outline};
use fracas_core::order::Gather;
use fracas_core::{Amount, Content, Quantity, Stat};
use std::collections::BTreeSet;

pub(crate) fn check(outline: &Outline, content: &Content, report: &mut Report) {
    let Some(root) = &outline.root else { return };
    let atlas = spot::Atlas::new(outline, root);
    let reached = survey::Survey::of_the_battle(outline, &atlas);
    // A game may bring in by a command what the file's own battle never reaches.
    let everything = survey::Survey::of_everything(outline, &atlas);
    let changes = gear::Changes::of(outline, &reached);
    let mut linter = Linter { outline, report, changes, warned: BTreeSet::new() };
    linter.teams();
    linter.bodies();
    linter.harm();
    linter.reach();
    linter.idle_stats();
    linter.hidden_stats();
    linter.idle_max_stacks();
    linter.unknown_labels();
    linter.schedule();
    linter.objectives(atlas.root);
    linter.unused_abilities(&everything);
    linter.forgotten_speeds(&reached);
    linter.idle_definitions(&reached);
    linter.costs(&reached, &costs::Supplies::of(&everything));
    linter.aims(&reached);
    linter.percents(&reached);
    linter.ranges(&reached);
    linter.endless(&reached);
    linter.blind_walkers(&reached);
    linter.walled_off(content);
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
        self.warn_of_kind(&group.kind, span, fault, hint);
    }

    fn warn_of_kind(&mut self, kind: &Kind, span: Span, fault: &'static str, hint: &str) {
        if self.warned.insert((span, fault)) {
            self.report.add_hinted(span, format!("{} {fault}", quote(&kind.name)), hint);
        }
    }

    /// Says it once for a place, however many heirs or bearers share what is written there.
    fn warn(&mut self, span: Span, message: &'static str, hint: &str) {
        if self.warned.insert((span, message)) {
            self.report.add_hinted(span, message, hint);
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

    /// For each team, whether another team has a group that passes the test. A minor unit is nobody's enemy.
    fn has_enemy(&self, test: impl Fn(&Group) -> bool) -> Vec<bool> {
        let teams: BTreeSet<_> = self
            .outline
            .groups
            .iter()
            .filter(|group| !group.kind.is_minor && test(group))
            .map(|group| group.team)
            .gather();
        (0..self.outline.teams.len()).map(|team| teams.iter().any(|&other| other != team)).collect()
    }
}
