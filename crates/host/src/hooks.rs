//! A game's own code around each tick.

use crate::controls::Controls;
use crate::seats::Seats;
use fracas_core::{Battle, Command, Input, Issuer, Player};

/// Code that runs once for each tick, however the ticks fall into frames. `()` is no hooks.
pub trait Hooks {
    /// Runs before the controls are read and the tick is played.
    fn before_tick(&mut self, next: &mut NextTick<'_>) {
        let _ = next;
    }

    /// Runs after the tick, whose events are [`Battle::events`]. `inputs` are those that the controls queued for it:
    /// with the game's own commands, they are all that it takes to play the tick again.
    fn after_tick(&mut self, battle: &Battle, inputs: &[(Player, Input)]) {
        let _ = (battle, inputs);
    }
}

impl Hooks for () {}

/// The tick that is about to be played.
#[derive(Debug)]
pub struct NextTick<'a> {
    pub(crate) battle: &'a mut Battle,
    pub(crate) seats: &'a mut Seats,
}

impl NextTick<'_> {
    /// The battle, whose [`tick`](Battle::tick) is this one.
    pub fn battle(&self) -> &Battle {
        self.battle
    }

    /// Queues a command for this tick.
    pub fn queue(&mut self, command: Command) {
        self.queue_from(Issuer::default(), command);
    }

    /// As [`queue`](Self::queue), in the order of [`Battle::queue_from`].
    pub fn queue_from(&mut self, issuer: Issuer, command: Command) {
        self.battle.queue_from(issuer, self.battle.tick(), command);
    }

    /// A player's input buffer.
    pub fn controls(&mut self, player: Player) -> &mut Controls {
        self.seats.controls(player)
    }
}
