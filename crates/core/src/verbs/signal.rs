//! `signal`: an event for the view.

use super::Compile;
use crate::book::{Compiler, Deed, Performer};
use crate::define::Value;
use crate::event::EventKind;
use crate::number::Amount;
use alloc::{boxed::Box, string::String};

/// `signal`.
#[derive(Clone, Debug)]
pub struct Signal {
    /// For the game to know it by.
    pub name: String,
    /// `None` for 0.
    pub value: Option<Value>,
}

impl Compile for Signal {
    fn compile(&self, compiler: &mut Compiler<'_>, _: Deed) -> Performer {
        let (name, value) = (compiler.label(&self.name), compiler.optional("value", &self.value));
        Box::new(move |combat, frame, place| {
            let value = value.as_ref().map_or(Amount::ZERO, |value| combat.value(value, frame));
            let (source, at) = (combat.id(frame.own), combat.mark(frame, place).point());
            let target = place.is_none().then(|| combat.id(frame.target));
            combat.outbox.emit(|| EventKind::Signal { name, value, source, target, at });
        })
    }
}
