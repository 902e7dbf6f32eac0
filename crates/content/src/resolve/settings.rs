//! The rules, the arena, declared stats and damage types.

use super::Resolver;
use crate::diagnostic::quote;
use crate::format::{Field, FormulaText, Lengths, Name, ObstacleForm, RngWord, UnitTable};
use crate::formula::{Context, Scope};
use fracas_core::{Amount, DamageTypeDefinition, Definitions, Domain, Expression, GeneratorKind, Obstacle, Point};

impl Resolver<'_> {
    pub(super) fn rules(&mut self) {
        let (table, rules) = (self.battle.rules.get(), &mut self.definitions.rules);
        // The most lenient values stand in for those in doubt.
        let is_doubtful = self.is_partial || self.gaps.hide_values_of("rules") || self.battle.rules.is_doubtful();
        if is_doubtful || table.is_some_and(|table| table.tick_rate.is_doubtful()) {
            rules.tick_rate = fracas_core::limits::TICK_RATE;
        }
        if is_doubtful || table.is_some_and(|table| table.max_units.is_doubtful()) {
            rules.max_units = fracas_core::limits::UNITS;
        }
        if let Some(table) = table {
            set(&mut rules.tick_rate, &table.tick_rate, |rate| rate.0 as u32);
            set(&mut rules.time_limit, &table.time_limit, |time| time.0);
            set(&mut rules.seed, &table.seed, |seed| seed.0);
            set(&mut rules.armor_k, &table.armor_k, |constant| *constant);
            set(&mut rules.max_units, &table.max_units, |most| most.0 as u32);
            set(&mut rules.max_actions, &table.max_actions, |most| most.0 as u32);
            set(&mut rules.max_summons, &table.max_summons, |most| most.0 as u32);
            set(&mut rules.keep_health_ratio, &table.keep_health_ratio, |is_kept| *is_kept);
            set(&mut rules.normalize_input, &table.normalize_input, |is_cut| *is_cut);
            set(&mut rules.generator, &table.rng, |word| match word {
                RngWord::Xorshift128 => GeneratorKind::Xorshift128,
                RngWord::Xorshift32 => GeneratorKind::Xorshift32,
            });
        }
        let ticks = Domain::Time.check(rules.time_limit, rules.tick_rate).unwrap_or_default();
        self.outline.time_limit = ticks.millionths().unsigned_abs().div_ceil(Amount::ONE.millionths().unsigned_abs());
    }

    pub(super) fn arena(&mut self) {
        let (table, size) = (self.battle.arena.get(), &mut self.definitions.arena_size);
        if self.is_partial
            || self.gaps.hide_values_of("arena")
            || self.battle.arena.is_doubtful()
            || table.is_some_and(|table| table.size.is_doubtful())
        {
            *size = Point::new(fracas_core::limits::ARENA_SIDE, fracas_core::limits::ARENA_SIDE);
        }
        if let Some(table) = table {
            set(size, &table.size, |size| *size);
        }
        self.outline.arena = *size;
        let entries = table.map_or(&[][..], |table| table.obstacles.items());
        let obstacles: Vec<_> =
            entries.iter().take(fracas_core::limits::OBSTACLES + 1).map(|entry| self.obstacle(entry)).collect();
        // The core's flaws name obstacles by index, so one that is broken takes the later ones with it.
        self.definitions.obstacles = obstacles.into_iter().map_while(|obstacle| obstacle).collect();
    }

    fn obstacle(&mut self, entry: &Field<ObstacleForm>) -> Option<Obstacle> {
        let (ObstacleForm(table), span) = entry.given().filter(|_| !entry.has_mistakes())?;
        if let Some((corners, circle)) = table.corners.span().zip(table.circle.span()) {
            self.report.add_hinted(
                corners.max(circle),
                "an obstacle is either a box or a circle",
                "give each an entry of its own",
            );
            return None;
        }
        if table.circle.is_absent() {
            let (&Lengths([x0, y0, x1, y1]), _) = self.required(
                &table.corners,
                span,
                "an obstacle",
                "box = [x0, y0, x1, y1], or circle = [x, y, radius]",
            )?;
            return Some(Obstacle::Box { low: Point::new(x0, y0), high: Point::new(x1, y1) });
        }
        table.circle.get().map(|&Lengths([x, y, radius])| Obstacle::Circle { centre: Point::new(x, y), radius })
    }

    pub(super) fn declared_stats(&mut self) {
        for (name, span, default) in self.battle.stats.entries() {
            if UnitTable::KEYS.contains(&name) {
                self.report.add(span, format!("a stat cannot be called {}, which is a key of every unit", quote(name)));
            }
            self.definitions.stats.insert(name.into(), default.get().copied().unwrap_or_default());
            self.outline.declared_stats.insert(name.into(), span);
        }
    }

    pub(super) fn damage_types(&mut self) {
        for (name, span, table) in self.battle.damage_types.entries() {
            let example = "formula = \"amount - target.armor\"";
            let text = table.get().and_then(|table| self.required(&table.formula, span, "a damage type", example));
            let formula =
                text.and_then(|(FormulaText(text), span)| self.formula(text, span, Scope::of(Context::Amount)));
            let formula = formula.map_or(Expression::Amount, |term| term.expression);
            let place = self.report.line(text.map_or(span, |(_, span)| span));
            self.definitions.damage_types.insert(name.into(), DamageTypeDefinition { formula, place });
        }
    }

    /// The name, if it is that of a damage type.
    pub(crate) fn damage_type(&mut self, field: &Field<Name>) -> Option<String> {
        let ((Name(name), span), known) = (field.given()?, &self.battle.damage_types);
        if known.has(name) || Definitions::BUILT_IN_DAMAGE_TYPES.contains(&name.as_str()) {
            return Some(name.clone());
        }
        if !known.is_doubtful() && !self.is_partial {
            let built_in = Definitions::BUILT_IN_DAMAGE_TYPES.into_iter().filter(|name| !known.has(name));
            self.report.add_unknown(span, "damage type", name, built_in.chain(known.names()));
        }
        None
    }
}

fn set<T, U>(setting: &mut U, field: &Field<T>, convert: impl FnOnce(&T) -> U) {
    if let Some(value) = field.get() {
        *setting = convert(value);
    }
}
