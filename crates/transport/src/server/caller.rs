//! One connection of a server, from its greeting to its end.

use crate::code::JoinCode;
use crate::greeting::{Errand, Parting};
use crate::limits;
use crate::link::{End, Link};
use bytes::Bytes;
use fracas_net::{Authority, Peer, Transmit};
use std::time::{Duration, Instant};

/// What a server offers, and to whom.
pub(super) struct House {
    pub(super) authority: Authority,
    pub(super) origin: Instant,
    pub(super) code: JoinCode,
    pub(super) bundle: Option<Bytes>,
    pub(super) free_places: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    Stranger,
    TurnedAway,
    /// It has shown the secret, and the authority has not answered it yet.
    Admitted,
    /// The authority's own limits hold it now.
    Known,
    /// It gets its last bytes, and is not listened to.
    Leaving,
}

pub(super) struct Caller {
    pub(super) peer: Peer,
    pub(super) link: Box<dyn Link>,
    pub(super) deadline: Option<Instant>,
    pub(super) is_stirred: bool,
    stage: Stage,
}

impl Caller {
    pub(super) fn new(peer: Peer, link: Box<dyn Link>, now: Instant) -> Self {
        Self { peer, link, deadline: Some(now + limits::GREETING), is_stirred: false, stage: Stage::Stranger }
    }

    pub(super) fn is_stranger(&self) -> bool {
        matches!(self.stage, Stage::Stranger | Stage::TurnedAway)
    }

    fn enter(&mut self, stage: Stage, now: Instant, time: Duration) {
        (self.stage, self.deadline) = (stage, Some(now + time));
    }

    /// Reads its share of a turn. True if more may wait.
    pub(super) fn hear(&mut self, house: &mut House, now: Instant) -> Result<bool, End> {
        for _ in 0..limits::MESSAGES_A_TURN {
            let Some(message) = self.link.receive(now)? else { return Ok(self.link.has_more()) };
            match self.stage {
                Stage::Stranger => self.greet(&message, house, now),
                Stage::Admitted | Stage::Known => house.authority.receive(now - house.origin, self.peer, &message),
                Stage::TurnedAway | Stage::Leaving => {}
            }
        }
        Ok(true)
    }

    fn greet(&mut self, greeting: &[u8], house: &mut House, now: Instant) {
        match (Errand::of(greeting, &house.code), &house.bundle) {
            (Err(why), _) => return self.turn_away(why, now),
            _ if house.free_places == 0 => return self.turn_away(Parting::Busy, now),
            (Ok(Errand::Content), None) => return self.turn_away(Parting::NotShared, now),
            (Ok(Errand::Content), Some(bundle)) => {
                self.link.reliable(bundle.clone());
                self.link.finish();
                self.enter(Stage::Leaving, now, limits::DOWNLOAD);
            }
            (Ok(Errand::Play), _) => self.enter(Stage::Admitted, now, limits::GREETING),
        }
        house.free_places -= 1;
    }

    /// It is kept for a moment, so that the reason arrives: QUIC repeats it, and TCP does not cut it off.
    fn turn_away(&mut self, why: Parting, now: Instant) {
        self.link.close(now, why);
        self.enter(Stage::TurnedAway, now, limits::LINGER);
    }

    pub(super) fn send(&mut self, transmit: Transmit<'_>, now: Instant) {
        if matches!(self.stage, Stage::Admitted | Stage::Known) {
            (self.stage, self.deadline) = (Stage::Known, None);
            self.link.send(transmit);
            if transmit == Transmit::Close {
                self.enter(Stage::Leaving, now, limits::LEAVING);
            }
        }
    }

    pub(super) fn hang_up(mut self, end: &End, house: &mut House, now: Instant) {
        self.link.close(now, if let End::Fault(why) = end { *why } else { Parting::Done });
        house.free_places += usize::from(!self.is_stranger());
        house.authority.disconnect(self.peer);
    }
}
