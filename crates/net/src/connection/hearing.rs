//! The messages that mean the same to both kinds of client.

use super::line::Line;
use super::{Connection, Status};
use crate::limits;
use crate::notice::Notice;
use crate::ticket::Ticket;
use crate::wire::datagram::{Down, is_datagram};
use crate::wire::from_server::{FromServer, Welcome};
use fracas_core::wire::Malformed;
use std::time::Duration;

/// What is left for one kind of client to read.
#[derive(Clone, Debug)]
pub(crate) enum Heard<'a> {
    /// With the rest of its bytes.
    Datagram(Down, &'a [u8]),
    Message(FromServer<'a>),
}

impl Connection {
    pub(crate) fn hear<'a>(&mut self, mut bytes: &'a [u8], now: Duration) -> Result<Option<Heard<'a>>, Malformed> {
        if self.status.is_final() || self.status == Status::Lost {
            return Ok(None);
        }
        self.stats.bytes_received += bytes.len() as u64;
        if bytes.len() > if is_datagram(bytes) { limits::DATAGRAM } else { limits::FROM_SERVER } {
            return Err(Malformed("it is too long"));
        }
        if is_datagram(bytes) {
            let head = Down::take(&mut bytes)?;
            let Some(line) = self.line.as_mut().filter(|line| line.welcome.token == head.token) else {
                return Ok(None);
            };
            line.note(&head, now)?;
            self.heard_at = Some(now);
            self.stats.late_inputs += u64::from(head.was_late);
            return Ok(Some(Heard::Datagram(head, bytes)));
        }
        self.heard_at = Some(now);
        match (FromServer::read(bytes)?, self.is_on_line()) {
            (FromServer::Refused(refusal), _) => self.hang_up(Status::Refused(refusal)),
            (FromServer::TimedOut, _) => self.hang_up(Status::Lost),
            (FromServer::Welcome(welcome), false) => {
                self.settle_in(&welcome)?;
                return Ok(Some(Heard::Message(FromServer::Welcome(welcome))));
            }
            (FromServer::Welcome(_), true) | (_, false) => return Err(Malformed("it is out of turn")),
            (FromServer::Notice(notice), true) => self.take_notice(notice),
            (message, true) => return Ok(Some(Heard::Message(message))),
        }
        Ok(None)
    }

    fn settle_in(&mut self, welcome: &Welcome) -> Result<(), Malformed> {
        let &Welcome { number, seat, is_playing, .. } = welcome;
        if self.has_begun && self.number != Some(number) {
            return Err(Malformed("it is of another match"));
        }
        self.number = Some(number);
        self.ticket = seat.map(|(player, key)| Ticket { number, player, key });
        self.players.clone_from(&welcome.players);
        self.has_begun |= is_playing;
        self.status = if is_playing { Status::Playing } else { Status::Waiting };
        self.line = Some(Line::new(welcome.clone(), self.content.tick_rate()));
        Ok(())
    }

    fn take_notice(&mut self, notice: Notice) {
        match notice {
            Notice::Began => (self.status, self.has_begun) = (Status::Playing, true),
            Notice::Joined { player: Some(player), .. } => {
                self.players.binary_search(&player).err().into_iter().for_each(|at| self.players.insert(at, player));
            }
            Notice::Left { player, .. } => self.players.retain(|&other| Some(other) != player),
            // The game hears of it when it has been shown the last tick.
            Notice::Ended { tick, checksum } => return self.end = Some((tick, checksum)),
            _ => {}
        }
        self.notify(notice);
    }
}
