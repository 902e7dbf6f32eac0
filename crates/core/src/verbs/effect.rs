//! `apply` and `dispel`.

use super::Compile;
use crate::book::{Compiler, Deed, Performer, Table};
use crate::define::{Time, Value};
use crate::ids::EffectId;
use crate::powers::Dose;
use alloc::{boxed::Box, string::String};

/// `apply`.
#[derive(Clone, Debug)]
pub struct Apply {
    /// Its name.
    pub effect: String,
    /// In place of the effect's own.
    pub duration: Option<Time>,
    /// `None` for one.
    pub stacks: Option<Value>,
}

/// `dispel`.
#[derive(Clone, Debug)]
pub struct Dispel {
    /// A name or a tag of effects.
    pub label: String,
    /// `None` for all.
    pub count: Option<Value>,
}

impl Compile for Apply {
    fn compile(&self, compiler: &mut Compiler<'_>, deed: Deed) -> Performer {
        let effect = EffectId(compiler.find(Table::Effect, "apply", &self.effect));
        let (duration, stacks) =
            (compiler.optional_span("duration", &self.duration), compiler.optional("stacks", &self.stacks));
        Box::new(move |combat, frame, _| {
            let dose = Dose {
                duration: duration.is_some().then(|| combat.ticks(&duration, frame)),
                stacks: combat.count_or(&stacks, 1, frame),
                chain: frame.chain,
                ..Dose::new(effect, frame.dealer, frame.target, deed.cause)
            };
            combat.apply_effect(dose);
        })
    }
}

impl Compile for Dispel {
    fn compile(&self, compiler: &mut Compiler<'_>, _: Deed) -> Performer {
        let (label, count) = (compiler.label(&self.label), compiler.optional("count", &self.count));
        Box::new(move |combat, frame, _| {
            let (book, count) = (&combat.catalog.book, combat.count_or(&count, u32::MAX, frame));
            combat.dispel(frame.target, count, frame.chain, |effect| book[effect].labels.contains(&label));
        })
    }
}
