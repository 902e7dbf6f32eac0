//! What happens to a match, beside its battle's events.

use crate::simulating::DesyncReport;
use fracas_core::{Player, Tick, Value};
use std::{fmt, sync::Arc};

/// News of a match, for a [`Referee`](crate::Referee) or a client. It displays as a line for people.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Notice {
    /// The waiting is over, and the first tick comes.
    Began,
    /// A player has taken its seat, or a spectator has come.
    #[non_exhaustive]
    Joined {
        /// `None` for a spectator.
        player: Option<Player>,
        /// The authority's next tick.
        tick: Tick,
    },
    /// A player or a spectator has gone.
    #[non_exhaustive]
    Left {
        /// `None` for a spectator.
        player: Option<Player>,
        /// The tick from which the player's stand-in plays, if it has one. It is the same for everyone.
        tick: Tick,
        /// How.
        how: Departure,
    },
    /// This client has opened a new match, while an older one of its room holds a seat that it would have taken. If it is
    /// the player who was lost, it needs its [ticket](crate::Join::ticket). Nobody else hears of it.
    #[non_exhaustive]
    SeatHeld {
        /// Whose seat it is.
        player: Player,
        /// The older match.
        match_number: u64,
    },
    /// A player may not give a command that it gave. Only that player and the referee hear of it.
    #[non_exhaustive]
    Denied {
        /// Who gave it.
        player: Option<Player>,
        /// Why not. On a client these words come from the network.
        reason: String,
    },
    /// A client's battle has parted from the authority's, and is mended. Only that client and the referee hear of it.
    #[non_exhaustive]
    Desynced {
        /// `None` for a spectator.
        player: Option<Player>,
        /// The ticks that had been played when the checksums differed.
        tick: Tick,
        /// On the client: both states, and how they differ.
        report: Option<Arc<DesyncReport>>,
    },
    /// This client has jumped to the authority's state, as after joining or a long outage. The events in between are
    /// not shown, so build the view anew.
    #[non_exhaustive]
    Resynced {
        /// The ticks that this state has played.
        tick: Tick,
    },
    /// The match is over, with an outcome or without.
    #[non_exhaustive]
    Ended {
        /// The ticks that were played.
        tick: Tick,
        /// The authority's last checksum.
        checksum: u64,
    },
}

/// How a client has gone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Departure {
    /// It said goodbye. Its seat is free.
    Quit,
    /// Its connection broke or fell silent. Its seat is held for its ticket.
    Lost,
    /// The authority put it out. Its seat is free, and its ticket void.
    Dropped,
}

impl Departure {
    /// As in JSON: `quit`, `lost` or `dropped`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Quit => "quit",
            Self::Lost => "lost",
            Self::Dropped => "dropped",
        }
    }
}

impl Notice {
    /// Its kind, as the `event` of its JSON: `joined`, `seat_held` and so on.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Began => "began",
            Self::Joined { .. } => "joined",
            Self::Left { .. } => "left",
            Self::SeatHeld { .. } => "seat_held",
            Self::Denied { .. } => "denied",
            Self::Desynced { .. } => "desynced",
            Self::Resynced { .. } => "resynced",
            Self::Ended { .. } => "ended",
        }
    }

    /// The other fields of its JSON. The last is `message`, its line for people.
    pub fn fields(&self) -> Vec<(&'static str, Value<'_>)> {
        let who = |player: Option<Player>| ("player", player.map_or(Value::Null, |it| Value::Whole(it.0.into())));
        let when = |tick: Tick| ("tick", Value::Whole(tick.0));
        let mut fields = match *self {
            Self::Began => vec![],
            Self::Joined { player, tick } | Self::Desynced { player, tick, .. } => vec![who(player), when(tick)],
            Self::Left { player, tick, how } => vec![who(player), when(tick), ("how", Value::Text(how.name().into()))],
            Self::SeatHeld { player, match_number } => vec![who(Some(player)), ("match", Value::Whole(match_number))],
            Self::Denied { player, ref reason } => vec![who(player), ("reason", Value::Text(reason.into()))],
            Self::Resynced { tick } => vec![when(tick)],
            Self::Ended { tick, checksum } => {
                vec![when(tick), ("checksum", Value::Text(format!("{checksum:#018x}").into()))]
            }
        };
        fields.push(("message", Value::Text(self.to_string().into())));
        fields
    }
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let who = |player: &Option<Player>| player.map_or("a spectator".into(), |it| format!("player {}", it.0));
        match self {
            Self::Began => f.write_str("the match begins"),
            Self::Joined { player, tick } => write!(f, "{} joined at tick {tick}", who(player)),
            Self::Left { player, tick, how } => {
                let how = match how {
                    Departure::Quit => "left",
                    Departure::Lost => "was lost",
                    Departure::Dropped => "was dropped",
                };
                write!(f, "{} {how} at tick {tick}", who(player))
            }
            Self::SeatHeld { player: Player(player), match_number } => {
                write!(
                    f,
                    "this is a new match; to be player {player} of match {match_number} again, join with its ticket"
                )
            }
            Self::Denied { player, reason } => {
                let reason: String = reason.chars().map(|it| if it.is_control() { '\u{fffd}' } else { it }).collect();
                write!(f, "a command of {} was denied: {reason}", who(player))
            }
            Self::Desynced { player, tick, report } => match report.as_ref().and_then(|it| it.differences().first()) {
                Some(difference) => write!(f, "{} was out of step at {difference}", who(player)),
                None => write!(f, "{} was out of step at tick {tick}", who(player)),
            },
            Self::Resynced { tick } => write!(f, "took the server's state at tick {tick}"),
            Self::Ended { tick, checksum } => write!(f, "the match ended at tick {tick}, checksum={checksum:#018x}"),
        }
    }
}
