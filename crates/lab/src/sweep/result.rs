//! What a sweep found.

use super::tally::{Occurrences, Tally};
use super::{Lengths, Share};
use crate::Summary;
use fracas_core::TeamId;

/// What a [`Sweep`](crate::Sweep) found. Wherever several battles would serve, a seed is that of the first.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct SweepResult {
    /// The seed, the number of battles, their checksum and their faults.
    pub summary: Summary,
    pub(super) teams: Vec<String>,
    pub(super) tick_rate: u32,
    pub(super) tally: Tally,
}

impl SweepResult {
    fn seed_of(&self, index: u64) -> u64 {
        self.summary.seed.wrapping_add(index)
    }

    pub(super) fn share(&self, some: Occurrences) -> Share {
        Share {
            count: some.count,
            battles: self.tally.battles,
            first_seed: some.first.map(|index| self.seed_of(index)),
        }
    }

    /// Each team's name, with the battles that it won.
    pub fn teams(&self) -> impl Iterator<Item = (&str, Share)> {
        self.teams.iter().zip(&self.tally.wins).map(|(team, wins)| (team.as_str(), self.share(*wins)))
    }

    /// The battles' ticks a second.
    pub fn tick_rate(&self) -> u32 {
        self.tick_rate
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

    /// Each wave in which battles ended, with those battles. A game without waves has none.
    pub fn waves(&self) -> impl Iterator<Item = (u32, Share)> {
        self.tally.waves.iter().map(|(wave, some)| (*wave, self.share(*some)))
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
}
