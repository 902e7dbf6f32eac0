//! What a sweep has counted.

use super::Lengths;
use crate::play::{Ending, Record};
use std::collections::BTreeMap;

/// How many battles had something in common, and the index of the first.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Occurrences {
    pub(super) count: u64,
    pub(super) first: Option<u64>,
}

impl Occurrences {
    pub(super) fn add(&mut self, index: u64) {
        self.count += 1;
        self.first.get_or_insert(index);
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Tally {
    pub(super) battles: u64,
    pub(super) wins: Vec<Occurrences>,
    pub(super) draws: Occurrences,
    pub(super) timeouts: Occurrences,
    pub(super) ongoing: Occurrences,
    pub(super) ticks: u128,
    pub(super) unit_ticks: u128,
    pub(super) lengths: Lengths,
    /// By the wave in which they ended, if any had entered.
    pub(super) waves: BTreeMap<u32, Occurrences>,
    has_used_chance: bool,
}

impl Tally {
    pub(super) fn new(teams: usize) -> Self {
        Self { wins: vec![Occurrences::default(); teams], ..Self::default() }
    }

    pub(super) fn add(&mut self, record: &Record) {
        let index = self.battles;
        self.battles += 1;
        match record.ending {
            Ending::Win(team) => self.wins.get_mut(team as usize).into_iter().for_each(|wins| wins.add(index)),
            Ending::Draw => self.draws.add(index),
            Ending::Timeout => self.timeouts.add(index),
            Ending::Paused => self.ongoing.add(index),
        }
        self.ticks += u128::from(record.ticks);
        self.unit_ticks += u128::from(record.unit_ticks);
        self.lengths.add(record.ticks_fought, index);
        if record.wave > 0 {
            self.waves.entry(record.wave).or_default().add(index);
        }
        self.has_used_chance |= record.has_used_chance;
    }

    pub(super) fn outcomes(&self) -> impl Iterator<Item = &Occurrences> {
        self.wins.iter().chain([&self.draws, &self.timeouts, &self.ongoing])
    }

    pub(super) fn notes(&self) -> impl Iterator<Item = String> {
        let paused = format!(
            "{} of the battles ended paused for good, with no command left to resume or to answer an offer",
            self.ongoing.count
        );
        let timeouts = (self.timeouts.count == self.battles.max(1)).then(|| "every battle timed out".into());
        (self.ongoing.count > 0).then_some(paused).into_iter().chain(timeouts)
    }

    /// Whether there were several battles, none drew a random number, and all had the same outcome and length.
    pub(super) fn is_foregone(&self) -> bool {
        self.battles > 1
            && !self.has_used_chance
            && self.lengths.shortest() == self.lengths.longest()
            && self.outcomes().any(|some| some.count == self.battles)
    }
}
