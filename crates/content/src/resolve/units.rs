//! Kinds of unit, and `extends`.

use super::{Kind, Resolver, StatValues};
use crate::diagnostic::Span;
use crate::format::{Name, Stats, UnitTable};
use crate::limits;
use fracas_core::{Definitions, UnitDefinition};
use std::collections::BTreeMap;
use std::sync::Arc;

/// The most units of a cycle that a message names.
const NAMED_IN_CYCLE: usize = 50;

impl Resolver<'_> {
    pub(super) fn units(&mut self) {
        let tables: BTreeMap<_, _> =
            self.battle.units.entries().map(|(name, span, table)| (name, (span, table.get()))).collect();
        for &name in tables.keys() {
            // Climbs to the first ancestor that is done, then builds downward, so that each unit is visited once.
            let (mut chain, mut depths) = (Vec::new(), BTreeMap::new());
            let mut next = Some(name);
            while let Some(name) = next.filter(|name| !self.outline.kinds.contains_key(*name)) {
                depths.insert(name, chain.len());
                chain.push(name);
                let parent = tables[name].1.and_then(|table| table.extends.given());
                next = parent.and_then(|(Name(parent), span)| {
                    if let Some(&depth) = depths.get(parent.as_str()) {
                        self.report_cycle(&chain[depth..], span);
                        return None;
                    }
                    self.is_defined(&self.battle.units, "unit", parent, span).then_some(parent.as_str())
                });
            }
            let mut parent = next.map(|name| self.outline.kinds[name].clone());
            for name in chain.into_iter().rev() {
                let (span, table) = tables[name];
                let kind = Arc::new(self.kind(name, span, table, parent.as_deref()));
                self.definitions.units.insert(name.into(), kind.definition());
                self.outline.kinds.insert(name.into(), kind.clone());
                parent = Some(kind);
            }
        }
    }

    fn report_cycle(&mut self, cycle: &[&str], span: Span) {
        let mut names = cycle[..cycle.len().min(NAMED_IN_CYCLE)].join(" → ");
        if cycle.len() > NAMED_IN_CYCLE {
            names += &format!(" → ({} more)", cycle.len() - NAMED_IN_CYCLE);
        }
        self.report.add(span, format!("units extend each other: {names} → {}", cycle[0]));
    }

    fn kind(&mut self, name: &str, span: Span, table: Option<&UnitTable>, parent: Option<&Kind>) -> Kind {
        let mut kind = Kind { name: name.into(), span, ..parent.cloned().unwrap_or_else(plain_kind) };
        let Some(table) = table else { return Kind { is_doubtful: true, ..kind } };

        let are_stats_sound = self.set_stats(&table.stats, &mut kind.stats);
        let is_orphan = parent.is_none() && !table.extends.is_absent();
        let is_layer_doubtful = table.flying.is_doubtful() || table.collides.is_doubtful();
        kind.is_doubtful |=
            !are_stats_sound || is_orphan || is_layer_doubtful || self.is_partial || self.gaps.hide_values_of("units");

        match table.tags.given() {
            Some((tags, span)) if tags.len() > limits::TAGS => {
                self.report.add(span, format!("a unit has at most {} tags", limits::TAGS));
            }
            Some((tags, _)) => kind.tags = Arc::new(tags.iter().filter_map(|tag| Some(tag.get()?.0.clone())).collect()),
            None => {}
        }
        if let Some((Name(damage_type), span)) = table.damage_type.given() {
            let known = &self.battle.damage_types;
            if known.has(damage_type) || Definitions::BUILT_IN_DAMAGE_TYPES.contains(&damage_type.as_str()) {
                kind.damage_type.clone_from(damage_type);
            } else if !known.is_doubtful() && !self.is_partial {
                let built_in = Definitions::BUILT_IN_DAMAGE_TYPES.into_iter().filter(|name| !known.has(name));
                self.report.add_unknown(span, "damage type", damage_type, built_in.chain(known.names()));
            }
        }
        kind.keep_target = *table.keep_target.get().unwrap_or(&kind.keep_target);
        kind.flying = *table.flying.get().unwrap_or(&kind.flying);
        kind.collides = *table.collides.get().unwrap_or(&kind.collides);
        kind
    }

    /// Sets the legal ones, and says whether all are. Checking them here names the line that sets a stat once,
    /// however many units inherit it.
    pub(super) fn set_stats(&mut self, stats: &Stats, values: &mut StatValues) -> bool {
        let mut is_sound = !stats.is_doubtful;
        for (name, field) in &stats.settings {
            let (Some((&value, span)), Some(domain)) = (field.given(), self.stats.domain(name)) else {
                is_sound = false;
                continue;
            };
            match domain.check(value, self.definitions.rules.tick_rate) {
                Ok(_) => drop(values.insert(name.as_str().into(), (value, span))),
                Err(why) => {
                    self.report.add(span, format!("{name} {why}"));
                    is_sound = false;
                }
            }
        }
        is_sound
    }
}

fn plain_kind() -> Kind {
    let UnitDefinition { damage_type, keep_target, flying, collides, .. } = UnitDefinition::default();
    let (name, span, stats, tags) = Default::default();
    Kind { name, span, stats, tags, damage_type, keep_target, flying, collides, is_doubtful: false }
}

impl Kind {
    pub(crate) fn definition(&self) -> UnitDefinition {
        UnitDefinition {
            stats: self.stats.iter().map(|(name, (value, _))| (name.to_string(), *value)).collect(),
            tags: (*self.tags).clone(),
            damage_type: self.damage_type.clone(),
            keep_target: self.keep_target,
            flying: self.flying,
            collides: self.collides,
            ..UnitDefinition::default()
        }
    }
}
