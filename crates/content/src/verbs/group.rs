//! `do` with no verb: a list for each unit, or for a place.

use super::{ActionForm, VerbTable};
use crate::format::List;
use crate::format::table::table;
use crate::resolve::{Resolver, Site, Standing};
use fracas_core::define::{Group, Verb};

table! {
    GroupTable "a group" {
        /// Actions that run for each unit of to, or once with a place as "here".
        actions as "do": List<ActionForm>,
    }
}

impl VerbTable for GroupTable {
    fn resolve(&self, resolver: &mut Resolver<'_>, site: Site) -> Option<Verb> {
        // A group waits for Reactions, when it is too late to adjust the event.
        let standing = if site.standing == Standing::Adjusting { Standing::Plain } else { site.standing };
        Some(Verb::Group(Group { actions: resolver.actions(&self.actions, site.scope, standing) }))
    }

    fn takes_a_place(&self) -> bool {
        true
    }
}
