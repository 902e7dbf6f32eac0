//! `chain`: from one unit to the next.

use super::Compile;
use crate::book::{Compiler, Deed, Performer};
use crate::combat::Combat;
use crate::define::{Action, Side, Value};
use crate::powers::{Frame, Picked};
use crate::state::Slot;
use alloc::{boxed::Box, vec::Vec};

/// `chain`.
#[derive(Clone, Debug)]
pub struct Chain {
    /// The hits after the first.
    pub jumps: Value,
    /// From the last centre to the next edge.
    pub within: Option<Value>,
    /// `do`.
    pub actions: Vec<Action>,
}

impl Compile for Chain {
    fn compile(&self, compiler: &mut Compiler<'_>, deed: Deed) -> Performer {
        let (jumps, within) = (compiler.number("jumps", &self.jumps), compiler.optional("within", &self.within));
        let actions = compiler.list("do", &self.actions);
        Box::new(move |combat, frame, _| {
            let (jumps, within) = (combat.value(&jumps, frame).as_count(), combat.length(&within, frame));
            let not_hit = combat.select_within(frame.target, Side::Ally, combat.position(frame.target), None);
            let mut hit = Some(frame.target);
            for jump in 0..=jumps {
                let Some(target) = hit.filter(|_| combat.spend(&deed)) else { break };
                combat.run_list(actions, &Frame { target, jump, ..*frame });
                hit = (jump < jumps).then(|| next_link(combat, not_hit, target, within)).flatten();
            }
            combat.discard(not_hit);
        })
    }
}

/// Also takes `last` from among those not yet hit.
fn next_link(combat: &mut Combat<'_>, not_hit: Picked, last: Slot, within: Option<i32>) -> Option<Slot> {
    let centre = combat.position(last);
    combat.sift(not_hit, |combat, _, unit| (unit != last).then(|| (combat.position(unit) - centre).square()));
    let is_near = |square, unit| within.is_none_or(|within| square <= i64::from(within + combat.radius(unit)).pow(2));
    let reached =
        combat.picked(not_hit).iter().filter(|&&(square, unit)| is_near(square, unit) && combat.is_targetable(unit));
    reached.min().map(|&(_, unit)| unit)
}
