//! The game's own part in a match.

use super::Match;
use crate::notice::Notice;
use fracas_core::{Command, CommandKind, Player, UnitRef};

/// The game's rules and bookkeeping on the authority. `()` is the one with every default.
#[allow(unused_variables)]
pub trait Referee {
    /// Whether a player may give a command, or else why not. It is asked just before the command's tick.
    fn permit(&mut self, request: &Request<'_>) -> Result<(), String> {
        request.by_default()
    }

    /// Before each tick. What it [queues](Match::queue) applies in that tick.
    fn before_tick(&mut self, game: &mut Match) {}

    /// After each tick. The battle has its events.
    fn after_tick(&mut self, game: &Match) {}

    /// For each piece of news. [`Notice::Began`] comes before the first tick, and [`Notice::Ended`] after the last.
    fn notice(&mut self, game: &Match, notice: &Notice) {}
}

impl Referee for () {}

/// A command that a player wants to give.
#[derive(Clone, Copy, Debug)]
pub struct Request<'a> {
    pub(super) game: &'a Match,
    pub(super) player: Player,
    pub(super) command: &'a Command,
}

impl<'a> Request<'a> {
    /// The match.
    pub fn game(&self) -> &'a Match {
        self.game
    }

    /// Who wants to.
    pub fn player(&self) -> Player {
        self.player
    }

    /// The command. It comes from the network, so trust nothing in it.
    pub fn command(&self) -> &'a Command {
        self.command
    }

    /// Whether the command is about a [unit](Command::unit) that obeys this player.
    pub fn is_about_own_unit(&self) -> bool {
        let unit = match self.command.unit() {
            Some(UnitRef::Id(id)) => self.game.battle().unit(*id),
            Some(UnitRef::Name(name)) => self.game.battle().unit_named(name),
            _ => None,
        };
        unit.is_some_and(|unit| unit.player() == Some(self.player))
    }

    /// A player may order its own units, answer its own offers, and pause and resume if the settings say so.
    pub fn by_default(&self) -> Result<(), String> {
        let (is_allowed, why_not) = match self.command.kind() {
            CommandKind::Pause | CommandKind::Resume => (self.game.settings.may_pause, "players may not pause here"),
            CommandKind::Order => (self.is_about_own_unit(), "the unit does not obey this player"),
            CommandKind::Choose => {
                (self.command.choice().is_some_and(|(player, _)| player == self.player), "the offer is another's")
            }
            CommandKind::Input => (false, "input goes through the controls"),
            _ => (false, "only the authority gives this kind of command"),
        };
        is_allowed.then_some(()).ok_or_else(|| why_not.into())
    }
}
