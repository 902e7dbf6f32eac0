//! How many battles a figure gets.

use super::Series;
use crate::LabError;

/// The battles of a first round: enough to see that nothing is random, and to guess how many are needed.
const FIRST: u64 = 64;
const GROWTH: u64 = 4;
/// It takes ten thousand million battles.
const FINEST: f64 = 0.000_01;

/// How much is played for each figure of a study: a match-up, a point of a curve, a weight.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Effort {
    /// So many battles.
    Battles(u64),
    /// Until the 95% interval reaches no further than this from the figure: 0.005 for ±0.5 points of a rate, or for
    /// ±0.5% of a mean.
    Precision(f64),
}

impl Effort {
    pub(super) fn check(self) -> Result<(), LabError> {
        match self {
            Self::Precision(margin) if !(FINEST..=0.5).contains(&margin) => {
                Err(LabError::hinted("the precision must be from 0.001% to 50%", "as a number, 0.5% is 0.005"))
            }
            _ => Ok(()),
        }
    }

    /// As [`rounds`](Self::rounds), and no more for a series in which nothing is random.
    pub(crate) fn plan(self, series: &Series, margin: impl FnOnce() -> f64) -> (u64, u64) {
        let played = series.battles();
        if series.is_foregone() { (played, played) } else { self.rounds(played, margin) }
    }

    /// The battles to have after the next round, and a guess at those needed in the end. Only what has been played
    /// decides them, and not who played it.
    pub(crate) fn rounds(self, played: u64, margin: impl FnOnce() -> f64) -> (u64, u64) {
        let most = played.saturating_mul(GROWTH).max(FIRST);
        match self {
            Self::Battles(battles) => (battles.min(most), battles),
            Self::Precision(wanted) if played == 0 => (FIRST, wanted.powi(-2) as u64),
            Self::Precision(wanted) => {
                let excess = margin() / wanted;
                if excess <= 1.0 {
                    return (played, played);
                }
                let needed = (played as f64 * excess * excess).ceil() as u64;
                // A guess from few battles is rough, so a long step stops short of it.
                let aim = if needed / 2 > played { needed - needed / 8 } else { needed };
                // Even, so that both sides of the arena get as many.
                (aim.clamp(played + 8 + played / 128, most).next_multiple_of(2), needed)
            }
        }
    }
}
