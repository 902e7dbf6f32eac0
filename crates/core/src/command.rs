//! Commands, the only way in which the outside changes a battle, and the queue in which they wait.

use crate::content::Placement;
use crate::number::Tick;
use alloc::{collections::VecDeque, string::String, sync::Arc};

/// Something to be done at a tick. One that cannot apply raises [`Rejected`](crate::EventKind::Rejected).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Command(pub(crate) Order);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Order {
    Pause,
    Resume,
    Spawn(Arc<Spawn>),
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Spawn {
    pub(crate) team: String,
    pub(crate) placement: Placement,
}

impl Command {
    /// Freezes battle time from the next tick on. The tick counter goes on, and commands still apply.
    pub fn pause() -> Self {
        Self(Order::Pause)
    }

    /// Lets battle time run again from the next tick on.
    pub fn resume() -> Self {
        Self(Order::Resume)
    }

    /// Adds units to a team. They enter at the start of the next tick that is fought.
    pub fn spawn(team: impl Into<String>, placement: Placement) -> Self {
        Self(Order::Spawn(Arc::new(Spawn { team: team.into(), placement })))
    }
}

/// Who gave a command, such as a player. Within a tick, lower issuers go first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Issuer(pub u32);

/// The game's commands that are not yet due, in the order in which they will apply.
#[derive(Clone, Debug, Default)]
pub(crate) struct Queue(VecDeque<(Tick, Issuer, Command)>);

impl Queue {
    pub(crate) fn push(&mut self, tick: Tick, issuer: Issuer, command: Command) {
        let place = self.0.partition_point(|queued| (queued.0, queued.1) <= (tick, issuer));
        self.0.insert(place, (tick, issuer, command));
    }

    pub(crate) fn next_tick(&self) -> Option<Tick> {
        self.0.front().map(|queued| queued.0)
    }

    pub(crate) fn pop_due(&mut self, tick: Tick) -> Option<(Issuer, Command)> {
        self.0.pop_front_if(|queued| queued.0 <= tick).map(|(_, issuer, command)| (issuer, command))
    }

    pub(crate) fn clear(&mut self) {
        self.0.clear();
    }

    pub(crate) fn copy_from(&mut self, other: &Self) {
        self.0.clone_from(&other.0);
    }
}
