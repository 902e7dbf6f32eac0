//! How far the teams' waves and objectives have got, and what the players hold and are offered.

use super::Slot;
use crate::input::{Input, Player};
use alloc::vec::Vec;

#[derive(Clone, Debug, Default)]
pub(crate) struct Story {
    /// One for each script of the book.
    pub(crate) teams: Vec<TeamProgress>,
    /// One for each wave of those, in order.
    pub(crate) waves: Vec<WaveProgress>,
    /// The last of each player who has given any, by player.
    pub(crate) inputs: Vec<(Player, Input)>,
    /// The choices that wait for players. Those of one offer are next to each other.
    pub(crate) offers: Vec<Choice>,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct TeamProgress {
    /// How often its waves have entered.
    pub(crate) entered: u32,
    /// The time of the tick since which it has had no living unit.
    pub(crate) cleared_at: Option<u32>,
    pub(crate) has_lost: bool,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct WaveProgress {
    pub(crate) entered: u32,
    /// The battle time from which its repeats count, in millionths of a tick. Meaningless until it has entered.
    pub(crate) began_at: i64,
    pub(crate) is_over: bool,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Choice {
    pub(crate) unit: Slot,
    pub(crate) gear: u32,
    pub(crate) max_copies: u32,
    /// Whether an offer starts with it.
    pub(crate) is_first: bool,
}

impl Story {
    pub(crate) fn input(&self, player: Player) -> Option<Input> {
        self.inputs.binary_search_by_key(&player, |(player, _)| *player).ok().map(|index| self.inputs[index].1)
    }

    /// Allocates only to grow.
    pub(super) fn copy_from(&mut self, Self { teams, waves, inputs, offers }: &Self) {
        self.teams.clone_from(teams);
        self.waves.clone_from(waves);
        self.inputs.clone_from(inputs);
        self.offers.clone_from(offers);
    }
}
