//! What the search is told: knobs, contests and goals, with no word of files or teams.

use crate::study::PROOF_OF_SAMENESS;
use std::ops::Range;

/// For each knob, the index of its value.
pub(crate) type Setting = Vec<usize>;

pub(crate) struct Problem {
    pub(crate) knobs: Vec<Knob>,
    /// For each contest, the knobs that can affect it.
    pub(crate) contests: Vec<Vec<usize>>,
    pub(crate) goals: Vec<super::Goal>,
}

/// A value that may move.
pub(crate) struct Knob {
    /// How far each value lies from the present one, in rising order. There are at least two.
    pub(crate) offsets: Vec<f64>,
    /// The index of the present value.
    pub(crate) start: usize,
    /// The knobs whose value it inherits while it is at its start, the nearest first.
    pub(crate) leaders: Vec<usize>,
}

/// Battles of one contest.
pub(crate) struct Order {
    pub(crate) contest: usize,
    pub(crate) setting: Setting,
    /// Counted from the study's first seed. Both ends are even, so that each side of the arena gets half.
    pub(crate) seeds: Range<u64>,
}

/// How battles of one contest ended.
#[derive(Clone, Debug, Default)]
pub(crate) struct Score {
    pub(crate) battles: u64,
    /// For each side, its wins.
    pub(crate) wins: Vec<f64>,
    /// Whether any drew a random number, or ended unlike another on its side of the arena.
    pub(crate) is_varied: bool,
}

/// Where battles are played.
pub(crate) trait Venue {
    type Error;

    /// A score for each order, or none if the study has been stopped.
    fn play(&mut self, orders: &[Order]) -> Result<Option<Vec<Score>>, Self::Error>;
}

impl Problem {
    pub(crate) fn start(&self) -> Setting {
        self.knobs.iter().map(|knob| knob.start).collect()
    }

    /// The knobs that are off their start.
    pub(crate) fn changed(&self, setting: &[usize]) -> Vec<usize> {
        (0..self.knobs.len()).filter(|&knob| setting[knob] != self.knobs[knob].start).collect()
    }

    /// How large a change is: 1 for each knob that it moves, and up to 1 more for how far.
    pub(super) fn size(&self, setting: &[usize]) -> f64 {
        let moved = self.knobs.iter().zip(setting).filter(|&(knob, &index)| index != knob.start);
        moved.map(|(knob, &index)| 1.0 + knob.offsets[index].abs() / knob.reach()).sum()
    }

    /// The value that a battle sees, from -1 to 1 within the knob's own bounds.
    pub(super) fn position(&self, knob: usize, setting: &[usize]) -> f64 {
        let mut lineage = [knob].into_iter().chain(self.knobs[knob].leaders.iter().copied());
        let giver = lineage.find(|&giver| setting[giver] != self.knobs[giver].start);
        giver.map_or(0.0, |giver| self.knobs[giver].offsets[setting[giver]] / self.knobs[knob].reach())
    }

    /// Without the changes that cannot affect a contest.
    pub(super) fn felt_by(&self, contest: usize, setting: &[usize]) -> Setting {
        let mut felt = self.start();
        self.contests[contest].iter().for_each(|&knob| felt[knob] = setting[knob]);
        felt
    }
}

impl Knob {
    fn reach(&self) -> f64 {
        self.offsets[self.last()].max(-self.offsets[0])
    }

    pub(super) fn last(&self) -> usize {
        self.offsets.len() - 1
    }

    /// The steps from its start to its farther bound.
    pub(super) fn span(&self) -> usize {
        self.start.max(self.last() - self.start)
    }

    /// A share of its span, and at least one.
    pub(super) fn steps(&self, share: f64) -> usize {
        ((self.span() as f64 * share).round() as usize).max(1)
    }

    /// It stops at a bound.
    pub(super) fn moved(&self, index: usize, steps: isize) -> usize {
        index.saturating_add_signed(steps).min(self.last())
    }
}

impl Score {
    pub(super) fn add(&mut self, more: &Self) {
        self.is_varied |= more.is_varied || (0..self.wins.len()).any(|side| self.rate(side) != more.rate(side));
        self.battles += more.battles;
        self.wins.resize(more.wins.len(), 0.0);
        self.wins.iter_mut().zip(&more.wins).for_each(|(wins, more)| *wins += more);
    }

    /// Whether more battles would tell no more.
    pub(super) fn is_foregone(&self) -> bool {
        !self.is_varied && self.battles >= PROOF_OF_SAMENESS
    }

    pub(super) fn rate(&self, side: usize) -> f64 {
        self.wins[side] / self.battles as f64
    }
}
