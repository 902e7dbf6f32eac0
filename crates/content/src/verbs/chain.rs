//! `chain`: from one unit to the next.

use super::{ActionForm, VerbTable};
use crate::format::table::table;
use crate::format::{List, ValueForm};
use crate::formula::Context;
use crate::resolve::{Resolver, Sense, Site, Standing};
use fracas_core::define::{Chain, Verb};

table! {
    ChainTable "chain" {
        /// Runs do on to, and then on the nearest units of its team that it has not hit.
        chain: JumpsTable,
        /// The actions for each unit that it hits. Required.
        actions as "do": List<ActionForm>,
    }
}

table! {
    JumpsTable "a chain" {
        /// The most hits after the first. Required.
        jumps: ValueForm,
        /// The longest jump, from the last centre to the next edge. Default: any distance.
        within: ValueForm,
    }
}

impl VerbTable for ChainTable {
    fn resolve(&self, resolver: &mut Resolver<'_>, site: Site) -> Option<Verb> {
        resolver.required(&self.actions, site.span, "a chain", "do = [{ damage = 10 }]");
        let standing = if site.standing == Standing::SureOnCast { site.standing } else { Standing::Plain };
        let actions = resolver.actions(&self.actions, site.scope.with(Context::Jump), standing);
        let (table, span) = self.chain.given()?;
        resolver.required(&table.jumps, span, "a chain", "jumps = 3");
        let within = resolver.value(&table.within, "within", Sense::NotNegative, site.scope);
        let jumps = resolver.value(&table.jumps, "jumps", Sense::WholeFrom(0), site.scope)?;
        Some(Verb::Chain(Chain { jumps, within, actions }))
    }

    fn inner_keys(&self) -> &'static [&'static str] {
        JumpsTable::KEYS
    }
}
