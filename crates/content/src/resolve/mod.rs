//! From tables that name each other to compiled content.
//!
//! Whatever is unknown or in doubt gets a stand-in that offends no other check, so that the core still looks at the
//! rest and one mistake makes one error.

mod expect;
mod outline;
mod placements;
mod settings;
mod units;

pub(crate) use outline::{Group, Kind, Outline, StatValues};

use crate::diagnostic::{Report, Span};
use crate::document::{Document, Gaps};
use crate::expectation::Expectation;
use crate::format::{BattleTable, Field, Named, StatNames};
use fracas_core::{Content, Definitions, Flaw};
use std::collections::BTreeSet;

pub(crate) struct Resolved {
    pub(crate) content: Content,
    pub(crate) expectations: Vec<Expectation>,
    pub(crate) outline: Outline,
}

/// The result means something only if nothing has been reported.
pub(crate) fn resolve(
    document: &Document,
    battle: &BattleTable,
    stats: &StatNames,
    report: &mut Report,
) -> Option<Resolved> {
    let mut resolver = Resolver {
        battle,
        stats,
        report,
        gaps: &document.gaps,
        is_partial: document.gaps.hide_names() || battle.preamble.include.is_doubtful(),
        definitions: Definitions::default(),
        outline: Outline::default(),
        unit_names: BTreeSet::new(),
        may_lack_unit_names: battle.teams.is_doubtful()
            || battle.commands.is_doubtful()
            || document.gaps.hide_values_of("teams")
            || document.gaps.hide_values_of("commands"),
    };
    resolver.rules();
    resolver.arena();
    resolver.declared_stats();
    resolver.damage_types();
    resolver.units();
    resolver.teams();
    resolver.commands();
    // What an expectation may hold depends on which other keys it has.
    let expectations = if document.gaps.hide_keys() { Vec::new() } else { resolver.expectations() };

    let Resolver { definitions, mut outline, .. } = resolver;
    outline.rules = definitions.rules.clone();
    outline.stat_defaults = definitions.stats.clone();
    let content = definitions.compile().map_err(|flaws| report_flaws(flaws, document, report)).ok()?;
    Some(Resolved { content, expectations, outline })
}

struct Resolver<'a> {
    battle: &'a BattleTable,
    stats: &'a StatNames,
    report: &'a mut Report,
    gaps: &'a Gaps,
    /// Whether a part of the files is missing.
    is_partial: bool,
    definitions: Definitions,
    outline: Outline,
    /// The names of single units.
    unit_names: BTreeSet<&'a str>,
    may_lack_unit_names: bool,
}

impl Resolver<'_> {
    /// Whether `table` defines the name. If it surely does not, that is reported.
    fn is_defined<T>(&mut self, table: &Field<Named<T>>, sort: &str, name: &str, span: Span) -> bool {
        if !table.has(name) && !table.is_doubtful() && !self.is_partial {
            self.report.add_unknown(span, sort, name, table.names());
        }
        table.has(name)
    }

    /// The value of a key that the table at `owner` cannot do without.
    fn required<'f, T>(
        &mut self,
        field: &'f Field<T>,
        owner: Span,
        noun: &str,
        example: &str,
    ) -> Option<(&'f T, Span)> {
        if field.is_absent() && !self.gaps.hide_keys() {
            let key = example.split(' ').next().unwrap_or(example);
            self.report.add_hinted(owner, format!("{noun} needs the key \"{key}\""), format!("add {example}"));
        }
        field.given()
    }
}

fn report_flaws(flaws: Vec<Flaw>, document: &Document, report: &mut Report) {
    // A flaw of a kind of unit comes again with each of its placements.
    let mut of_kinds = BTreeSet::new();
    for Flaw { path, message } in flaws {
        if path.last().is_none_or(|key| key != "unit") || of_kinds.insert(message.clone()) {
            report.add(document.root.nearest_span(&path), message);
        }
    }
}
