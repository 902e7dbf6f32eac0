//! Actions that never run.

use super::survey::Survey;
use super::{Linter, bearer};
use crate::diagnostic::{Span, quote};
use crate::resolve::constant;
use fracas_core::define::{Ability, Price, Selector, Stacking, Time, TriggerKind, Verb};
use fracas_core::order::Gather;
use fracas_core::{Amount, Domain, Quantity, Subject};
use std::collections::{BTreeMap, BTreeSet};

/// Marks an ability that has been warned of for keeping another from starting.
pub(super) const STARVES: &str = "starves";
const FIRST_PULSE: &str = "the first run comes at the end of the first period: lengthen duration, or shorten period";

impl Linter<'_> {
    pub(super) fn idle_definitions(&mut self, survey: &Survey<'_>) {
        self.short_pulses(survey);
        self.short_effects(survey);
        self.empty_lists(survey);
        self.starved_abilities(survey);
        for (trigger, at) in &survey.triggers {
            if trigger.limit.as_ref().and_then(constant) == Some(Amount::ZERO) {
                let hint = "leave limit out to have none";
                self.warn(at.key("limit").span(), "this trigger never runs: its limit is 0", hint);
            }
        }
    }

    /// Only in the battle's own file, since one that is included may serve many.
    pub(super) fn unused_abilities(&mut self, everything: &Survey<'_>) {
        if self.outline.groups.is_empty()
            || self.changes.has_custom_code
            || self.outline.definitions.registry.is_trusting()
        {
            return;
        }
        let cast = everything.actions.iter().filter_map(|(action, _)| match &action.verb {
            Verb::Cast(cast) => Some(cast.ability.as_str()),
            _ => None,
        });
        let used: BTreeSet<_> = cast.chain(everything.listed_abilities.iter().copied()).gather();
        for (name, _, at) in everything.abilities.iter().filter(|(name, ..)| !used.contains(name)) {
            if self.report.place(at.span()).file() == self.report.sources()[0].name {
                let hint = format!("add abilities = [{}] to a unit", quote(name));
                self.report.add_hinted(at.span(), format!("nothing has or casts {}", quote(name)), hint);
            }
        }
    }

    /// With their fraction, if the time is a constant.
    fn ticks(&self, time: &Time) -> Option<Amount> {
        let quantity = match time {
            Time::Fixed(quantity) => *quantity,
            Time::Formula(value) => Quantity::Number(constant(value)?),
        };
        Domain::Time.check(quantity, self.outline.definitions.rules.tick_rate).ok()
    }

    /// A duration lasts whole ticks, while a period keeps its fraction.
    fn ends_before(&self, duration: &Time, period: &Time) -> bool {
        self.ticks(duration).zip(self.ticks(period)).is_some_and(|(duration, period)| duration.ceil() < period)
    }

    fn short_pulses(&mut self, survey: &Survey<'_>) {
        let second = Time::Fixed(1.into());
        for (action, at) in &survey.actions {
            let Verb::Zone(zone) = &action.verb else { continue };
            if zone
                .duration
                .as_ref()
                .is_some_and(|time| self.ends_before(time, zone.period.as_ref().unwrap_or(&second)))
            {
                let hint = match zone.period {
                    Some(_) => FIRST_PULSE,
                    None => "its period is 1 by default: give it a shorter one, or lengthen duration",
                };
                let span = at.key("zone").key("duration").span();
                self.warn(span, "this zone never runs: it ends before its first period does", hint);
            }
        }
        // The verb `cast` runs a channel's actions at once.
        for (_, ability, at) in survey.abilities.iter().filter(|(name, ..)| survey.listed_abilities.contains(name)) {
            if ability.channel.as_ref().is_some_and(|channel| self.ends_before(&channel.duration, &channel.period)) {
                let span = at.key("channel").key("duration").span();
                self.warn(span, "this channel never runs: it ends before its first period does", FIRST_PULSE);
            }
        }
    }

    fn short_effects(&mut self, survey: &Survey<'_>) {
        // By effect, a duration that is too short, or nothing once one application may last.
        let mut verdicts: BTreeMap<&str, Option<Span>> = BTreeMap::new();
        let effects: BTreeMap<_, _> = survey.effects.iter().map(|&(name, effect, at)| (name, (effect, at))).gather();
        for application in &survey.applications {
            let Some(&(effect, at)) = effects.get(application.effect) else { continue };
            let Some(period) = effect.period.as_ref().filter(|_| !effect.each_period.is_empty()) else { continue };
            let is_kept_up = application.is_held
                || effect.stacking == Stacking::Extend
                || application.is_repeated && matches!(effect.stacking, Stacking::Refresh | Stacking::Stack);
            let duration = application.duration.or(effect.duration.as_ref().map(|time| (time, at.key("duration"))));
            let short = duration.filter(|(time, _)| !is_kept_up && self.ends_before(time, period));
            let verdict = verdicts.entry(application.effect).or_insert(short.map(|(_, at)| at.span()));
            *verdict = short.and(*verdict);
        }
        for span in verdicts.into_values().flatten() {
            self.warn(span, "each_period never runs: the effect ends before its first period does", FIRST_PULSE);
        }
        for (_, effect, at) in &survey.effects {
            if effect.period.is_some() && effect.each_period.is_empty() {
                let hint = "add each_period = [{ damage = 5 }]; how long the effect lasts is its duration";
                self.warn(at.key("period").span(), "this period does nothing without actions in each_period", hint);
            }
        }
    }

    fn empty_lists(&mut self, survey: &Survey<'_>) {
        use TriggerKind::{AllyCast, Cast, EnemyCast, Targeted};
        // A cast may be there only to be answered, and a trigger only to spend its effect.
        let is_answered = survey.triggers.iter().any(|(it, _)| matches!(it.on, Cast | AllyCast | EnemyCast | Targeted));
        let abilities = survey.abilities.iter().filter(|(_, ability, _)| ability.actions.is_empty() && !is_answered);
        let triggers = survey.triggers.iter().filter(|(trigger, _)| trigger.actions.is_empty() && !trigger.spends);
        let actions = survey.actions.iter().filter(|(action, _)| match &action.verb {
            Verb::Group(group) => group.actions.is_empty(),
            Verb::Chain(chain) => chain.actions.is_empty(),
            Verb::Zone(zone) => zone.actions.is_empty(),
            Verb::Projectile(projectile) => projectile.actions.is_empty() && projectile.on_end.is_empty(),
            _ => false,
        });
        for at in abilities.map(|it| it.2).chain(triggers.map(|it| it.1)).chain(actions.map(|it| it.1)) {
            self.warn(at.key("do").span(), "this do is empty, so nothing happens", "add an action: { damage = 10 }");
        }
    }

    fn starved_abilities(&mut self, survey: &Survey<'_>) {
        let greedy = survey.abilities.iter().filter(|(_, ability, _)| self.is_always_ready(ability));
        let greedy: BTreeMap<_, _> = greedy.map(|&(name, _, at)| (name, at.span())).gather();
        for bearer in bearer::distinct(&survey.bearers, |it| it.is_a_players()).filter(|it| !it.is_a_players()) {
            let mut abilities = bearer.abilities().enumerate();
            let Some((index, first)) = abilities.find(|(_, name)| greedy.contains_key(name)) else { continue };
            let Some((_, starved)) = abilities.find(|&(_, name)| name != first) else { continue };
            let may_be_lost = survey.may_take_gear && index >= bearer.unit.gear.abilities.len();
            if !may_be_lost && self.warned.insert((greedy[first], STARVES)) {
                let (kind, span, first) = (quote(&bearer.kind.name), greedy[first], quote(first));
                let message =
                    format!("{kind} never starts {}: {first} comes before it, and is always ready", quote(starved));
                self.report.add_hinted(span, message, format!("give {first} a cooldown or a cost, or list it last"));
            }
        }
    }

    fn is_always_ready(&self, ability: &Ability) -> bool {
        let is_zero = |time: &Option<Time>| time.as_ref().is_none_or(|time| self.ticks(time) == Some(Amount::ZERO));
        let is_free = |price: &Price| matches!(price, Price::Amount(price) if constant(price) == Some(Amount::ZERO));
        is_zero(&ability.cooldown)
            && is_zero(&ability.first_cooldown)
            && ability.costs.iter().all(|cost| is_free(&cost.price))
            && ability.condition.is_none()
            && ability.range.is_none()
            && matches!(ability.target, None | Some(Selector::Unit(Subject::Target | Subject::Own)))
    }
}
