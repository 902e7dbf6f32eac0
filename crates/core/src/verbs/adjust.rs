//! `adjust`: changes a hit before it lands.

use super::Compile;
use crate::book::{Compiler, Deed, Performer};
use crate::define::Value;
use crate::number::Amount;
use alloc::boxed::Box;

/// `adjust`.
#[derive(Clone, Debug)]
pub struct Adjust {
    /// The new `event.amount`.
    pub amount: Value,
}

impl Compile for Adjust {
    fn compile(&self, compiler: &mut Compiler<'_>, _: Deed) -> Performer {
        let amount = compiler.number("adjust", &self.amount);
        Box::new(move |combat, frame, _| combat.work.adjusted = Some(combat.value(&amount, frame).max(Amount::ZERO)))
    }

    fn is_immediate(&self) -> bool {
        true
    }
}
