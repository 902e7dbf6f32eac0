//! Named formulas and selectors. Each is resolved once, after those that it uses, and checked where it is used.

use super::{Resolver, cycles};
use crate::diagnostic::{Span, quote};
use crate::format::{Field, SelectorForm, ValueForm};
use crate::formula::{self, Body, Scope, Term};
use fracas_core::Expression;

/// The words that no selector can take for its name.
const RESERVED: [&str; 3] = ["self", "target", "source"];

#[derive(Clone, Copy)]
enum Written<'a> {
    Formula(&'a Field<ValueForm>),
    Selector(&'a Field<SelectorForm>),
}

impl Resolver<'_> {
    pub(super) fn formulas_and_selectors(&mut self) {
        self.check_shared_names();
        let formulas = self.battle.formulas.entries().map(|(.., field)| Written::Formula(field));
        let selectors = self.battle.selectors.entries().map(|(.., field)| Written::Selector(field));
        let written: Vec<_> = formulas.chain(selectors).collect();

        let needs: Vec<_> = written.iter().map(|&written| self.needs(written)).collect();
        self.budget.refund();
        let order = cycles::order(&needs, |cycle, span| {
            let shown = cycles::shown(cycle.iter().map(|&index| self.vocabulary.shared[index].name));
            let sort = match cycle.iter().filter(|&&index| matches!(written[index], Written::Formula(_))).count() {
                0 => "selectors",
                formulas if formulas == cycle.len() => "formulas",
                _ => "formulas and selectors",
            };
            self.report.add(span, format!("{sort} use each other: {shown}"));
        });
        for index in order {
            let (body, usage) = self.measured(|it| it.body(written[index]));
            let shared = &mut self.vocabulary.shared[index];
            if let Some(Body::Selector(selector)) = &body {
                self.definitions.selectors.insert(shared.name.into(), selector.clone());
            }
            (shared.body, shared.usage) = (body, usage);
        }
    }

    fn check_shared_names(&mut self) {
        for (name, span, _) in self.battle.formulas.entries().filter(|(name, ..)| !formula::is_word(name)) {
            let hint = "its name must be one word of letters, digits and _, other than and, or and not";
            self.report.add_hinted(span, format!("no formula could use one that is called {}", quote(name)), hint);
        }
        for (name, span, _) in self.battle.selectors.entries().filter(|(name, ..)| RESERVED.contains(name)) {
            self.report.add(span, format!("a selector cannot be called {}, which is a built-in one", quote(name)));
            self.vocabulary.selectors.remove(name);
        }
    }

    /// A trial, while none is resolved, shows which others it names.
    fn needs(&mut self, written: Written<'_>) -> Vec<(usize, Span)> {
        let _ = self.quietly(|it| it.measured(|it| it.body(written)).0.filter(|_| false));
        std::mem::take(&mut self.notes.unresolved)
    }

    fn body(&mut self, written: Written<'_>) -> Option<Body> {
        match written {
            Written::Formula(field) => Some(Body::Formula(match field.given()? {
                (ValueForm::Number(number), span) => {
                    self.spend(1, span).map(|()| Term::leaf(Expression::Number(*number)))?
                }
                (ValueForm::Formula(text), span) => self.formula(text, span, Scope::ANYWHERE)?,
            })),
            Written::Selector(field) => self.units_or_place(field, Scope::ANYWHERE).map(Body::Selector),
        }
    }
}
