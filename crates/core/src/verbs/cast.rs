//! `cast` and `recharge`: abilities out of turn.

use super::Compile;
use crate::book::{Compiler, Deed, Performer, Table};
use crate::combat::Combat;
use crate::define::Time;
use crate::event::EventKind;
use crate::ids::AbilityId;
use crate::state::Slot;
use alloc::{boxed::Box, string::String};

/// `cast`.
#[derive(Clone, Debug)]
pub struct Cast {
    /// Its name.
    pub ability: String,
}

/// `recharge`.
#[derive(Clone, Debug)]
pub struct Recharge {
    /// A name or a tag of abilities; `None` for all.
    pub label: Option<String>,
    /// It may be negative. `None` brings all charges back.
    pub by: Option<Time>,
}

impl Compile for Cast {
    fn compile(&self, compiler: &mut Compiler<'_>, _: Deed) -> Performer {
        let ability = AbilityId(compiler.find(Table::Ability, "cast", &self.ability));
        Box::new(move |combat, frame, _| combat.cast_freely(frame.own, ability, frame.target, frame.chain))
    }
}

impl Compile for Recharge {
    fn compile(&self, compiler: &mut Compiler<'_>, deed: Deed) -> Performer {
        let label = self.label.as_ref().map(|label| compiler.label(label));
        let by = compiler.optional_span("by", &self.by);
        Box::new(move |combat, frame, _| {
            let (by, unit) =
                (by.as_ref().map(|by| combat.signed_ticks(by, frame).millionths()), combat.id(frame.target));
            for index in 0..combat.powers(frame.target).abilities.len() {
                let readiness = &mut combat.state.units.records.powers[frame.target.index()].abilities[index];
                let ability = readiness.ability;
                let is_meant = label.is_none_or(|label| combat.catalog.book[ability].labels.contains(&label));
                if is_meant && readiness.charges < readiness.most {
                    match by {
                        Some(by) => shorten(combat, frame.target, index, by, &deed),
                        None => (readiness.charges, readiness.left) = (readiness.most, 0),
                    }
                    combat.outbox.emit(|| EventKind::Recharged { unit, ability, cause: deed.cause });
                }
            }
        })
    }
}

/// What is more than the wait for one charge goes to the next.
fn shorten(combat: &mut Combat<'_>, unit: Slot, index: usize, mut by: i64, deed: &Deed) {
    loop {
        let readiness = &mut combat.powers_mut(unit).abilities[index];
        readiness.left = readiness.left.saturating_sub(by);
        if readiness.left > 0 {
            return;
        }
        readiness.charges += 1;
        if readiness.charges == readiness.most {
            readiness.left = 0;
            return;
        }
        by = -combat.wind_up_cooldown(unit, index);
        if by == 0 || !combat.spend(deed) {
            return;
        }
    }
}
