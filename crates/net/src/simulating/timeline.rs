//! A client's battle: confirmed up to one tick, and predicted from there.

use super::ledger::Ledger;
use crate::connection::Stats;
use crate::wire::entry::{self, Entry, Record};
use fracas_core::{Battle, Outcome, Player, Snapshot, Tick};
use std::collections::VecDeque;

/// One predicted tick.
#[derive(Clone, Debug)]
struct Guess {
    before: Snapshot,
    entries: Vec<Entry>,
}

/// How far a frame may play.
#[derive(Clone, Copy, Debug)]
pub(super) struct Reach {
    pub(super) ticks: u64,
    pub(super) window: usize,
    /// Whether to stop at a checksum that differs.
    pub(super) minds_parting: bool,
}

#[derive(Clone, Debug)]
pub(super) struct Timeline {
    pub(super) battle: Battle,
    /// The ticks that are confirmed.
    pub(super) confirmed: u64,
    /// Those that follow, as far as they have arrived.
    pub(super) records: VecDeque<Record>,
    /// The player's intents that the authority has not confirmed, each with its tick.
    pub(super) intents: VecDeque<(u64, Entry)>,
    /// Whether a confirmed tick has had the wrong checksum.
    pub(super) has_parted: bool,
    guesses: VecDeque<Guess>,
    spare: Vec<Guess>,
}

impl Timeline {
    pub(super) fn new(snapshot: &Snapshot) -> Self {
        let (records, intents, guesses, spare) = Default::default();
        let (battle, confirmed) = (Battle::from_snapshot(snapshot), snapshot.tick().0);
        Self { battle, confirmed, records, intents, has_parted: false, guesses, spare }
    }

    /// The ticks that have arrived.
    pub(super) fn arrived(&self) -> u64 {
        self.confirmed + self.records.len() as u64
    }

    pub(super) fn confirmed_checksum(&self) -> u64 {
        self.guesses.front().map_or_else(|| self.battle.checksum(), |guess| guess.before.checksum())
    }

    /// Takes the authority's state, which is no older than what is confirmed. The records after it stay.
    pub(super) fn adopt(&mut self, snapshot: &Snapshot, ledger: &mut Ledger) {
        self.rewind(ledger);
        self.records.drain(..(snapshot.tick().0.min(self.arrived()) - self.confirmed) as usize);
        self.battle.restore(snapshot);
        (self.confirmed, self.has_parted) = (snapshot.tick().0, false);
        self.intents.retain(|(tick, _)| *tick >= self.confirmed);
    }

    /// Undoes what is predicted.
    pub(super) fn rewind(&mut self, ledger: &mut Ledger) {
        if let Some(first) = self.guesses.front() {
            self.battle.restore(&first.before);
            self.spare.extend(self.guesses.drain(..));
            ledger.doubt();
        }
    }

    /// False if it lacks a tick that it may not predict.
    pub(super) fn advance(
        &mut self,
        reach: Reach,
        player: Option<Player>,
        ledger: &mut Ledger,
        stats: &mut Stats,
    ) -> bool {
        let goal = reach.ticks.max(self.battle.tick().0);
        while let (Some(guess), Some(record)) = (self.guesses.front(), self.records.front()) {
            if self.has_parted && reach.minds_parting {
                return true;
            } else if guess.entries == record.entries {
                self.spare.extend(self.guesses.pop_front());
                ledger.confirm(Tick(self.confirmed));
                self.confirm(player);
            } else {
                stats.rollbacks += 1;
                stats.ticks_replayed += self.guesses.len() as u64;
                self.rewind(ledger);
            }
        }
        while self.battle.tick().0 < goal && !(self.has_parted && reach.minds_parting) {
            let tick = self.battle.tick();
            if self.battle.outcome() != Outcome::Ongoing {
                self.has_parted |= !self.records.is_empty();
                break;
            } else if let Some(record) = self.records.front() {
                entry::play(&mut self.battle, &record.entries);
                ledger.note(tick, self.battle.events(), true);
                self.confirm(player);
            } else if self.guesses.len() < reach.window {
                self.guess();
                ledger.note(tick, self.battle.events(), false);
            } else {
                return false;
            }
        }
        true
    }

    /// The first record has been played.
    fn confirm(&mut self, own: Option<Player>) {
        let Some(record) = self.records.pop_front() else { return };
        self.confirmed += 1;
        self.has_parted |= record.check.is_some_and(|check| check != self.confirmed_checksum() as u16);
        let applied = record.entries.iter().find_map(|entry| match *entry {
            Entry::Input { player, meant, .. } if Some(player) == own => Some(meant),
            _ => None,
        });
        // A late input is still to come, but a command may have been denied.
        self.intents.retain(|(tick, intent)| match intent {
            Entry::Input { .. } => Some(*tick) > applied,
            Entry::Command(..) => *tick >= self.confirmed,
        });
    }

    /// Others are taken to hold what they held. The player's own inputs come one a tick, as the authority gives them.
    fn guess(&mut self) {
        let mut guess = match self.spare.pop() {
            Some(mut guess) => {
                self.battle.snapshot_into(&mut guess.before);
                guess
            }
            None => Guess { before: self.battle.snapshot(), entries: Vec::new() },
        };
        let (tick, is_input) = (self.battle.tick().0, |entry: &Entry| matches!(entry, Entry::Input { .. }));
        let guessed = self.guesses.iter().filter(|guess| guess.entries.first().is_some_and(is_input)).count();
        let due = self.intents.iter().take_while(|(wanted, _)| *wanted <= tick);
        let input = due.clone().filter(|(_, intent)| is_input(intent)).nth(guessed);
        let commands = due.filter(|(wanted, intent)| *wanted == tick && !is_input(intent));
        guess.entries.clear();
        guess.entries.extend(input.into_iter().chain(commands).map(|(_, intent)| intent.clone()));
        entry::play(&mut self.battle, &guess.entries);
        self.guesses.push_back(guess);
    }
}
