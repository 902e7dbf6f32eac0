//! `heal`, `mana` and `shield`.

use super::Compile;
use crate::book::{Compiler, Deed, Performer};
use crate::combat::Provenance;
use crate::define::{Time, Value};
use alloc::boxed::Box;

/// `heal`.
#[derive(Clone, Debug)]
pub struct Heal {
    /// Before `incoming_healing`.
    pub amount: Value,
}

/// `mana`.
#[derive(Clone, Debug)]
pub struct Mana {
    /// Below 0, it takes mana.
    pub amount: Value,
}

/// `shield`.
#[derive(Clone, Debug)]
pub struct Shield {
    /// The damage that it takes.
    pub amount: Value,
    /// `None`: until it is used up.
    pub duration: Option<Time>,
}

impl Compile for Heal {
    fn compile(&self, compiler: &mut Compiler<'_>, deed: Deed) -> Performer {
        let amount = compiler.number("heal", &self.amount);
        Box::new(move |combat, frame, _| {
            let amount = combat.value(&amount, frame);
            combat.heal(frame.dealer, frame.target, amount, Provenance::of_deed(&deed, frame));
        })
    }
}

impl Compile for Mana {
    fn compile(&self, compiler: &mut Compiler<'_>, deed: Deed) -> Performer {
        let amount = compiler.number("mana", &self.amount);
        Box::new(move |combat, frame, _| {
            let amount = combat.value(&amount, frame);
            combat.give_mana(frame.dealer, frame.target, amount, deed.cause);
        })
    }

    fn is_immediate(&self) -> bool {
        true
    }
}

impl Compile for Shield {
    fn compile(&self, compiler: &mut Compiler<'_>, deed: Deed) -> Performer {
        let (amount, duration) =
            (compiler.number("shield", &self.amount), compiler.optional_span("duration", &self.duration));
        Box::new(move |combat, frame, _| {
            let (amount, ends_at) = (combat.value(&amount, frame), combat.end_of(&duration, frame));
            combat.add_shield(frame.dealer, frame.target, amount, ends_at, &deed);
        })
    }
}
