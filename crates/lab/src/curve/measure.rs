//! The figures that a curve can follow.

use crate::stats::Change;
use crate::study::Series;
use crate::{Estimate, LabError};
use serde::Serialize;
use std::str::FromStr;

/// The figure whose cliffs a curve seeks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Measure {
    /// The share of battles that the team wins.
    WinRate,
    /// The mean battle time, in seconds.
    Length,
    /// The mean number of the team's units that live at the end, minor ones aside.
    Survivors,
}

impl Measure {
    /// A length is in ticks here.
    pub(super) fn of(self, series: &Series) -> Estimate {
        match self {
            Self::WinRate => series.win_rate(),
            Self::Length => series.ticks_fought.mean(),
            Self::Survivors => series.survivors.mean(),
        }
    }

    /// That of a mean is a share of the curve's highest, so that a mean near 0 needs no endless battles.
    pub(super) fn margin(self, all: &[Series], index: usize) -> f64 {
        let highest = match self {
            Self::WinRate => 1.0,
            Self::Length => all.iter().map(|series| series.ticks_fought.value()).fold(1.0, f64::max),
            Self::Survivors => all.iter().map(|series| series.survivors.value()).fold(1.0, f64::max),
        };
        self.of(&all[index]).margin() / highest
    }

    pub(super) fn change(self, series: [&Series; 2], figures: [Estimate; 2]) -> Change {
        match self {
            Self::WinRate => series[1].change_from(series[0]),
            _ => Change::between(figures[0], figures[1]),
        }
    }
}

impl FromStr for Measure {
    type Err = LabError;

    /// `win_rate`, `length` or `survivors`.
    fn from_str(word: &str) -> Result<Self, LabError> {
        match word {
            "win_rate" | "win-rate" => Ok(Self::WinRate),
            "length" => Ok(Self::Length),
            "survivors" => Ok(Self::Survivors),
            _ => Err(LabError::unknown("measure", word, ["win_rate", "length", "survivors"].into_iter())),
        }
    }
}
