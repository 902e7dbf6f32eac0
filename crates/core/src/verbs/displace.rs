//! `push`, `dash` and `blink`: moves that are not walking.

use super::Compile;
use crate::book::{Compiler, Deed, ListId, Performer};
use crate::combat::Combat;
use crate::define::{Action, Place, Value};
use crate::event::EventKind;
use crate::formula::Number;
use crate::number::{Rate, Vector};
use crate::powers::Frame;
use crate::state::{Shove, Slot};
use alloc::{boxed::Box, vec::Vec};

/// `push`.
#[derive(Clone, Debug)]
pub struct Push {
    /// Below 0, it pulls.
    pub distance: Value,
    /// `None`: at once.
    pub speed: Option<Value>,
    /// `None`: the dealer.
    pub from: Option<Place>,
    /// What its end does.
    pub on_end: Vec<Action>,
}

/// `dash` or `blink`.
#[derive(Clone, Debug)]
pub struct Dash {
    /// Below 0, it goes away.
    pub distance: Value,
    /// `None`: at once.
    pub speed: Option<Value>,
    /// Whether it passes over other bodies.
    pub is_blink: bool,
    /// What its end does.
    pub on_end: Vec<Action>,
}

impl Compile for Push {
    fn compile(&self, compiler: &mut Compiler<'_>, deed: Deed) -> Performer {
        let (distance, speed) = (compiler.number("push", &self.distance), compiler.optional("speed", &self.speed));
        let from = self.from.as_ref().map(|from| compiler.under("from", |compiler| compiler.spot(from)));
        let on_end = compiler.list("on_end", &self.on_end);
        Box::new(move |combat, frame, _| {
            let (unit, distance) = (frame.target, combat.signed_length(&distance, frame));
            let (centre, touching) = match &from {
                Some(from) => (combat.locate(from, frame), 0),
                None => (combat.position(frame.dealer), combat.radius(frame.dealer) + combat.radius(unit)),
            };
            let gap = ((combat.position(unit) - centre).length() - touching).max(0);
            let offset = combat.way(frame.dealer, centre, combat.position(unit)).resized(distance.max(-gap));
            let pace = pace(combat, &speed, frame);
            combat.shove(Move { unit, offset, pace, stops_at_bodies: false, is_jump: false, on_end }, frame, &deed);
        })
    }
}

impl Compile for Dash {
    fn compile(&self, compiler: &mut Compiler<'_>, deed: Deed) -> Performer {
        let distance = compiler.number(if self.is_blink { "blink" } else { "dash" }, &self.distance);
        let (speed, stops_at_bodies) = (compiler.optional("speed", &self.speed), !self.is_blink);
        let on_end = compiler.list("on_end", &self.on_end);
        Box::new(move |combat, frame, place| {
            let (unit, distance) = (frame.own, combat.signed_length(&distance, frame));
            let (start, goal) = (combat.position(unit), combat.mark(frame, place));
            let touching = if place.is_some() { 0 } else { combat.radius(unit) + combat.radius(frame.target) };
            let gap = ((goal - start).length() - touching).max(0);
            let offset = if touching == 0 && distance >= gap {
                goal - start
            } else {
                combat.way(unit, start, goal).resized(distance.min(gap))
            };
            let pace = pace(combat, &speed, frame);
            let is_jump = !stops_at_bodies && pace.is_zero();
            combat.shove(Move { unit, offset, pace, stops_at_bodies, is_jump, on_end }, frame, &deed);
        })
    }
}

fn pace(combat: &mut Combat<'_>, speed: &Option<Number>, frame: &Frame) -> Rate {
    speed.as_ref().map_or(Rate::default(), |speed| combat.pace(speed, frame))
}

/// A move that is not walking. With a pace of zero it takes one tick.
pub(crate) struct Move {
    pub(crate) unit: Slot,
    pub(crate) offset: Vector,
    pub(crate) pace: Rate,
    pub(crate) stops_at_bodies: bool,
    /// Whether it passes over obstacles.
    pub(crate) is_jump: bool,
    pub(crate) on_end: ListId,
}

impl Combat<'_> {
    pub(crate) fn shove(
        &mut self,
        Move { unit, offset, pace, stops_at_bodies, is_jump, on_end }: Move,
        frame: &Frame,
        deed: &Deed,
    ) {
        let can_move = (offset != Vector::ZERO || on_end != ListId::default()) && self.is_alive(unit);
        if can_move && self.can_keep(self.state.underway.shoves.len(), deed) {
            let (length, is_jump) = (offset.length().max(1), is_jump && self.terrain_of(unit).is_some());
            let shoves = &mut self.state.underway.shoves;
            let shove = Shove {
                unit,
                offset,
                length,
                done: 0,
                pace,
                carry: 0,
                stops_at_bodies,
                is_jump,
                on_end,
                frame: frame.kept(),
            };
            shoves.insert(shoves.partition_point(|other| other.unit <= unit), shove);
            let toward = (self.position(unit) + offset).kept_inside(self.catalog.arena, self.radius(unit)).point();
            let (source, target) = (self.id(frame.dealer), self.id(unit));
            self.outbox.emit(|| EventKind::Displaced { source, target, toward, cause: deed.cause });
        }
    }
}
