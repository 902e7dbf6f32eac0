//! Reads a checked field, and compares it with what is wanted. No float takes part.

use crate::SweepResult;
use fracas_content::{CheckedField, Wanted};
use fracas_core::{Amount, Battle, Content, Unit};
use std::fmt;

/// The value that a checked field had. `Display` gives it as a message would.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Found {
    /// An amount or a coordinate.
    Number(Amount),
    /// A count or an id.
    Whole(u64),
    /// A win rate, as an exact fraction.
    #[non_exhaustive]
    Rate {
        /// The battles won.
        wins: u64,
        /// The battles played.
        battles: u64,
    },
    /// A name or a word.
    Text(String),
    /// A truth.
    Flag(bool),
    /// The field has no value, as `winner` has none in a draw.
    Nothing,
    /// The unit has not entered the field.
    NoUnit,
}

impl Found {
    pub(super) fn in_sweep(result: &SweepResult, content: &Content, field: &CheckedField) -> Self {
        let CheckedField::WinRate(team) = field else { return Self::Nothing };
        let rate = |team| Self::Rate { wins: result.wins(team).count(), battles: result.summary.battles };
        content.team(team).map_or(Self::Nothing, rate)
    }

    pub(super) fn in_battle(battle: &Battle, field: &CheckedField) -> Self {
        match field {
            CheckedField::Outcome => Self::Text(battle.outcome().name().into()),
            CheckedField::Winner => battle.winner_name().map_or(Self::Nothing, |team| Self::Text(team.into())),
            CheckedField::Ticks => Self::Whole(battle.tick().0),
            _ => Self::Nothing,
        }
    }

    pub(super) fn in_unit(unit: &Unit<'_>, field: &CheckedField) -> Self {
        match field {
            CheckedField::Id => Self::Whole(unit.id().0.into()),
            CheckedField::Unit => Self::Text(unit.kind_name().into()),
            CheckedField::Team => Self::Text(unit.team_name().into()),
            CheckedField::Alive => Self::Flag(unit.is_alive()),
            CheckedField::Health => Self::Number(unit.health()),
            CheckedField::Shield => Self::Number(unit.shield()),
            CheckedField::Mana => Self::Number(unit.mana()),
            CheckedField::PositionX => Self::Number(unit.position().x.into()),
            CheckedField::PositionY => Self::Number(unit.position().y.into()),
            CheckedField::Target => unit.target().map_or(Self::Nothing, |target| Self::Whole(target.0.into())),
            CheckedField::DamageDealt => Self::Number(unit.damage_dealt()),
            CheckedField::DamageTaken => Self::Number(unit.damage_taken()),
            CheckedField::Kills => Self::Whole(unit.kills().into()),
            CheckedField::DiedAt => unit.died_at().map_or(Self::Nothing, |tick| Self::Whole(tick.0)),
            CheckedField::Killer => unit.killer().map_or(Self::Nothing, |killer| Self::Whole(killer.0.into())),
            CheckedField::Stat(stat) => unit.stat(stat).map_or(Self::Nothing, Self::Number),
            CheckedField::Effect(effect) => Self::Whole(unit.stacks(effect).into()),
            CheckedField::Counter(counter) => unit.counter(counter).map_or(Self::Nothing, Self::Number),
            _ => Self::Nothing,
        }
    }

    pub(super) fn satisfies(&self, wanted: &Wanted, tolerance: Amount) -> bool {
        match (wanted, self) {
            (Wanted::Number(number), _) => {
                let (number, tolerance) = (millionths(*number), millionths(tolerance));
                self.is_within(Some(number - tolerance), Some(number + tolerance))
            }
            (Wanted::Range { min, max }, _) => self.is_within(min.map(millionths), max.map(millionths)),
            (Wanted::Text(wanted), Self::Text(found)) => wanted == found,
            (Wanted::Flag(wanted), Self::Flag(found)) => wanted == found,
            _ => false,
        }
    }

    fn is_within(&self, min: Option<i128>, max: Option<i128>) -> bool {
        let (numerator, denominator) = match *self {
            Self::Number(number) => (millionths(number), 1),
            Self::Whole(whole) => (i128::from(whole) * millionths(Amount::ONE), 1),
            Self::Rate { wins, battles } => (i128::from(wins) * millionths(Amount::ONE), i128::from(battles)),
            _ => return false,
        };
        min.is_none_or(|min| min * denominator <= numerator) && max.is_none_or(|max| numerator <= max * denominator)
    }
}

fn millionths(amount: Amount) -> i128 {
    amount.millionths().into()
}

impl fmt::Display for Found {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Number(number) => number.fmt(f),
            Self::Whole(whole) => whole.fmt(f),
            Self::Rate { wins, battles } => {
                let rate = Amount::from_millionths(wins as i64) / Amount::from_millionths(battles as i64);
                write!(f, "{rate} ({wins} of {battles})")
            }
            Self::Text(ref text) => write!(f, "\"{text}\""),
            Self::Flag(truth) => truth.fmt(f),
            Self::Nothing => f.write_str("none"),
            Self::NoUnit => f.write_str("no such unit: it has not entered"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn number(text: &str) -> Amount {
        text.parse().unwrap()
    }

    #[test]
    fn a_rate_is_compared_without_rounding() {
        let third = Found::Rate { wins: 1, battles: 3 };
        assert!(third.satisfies(&Wanted::Range { min: Some(number("0.333333")), max: None }, Amount::ZERO));
        assert!(!third.satisfies(&Wanted::Range { min: None, max: Some(number("0.333333")) }, Amount::ZERO));
        assert_eq!(third.to_string(), "0.333333 (1 of 3)");
    }

    #[test]
    fn tolerance_widens_a_number_and_not_a_range() {
        let found = Found::Number(number("10.5"));
        assert!(found.satisfies(&Wanted::Number(number("10")), number("0.5")));
        assert!(!found.satisfies(&Wanted::Number(number("11")), number("0.499999")));
        assert!(!found.satisfies(&Wanted::Range { min: None, max: Some(number("10")) }, number("1")));
    }

    #[test]
    fn what_is_absent_satisfies_nothing() {
        assert!(!Found::Nothing.satisfies(&Wanted::Number(Amount::ZERO), Amount::MAX));
        assert!(!Found::NoUnit.satisfies(&Wanted::Flag(false), Amount::ZERO));
    }
}
