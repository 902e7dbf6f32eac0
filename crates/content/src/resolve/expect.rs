//! `[[expect]]` blocks: each checks one thing, and names only what exists.

use super::Resolver;
use crate::diagnostic::{Report, Span, quote};
use crate::expectation::{Check, CheckedField, Expectation, Wanted};
use crate::format::{Bounds, ExpectTable, Field, Name, OutcomeWord};
use fracas_core::order::Sorts;
use fracas_core::{Amount, UnitId};

/// What a block is about.
#[derive(Clone, Copy, PartialEq)]
enum Topic {
    Battle,
    Unit,
    Sweep,
}

impl Topic {
    fn of(field: &CheckedField) -> Self {
        match field {
            CheckedField::Outcome | CheckedField::Winner | CheckedField::Ticks => Self::Battle,
            CheckedField::WinRate(_) => Self::Sweep,
            _ => Self::Unit,
        }
    }

    fn noun(self) -> &'static str {
        match self {
            Self::Battle => "one battle",
            Self::Unit => "a unit",
            Self::Sweep => "many battles",
        }
    }
}

type Found = Vec<(CheckedField, Wanted, Span)>;

impl Resolver<'_> {
    pub(super) fn expectations(&mut self) -> Vec<Expectation> {
        let blocks = self.battle.expect.items().iter();
        blocks.filter_map(|block| self.expectation(block)).collect()
    }

    fn expectation(&mut self, block: &Field<ExpectTable>) -> Option<Expectation> {
        let (table, span) = block.given()?;
        let mut found = numbers(table);
        found.extend(table.alive.given().map(|(alive, span)| (CheckedField::Alive, Wanted::Flag(*alive), span)));
        self.add_names(table, &mut found);
        self.add_tables(table, &mut found);
        let id = self.subject_id(table, &mut found);
        found.order_by_key(|(.., span)| *span);
        if found.is_empty() && !block.has_mistakes() {
            let hint = "add a field such as winner = \"red\", or a name and its health";
            self.report.add_hinted(span, "this [[expect]] block checks nothing", hint);
        }
        self.check_topic(table, &found);
        self.check_settings(table);

        let checks =
            found.into_iter().map(|(field, wanted, span)| Check { field, wanted, place: self.report.place(span) });
        Some(Expectation {
            after: table.after.get().map(|ticks| ticks.0),
            seed: table.seed.get().map(|seed| seed.0),
            tolerance: table.tolerance.get().copied().unwrap_or_default(),
            battles: table.battles.get().map(|battles| battles.0),
            name: table.name.get().map(|name| name.0.clone()),
            id,
            checks: checks.collect(),
            place: self.report.place(span),
        })
    }

    /// Without a name, `id` is no check, but says which unit is meant.
    fn subject_id(&mut self, table: &ExpectTable, found: &mut Found) -> Option<UnitId> {
        let (Bounds(wanted), span) =
            table.id.given().filter(|_| table.name.is_absent() && table.battles.is_absent())?;
        let id = if let Wanted::Number(id) = wanted { id.to_string().parse().ok().map(UnitId) } else { None };
        match id {
            Some(_) => found.retain(|(field, ..)| *field != CheckedField::Id),
            None => self.report.add_hinted(
                span,
                "id says which unit is meant, so it must be one whole number",
                "to check an id, add name",
            ),
        }
        id
    }

    fn add_names(&mut self, table: &ExpectTable, found: &mut Found) {
        if let Some((&outcome, span)) = table.outcome.given() {
            found.push((CheckedField::Outcome, Wanted::Text(OutcomeWord::WORDS[outcome as usize].into()), span));
        }
        let names = [
            (CheckedField::Winner, &table.winner),
            (CheckedField::Team, &table.team),
            (CheckedField::Unit, &table.unit),
        ];
        for (field, name) in names {
            let Some((Name(name), span)) = name.given() else { continue };
            match field {
                CheckedField::Unit => self.is_defined(&self.battle.units, "unit", name, span),
                _ => self.is_defined(&self.battle.teams, "team", name, span),
            };
            found.push((field, Wanted::Text(name.clone()), span));
        }
    }

    fn add_tables(&mut self, table: &ExpectTable, found: &mut Found) {
        for (stat, name_span, bounds) in table.stats.entries() {
            if self.battle.counters.has(stat) && self.stats.domain(stat).is_none() {
                let message = format!("{} is a counter, not a stat", quote(stat));
                self.report.add_hinted(name_span, message, "check it in counters = { … }");
            } else {
                self.is_stat(stat, name_span);
            }
            found.extend(number(CheckedField::Stat(stat.into()), bounds));
        }
        for (effect, name_span, bounds) in table.effects.entries() {
            if !effect.contains('#') {
                self.is_defined(&self.battle.effects, "effect", effect, name_span);
            } else if !self.definitions.effects.contains_key(effect) && !self.may_lack_labels {
                self.report.add_unknown(
                    name_span,
                    "effect",
                    effect,
                    self.definitions.effects.keys().map(String::as_str),
                );
            }
            found.extend(number(CheckedField::Effect(effect.into()), bounds));
        }
        for (counter, name_span, bounds) in table.counters.entries() {
            self.is_defined(&self.battle.counters, "counter", counter, name_span);
            found.extend(number(CheckedField::Counter(counter.into()), bounds));
        }
        for (team, name_span, bounds) in table.win_rate.entries() {
            self.is_defined(&self.battle.teams, "team", team, name_span);
            let Some((field, wanted, span)) = number(CheckedField::WinRate(team.into()), bounds) else { continue };
            let rates = match wanted {
                Wanted::Range { min, max } => [min, max],
                Wanted::Number(rate) => [Some(rate), None],
                _ => [None, None],
            };
            if rates.into_iter().flatten().any(|rate| !(Amount::ZERO..=Amount::ONE).contains(&rate)) {
                self.report.add_hinted(span, "a win rate is from 0 to 1", "write 45% as 0.45");
            }
            found.push((field, wanted, span));
        }
    }

    fn check_topic(&mut self, table: &ExpectTable, found: &Found) {
        let topic = match (table.battles.is_absent(), table.name.is_absent() && table.id.is_absent()) {
            (false, _) => Topic::Sweep,
            (true, false) => Topic::Unit,
            (true, true) => Topic::Battle,
        };
        let Some((field, _, span)) = found.iter().find(|(field, ..)| Topic::of(field) != topic) else { return };
        let hint = match Topic::of(field) {
            _ if found.iter().any(|(field, ..)| Topic::of(field) == topic) => "give it an [[expect]] block of its own",
            Topic::Unit if topic == Topic::Battle => "say which unit: add name = \"NAME\", or id = 0",
            Topic::Sweep if topic == Topic::Battle => "say how many: add battles = 1000",
            _ if topic == Topic::Unit && table.name.is_absent() => "take id out of this block",
            _ if topic == Topic::Unit => "take name out of this block",
            _ => "take battles out of this block",
        };
        let message = format!("{field} is about {}, but this block is about {}", Topic::of(field).noun(), topic.noun());
        self.report.add_hinted(*span, message, hint);
    }

    fn check_settings(&mut self, table: &ExpectTable) {
        if let Some((_, span)) = table.tolerance.given().filter(|(tolerance, _)| **tolerance < Amount::ZERO) {
            self.report.add(span, "tolerance cannot be negative");
        }
        if table.battles.span().is_some() {
            for (key, span) in [("after", table.after.span()), ("name", table.name.span())] {
                let Some(span) = span else { continue };
                self.report.add(span, format!("{key} is about one battle, but this block is about many battles"));
            }
        } else if let Some((Name(name), span)) = table.name.given() {
            self.check_unit_name(name, span);
        }
    }

    pub(super) fn check_unit_name(&mut self, name: &str, span: Span) {
        if !(self.unit_names.contains(name) || self.may_lack_unit_names || self.is_partial) {
            let hint = |report: &mut Report| match self.battle.units.has(name) {
                true => Some("that is a kind of unit; give one of its placements a name".into()),
                false => report.suggest(name, self.unit_names.iter().copied()),
            };
            self.report.add_undefined(span, format!("no placed unit has the name \"{name}\""), hint);
        }
    }
}

fn number(field: CheckedField, bounds: &Field<Bounds>) -> Option<(CheckedField, Wanted, Span)> {
    bounds.given().map(|(bounds, span)| (field, bounds.0.clone(), span))
}

fn numbers(table: &ExpectTable) -> Found {
    let plain = [
        (CheckedField::Ticks, &table.ticks),
        (CheckedField::Id, &table.id),
        (CheckedField::Health, &table.health),
        (CheckedField::Shield, &table.shield),
        (CheckedField::Mana, &table.mana),
        (CheckedField::Target, &table.target),
        (CheckedField::DamageDealt, &table.damage_dealt),
        (CheckedField::DamageTaken, &table.damage_taken),
        (CheckedField::Kills, &table.kills),
        (CheckedField::DiedAt, &table.died_at),
        (CheckedField::Killer, &table.killer),
    ];
    let axes = table.position.get().into_iter().flat_map(|position| &position.0);
    let position = [CheckedField::PositionX, CheckedField::PositionY].into_iter().zip(axes);
    let position = position.map(|(field, (bounds, span))| (field, bounds.0.clone(), *span));
    plain.into_iter().filter_map(|(field, bounds)| number(field, bounds)).chain(position).collect()
}
