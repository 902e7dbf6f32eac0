//! The queue in which a game's commands wait.

use super::{Command, Issuer};
use crate::battle::Battle;
use crate::number::Tick;
use alloc::{collections::VecDeque, vec::Vec};

#[derive(Clone, Debug, Default)]
pub(crate) struct Queue {
    /// In the order in which they will apply.
    waiting: VecDeque<(Tick, Issuer, Command)>,
    /// Those of the last tick that had any, for a recorder to read.
    latest: Vec<(Tick, Issuer, Command)>,
    /// How many have left it for their tick. By this a recorder knows that it has missed none.
    applied: u64,
}

impl Queue {
    pub(crate) fn push(&mut self, tick: Tick, issuer: Issuer, command: Command) {
        let place = self.waiting.partition_point(|queued| (queued.0, queued.1) <= (tick, issuer));
        self.waiting.insert(place, (tick, issuer, command));
    }

    /// Those that are not yet due.
    pub(crate) fn iter(&self) -> impl ExactSizeIterator<Item = &(Tick, Issuer, Command)> {
        self.waiting.iter()
    }

    pub(crate) fn next_tick(&self) -> Option<Tick> {
        self.iter().next().map(|queued| queued.0)
    }

    pub(crate) fn pop_due(&mut self, tick: Tick) -> Option<(Issuer, Command)> {
        let (_, issuer, command) = self.waiting.pop_front_if(|queued| queued.0 <= tick)?;
        if self.latest.first().is_some_and(|earlier| earlier.0 != tick) {
            self.latest.clear();
        }
        self.latest.push((tick, issuer, command.clone()));
        self.applied += 1;
        Some((issuer, command))
    }

    pub(crate) fn clear(&mut self) {
        self.waiting.clear();
    }

    /// As a new one, in the memory that it has.
    pub(crate) fn reset(&mut self) {
        self.waiting.clear();
        self.latest.clear();
        self.applied = 0;
    }

    pub(crate) fn copy_from(&mut self, other: &Self) {
        self.waiting.clone_from(&other.waiting);
        self.latest.clear();
        self.applied = other.applied;
    }
}

impl Battle {
    /// For the recorder: a running count of the game's commands that have had their tick, and the last of them.
    #[doc(hidden)]
    pub fn applied_commands(&self) -> (u64, &[(Tick, Issuer, Command)]) {
        (self.queue.applied, &self.queue.latest)
    }
}
