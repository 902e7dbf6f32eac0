//! `kill`, `remove` and `revive`.

use super::Compile;
use crate::book::{Compiler, Deed, Performer};
use crate::combat::Provenance;
use crate::define::Value;
use alloc::boxed::Box;

/// `kill`.
#[derive(Clone, Debug)]
pub struct Kill;

/// `remove`.
#[derive(Clone, Debug)]
pub struct Remove;

/// `revive`.
#[derive(Clone, Debug)]
pub struct Revive {
    /// What the bearer goes on with.
    pub health: Value,
}

impl Compile for Kill {
    fn compile(&self, _: &mut Compiler<'_>, deed: Deed) -> Performer {
        Box::new(move |combat, frame, _| {
            combat.slay(Some(frame.dealer), frame.target, Provenance::of_deed(&deed, frame))
        })
    }
}

impl Compile for Remove {
    fn compile(&self, _: &mut Compiler<'_>, _: Deed) -> Performer {
        Box::new(|combat, frame, _| combat.remove(frame.target))
    }
}

impl Compile for Revive {
    fn compile(&self, compiler: &mut Compiler<'_>, deed: Deed) -> Performer {
        let health = compiler.number("revive", &self.health);
        Box::new(move |combat, frame, _| {
            let health = combat.value(&health, frame);
            combat.revive(frame.own, health, deed.cause);
        })
    }

    fn is_about_self(&self) -> bool {
        true
    }
}
