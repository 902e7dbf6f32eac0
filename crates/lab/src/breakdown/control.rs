//! Which control each unit felt in a tick, and from whom.
//!
//! Events cannot tell: they do not say which copy of an effect ended. So the effects of the units that may be under
//! control are read between the ticks.

use fracas_core::{Battle, Cause, Content, Control, EffectId, Unit, UnitId};
use std::collections::BTreeMap;
use std::mem;

/// The states that take something from their bearer.
const HINDRANCES: [Control; 6] =
    [Control::Stun, Control::Root, Control::Silence, Control::Disarm, Control::Taunt, Control::Charm];

/// One copy of an effect that hinders its bearer.
#[derive(Clone, Copy, Debug)]
pub(super) struct Hold {
    pub(super) source: UnitId,
    pub(super) cause: Cause,
    is_of_aura: bool,
}

#[derive(Debug, Default)]
pub(super) struct Holds {
    /// Each unit that has a hindering effect, with the holds that the last tick left on it.
    bearers: BTreeMap<UnitId, Vec<Hold>>,
    felt: Vec<(UnitId, Vec<Hold>)>,
    ticks_fought: u64,
}

impl Holds {
    pub(super) fn note_applied(&mut self, bearer: UnitId, effect: EffectId, content: &Content) {
        if hindrances(effect, content).next().is_some() {
            self.bearers.entry(bearer).or_default();
        }
    }

    /// Looks at the tick that was just played. True if any unit was hindered in it.
    pub(super) fn follow(&mut self, battle: &Battle) -> bool {
        let was_fought = mem::replace(&mut self.ticks_fought, battle.ticks_fought()) < battle.ticks_fought();
        self.bearers.retain(|&id, holds| {
            let Some(unit) = battle.unit(id) else { return false };
            let before = mem::replace(holds, holds_on(&unit, battle));
            if was_fought {
                self.felt.extend(felt_by(&unit, before, holds).map(|felt| (id, felt)));
            }
            unit.effects().any(|effect| hindrances(effect.id, battle.content()).next().is_some())
        });
        !self.felt.is_empty()
    }

    /// The units that were hindered, each with its holds. A passive has none yet in its bearer's first tick.
    pub(super) fn take_felt(&mut self) -> Vec<(UnitId, Vec<Hold>)> {
        mem::take(&mut self.felt)
    }
}

fn hindrances(effect: EffectId, content: &Content) -> impl Iterator<Item = Control> {
    HINDRANCES.into_iter().filter(move |&control| content.effect_gives(effect, control))
}

fn holds_on(unit: &Unit<'_>, battle: &Battle) -> Vec<Hold> {
    let can_taunt = |source| source != unit.id() && battle.unit(source).is_some_and(|source| source.is_alive());
    let hindering = unit.effects().filter(|effect| {
        let is_felt = |control| control != Control::Taunt || can_taunt(effect.source);
        effect.ticks_left != Some(0) && hindrances(effect.id, battle.content()).any(is_felt)
    });
    hindering.map(|effect| Hold { source: effect.source, cause: effect.cause, is_of_aura: effect.is_held }).collect()
}

/// An effect is felt from the tick after it came, but an aura in that very tick.
fn felt_by(unit: &Unit<'_>, mut before: Vec<Hold>, after: &[Hold]) -> Option<Vec<Hold>> {
    // Death has wiped its effects and states.
    if !unit.is_alive() {
        return Some(before).filter(|holds| !holds.is_empty());
    }
    before.retain(|hold| !hold.is_of_aura);
    before.extend(after.iter().filter(|hold| hold.is_of_aura));
    HINDRANCES.into_iter().any(|control| unit.has_control(control)).then_some(before)
}
