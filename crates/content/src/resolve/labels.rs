//! Names and tags by which effects and abilities are asked for.

use super::Resolver;
use crate::diagnostic::quote;
use crate::format::{Field, Name};
use crate::formula::{Label, LabelSort};
use fracas_core::Definitions;
use std::collections::BTreeSet;

impl Resolver<'_> {
    /// Notes it, to be looked up when all definitions are known.
    pub(crate) fn label(&mut self, sort: LabelSort, field: &Field<Name>) -> Option<String> {
        let (Name(text), span) = field.given()?;
        self.notes.labels.push(Label { sort, text: text.clone(), span });
        Some(text.clone())
    }

    /// Refuses those that would make an action do nothing. The others are for the lints.
    pub(super) fn check_labels(&mut self) {
        self.outline.labels = std::mem::take(&mut self.notes.labels);
        if self.may_lack_labels {
            return;
        }
        let (effects, abilities) = (effect_labels(&self.definitions), ability_labels(&self.definitions));
        for Label { sort, text, span } in &self.outline.labels {
            let (noun, known) = match sort {
                LabelSort::Effect => ("effect", &effects),
                LabelSort::Ability => ("ability", &abilities),
                _ => continue,
            };
            if !known.contains(text.as_str()) {
                let hint = self.report.suggest(text, known.iter().copied());
                self.report.add_with(Some(*span), format!("no {noun} has the name or the tag {}", quote(text)), hint);
            }
        }
    }
}

pub(crate) fn effect_labels(definitions: &Definitions) -> BTreeSet<&str> {
    definitions.effects.iter().flat_map(|(name, effect)| effect.tags.iter().chain([name])).map(String::as_str).collect()
}

pub(crate) fn ability_labels(definitions: &Definitions) -> BTreeSet<&str> {
    let abilities = definitions.abilities.iter();
    abilities.flat_map(|(name, ability)| ability.tags.iter().chain([name])).map(String::as_str).collect()
}
