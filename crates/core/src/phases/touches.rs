//! The `touch` trigger: once bodies have moved, those who listen hear of each unit that they touch.

use crate::book::Duties;
use crate::combat::Combat;
use crate::define::{Side, TriggerKind};
use crate::powers::{Chain, Happening};
use crate::state::RANGE_TOLERANCE;

pub(super) fn notice(combat: &mut Combat<'_>) {
    combat.for_each_with(Duties::of(TriggerKind::Touch), |combat, unit| {
        let touching =
            combat.select_within(unit, Side::Any, combat.position(unit), Some(combat.radius(unit) + RANGE_TOLERANCE));
        combat.for_each_picked(touching, |combat, other| {
            if other != unit && combat.has_room(combat.work.reactions.len()) {
                combat.notify(TriggerKind::Touch, unit, other, Happening::default(), Chain::default());
            }
        });
    });
}
