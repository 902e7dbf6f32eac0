//! How the seeds of one match-up ended when its baseline was saved.

use crate::Estimate;
use crate::study::{Score, Series};

/// Each stands for three scores.
const LETTERS: &[u8; 27] = b"abcdefghijklmnopqrstuvwxyz-";
const SCORES: [Score; 3] = [Score::Loss, Score::Draw, Score::Win];

/// Which battles these are, and from whose side they are scored.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Key {
    pub(super) file: String,
    pub(super) team: String,
    pub(super) setting: Setting,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Setting {
    /// The file's battle. If it has just one other team, that one's wins are this one's losses.
    Battle { rival: Option<String> },
    /// One pair of a matrix.
    Against(String),
}

impl Key {
    /// The rates that these battles give: each name, with whether it is seen from the scored side.
    pub(super) fn readings(&self) -> Vec<(String, bool)> {
        match &self.setting {
            Setting::Against(other) => vec![(format!("{} vs {other}", self.team), true)],
            Setting::Battle { rival } => {
                [(self.team.clone(), true)].into_iter().chain(rival.clone().zip(Some(false))).collect()
            }
        }
    }

    /// In half wins.
    pub(super) fn worth(&self, score: Score, is_own: bool) -> u8 {
        match (score, &self.setting) {
            (Score::Draw, Setting::Battle { .. }) => 0,
            _ if is_own => score as u8,
            _ => 2 - score as u8,
        }
    }

    pub(super) fn rate(&self, scores: &[Score], is_foregone: bool, is_own: bool) -> Estimate {
        let count = |worth| scores.iter().filter(|score| self.worth(**score, is_own) == worth).count() as u64;
        let rate = Estimate::of_rate(count(2), count(1), scores.len() as u64);
        if is_foregone { Estimate::exact(rate.value) } else { rate }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Record {
    pub(super) seed: u64,
    pub(super) scores: Vec<Score>,
    /// Whether later seeds would only repeat them.
    pub(super) is_foregone: bool,
}

impl Record {
    pub(super) fn of(series: &Series) -> Self {
        Self { seed: series.watch(0).seed, scores: series.scores().into(), is_foregone: series.is_foregone() }
    }

    pub(super) fn packed(&self) -> String {
        let digits =
            self.scores.chunks(3).map(|three| three.iter().rev().fold(0, |sum, score| sum * 3 + *score as usize));
        digits.map(|digit| char::from(LETTERS[digit])).collect()
    }

    pub(super) fn unpack(letters: &str, battles: usize) -> Option<Vec<Score>> {
        let digits = letters.bytes().map(|letter| LETTERS.iter().position(|known| *known == letter));
        let digits = digits.collect::<Option<Vec<_>>>().filter(|digits| digits.len() == battles.div_ceil(3))?;
        Some(
            digits
                .into_iter()
                .flat_map(|digit| [1, 3, 9].map(|place| SCORES[digit / place % 3]))
                .take(battles)
                .collect(),
        )
    }
}
