//! One connection to a match: what is heard from it, and what it is held to.

use super::gallery::Watcher;
use super::seat::Seat;
use crate::allowance::Allowance;
use crate::limits;
use crate::transmit::Peer;
use crate::wire::datagram::{Down, Receipt, Stamp, Token, Up};
use crate::wire::entry::{Codec, Entry, issuer_of};
use crate::wire::stream::{Piece, Receiver, Sender, Tape};
use fracas_core::wire::Malformed;
use fracas_core::{Battle, Content, Player, Tick};
use std::time::Duration;

/// The messages of so many seconds may come at once, as after an outage.
const BURST_SECONDS: usize = 12;
/// What an intent's tick and kind add to its command.
const INTENT_HEAD: usize = 16;

#[derive(Clone, Debug)]
pub(super) struct Guest {
    pub(super) peer: Peer,
    pub(super) player: Option<Player>,
    pub(super) feed: Feed,
    pub(super) heard_at: Duration,
    token: Token,
    /// Its newest stamp, and when that arrived.
    stamp: Option<(Stamp, Duration)>,
    was_late: bool,
    messages: Allowance,
    commands: Allowance,
    intents: Receiver,
    codec: Codec,
}

#[derive(Clone, Debug)]
pub(super) enum Feed {
    Commands(Follower),
    Pictures(Watcher),
}

/// A simulating client's way through the ticks.
#[derive(Clone, Debug, Default)]
pub(super) struct Follower {
    /// `None` until it has been sent a state.
    pub(super) sender: Option<Sender>,
    pub(super) need: Option<Need>,
    /// A state is dear, so it is not sent at every request.
    pub(super) next_state_at: Duration,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Need {
    Present,
    Past(Tick),
}

impl Guest {
    pub(super) fn new(peer: Peer, player: Option<Player>, feed: Feed, token: Token, rate: u32, now: Duration) -> Self {
        let a_second = 2 * rate + 100;
        Self {
            peer,
            player,
            feed,
            heard_at: now,
            token,
            stamp: None,
            was_late: false,
            messages: Allowance::new(a_second, a_second as usize * BURST_SECONDS),
            commands: Allowance::new(limits::COMMANDS_A_SECOND, limits::COMMANDS),
            intents: Receiver::at(0, limits::COMMAND + INTENT_HEAD),
            codec: Codec::default(),
        }
    }

    /// Whether it is known to have its welcome, and so its ticket.
    pub(super) fn has_answered(&self) -> bool {
        self.stamp.is_some()
    }

    pub(super) fn count_message(&mut self, now: Duration) -> Result<(), Malformed> {
        self.messages.spend(1, now).then_some(()).ok_or(Malformed("it sends too many messages"))
    }

    pub(super) fn receive_datagram(
        &mut self,
        mut bytes: &[u8],
        now: Duration,
        mut seat: Option<&mut Seat>,
        (battle, ticks): (&Battle, &Tape),
    ) -> Result<(), Malformed> {
        let head = Up::take(&mut bytes)?;
        if head.token != self.token {
            return Ok(());
        }
        self.heard_at = now;
        if !self.stamp.is_some_and(|(newest, _)| head.stamp.is_overtaken_by(newest)) {
            self.stamp = Some((head.stamp, now));
        }
        self.note(head.receipt, ticks, now)?;
        let (content, tick): (&Content, _) = (battle.content(), battle.tick().0);
        self.intents.receive(Piece::read(bytes)?, |intent| {
            let seat = seat.as_deref_mut().ok_or(Malformed("a spectator gives no input or commands"))?;
            let (wanted, entry) = self.codec.read_intent(intent, content)?;
            if wanted > tick + u64::from(limits::SECONDS_AHEAD * content.tick_rate()) {
                return Err(Malformed("it asks for a tick far in the future"));
            }
            self.was_late |= wanted < tick;
            match entry {
                Entry::Input { player, input, .. } if player == seat.player => seat.add_input(wanted, input),
                Entry::Command(issuer, command) if issuer == issuer_of(Some(seat.player)) => {
                    let is_allowed = self.commands.spend(limits::weight(intent.len()), now);
                    if is_allowed {
                        seat.add_command(wanted, command)
                    } else {
                        Err(Malformed("it gives too many commands"))
                    }
                }
                _ => Err(Malformed("it speaks for another player")),
            }
        })
    }

    fn note(&mut self, receipt: Receipt, ticks: &Tape, now: Duration) -> Result<(), Malformed> {
        match &mut self.feed {
            Feed::Commands(Follower { sender: Some(sender), .. }) => sender.note(receipt, ticks, now)?,
            Feed::Commands(_) => {}
            Feed::Pictures(watcher) => watcher.note(receipt.up_to.checked_sub(1)),
        }
        Ok(())
    }

    /// The head of its next datagrams.
    pub(super) fn head(&mut self, tick: Tick, is_playing: bool, now: Duration) -> Down {
        Down {
            token: self.token,
            tick: tick.0,
            is_playing,
            was_late: std::mem::take(&mut self.was_late),
            echo: self.stamp.map(|(stamp, arrived_at)| (stamp, now.saturating_sub(arrived_at))),
            receipt: self.intents.receipt(),
        }
    }
}
