//! Why a unit does not start an ability.

use super::Unit;
use crate::battle::Battle;
use crate::book::{Ability, Pool, Who};
use crate::combat::Combat;

use crate::define::Control;
use crate::event::EventKind;
use crate::formula::Subject;
use crate::ids::{AbilityId, CounterId, UnitId};
use crate::number::Amount;
use crate::powers::Filter;
use crate::state::{Outcome, Slot};
use alloc::vec::Vec;

/// Something that keeps a unit from starting an ability.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Hindrance {
    /// It is stunned or silenced.
    Control(Control),
    /// It is casting or channelling this.
    Casting(AbilityId),
    /// The ability has no charge.
    Cooldown,
    /// It cannot pay.
    #[non_exhaustive]
    Cost {
        /// `None` for mana.
        counter: Option<CounterId>,
        /// The price; `None` for `"all"` of a bar that holds nothing.
        needs: Option<Amount>,
        /// What it can spend.
        has: Amount,
    },
    /// `target` gives nobody, at any range.
    NoTarget,
    /// `target` gives nobody within this `range`.
    OutOfRange(Amount),
    /// `if` holds for nobody whom `target` gives.
    Condition,
    /// Its player has not asked for the ability.
    Input,
    /// Nothing hinders it yet, but something does by the Abilities phase: a command, say.
    Forestalled,
}

impl Hindrance {
    /// As the `reason` in JSON: `stun`, `cooldown`, `cost` and so on.
    pub fn name(self) -> &'static str {
        match self {
            Self::Control(state) => state.name(),
            Self::Casting(_) => "casting",
            Self::Cooldown => "cooldown",
            Self::Cost { .. } => "cost",
            Self::NoTarget => "target",
            Self::OutOfRange(_) => "range",
            Self::Condition => "if",
            Self::Input => "input",
            Self::Forestalled => "other",
        }
    }
}

/// Whether it starts is settled by playing the tick on a copy. Only the reasons are looked up.
pub(crate) fn hindrances(battle: &Battle, unit: UnitId, index: usize) -> Option<Vec<Hindrance>> {
    let (before, slot) = (battle.unit(unit)?, battle.state.units.slot_of(unit)?);
    let ability = before.abilities().nth(index)?.id;
    let trial = play_with_one_ability(battle, slot, index);
    if trial.events().iter().any(|event| is_start(&event.kind, &before, ability)) {
        return Some(Vec::new());
    }

    // Targets are picked anew before Abilities.
    let target = trial.unit(unit).filter(Unit::is_alive).unwrap_or(before).target();
    let mut copy = battle.clone();
    let target = target.and_then(|id| copy.state.units.slot_of(id)).unwrap_or(Slot::NONE);
    copy.state.units.records.bodies.set_target(slot.index(), target);
    Some(reasons(&mut copy.field(false).combat(), slot, index))
}

fn play_with_one_ability(battle: &Battle, slot: Slot, index: usize) -> Battle {
    let mut trial = battle.clone();
    trial.field(false).cache.forget();
    (trial.state.progress.outcome, trial.state.progress.is_paused) = (Outcome::Ongoing, false);
    trial.state.story.offers.clear();
    let powers = &mut trial.state.units.records.powers[slot.index()];
    let only = powers.abilities[index];
    powers.abilities.clear();
    powers.abilities.push(only);
    trial.step();
    trial
}

fn is_start(event: &EventKind, caster: &Unit<'_>, wanted: AbilityId) -> bool {
    match *event {
        EventKind::CastStarted { source, ability, .. } => (source, ability) == (caster.id(), wanted),
        EventKind::Cast { source, ability, .. } => {
            (source, ability) == (caster.id(), wanted) && caster.casting() != Some(wanted)
        }
        _ => false,
    }
}

fn reasons(combat: &mut Combat<'_>, unit: Slot, index: usize) -> Vec<Hindrance> {
    let (readiness, status) = (combat.powers(unit).abilities[index], &combat.powers(unit).status);
    let ability = &combat.catalog.book[readiness.ability];
    let states = [Control::Stun, Control::Silence].into_iter().filter(|&state| status.felt.controls.has(state));
    let mut found: Vec<_> = states.map(Hindrance::Control).collect();
    found.extend(status.cast.map(|cast| Hindrance::Casting(cast.ability)));
    found.extend((readiness.charges == 0).then_some(Hindrance::Cooldown));
    found.extend(unpaid(combat, unit, ability));
    found.extend(want_of_targets(combat, unit, ability));
    found.extend((combat.input_of(unit).is_some() && !ability.is_automatic).then_some(Hindrance::Input));
    if found.is_empty() {
        found.push(Hindrance::Forestalled);
    }
    found
}

fn unpaid(combat: &mut Combat<'_>, unit: Slot, ability: &Ability) -> Vec<Hindrance> {
    let costs = ability.costs.iter().filter_map(|cost| {
        let (has, needs) = combat.quote(unit, cost);
        let counter = if let (Pool::Counter(id), _) = cost { Some(*id) } else { None };
        needs.is_none_or(|needs| has < needs).then_some(Hindrance::Cost { counter, needs, has })
    });
    costs.collect()
}

fn want_of_targets(combat: &mut Combat<'_>, unit: Slot, ability: &Ability) -> Option<Hindrance> {
    let frame = combat.own_frame(unit);
    let range = combat.length(&ability.range, &frame);
    let [anywhere, in_range] = [None, range].map(|range| {
        let (picked, mut units) =
            (combat.select(&ability.target, &frame, Filter { range, ..Filter::default() }), Vec::new());
        combat.for_each_picked(picked, |combat, unit| units.extend(combat.is_alive(unit).then_some(unit)));
        units
    });
    let goes_by_own_target = matches!(ability.target, Who::Unit(Subject::Target | Subject::Main));
    if anywhere.is_empty() || (goes_by_own_target && combat.target_of(unit).is_none()) {
        Some(Hindrance::NoTarget)
    } else if let (Some(range), true) = (range, in_range.is_empty()) {
        Some(Hindrance::OutOfRange(crate::Length::from_ten_thousandths(range).into()))
    } else {
        let is_met = in_range.into_iter().any(|target| combat.holds(&ability.condition, &frame.about(target)));
        (!is_met).then_some(Hindrance::Condition)
    }
}
