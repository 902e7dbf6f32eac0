//! Abilities, their costs, and casts that would never end.

use super::{Resolver, Sense, Standing, cycles};
use crate::diagnostic::{Span, quote};
use crate::format::{AbilityTable, CostForm, ValueForm};
use crate::formula::Scope;
use fracas_core::define::{Ability, Channel, Cost, Price};
use fracas_core::{Amount, Sort};

impl Resolver<'_> {
    pub(super) fn abilities(&mut self) {
        let names: Vec<_> = self.battle.abilities.names().collect();
        let mut casts = Vec::new();
        for (name, span, table) in self.battle.abilities.entries() {
            self.enter("abilities", name, Some(Sort::Ability));
            let ability = table.get().map(|table| self.ability(table, span)).unwrap_or_default();
            self.definitions.abilities.insert(name.into(), ability);
            let cast = self.sure_casts.drain(..);
            casts.push(
                cast.filter_map(|(name, span)| Some((names.binary_search(&name.as_str()).ok()?, span))).collect(),
            );
        }
        cycles::order(&casts, |cycle, span| {
            let message = format!(
                "abilities cast each other without end: {}",
                cycles::shown(cycle.iter().map(|&index| names[index]))
            );
            self.report.add_hinted(span, message, "give one of these casts a delay, an if or a chance");
        });
    }

    fn ability(&mut self, table: &AbilityTable, span: Span) -> Ability {
        let scope = Scope::default();
        self.required(&table.actions, span, "an ability", "do = [{ damage = 10 }]");
        Ability {
            is_automatic: table.auto.get() == Some(&true),
            actions: self.actions(&table.actions, scope, Standing::SureOnCast),
            target: self.units_of(&table.target, "an ability's target", scope),
            range: self.value(&table.range, "range", Sense::NotNegative, scope),
            condition: self.value(&table.condition, "if", Sense::Any, scope),
            cooldown: self.time(&table.cooldown, "cooldown", scope),
            first_cooldown: self.time(&table.first_cooldown, "first_cooldown", scope),
            charges: self.value(&table.charges, "charges", Sense::WholeFrom(1), scope),
            costs: table.cost.given().map(|(cost, span)| self.costs(cost, span)).unwrap_or_default(),
            cast_time: self.time(&table.cast_time, "cast_time", scope),
            channel: table.channel.given().and_then(|(channel, span)| {
                self.required(&channel.duration, span, "a channel", "duration = 3");
                self.required(&channel.period, span, "a channel", "period = 0.5");
                let duration = self.time(&channel.duration, "duration", scope);
                let period = self.period(&channel.period, "period", scope)?;
                Some(Channel { duration: duration?, period })
            }),
            tags: self.tags(&table.tags, "an ability"),
        }
    }

    fn costs(&mut self, form: &CostForm, span: Span) -> Vec<Cost> {
        let prices = match form {
            CostForm::Mana(price) => return Vec::from_iter(self.cost(None, price, span)),
            CostForm::Table(prices) => prices,
        };
        let counters = &self.battle.counters;
        let costs = prices.entries().filter_map(|(name, name_span, price)| {
            if name != "mana" && !counters.has(name) {
                if !counters.is_doubtful() && !self.is_partial {
                    self.report.add_unknown(name_span, "counter", name, counters.names().chain(["mana"]));
                }
                return None;
            }
            let (price, span) = price.given()?;
            self.cost(counters.has(name).then_some(name), price, span)
        });
        costs.collect()
    }

    fn cost(&mut self, counter: Option<&str>, price: &ValueForm, span: Span) -> Option<Cost> {
        let price = match price {
            ValueForm::Formula(text) if text == "all" && !self.battle.formulas.has(text) => Price::All,
            _ => Price::Amount(self.value_of(price, span, "cost", Sense::NotNegative, Scope::default())?),
        };
        if let (Price::All, Some(name)) = (&price, counter)
            && self.definitions.counters[name].max == Amount::MAX
        {
            if !self.battle.counters.has_mistakes() && !self.gaps.hide_values_of("counters") {
                let message = format!("\"all\" needs a full bar, but the counter {} has no max", quote(name));
                self.report.add_hinted(span, message, "give it one");
            }
            return None;
        }
        Some(Cost { counter: counter.map(String::from), price })
    }
}
