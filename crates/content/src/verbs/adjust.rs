//! `adjust`: changes a hit before it lands.

use super::VerbTable;
use crate::format::ValueForm;
use crate::format::table::table;
use crate::resolve::{Resolver, Sense, Site, Standing};
use fracas_core::define::{Adjust, Verb};

table! {
    AdjustTable "adjust" {
        /// In a trigger that runs at once, such as dealing or taking: the new event.amount. 0 cancels the event.
        adjust: ValueForm,
    }
}

impl VerbTable for AdjustTable {
    fn resolve(&self, resolver: &mut Resolver<'_>, site: Site) -> Option<Verb> {
        let amount = resolver.value(&self.adjust, "adjust", Sense::NotNegative, site.scope);
        if !matches!(site.standing, Standing::Adjusting | Standing::Unknown) {
            let hint = "it must stand directly in the do of a dealing, taking, receiving, targeted, critting or dodging trigger";
            resolver.report.add_hinted(site.span, "there is no event here for adjust to change", hint);
            return None;
        }
        Some(Verb::Adjust(Adjust { amount: amount? }))
    }

    fn refused_keys(&self) -> &'static [&'static str] {
        &["to", "dealer", "delay", "repeat", "interval", "tags"]
    }
}
