//! A player's claim to a seat.

use fracas_core::Player;
use std::{fmt, str::FromStr};

/// What lets a player back into its own seat, also from a new process. Keep it secret. As text it is one short word.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Ticket {
    pub(crate) number: u64,
    pub(crate) player: Player,
    pub(crate) key: u64,
}

impl fmt::Display for Ticket {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "1-{}-{}-{:016x}", self.number, self.player.0, self.key)
    }
}

/// Without its key, so that a log does not give the seat away.
impl fmt::Debug for Ticket {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Ticket").field("match", &self.number).field("player", &self.player).finish_non_exhaustive()
    }
}

impl FromStr for Ticket {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let read = || match text.trim_start_matches('\u{feff}').trim().splitn(4, '-').collect::<Vec<_>>()[..] {
            ["1", number, player, key] if key.len() == 16 => Some(Self {
                number: number.parse().ok()?,
                player: Player(player.parse().ok()?),
                key: u64::from_str_radix(key, 16).ok()?,
            }),
            _ => None,
        };
        read().ok_or_else(|| "this is not a ticket, which looks like 1-7-0-9f86d081884c7d65".into())
    }
}
