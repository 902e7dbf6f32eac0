//! A client's reliable messages.

use super::{put_player, take_player, take_tick, take_word, whole};
use crate::ticket::Ticket;
use crate::{PROTOCOL, limits};
use fracas_core::wire::{
    Malformed, put_text, put_unsigned, take_array, take_byte, take_flag, take_text, take_unsigned,
};
use fracas_core::{Player, Tick};

/// This, the magic and the protocol's number start a hello in every protocol, so that any two can tell that they differ.
const HELLO: u8 = 1;
const MAGIC: [u8; 4] = *b"FRCS";
const GOODBYE: u8 = 2;
const DESYNCED: u8 = 3;
const BEHIND: u8 = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum FromClient {
    Hello(Hello),
    /// A hello that cannot be read beyond its protocol.
    Foreign(u64),
    Goodbye,
    /// Asks for the state with so many ticks played.
    Desynced(Tick),
    /// Asks for the present state.
    Behind,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Hello {
    pub(crate) rules_revision: u32,
    pub(crate) fingerprint: u64,
    pub(crate) is_thin: bool,
    pub(crate) wish: Wish,
    /// Where it was before its connection broke.
    pub(crate) ticket: Option<Ticket>,
    /// Whether its wish counts if the ticket does not.
    pub(crate) may_start_over: bool,
}

/// Where a newcomer wants to be.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Wish {
    pub(crate) is_spectator: bool,
    pub(crate) player: Option<Player>,
    pub(crate) room: String,
    /// Of a match. They count from 1, and 0 is any.
    pub(crate) number: u64,
}

impl FromClient {
    pub(crate) fn put(&self, bytes: &mut Vec<u8>) {
        match self {
            Self::Hello(Hello { rules_revision, fingerprint, is_thin, wish, ticket, may_start_over }) => {
                Self::Foreign(PROTOCOL.into()).put(bytes);
                put_unsigned(bytes, *rules_revision);
                bytes.extend(fingerprint.to_le_bytes());
                bytes.extend([*is_thin, wish.is_spectator, *may_start_over].map(u8::from));
                put_player(bytes, wish.player);
                put_text(bytes, &wish.room);
                put_unsigned(bytes, wish.number);
                put_player(bytes, ticket.map(|ticket| ticket.player));
                if let Some(Ticket { number, key, .. }) = *ticket {
                    put_unsigned(bytes, number);
                    bytes.extend(key.to_le_bytes());
                }
            }
            Self::Foreign(protocol) => {
                bytes.push(HELLO);
                bytes.extend(MAGIC);
                put_unsigned(bytes, *protocol);
            }
            Self::Goodbye => bytes.push(GOODBYE),
            Self::Desynced(tick) => {
                bytes.push(DESYNCED);
                put_unsigned(bytes, tick.0);
            }
            Self::Behind => bytes.push(BEHIND),
        }
    }

    pub(crate) fn read(mut bytes: &[u8]) -> Result<Self, Malformed> {
        let bytes = &mut bytes;
        let message = match take_byte(bytes)? {
            HELLO if take_array(bytes)? == MAGIC => match take_unsigned(bytes)? {
                protocol if protocol == u64::from(PROTOCOL) => Self::Hello(take_hello(bytes)?),
                protocol => return Ok(Self::Foreign(protocol)),
            },
            GOODBYE => Self::Goodbye,
            DESYNCED => Self::Desynced(Tick(take_tick(bytes)?)),
            BEHIND => Self::Behind,
            _ => return Err(Malformed("a message is of an unknown kind")),
        };
        whole(message, bytes)
    }
}

fn take_hello(bytes: &mut &[u8]) -> Result<Hello, Malformed> {
    let (rules_revision, fingerprint) = (take_unsigned(bytes)?, take_word(bytes)?);
    let (is_thin, is_spectator, may_start_over) = (take_flag(bytes)?, take_flag(bytes)?, take_flag(bytes)?);
    let (player, room, number) = (take_player(bytes)?, take_text(bytes)?, take_unsigned(bytes)?);
    if room.len() > limits::ROOM {
        return Err(Malformed("a room's name is longer than 64 bytes"));
    }
    let ticket = match take_player(bytes)? {
        Some(player) => Some(Ticket { player, number: take_unsigned(bytes)?, key: take_word(bytes)? }),
        None => None,
    };
    let wish = Wish { is_spectator, player, room: room.into(), number };
    Ok(Hello { rules_revision, fingerprint, is_thin, wish, ticket, may_start_over })
}
