//! `zone`.

use super::{ActionForm, VerbTable};
use crate::format::table::table;
use crate::format::{List, TimeForm, ValueForm};
use crate::resolve::{Resolver, Sense, Site, Standing};
use fracas_core::define::{Side, Verb, Zone};

table! {
    ZoneTable "zone" {
        /// Stays at to, and runs do on each unit inside at the end of each period.
        zone: AreaTable,
        /// The actions for each unit inside. Required.
        actions as "do": List<ActionForm>,
    }
}

table! {
    AreaTable "a zone" {
        /// From its centre to a unit's edge. Required.
        radius: ValueForm,
        /// How long it stays. Default: for ever.
        duration: TimeForm,
        /// The time between runs. Default: 1.
        period: TimeForm,
        /// Whom it reaches. Default: "enemy".
        side: Side,
    }
}

impl VerbTable for ZoneTable {
    fn resolve(&self, resolver: &mut Resolver<'_>, site: Site) -> Option<Verb> {
        let actions = resolver.actions(&self.actions, site.scope, Standing::Plain);
        let (table, span) = self.zone.given()?;
        if !self.zone.has_mistakes() {
            resolver.required(&self.actions, site.span, "a zone", "do = [{ damage = 10 }]");
        }
        resolver.required(&table.radius, span, "a zone", "radius = 3");
        Some(Verb::Zone(Zone {
            duration: resolver.time(&table.duration, "duration", site.scope),
            period: resolver.period(&table.period, "period", site.scope),
            side: table.side.get().copied().unwrap_or_default(),
            actions,
            radius: resolver.value(&table.radius, "radius", Sense::NotNegative, site.scope)?,
        }))
    }

    fn takes_a_place(&self) -> bool {
        true
    }

    fn inner_keys(&self) -> &'static [&'static str] {
        AreaTable::KEYS
    }
}
