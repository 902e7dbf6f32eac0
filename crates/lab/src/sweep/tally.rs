//! What one thread has counted. Tallies merge to the same whole however the battles were dealt out.

use super::Lengths;
use fracas_core::{Battle, Fault, Generator, Outcome};
use std::collections::BTreeMap;

/// How many battles had something in common, and the index of the first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Occurrences {
    pub(super) count: u64,
    pub(super) first: Option<u64>,
}

impl Occurrences {
    pub(super) fn merge(&mut self, other: Self) {
        self.count += other.count;
        self.first = self.first.into_iter().chain(other.first).min();
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Tally {
    pub(super) wins: Vec<Occurrences>,
    pub(super) draws: Occurrences,
    pub(super) timeouts: Occurrences,
    pub(super) ongoing: Occurrences,
    pub(super) ticks: u128,
    pub(super) unit_ticks: u128,
    pub(super) lengths: Lengths,
    pub(super) faults: BTreeMap<Fault, Occurrences>,
    pub(super) has_used_chance: bool,
}

impl Tally {
    pub(super) fn new(teams: usize) -> Self {
        Self { wins: vec![Occurrences::default(); teams], ..Self::default() }
    }

    pub(super) fn add(&mut self, index: u64, battle: &Battle) {
        let this = Occurrences { count: 1, first: Some(index) };
        match battle.outcome() {
            Outcome::Win(team) => self.wins[team.index()].merge(this),
            Outcome::Draw => self.draws.merge(this),
            Outcome::Timeout => self.timeouts.merge(this),
            _ => self.ongoing.merge(this),
        }
        self.ticks += u128::from(battle.tick().0);
        self.unit_ticks += u128::from(battle.unit_ticks());
        self.lengths.add(battle.ticks_fought(), this);
        battle.faults().for_each(|(_, fault)| self.add_fault(fault, this));
        self.has_used_chance = self.has_used_chance || has_used_chance(battle);
    }

    fn add_fault(&mut self, fault: &Fault, battles: Occurrences) {
        // Cloning a fault writes to a count that all threads share, so only a new one is cloned.
        if let Some(known) = self.faults.get_mut(fault) {
            known.merge(battles);
        } else {
            self.faults.insert(fault.clone(), battles);
        }
    }

    pub(super) fn merge(&mut self, other: Self) {
        let Self { wins, draws, timeouts, ongoing, ticks, unit_ticks, lengths, faults, has_used_chance } = other;
        self.wins.iter_mut().zip(wins).for_each(|(own, other)| own.merge(other));
        self.draws.merge(draws);
        self.timeouts.merge(timeouts);
        self.ongoing.merge(ongoing);
        self.ticks += ticks;
        self.unit_ticks += unit_ticks;
        self.lengths.merge(lengths);
        faults.iter().for_each(|(fault, battles)| self.add_fault(fault, *battles));
        self.has_used_chance |= has_used_chance;
    }

    pub(super) fn outcomes(&self) -> impl Iterator<Item = &Occurrences> {
        self.wins.iter().chain([&self.draws, &self.timeouts, &self.ongoing])
    }
}

/// Whether its generator has left the state that the seed gave it.
fn has_used_chance(battle: &Battle) -> bool {
    Generator::from_seed(battle.generator().kind(), battle.seed()) != battle.generator()
}
