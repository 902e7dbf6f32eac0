//! `kill` and `revive`.

use super::VerbTable;
use crate::format::ValueForm;
use crate::format::table::table;
use crate::resolve::{Resolver, Sense, Site, Standing};
use fracas_core::define::{Kill, Revive, Verb};

table! {
    KillTable "kill" {
        /// Must be true. Health becomes 0, whatever the shields.
        kill: bool,
    }
}

impl VerbTable for KillTable {
    fn resolve(&self, resolver: &mut Resolver<'_>, _: Site) -> Option<Verb> {
        if let (false, span) = self.kill.given()? {
            resolver.report.add_hinted(span, "kill can only be true", "to kill only at times, add if = \"…\"");
            return None;
        }
        Some(Verb::Kill(Kill))
    }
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
