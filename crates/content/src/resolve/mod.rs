//! From tables that name each other to compiled content.
//!
//! Whatever is unknown or in doubt gets a stand-in that offends no other check, so that the core still looks at the
//! rest and one mistake makes one error.

mod abilities;
mod actions;
mod commands;
mod cycles;
mod effects;
mod expect;
mod flaws;
mod gear;
mod labels;
mod lists;
mod modifiers;
mod outline;
mod placements;
mod players;
mod selectors;
mod settings;
mod shared;
mod units;
mod values;
mod waves;

pub(crate) use actions::{Site, Standing};
pub(crate) use commands::arguments;
pub(crate) use gear::Outfit;
pub(crate) use labels::{ability_labels, effect_labels};
pub(crate) use outline::{Group, Kind, Outline, StatValues};
pub(crate) use values::{Sense, constant};

use crate::diagnostic::{Report, Span};
use crate::document::{Document, Gaps};
use crate::expectation::Expectation;
use crate::format::{BattleTable, Field, Named, StatNames};
use crate::formula::{Notes, Vocabulary};
use fracas_core::{Content, Definitions, Player, Registry};
use std::collections::{BTreeMap, BTreeSet};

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
    registry: &Registry,
    report: &mut Report,
) -> Option<Resolved> {
    let mut resolver = Resolver::new(document, battle, stats, registry, report);
    resolver.rules();
    resolver.arena();
    resolver.declared_stats();
    resolver.counters();
    resolver.formulas_and_selectors();
    resolver.damage_types();
    resolver.abilities();
    resolver.effects();
    resolver.items_and_talents();
    resolver.traits();
    resolver.units();
    resolver.teams();
    resolver.commands();
    resolver.check_outfits();
    resolver.check_stacks();
    resolver.check_labels();
    resolver.check_budget();
    // What an expectation may hold depends on which other keys it has.
    let expectations = if document.gaps.hide_keys() { Vec::new() } else { resolver.expectations() };

    let content = resolver.definitions.compile().map_err(|flaws| resolver.report_flaws(flaws, &document.root)).ok()?;
    let outline =
        Outline { definitions: resolver.definitions, inline_effects: resolver.inline_effects, ..resolver.outline };
    Some(Resolved { content, expectations, outline })
}

pub(crate) struct Resolver<'a> {
    pub(crate) battle: &'a BattleTable,
    pub(crate) stats: &'a StatNames,
    pub(crate) registry: &'a Registry,
    pub(crate) report: &'a mut Report,
    gaps: &'a Gaps,
    /// Whether a part of the files is missing.
    is_partial: bool,
    definitions: Definitions,
    pub(crate) outline: Outline,
    vocabulary: Vocabulary<'a>,
    notes: Notes,
    budget: values::Budget,
    host: effects::Host,
    /// Where each inline effect is written.
    inline_effects: BTreeMap<String, Span>,
    /// The abilities that the one in hand casts whenever it is cast.
    pub(crate) sure_casts: Vec<(String, Span)>,
    /// The effects that an `apply` gives `stacks` of.
    pub(crate) stacked: Vec<(String, Span)>,
    pub(crate) outfits: Vec<Outfit>,
    /// Whether a mistake may hide an inline effect, a tag or a way of stacking.
    may_lack_labels: bool,
    /// The names of single units, and those that commands use.
    unit_names: BTreeSet<&'a str>,
    commanded_names: Vec<(&'a str, Span)>,
    may_lack_unit_names: bool,
    /// The players of placements, and those that commands use.
    players: BTreeSet<Player>,
    commanded_players: Vec<(Player, Span)>,
    may_lack_players: bool,
}

impl<'a> Resolver<'a> {
    fn new(
        document: &'a Document,
        battle: &'a BattleTable,
        stats: &'a StatNames,
        registry: &'a Registry,
        report: &'a mut Report,
    ) -> Self {
        let gaps = &document.gaps;
        let is_partial = gaps.hide_names() || battle.preamble.include.is_doubtful();
        Self {
            battle,
            stats,
            registry,
            report,
            gaps,
            is_partial,
            definitions: Definitions { registry: registry.clone(), ..Definitions::default() },
            outline: Outline::default(),
            vocabulary: Vocabulary::new(battle, stats, is_partial),
            notes: Notes::default(),
            budget: values::Budget::default(),
            host: effects::Host::default(),
            inline_effects: BTreeMap::new(),
            sure_casts: Vec::new(),
            stacked: Vec::new(),
            outfits: Vec::new(),
            may_lack_labels: is_partial
                || labels::may_hide_an_effect(battle)
                || gaps.hide_values_of("effects")
                || gaps.hide_values_of("abilities"),
            unit_names: BTreeSet::new(),
            commanded_names: Vec::new(),
            players: BTreeSet::new(),
            commanded_players: Vec::new(),
            may_lack_players: false,
            may_lack_unit_names: battle.teams.is_doubtful()
                || battle.pairing.is_doubtful()
                || battle.commands.is_doubtful()
                || gaps.hide_values_of("teams")
                || gaps.hide_values_of("commands"),
        }
    }

    /// Whether `table` defines the name. If it surely does not, that is reported.
    pub(crate) fn is_defined<T>(&mut self, table: &Field<Named<T>>, sort: &str, name: &str, span: Span) -> bool {
        if self.surely_lacks(table, name) {
            self.report.add_unknown(span, sort, name, table.names());
        }
        table.has(name)
    }

    fn surely_lacks<T>(&self, table: &Field<Named<T>>, name: &str) -> bool {
        !table.has(name) && !table.is_doubtful() && !self.is_partial
    }

    /// The value of a key that the table at `owner` cannot do without.
    pub(crate) fn required<'f, T>(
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
