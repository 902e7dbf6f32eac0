//! Lists of actions, and the keys that every action has.

use super::{Resolver, Sense};
use crate::diagnostic::Span;
use crate::format::{Field, List, SelectorForm, TimeForm};
use crate::formula::{Context, Scope};
use crate::limits;
use crate::verbs::ActionForm;
use fracas_core::define::{Action, Group, Selector, Verb};
use fracas_core::{Amount, Quantity, Subject};

/// What a list of actions is part of, as far as some verbs care.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Standing {
    Plain,
    /// Whenever the ability is cast, it runs at once.
    SureOnCast,
    /// It runs in the middle of an event.
    Adjusting,
    /// It runs before its bearer's death is settled.
    Lethal,
    /// A mistake hides what its trigger answers.
    Unknown,
}

/// Where a verb stands.
#[derive(Clone, Copy)]
pub(crate) struct Site {
    pub(crate) span: Span,
    pub(crate) scope: Scope<'static>,
    /// That of its list, unless the action's other keys take that away.
    pub(crate) standing: Standing,
    pub(crate) aims_at_a_place: bool,
}

impl Resolver<'_> {
    pub(crate) fn actions(
        &mut self,
        field: &Field<List<ActionForm>>,
        scope: Scope<'static>,
        standing: Standing,
    ) -> Vec<Action> {
        let entries = self.entries(field, "a list of actions");
        // The core's flaws name actions by index, so a broken one keeps its place in the list.
        entries.iter().map(|entry| self.action(entry, scope, standing).unwrap_or_else(stand_in)).collect()
    }

    fn action(&mut self, field: &Field<ActionForm>, outer: Scope<'static>, standing: Standing) -> Option<Action> {
        self.may_lack_labels |= field.is_doubtful();
        let (ActionForm { name, keys, verb }, span) = field.given()?;
        self.spend(limits::PARTS_OF_AN_ACTION, span)?;
        let scope = if keys.repeat.is_absent() { outer } else { outer.with(Context::Repeat) };
        let to = match verb.takes_a_place() {
            true => self.units_or_place(&keys.to, scope),
            false => self.units_of(&keys.to, name, scope),
        };
        if let Some(interval) = keys.interval.span().filter(|_| keys.repeat.is_absent() && !self.gaps.hide_keys()) {
            self.report.add_hinted(interval, "interval is the time between repeats", "add repeat, or write delay");
        }

        let is_zero = |delay: &TimeForm| {
            matches!(delay, TimeForm::Fixed(Quantity::Number(Amount::ZERO) | Quantity::Ticks(Amount::ZERO)))
        };
        let is_delayed = keys.delay.get().is_some_and(|delay| !is_zero(delay));
        let is_conditional = !keys.condition.is_absent()
            || !keys.chance.is_absent()
            || !keys.delay.is_absent() && keys.delay.get().is_none()
            || !keys.to.is_absent() && to.is_none()
            || self.asks_a_question(to.as_ref());
        let standing = match standing {
            Standing::SureOnCast if is_delayed || is_conditional => Standing::Plain,
            Standing::Lethal if is_delayed || keys.repeat.span().is_some() => Standing::Plain,
            standing => standing,
        };
        let site = Site { span, scope, standing, aims_at_a_place: matches!(to, Some(Selector::Place(_))) };
        Some(Action {
            to,
            dealer: self.dealer(&keys.dealer, outer),
            condition: self.value(&keys.condition, "if", Sense::Any, scope),
            chance: self.value(&keys.chance, "chance", Sense::Chance, scope),
            delay: self.time(&keys.delay, "delay", scope),
            repeat: self.value(&keys.repeat, "repeat", Sense::WholeFrom(0), outer),
            interval: self.time(&keys.interval, "interval", outer),
            tags: self.tags(&keys.tags, "an action"),
            place: self.report.line(span),
            verb: verb.resolve(self, site)?,
        })
        .inspect(|action| self.outline.action_tags.extend(action.tags.iter().cloned()))
    }

    fn dealer(&mut self, field: &Field<SelectorForm>, scope: Scope<'static>) -> Option<Subject> {
        let Selector::Unit(subject) = self.units_of(field, "dealer", scope)? else {
            self.report.add_hinted(
                field.span()?,
                "dealer must be one unit",
                "write self, target, source, owner or main",
            );
            return None;
        };
        Some(subject)
    }

    /// Whether it is a search with a `where`, which is as good as an `if`.
    fn asks_a_question(&self, selector: Option<&Selector>) -> bool {
        match selector {
            Some(Selector::Named(name)) => self.asks_a_question(self.definitions.selectors.get(name)),
            Some(Selector::Query(query)) => query.condition.is_some(),
            _ => false,
        }
    }
}

fn stand_in() -> Action {
    let (to, dealer, condition, chance, delay, repeat, interval, tags, place) = Default::default();
    Action {
        verb: Verb::Group(Group { actions: Vec::new() }),
        to,
        dealer,
        condition,
        chance,
        delay,
        repeat,
        interval,
        tags,
        place,
    }
}
