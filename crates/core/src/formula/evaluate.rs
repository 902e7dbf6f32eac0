//! The value of a formula.

use super::functions::{apply, truth};
use super::{Formula, Function, Property};
use crate::combat::Combat;
use crate::number::{Amount, Calculator, Length};
use crate::powers::Frame;
use crate::state::Slot;

impl Formula {
    /// The commonest leaves cost no call.
    #[inline(always)]
    pub(super) fn evaluate(&self, combat: &mut Combat<'_>, frame: &Frame, calculator: &mut Calculator) -> Amount {
        match self {
            Self::Number(number) => *number,
            Self::EventAmount => frame.event.amount,
            Self::Stat(subject, index) => combat.values(combat.subject(*subject, frame))[*index],
            _ => self.evaluate_fully(combat, frame, calculator),
        }
    }

    fn evaluate_fully(&self, combat: &mut Combat<'_>, frame: &Frame, calculator: &mut Calculator) -> Amount {
        let (unit, tick_rate) = (|subject| combat.subject(subject, frame), combat.catalog.tick_rate);
        match self {
            Self::Number(_) | Self::EventAmount | Self::Stat(..) => unreachable!("evaluate handles these"),
            Self::Time => Amount::of_count(combat.time()).in_seconds(tick_rate),
            Self::OwnStacks => Amount::of_count(frame.stacks),
            Self::Jump => Amount::of_count(frame.jump),
            Self::Repeat => Amount::of_count(frame.repeat),
            Self::EventRaw => frame.event.raw,
            Self::EventHasTag(label, damage_type, marks) => {
                let tags = frame.event.tags;
                let has_label = || combat.catalog.book.tags[tags.list.0 as usize].0.contains(label);
                truth(
                    tags.marks.has(*marks)
                        || (damage_type.is_some() && tags.damage_type == *damage_type)
                        || has_label(),
                )
            }
            Self::Property(subject, property) => property.of(combat, unit(*subject)),
            Self::TimeStat(subject, index) => combat.values(unit(*subject))[*index].in_seconds(tick_rate),
            Self::Counter(subject, counter) => combat.counter(unit(*subject), *counter),
            Self::HasTag(subject, kinds) => truth(kinds.binary_search(&combat.sheet(unit(*subject)).kind).is_ok()),
            Self::HasControl(subject, control) => truth(combat.records().controls(unit(*subject)).has(*control)),
            Self::Stacks(subject, label, source) => {
                Amount::of_count(combat.stacks(unit(*subject), *label, source.map(unit)))
            }
            Self::Count(selector) => Amount::of_count(combat.count_named(*selector, frame)),
            Self::Distance(a, b) => {
                let square = (combat.position(unit(*a)) - combat.position(unit(*b))).square() as u128;
                let doubled = (square * (2 * Length::PER_AMOUNT as u128).pow(2)).isqrt();
                Amount::from_millionths(doubled.div_ceil(2) as i64)
            }
            Self::InSight(a, b) => {
                let [a, b] = [a, b].map(|subject| combat.position(unit(*subject)));
                Amount::of_count(combat.catalog.terrain.as_ref().is_none_or(|terrain| terrain.is_in_sight(a, b)).into())
            }
            Self::Call(Function::Random, bounds) => {
                let low = bounds[0].evaluate(combat, frame, calculator);
                let high = bounds[1].evaluate(combat, frame, calculator);
                combat.state.progress.generator.between(low, high)
            }
            Self::Call(function, arguments) => apply(
                *function,
                arguments.len(),
                combat.catalog.armor_k,
                calculator,
                #[inline(always)]
                |index, calculator| arguments[index].evaluate(combat, frame, calculator),
            ),
        }
    }
}

impl Property {
    fn of(self, combat: &Combat<'_>, unit: Slot) -> Amount {
        let vitals = combat.vitals(unit);
        match self {
            Self::Health => vitals.health(),
            Self::Shield => combat.records().shield(unit.index()),
            Self::Mana => vitals.mana(),
            Self::Alive => truth(combat.is_alive(unit)),
            Self::X => combat.position(unit).point().x.into(),
            Self::Y => combat.position(unit).point().y.into(),
            Self::DamageDealt => vitals.parts(0, Amount::ZERO).dealt,
            Self::DamageTaken => vitals.parts(0, Amount::ZERO).taken,
            Self::Id => Amount::of_count(combat.id(unit).0),
            Self::Team => Amount::of_count(combat.team(unit).0.into()),
            Self::StandIn => {
                let has_stand_in =
                    combat.records().powers.get(unit.index()).is_some_and(|powers| powers.status.has_stand_in);
                Amount::of_count((has_stand_in && combat.is_alive(unit) && combat.input_of(unit).is_none()).into())
            }
            Self::Kills => Amount::of_count(vitals.parts(0, Amount::ZERO).kills),
        }
    }
}
