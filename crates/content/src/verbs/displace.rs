//! `push`, `dash` and `blink`: moves that are not walking.

use super::{ActionForm, VerbTable};
use crate::format::table::table;
use crate::format::{Field, List, SelectorForm, ValueForm};
use crate::resolve::{Resolver, Sense, Site, Standing};
use fracas_core::define::{Dash, Push, Verb};

table! {
    PushTable "push" {
        /// The distance by which to is moved away. Below 0, it is pulled.
        push: ValueForm,
        /// The distance moved a second. Default: all in one tick.
        speed: ValueForm,
        /// Actions that run when the move is over.
        on_end: List<ActionForm>,
        /// The unit or the place from which it is pushed. Default: the dealer.
        from: SelectorForm,
    }
}

table! {
    DashTable "dash" {
        /// The distance by which self moves toward to, or below 0 away. It stops at the first body.
        dash: ValueForm,
        /// The distance moved a second. Default: all in one tick.
        speed: ValueForm,
        /// Actions that run when the move is over.
        on_end: List<ActionForm>,
    }
}

table! {
    BlinkTable "blink" {
        /// The distance by which self moves toward to, or below 0 away, over other bodies.
        blink: ValueForm,
        /// The distance moved a second. Default: all in one tick.
        speed: ValueForm,
        /// Actions that run when the move is over.
        on_end: List<ActionForm>,
    }
}

impl VerbTable for PushTable {
    fn resolve(&self, resolver: &mut Resolver<'_>, site: Site) -> Option<Verb> {
        let speed = resolver.value(&self.speed, "speed", Sense::Positive, site.scope);
        let from = resolver.place(&self.from, "from", site.scope);
        let on_end = resolver.actions(&self.on_end, site.scope, Standing::Plain);
        let distance = resolver.value(&self.push, "push", Sense::Any, site.scope)?;
        Some(Verb::Push(Push { distance, speed, from, on_end }))
    }
}

impl VerbTable for DashTable {
    fn resolve(&self, resolver: &mut Resolver<'_>, site: Site) -> Option<Verb> {
        dash(&self.dash, &self.speed, &self.on_end, resolver, site).map(Verb::Dash)
    }

    fn takes_a_place(&self) -> bool {
        true
    }
}

impl VerbTable for BlinkTable {
    fn resolve(&self, resolver: &mut Resolver<'_>, site: Site) -> Option<Verb> {
        dash(&self.blink, &self.speed, &self.on_end, resolver, site)
            .map(|dash| Verb::Dash(Dash { is_blink: true, ..dash }))
    }

    fn takes_a_place(&self) -> bool {
        true
    }
}

fn dash(
    distance: &Field<ValueForm>,
    speed: &Field<ValueForm>,
    on_end: &Field<List<ActionForm>>,
    resolver: &mut Resolver<'_>,
    site: Site,
) -> Option<Dash> {
    let speed = resolver.value(speed, "speed", Sense::Positive, site.scope);
    let on_end = resolver.actions(on_end, site.scope, Standing::Plain);
    Some(Dash {
        on_end,
        distance: resolver.value(distance, "the distance", Sense::Any, site.scope)?,
        speed,
        is_blink: false,
    })
}
