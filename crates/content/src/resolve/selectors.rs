//! Selectors and places, each held to what its key can take.

use super::{Resolver, Sense};
use crate::diagnostic::{Report, Span, quote};
use crate::format::{Field, PickForm, PickWord, PlaceTable, QueryTable, SelectorForm, ValueForm};
use crate::formula::{Body, Context, SUBJECTS, Scope};
use crate::limits;
use fracas_core::define::{Anchor, Pick, Place, Query, Selector, Value};

const PLACES: [(&str, Anchor); 2] = [("aim", Anchor::Aim), ("here", Anchor::Here)];

impl Resolver<'_> {
    /// A selector of units. `user` is what a message says needs them.
    pub(crate) fn units_of(&mut self, field: &Field<SelectorForm>, user: &str, scope: Scope<'_>) -> Option<Selector> {
        let selector = self.units_or_place(field, scope)?;
        if matches!(selector, Selector::Place(_)) {
            let hint = "to reach the units near a place, write { around = PLACE, within = 2 }";
            self.report.add_hinted(field.span()?, format!("{user} needs units, but this is a place"), hint);
            return None;
        }
        Some(selector)
    }

    /// A place, which a single unit marks too.
    pub(crate) fn place(&mut self, field: &Field<SelectorForm>, key: &str, scope: Scope<'_>) -> Option<Place> {
        match self.spot(field, key, scope)? {
            Selector::Unit(subject) => Some(exactly(Anchor::Unit(subject))),
            Selector::Place(place) => Some(*place),
            _ => None,
        }
    }

    /// One unit or a place.
    fn spot(&mut self, field: &Field<SelectorForm>, key: &str, scope: Scope<'_>) -> Option<Selector> {
        let selector = self.units_or_place(field, scope)?;
        if matches!(selector, Selector::Named(_) | Selector::Query(_)) {
            let hint = "search in an enclosing { to = { … }, do = [ … ] }, and write \"target\" here";
            self.report.add_hinted(field.span()?, format!("{key} is one unit or a place, not a search"), hint);
            return None;
        }
        Some(selector)
    }

    pub(crate) fn units_or_place(&mut self, field: &Field<SelectorForm>, scope: Scope<'_>) -> Option<Selector> {
        let (form, span) = field.given()?;
        let (selector, mut usage) = self.measured(|it| {
            it.spend(1, span)?;
            Some(match form {
                SelectorForm::Word(word) => it.word(word, span, scope)?,
                SelectorForm::Point(point) => Selector::Place(exactly(Anchor::Point(*point)).into()),
                SelectorForm::Place(table) => Selector::Place(it.offset_place(table, span, scope)?.into()),
                SelectorForm::Query(table) => Selector::Query(it.query(table, scope)?.into()),
            })
        });
        let selector = selector?;
        usage.selector_depth += usize::from(matches!(form, SelectorForm::Query(_)));
        if usage.selector_depth > limits::SELECTOR_NESTING {
            self.report.add(span, format!("selectors are nested at most {} deep", limits::SELECTOR_NESTING));
            return None;
        }
        if usage.parts > limits::PARTS {
            self.report
                .add(span, format!("with all that it names, this selector has more than {} parts", limits::PARTS));
            return None;
        }
        self.notes.usage.add(usage);
        Some(selector)
    }

    fn word(&mut self, word: &str, span: Span, scope: Scope<'_>) -> Option<Selector> {
        if let Some(&index) = self.vocabulary.selectors.get(word) {
            return self.named_selector(index, span, scope);
        }
        let unit = SUBJECTS.into_iter().find(|(name, _)| *name == word).map(|(_, subject)| Selector::Unit(subject));
        let place = PLACES.into_iter().find(|(name, _)| *name == word);
        let selector = unit.or(place.map(|(_, anchor)| Selector::Place(exactly(anchor).into())));
        if selector.is_none() && !self.is_partial && !self.battle.selectors.is_doubtful() {
            let built_in = SUBJECTS.map(|(name, _)| name).into_iter().chain(PLACES.map(|(name, _)| name));
            let named = self.battle.selectors.names();
            let hint = |report: &mut Report| match word {
                "enemy" | "ally" | "any" => Some(format!("write {{ side = \"{word}\" }}")),
                "enemies" => Some("write { side = \"enemy\" }".into()),
                "allies" => Some("write { side = \"ally\" }".into()),
                "all" | "everyone" => Some("write { side = \"any\" }".into()),
                _ if PickWord::WORDS.contains(&word) => Some(format!("write {{ pick = \"{word}\" }}")),
                _ => report.suggest(word, built_in.chain(named)),
            };
            self.report.add_undefined(span, format!("no selector is called {}", quote(word)), hint);
        }
        let selector = selector?;
        self.need_a_unit(span, scope).map(|()| selector)
    }

    fn need_a_unit(&mut self, span: Span, scope: Scope<'_>) -> Option<()> {
        self.notes.need(Context::Own, span, scope, self.report)
    }

    /// Only a search keeps its name, so that the core sees what is one unit and what is a place.
    fn named_selector(&mut self, index: usize, span: Span, scope: Scope<'_>) -> Option<Selector> {
        let selector = match self.vocabulary.admit(index, span, scope, &mut self.notes, self.report)? {
            Body::Selector(Selector::Query(_)) => Selector::Named(self.vocabulary.shared[index].name.into()),
            Body::Selector(selector) => selector.clone(),
            Body::Formula(_) => return None,
        };
        let parts = self.vocabulary.shared[index].usage.parts;
        self.notes.usage.parts -= parts;
        self.spend(parts, span).map(|()| selector)
    }

    fn offset_place(&mut self, table: &PlaceTable, span: Span, scope: Scope<'_>) -> Option<Place> {
        self.required(&table.at, span, "a place", "at = \"target\"");
        let start = self.place(&table.at, "at", scope);
        let forward = self.value(&table.forward, "forward", Sense::Any, scope);
        let left = self.value(&table.left, "left", Sense::Any, scope);
        let scatter = self.value(&table.scatter, "scatter", Sense::NotNegative, scope);
        let start = start?;
        if let Some(offset) = table.forward.span().or(table.left.span()) {
            self.need_a_unit(offset, scope)?;
        }
        if start.forward.is_some() || start.left.is_some() || start.scatter.is_some() {
            self.report.add(table.at.span()?, "at cannot have offsets of its own");
            return None;
        }
        Some(Place { at: start.at, forward, left, scatter })
    }

    /// Nothing if a part that may name others is wrong, so that those that name this one are not blamed again.
    fn query(&mut self, table: &QueryTable, scope: Scope<'_>) -> Option<Query> {
        let except = table.except.given().map_or(&[][..], |(list, span)| self.bounded(&list.0, span, "except"));
        let query = Query {
            is_minor: table.minor.get() == Some(&true),
            side: table.side.get().copied().unwrap_or_default(),
            around: self.spot(&table.around, "around", scope),
            within: self.value(&table.within, "within", Sense::NotNegative, scope),
            cone: self.value(&table.cone, "cone", Sense::Angle, scope),
            line: self.value(&table.line, "line", Sense::NotNegative, scope),
            except: except.iter().filter_map(|entry| self.units_of(entry, "except", scope)).collect(),
            condition: self.of_a_candidate(&table.condition, "where", scope),
            pick: self.pick(&table.pick, scope),
            count: self.value(&table.count, "count", Sense::WholeFrom(0), scope),
            otherwise: self.units_of(&table.otherwise, "otherwise", scope),
        };
        let is_whole = query.except.len() == except.len()
            && query.condition.is_none() == table.condition.is_absent()
            && query.pick.is_none() == table.pick.is_absent()
            && query.otherwise.is_none() == table.otherwise.is_absent();
        if let Some(span) = leans_on_self(table) {
            self.need_a_unit(span, scope)?;
        }
        is_whole.then_some(query)
    }

    /// A formula whose `target` is the unit that is looked at.
    fn of_a_candidate(&mut self, field: &Field<ValueForm>, key: &str, scope: Scope<'_>) -> Option<Value> {
        let (value, usage) = self.measured(|it| it.value(field, key, Sense::Any, scope.with(Context::Target)));
        self.notes.usage.add(usage.without(Context::Target));
        value
    }

    fn pick(&mut self, field: &Field<PickForm>, scope: Scope<'_>) -> Option<Pick> {
        Some(match field.get()? {
            PickForm::Word(PickWord::Nearest) => Pick::Nearest,
            PickForm::Word(PickWord::Farthest) => Pick::Farthest,
            PickForm::Word(PickWord::LowestHealth) => Pick::LowestHealth,
            PickForm::Word(PickWord::HighestHealth) => Pick::HighestHealth,
            PickForm::Word(PickWord::Random) => Pick::Random,
            PickForm::Formula(table) => match (table.min.span(), table.max.span()) {
                (Some(_), None) => Pick::Min(self.of_a_candidate(&table.min, "min", scope)?),
                (None, Some(_)) => Pick::Max(self.of_a_candidate(&table.max, "max", scope)?),
                _ if field.has_mistakes() => return None,
                _ => {
                    self.report.add(field.span()?, "pick takes either min or max");
                    return None;
                }
            },
        })
    }
}

/// The key by which a search measures from `self` or toward `target` without naming them.
fn leans_on_self(table: &QueryTable) -> Option<Span> {
    let by_distance = match table.pick.get() {
        Some(PickForm::Word(PickWord::Nearest | PickWord::Farthest)) => table.pick.span(),
        _ => table.count.span().filter(|_| table.pick.is_absent()),
    };
    let from_self = table.within.span().or(by_distance).filter(|_| table.around.is_absent());
    table.cone.span().or(table.line.span()).or(from_self)
}

fn exactly(at: Anchor) -> Place {
    Place { at, forward: None, left: None, scatter: None }
}
