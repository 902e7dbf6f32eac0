//! What a sweep found.

use super::Lengths;
use super::tally::{Occurrences, Tally};
use crate::Share;
use fracas_core::{Fault, TeamId};

/// What a [`Sweep`](crate::Sweep) found. Wherever several battles would serve, a seed is that of the first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SweepResult {
    pub(super) seed: u64,
    pub(super) checksum: u64,
    pub(super) tally: Tally,
}

/// A fault that some battles of a sweep raised.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SeenFault {
    /// What went wrong, and where.
    pub fault: Fault,
    /// How many battles raised it.
    pub battles: u64,
    /// The seed of the first of them.
    pub seed: u64,
}

impl SweepResult {
    fn seed_of(&self, index: u64) -> u64 {
        self.seed.wrapping_add(index)
    }

    fn share(&self, some: Occurrences) -> Share {
        Share { count: some.count, battles: self.battles(), first_seed: some.first.map(|index| self.seed_of(index)) }
    }

    /// The seed of the first battle.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// How many battles were played.
    pub fn battles(&self) -> u64 {
        self.tally.outcomes().map(|some| some.count).sum()
    }

    /// The battles that a team won.
    ///
    /// # Panics
    /// May panic if the id comes from other content.
    pub fn wins(&self, team: TeamId) -> Share {
        self.share(self.tally.wins[team.index()])
    }

    /// The battles that left no team standing.
    pub fn draws(&self) -> Share {
        self.share(self.tally.draws)
    }

    /// The battles that reached the time limit.
    pub fn timeouts(&self) -> Share {
        self.share(self.tally.timeouts)
    }

    /// The battles that were paused with no command left to resume them.
    pub fn ongoing(&self) -> Share {
        self.share(self.tally.ongoing)
    }

    /// The ticks played in all battles together.
    pub fn ticks(&self) -> u128 {
        self.tally.ticks
    }

    /// The living units, summed over those ticks.
    pub fn unit_ticks(&self) -> u128 {
        self.tally.unit_ticks
    }

    /// How long the battles were.
    pub fn lengths(&self) -> &Lengths {
        &self.tally.lengths
    }

    /// XXH3-64 of the battles' checksums in order, each as eight little-endian bytes.
    pub fn checksum(&self) -> u64 {
        self.checksum
    }

    /// A win by the team that wins least often among those that win at all, if another wins more often.
    pub fn upset_seed(&self) -> Option<u64> {
        let winners = self.tally.wins.iter().filter(|wins| wins.count > 0);
        let most = winners.clone().map(|wins| wins.count).max()?;
        let underdog = winners.filter(|wins| wins.count < most).min_by_key(|wins| (wins.count, wins.first))?;
        Some(self.seed_of(underdog.first?))
    }

    /// The shortest battle, if there was any.
    pub fn shortest_seed(&self) -> Option<u64> {
        self.lengths().extremes().map(|(shortest, _)| self.seed_of(shortest))
    }

    /// The longest battle, if there was any.
    pub fn longest_seed(&self) -> Option<u64> {
        self.lengths().extremes().map(|(_, longest)| self.seed_of(longest))
    }

    /// Each different fault that was raised.
    pub fn faults(&self) -> impl Iterator<Item = SeenFault> {
        self.tally.faults.iter().filter_map(|(fault, some)| {
            Some(SeenFault { fault: fault.clone(), battles: some.count, seed: self.seed_of(some.first?) })
        })
    }

    /// Whether there were several battles, none drew a random number, and all had the same outcome and length.
    /// The rates then say no more than one battle would.
    pub fn is_foregone(&self) -> bool {
        let (battles, lengths) = (self.battles(), self.lengths());
        battles > 1
            && !self.tally.has_used_chance
            && lengths.shortest() == lengths.longest()
            && self.tally.outcomes().any(|some| some.count == battles)
    }
}
