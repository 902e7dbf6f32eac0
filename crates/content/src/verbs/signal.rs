//! `signal`: an event for the view.

use super::VerbTable;
use crate::format::table::table;
use crate::format::{Name, ValueForm};
use crate::resolve::{Resolver, Sense, Site};
use fracas_core::define::{Signal, Verb};

table! {
    SignalTable "signal" {
        /// The name of an event for the game's view, which changes nothing.
        signal: Name,
        /// A number that the event carries. Default: 0.
        value: ValueForm,
    }
}

impl VerbTable for SignalTable {
    fn resolve(&self, resolver: &mut Resolver<'_>, site: Site) -> Option<Verb> {
        let value = resolver.value(&self.value, "value", Sense::Any, site.scope);
        Some(Verb::Signal(Signal { name: self.signal.get()?.0.clone(), value }))
    }

    fn takes_a_place(&self) -> bool {
        true
    }
}
