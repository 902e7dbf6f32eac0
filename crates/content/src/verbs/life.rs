//! `kill`, `remove` and `revive`.

use super::VerbTable;
use crate::format::table::table;
use crate::format::{Field, ValueForm};
use crate::resolve::{Resolver, Sense, Site, Standing};
use fracas_core::define::{Kill, Remove, Revive, Verb};

table! {
    KillTable "kill" {
        /// Must be true. Health becomes 0, whatever the shields.
        kill: bool,
    }
}

impl VerbTable for KillTable {
    fn resolve(&self, resolver: &mut Resolver<'_>, _: Site) -> Option<Verb> {
        only_true(&self.kill, "kill", resolver).map(|()| Verb::Kill(Kill))
    }
}

table! {
    RemoveTable "remove" {
        /// Must be true. The unit leaves the field, with no death, trigger or credit.
        remove: bool,
    }
}

impl VerbTable for RemoveTable {
    fn resolve(&self, resolver: &mut Resolver<'_>, _: Site) -> Option<Verb> {
        only_true(&self.remove, "remove", resolver).map(|()| Verb::Remove(Remove))
    }
}

fn only_true(field: &Field<bool>, verb: &str, resolver: &mut Resolver<'_>) -> Option<()> {
    let (&is_true, span) = field.given()?;
    if !is_true {
        let hint = format!("to {verb} only at times, add if = \"…\"");
        resolver.report.add_hinted(span, format!("{verb} can only be true"), hint);
    }
    is_true.then_some(())
}

table! {
    ReviveTable "revive" {
        /// In a lethal trigger: the health with which the bearer lives on.
        revive: ValueForm,
    }
}

impl VerbTable for ReviveTable {
    fn resolve(&self, resolver: &mut Resolver<'_>, site: Site) -> Option<Verb> {
        let health = resolver.value(&self.revive, "revive", Sense::Positive, site.scope);
        if !matches!(site.standing, Standing::Lethal | Standing::Unknown) {
            let hint = "it must stand in the do of a lethal trigger, and run at once";
            resolver.report.add_hinted(site.span, "there is no death here for revive to prevent", hint);
            return None;
        }
        Some(Verb::Revive(Revive { health: health? }))
    }

    fn refused_keys(&self) -> &'static [&'static str] {
        &["to", "dealer", "delay", "repeat", "interval"]
    }
}
