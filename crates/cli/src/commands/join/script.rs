//! Plays a file's commands as one player.

use fracas::net::{Connection, Status};
use fracas::{Command, Content, Player, Tick};
use std::collections::VecDeque;

/// One script can serve all seats: each plays its own inputs and choices, and every other command.
pub struct Script(VecDeque<(Tick, Command)>);

impl Script {
    pub fn new(mut commands: Vec<(Tick, Command)>) -> Self {
        commands.sort_by_key(|(tick, _)| *tick);
        Self(commands.into())
    }

    /// Whether it has inputs, and all are for other seats.
    pub fn leaves_out(&self, own: Player, content: &Content) -> bool {
        let mut players = self.0.iter().filter_map(|(_, command)| Some(command.pressed(content)?.0)).peekable();
        players.peek().is_some() && players.all(|player| player != own)
    }

    pub fn play(&mut self, connection: &mut Connection, content: &Content) {
        let (Some(own), Status::Playing) = (connection.player(), connection.status()) else { return };
        let now = connection.tick();
        while let Some((tick, command)) = self.0.pop_front_if(|(tick, _)| *tick <= now) {
            // One who joins late holds what the script holds by then, and does not make up for the rest.
            let is_stale = tick.0 + u64::from(content.tick_rate()) < now.0;
            match (command.pressed(content), command.choice()) {
                (Some((player, _)), _) | (_, Some((player, _))) if player != own => {}
                (Some((_, input)), _) => {
                    _ = connection.controls().input(if is_stale { input.cast(None) } else { input })
                }
                _ if is_stale => {}
                _ => connection.command(command),
            }
        }
    }
}
