//! `apply` and `dispel`.

use super::VerbTable;
use crate::format::table::table;
use crate::format::{EffectForm, Name, TimeForm, ValueForm};
use crate::formula::LabelSort;
use crate::resolve::{Resolver, Sense, Site};
use fracas_core::define::{Apply, Dispel, Verb};

table! {
    ApplyTable "apply" {
        /// The effect to put on to: its name, or its table.
        apply: EffectForm,
        /// Takes the place of the effect's own duration.
        duration: TimeForm,
        /// The stacks or copies to add. Default: 1.
        stacks: ValueForm,
    }
}

impl VerbTable for ApplyTable {
    fn resolve(&self, resolver: &mut Resolver<'_>, site: Site) -> Option<Verb> {
        let duration = resolver.time(&self.duration, "duration", site.scope);
        let stacks = resolver.value(&self.stacks, "stacks", Sense::WholeFrom(0), site.scope);
        let effect = resolver.effect_name(&self.apply)?;
        resolver.stacked.extend(self.stacks.span().filter(|_| stacks.is_some()).map(|span| (effect.clone(), span)));
        Some(Verb::Apply(Apply { effect, duration, stacks }))
    }
}

table! {
    DispelTable "dispel" {
        /// The name or a tag of the effects to end.
        dispel: Name,
        /// How many end, the newest first. Default: all.
        count: ValueForm,
    }
}

impl VerbTable for DispelTable {
    fn resolve(&self, resolver: &mut Resolver<'_>, site: Site) -> Option<Verb> {
        let count = resolver.value(&self.count, "count", Sense::WholeFrom(0), site.scope);
        Some(Verb::Dispel(Dispel { label: resolver.label(LabelSort::Effect, &self.dispel)?, count }))
    }
}
