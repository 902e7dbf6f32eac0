//! Effects, named and inline, with their triggers, auras and ways to move.

use super::{Resolver, Sense, Standing, constant};
use crate::diagnostic::{Span, quote};
use crate::format::{AuraTable, EffectForm, EffectTable, Field, List, MovementTable, TriggerTable, control_hint};
use crate::formula::{Context, LabelSort, Scope};
use crate::limits;
use fracas_core::define::{Aura, Effect, Movement, Stacking, Trigger, TriggerKind, Value};
use fracas_core::{Length, Point, Sort};

/// The definition that is being resolved, after which its inline effects are called.
#[derive(Default)]
pub(super) struct Host {
    path: String,
    written_in: Option<(Sort, String)>,
    inline_effects: usize,
}

impl Resolver<'_> {
    pub(super) fn enter(&mut self, table: &str, name: &str, sort: Option<Sort>) {
        let written_in = sort.map(|sort| (sort, name.into()));
        self.host = Host { path: format!("{table}.{name}"), written_in, inline_effects: 0 };
    }

    pub(super) fn effects(&mut self) {
        for (name, _, table) in self.battle.effects.entries() {
            self.enter("effects", name, Some(Sort::Effect));
            let effect = table.get().map(|table| self.effect(table)).unwrap_or_default();
            self.definitions.effects.insert(name.into(), effect);
        }
    }

    /// The name of an effect. An inline one is defined on the way.
    pub(crate) fn effect_name(&mut self, field: &Field<EffectForm>) -> Option<String> {
        self.may_lack_labels |= field.is_doubtful();
        let (form, span) = field.given()?;
        match form {
            EffectForm::Named(name) => {
                self.spend(1, span)?;
                if let Some(hint) = control_hint(name).filter(|_| self.surely_lacks(&self.battle.effects, name)) {
                    self.report.add_undefined(span, format!("no effect is called {}", quote(name)), |_| Some(hint));
                    return None;
                }
                self.is_defined(&self.battle.effects, "effect", name, span).then(|| name.clone())
            }
            EffectForm::Inline(table) => self.inline_effect(table, span),
        }
    }

    pub(crate) fn effect_names(&mut self, field: &Field<List<EffectForm>>) -> Vec<String> {
        self.entries(field, "effects").iter().filter_map(|effect| self.effect_name(effect)).collect()
    }

    /// Keys are resolved in a fixed order, so the number depends on no order of a file but that of its lists.
    fn inline_effect(&mut self, table: &EffectTable, span: Span) -> Option<String> {
        self.spend(limits::PARTS_OF_AN_ACTION, span)?;
        self.host.inline_effects += 1;
        let name = format!("{}#{}", self.host.path, self.host.inline_effects);
        let effect = Effect { written_in: self.host.written_in.clone(), ..self.effect(table) };
        if self.battle.effects.has(&name) {
            let message = format!("this effect is called {} after its place, but so is another", quote(&name));
            self.report.add_hinted(span, message, "rename the one under [effects]");
            return None;
        }
        self.definitions.effects.insert(name.clone(), effect);
        self.inline_effects.insert(name.clone(), span);
        Some(name)
    }

    fn effect(&mut self, table: &EffectTable) -> Effect {
        let scope = Scope::of(Context::Stacks);
        if let Some(span) = table.each_period.span() {
            self.required(&table.period, span, "an effect with each_period", "period = 1");
        }
        self.may_lack_labels |= table.stacking.is_doubtful();
        let stacking = table.stacking.get().copied().unwrap_or_default();
        if !piles_up(stacking) {
            self.outline
                .idle_max_stacks
                .extend(table.max_stacks.given().filter(|(most, _)| most.0 > 1).map(|(_, span)| span));
        }
        let immune = self.entries(&table.immune, "immune").iter();
        let immune = immune.filter_map(|label| self.label(LabelSort::Immunity, label)).collect();
        Effect {
            written_in: None,
            duration: self.time(&table.duration, "duration", scope),
            condition: self.value(&table.condition, "while", Sense::Any, scope),
            modifiers: self.modifiers(&table.modifiers, Vec::new(), false),
            control: self.entries(&table.control, "control").iter().filter_map(|state| state.get().copied()).collect(),
            period: self.period(&table.period, "period", scope),
            on_apply: self.actions(&table.on_apply, scope, Standing::Plain),
            each_period: self.actions(&table.each_period, scope, Standing::Plain),
            on_end: self.actions(&table.on_end, scope, Standing::Plain),
            triggers: self
                .entries(&table.triggers, "triggers")
                .iter()
                .filter_map(|entry| self.trigger(entry))
                .collect(),
            stacking,
            max_stacks: table.max_stacks.get().map(|most| most.0 as u32),
            per_source: table.per_source.get() == Some(&true),
            tags: self.tags(&table.tags, "an effect"),
            immune,
            aura: self.aura(&table.aura),
            targeting: self.units_of(&table.targeting, "targeting", scope),
            movement: self.movement(&table.movement, scope),
        }
    }

    /// An effect may be applied before it is resolved, so this comes last.
    pub(super) fn check_stacks(&mut self) {
        if self.may_lack_labels || self.gaps.hide_keys() {
            return;
        }
        for (name, span) in std::mem::take(&mut self.stacked) {
            if self.definitions.effects.get(&name).is_some_and(|effect| !piles_up(effect.stacking)) {
                let hint = "give the effect stacking = \"stack\" or \"independent\", or leave stacks out";
                self.report.add_hinted(span, format!("{} does not stack", quote(&name)), hint);
            }
        }
    }

    /// One that stands directly in a unit, an item or a talent.
    pub(super) fn innate_trigger(&mut self, field: &Field<TriggerTable>) -> Option<Trigger> {
        if let Some((true, span)) = field.get().and_then(|table| table.spends.given()) {
            self.report.add_hinted(span, "only an effect can be spent", "put the trigger in one, or write limit = 1");
        }
        self.trigger(field)
    }

    fn trigger(&mut self, field: &Field<TriggerTable>) -> Option<Trigger> {
        self.may_lack_labels |= field.is_doubtful();
        let (table, span) = field.given()?;
        self.spend(limits::PARTS_OF_AN_ACTION, span)?;
        let on = self.required(&table.on, span, "a trigger", "on = \"hit\"").map(|(on, _)| *on);
        self.required(&table.actions, span, "a trigger", "do = [{ damage = 10 }]");
        let scope = Scope::of(Context::Stacks).with(Context::Event);
        let scope = if on.is_none_or(TriggerKind::has_amount) { scope.with(Context::EventAmount) } else { scope };
        let standing = match on {
            Some(TriggerKind::Lethal) => Standing::Lethal,
            Some(on) if on.can_adjust() => Standing::Adjusting,
            Some(_) => Standing::Plain,
            None => Standing::Unknown,
        };
        Some(Trigger {
            condition: self.value(&table.condition, "if", Sense::Any, scope),
            chance: self.value(&table.chance, "chance", Sense::Chance, scope),
            every: self.value(&table.every, "every", Sense::WholeFrom(1), scope),
            cooldown: self.time(&table.cooldown, "cooldown", scope),
            limit: self.value(&table.limit, "limit", Sense::WholeFrom(0), scope),
            spends: table.spends.get() == Some(&true),
            actions: self.actions(&table.actions, scope, standing),
            place: self.report.line(span),
            on: on?,
        })
    }

    pub(super) fn aura(&mut self, field: &Field<AuraTable>) -> Option<Aura> {
        self.may_lack_labels |= field.is_doubtful();
        let (table, span) = field.given()?;
        self.required(&table.effect, span, "an aura", "effect = \"NAME\"");
        self.required(&table.to, span, "an aura", "to = { side = \"ally\", within = 5 }");
        let effect = self.effect_name(&table.effect);
        let to = self.units_of(&table.to, "an aura", Scope::of(Context::Stacks))?;
        Some(Aura { effect: effect?, to })
    }

    pub(super) fn movement(&mut self, field: &Field<MovementTable>, scope: Scope<'_>) -> Option<Movement> {
        let table = field.get()?;
        if let Some((true, span)) = table.is_loop.given() {
            self.required(&table.path, span, "a loop", "path = [[4, 4], [28, 4]]");
        }
        if let Some((true, span)) = table.evade.given() {
            self.required(&table.keep, span, "evade", "keep = [3, 5]");
        }
        Some(Movement {
            evades: table.evade.get() == Some(&true),
            follow: self.units_of(&table.follow, "follow", scope),
            keep: self.gap(table, scope),
            path: self.entries(&table.path, "path").iter().filter_map(|point| self.waypoint(point)).collect(),
            is_loop: table.is_loop.get() == Some(&true),
        })
    }

    fn gap(&mut self, table: &MovementTable, scope: Scope<'_>) -> Option<[Value; 2]> {
        let (bounds, span) = table.keep.given()?;
        let [least, most] = &bounds[..] else {
            self.report.add_hinted(span, "keep must be the least and the greatest gap", "write keep = [3, 5]");
            return None;
        };
        let [least, most] = [least, most].map(|bound| self.value(bound, "keep", Sense::NotNegative, scope));
        let (least, most) = (least?, most?);
        if let Some((least, most)) = constant(&least).zip(constant(&most)).filter(|(least, most)| least > most) {
            self.report.add(span, format!("no gap can be kept: the least, {least}, is above the greatest, {most}"));
            return None;
        }
        Some([least, most])
    }

    /// A unit would never get to one outside the arena.
    pub(super) fn waypoint(&mut self, field: &Field<Point>) -> Option<Point> {
        let ((&point, span), size) = (field.given()?, self.definitions.arena_size);
        self.spend(1, span)?;
        let is_outside = point.x.min(point.y) < Length::ZERO || point.x > size.x || point.y > size.y;
        if is_outside && size.x.min(size.y) > Length::ZERO {
            self.report.add(span, format!("{point} is outside the arena, which runs from [0, 0] to {size}"));
        }
        Some(point)
    }
}

fn piles_up(stacking: Stacking) -> bool {
    matches!(stacking, Stacking::Stack | Stacking::Independent)
}
