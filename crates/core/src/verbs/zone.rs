//! `zone`.

use super::Compile;
use crate::book::{Compiler, Deed, Performer};
use crate::define::{Action, Side, Time, Value};
use crate::event::EventKind;
use crate::number::{Amount, Length};
use crate::powers::Frame;
use crate::state::{self, Rhythm};
use alloc::{boxed::Box, vec::Vec};

/// `zone`.
#[derive(Clone, Debug)]
pub struct Zone {
    /// To a unit's edge.
    pub radius: Value,
    /// `None`: for ever.
    pub duration: Option<Time>,
    /// `None`: a second.
    pub period: Option<Time>,
    /// Whom it reaches.
    pub side: Side,
    /// `do`.
    pub actions: Vec<Action>,
}

impl Compile for Zone {
    fn compile(&self, compiler: &mut Compiler<'_>, deed: Deed) -> Performer {
        let (radius, duration) =
            (compiler.number("radius", &self.radius), compiler.optional_span("duration", &self.duration));
        let period = compiler.span("period", self.period.as_ref().unwrap_or(&Time::Fixed(Amount::ONE.into())));
        let (actions, side, cause) = (compiler.pulse("do", &self.actions), self.side, deed.cause);
        Box::new(move |combat, frame, place| {
            if !combat.can_keep(combat.state.underway.zones.len(), &deed) {
                return;
            }
            let frame = Frame { here: combat.mark(frame, place), ..frame.kept() };
            let (radius, ends_at) = (combat.signed_length(&radius, &frame).max(0), combat.end_of(&duration, &frame));
            let pulses = Rhythm::starting(combat.time(), combat.period(&period, &frame));
            combat.state.underway.zones.push(state::Zone { frame, actions, radius, side, pulses, ends_at, cause });
            let (source, at, radius) =
                (combat.id(frame.dealer), frame.here.point(), Length::from_ten_thousandths(radius));
            combat.outbox.emit(|| EventKind::ZonePlaced { source, at, radius, cause });
        })
    }
}
