//! `projectile`.

use super::{ActionForm, VerbTable};
use crate::format::table::table;
use crate::format::{List, SelectorForm, TimeForm, ValueForm};
use crate::formula::Context;
use crate::resolve::{Resolver, Sense, Site, Standing};
use fracas_core::define::{Flight, Projectile, Side, Verb};

table! {
    ProjectileTable "projectile" {
        /// Flies toward to, and runs do on each unit that it hits.
        projectile: FlightTable,
        /// The actions for each unit that it hits. Required, except with on_end.
        actions as "do": List<ActionForm>,
    }
}

table! {
    FlightTable "a projectile" {
        /// The distance that it flies a second. Required, except with orbit.
        speed: ValueForm,
        /// The distance after which it ends. Default: to the arena's edge, or to to if that is a place.
        range: ValueForm,
        /// The time after which it ends.
        duration: TimeForm,
        /// The radius of its own body. Default: 0.
        radius: ValueForm,
        /// Further hits after the first. Default: 0, or with orbit any number.
        pierce: ValueForm,
        /// Whom it hits. Default: "enemy".
        side: Side,
        /// Whether it follows to. Default: false.
        homing: bool,
        /// Whether it passes over obstacles. Default: false.
        flying: bool,
        /// How many leave at once. Default: 1.
        count: ValueForm,
        /// The angle in degrees over which they fan out. Default: 0.
        spread: ValueForm,
        /// The unit or the place that it leaves. Default: "self".
        from: SelectorForm,
        /// Makes it circle self.
        orbit: OrbitTable,
        /// Actions that run when it ends, for any reason.
        on_end: List<ActionForm>,
    }
}

table! {
    OrbitTable "an orbit" {
        /// From the centre of self to its own. Required.
        radius: ValueForm,
        /// The time of a lap. Required.
        period: TimeForm,
    }
}

impl VerbTable for ProjectileTable {
    fn resolve(&self, resolver: &mut Resolver<'_>, site: Site) -> Option<Verb> {
        let scope = site.scope;
        let actions = resolver.actions(&self.actions, scope.with(Context::Jump), Standing::Plain);
        let (table, span) = self.projectile.given()?;
        if table.on_end.is_absent() && !self.projectile.has_mistakes() {
            resolver.required(&self.actions, site.span, "a projectile", "do = [{ damage = 10 }]");
        }
        Some(Verb::Projectile(Projectile {
            range: resolver.value(&table.range, "range", Sense::NotNegative, scope),
            duration: resolver.time(&table.duration, "duration", scope),
            radius: resolver.value(&table.radius, "radius", Sense::NotNegative, scope),
            pierce: resolver.value(&table.pierce, "pierce", Sense::WholeFrom(0), scope),
            side: table.side.get().copied().unwrap_or_default(),
            flying: table.flying.get().copied().unwrap_or_default(),
            count: resolver.value(&table.count, "count", Sense::WholeFrom(0), scope),
            spread: resolver.value(&table.spread, "spread", Sense::Angle, scope),
            from: resolver.place(&table.from, "from", scope),
            actions,
            on_end: resolver.actions(&table.on_end, scope, Standing::Plain),
            flight: table.flight(resolver, Site { span, ..site })?,
        }))
    }

    fn takes_a_place(&self) -> bool {
        true
    }

    fn inner_keys(&self) -> &'static [&'static str] {
        FlightTable::KEYS
    }
}

impl FlightTable {
    fn flight(&self, resolver: &mut Resolver<'_>, site: Site) -> Option<Flight> {
        let homing = self.homing.given().filter(|(is_homing, _)| **is_homing).map(|(_, span)| span);
        if !self.orbit.is_absent() {
            let strays = [
                ("speed", self.speed.span()),
                ("homing", homing),
                ("flying", self.flying.span()),
                ("spread", self.spread.span()),
                ("from", self.from.span()),
            ];
            for (key, span) in strays.into_iter().filter_map(|(key, span)| Some((key, span?))) {
                let hint = "it circles self, once a period";
                resolver.report.add_hinted(span, format!("a projectile with orbit takes no {key}"), hint);
            }
            return self.orbit(resolver, site);
        }
        resolver.required(&self.speed, site.span, "a projectile", "speed = 10");
        let speed = resolver.value(&self.speed, "speed", Sense::Positive, site.scope);
        match homing {
            Some(span) if site.aims_at_a_place => {
                resolver.report.add(span, "a homing projectile follows a unit, but this one's to is a place");
                None
            }
            Some(_) => speed.map(Flight::Homing),
            None => speed.map(Flight::Straight),
        }
    }

    fn orbit(&self, resolver: &mut Resolver<'_>, site: Site) -> Option<Flight> {
        let (table, span) = self.orbit.given()?;
        resolver.required(&table.radius, span, "an orbit", "radius = 2");
        resolver.required(&table.period, span, "an orbit", "period = 1");
        let radius = resolver.value(&table.radius, "radius", Sense::NotNegative, site.scope);
        let period = resolver.period(&table.period, "period", site.scope)?;
        Some(Flight::Orbit { radius: radius?, period })
    }
}
