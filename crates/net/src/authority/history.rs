//! The last seconds of a match, from which simulating clients are fed and mended.

use super::guest::{Follower, Need};
use crate::transmit::{Outbox, Peer};
use crate::wire::datagram::Down;
use crate::wire::entry::{self, Codec, Record};
use crate::wire::from_server::FromServer;
use crate::wire::stream::{Piece, Sender, Tape};
use fracas_core::wire::take_bytes;
use fracas_core::{Battle, Snapshot, Tick};
use std::collections::VecDeque;
use std::num::NonZeroU32;
use std::time::Duration;

/// One is taken each second.
const KEYFRAMES: usize = 8;
const BETWEEN_STATES: Duration = Duration::from_millis(500);

#[derive(Clone, Debug)]
struct Keyframe {
    snapshot: Snapshot,
    offset: u64,
    codec: Codec,
}

#[derive(Clone, Debug)]
pub(super) struct History {
    pub(super) tape: Tape,
    codec: Codec,
    check_every: NonZeroU32,
    keyframes: VecDeque<Keyframe>,
    /// The present state, once somebody has needed it.
    save: Option<Vec<u8>>,
    scratch: Vec<u8>,
}

impl History {
    pub(super) fn new(check_every: NonZeroU32) -> Self {
        let (tape, codec, keyframes) = Default::default();
        Self { tape, codec, check_every, keyframes, save: None, scratch: Vec::new() }
    }

    /// Plays the next tick with these entries, and keeps it.
    pub(super) fn play(&mut self, battle: &mut Battle, record: &mut Record) {
        let tick = battle.tick().0;
        if tick.is_multiple_of(battle.content().tick_rate().into()) {
            if self.keyframes.len() == KEYFRAMES {
                self.keyframes.pop_front();
                self.tape.forget_before(self.keyframes[0].offset);
            }
            let (snapshot, offset, codec) = (battle.snapshot(), self.tape.end(), self.codec.clone());
            self.keyframes.push_back(Keyframe { snapshot, offset, codec });
        }
        entry::play(battle, &record.entries);
        record.check = entry::is_checked(tick, self.check_every).then(|| battle.checksum() as u16);
        self.scratch.clear();
        self.codec.put_record(&mut self.scratch, tick, record, battle.content());
        self.tape.add(&self.scratch);
        self.save = None;
    }

    /// The state with so many ticks played, unless that is too long ago.
    fn state_at(&self, tick: Tick) -> Option<Snapshot> {
        let keyframe = self.keyframes.iter().rfind(|keyframe| keyframe.snapshot.tick() <= tick)?;
        let (mut battle, mut codec) = (Battle::from_snapshot(&keyframe.snapshot), keyframe.codec.clone());
        let (mut bytes, mut record) = (self.tape.from(keyframe.offset), Record::default());
        for next in battle.tick().0..tick.0 {
            let place = (next, entry::is_checked(next, self.check_every));
            codec.read_record(take_bytes(&mut bytes).ok()?, place, battle.content(), &mut record).ok()?;
            entry::play(&mut battle, &record.entries);
        }
        Some(battle.snapshot()).filter(|snapshot| snapshot.tick() == tick)
    }

    /// Sends a state if the client needs one. Gives the tick of a desync that this answers.
    pub(super) fn serve(
        &mut self,
        (peer, follower): (Peer, &mut Follower),
        battle: &Battle,
        now: Duration,
        outbox: &mut Outbox<Peer>,
    ) -> Option<Tick> {
        let is_adrift = follower.sender.as_ref().is_none_or(|sender| sender.acknowledged() < self.tape.start());
        let need = follower.need.take_if(|_| is_adrift || now >= follower.next_state_at);
        if need.is_none() && !is_adrift {
            return None;
        }
        follower.next_state_at = now + BETWEEN_STATES;
        let past = if let Some(Need::Past(tick)) = need { Some(tick) } else { None };
        if let Some(snapshot) = past.filter(|_| !is_adrift).and_then(|tick| self.state_at(tick)) {
            outbox.reliable(peer, |bytes| FromServer::Mend(&snapshot.to_bytes()).put(bytes));
        } else {
            let (offset, save) = (self.tape.end(), self.save.get_or_insert_with(|| battle.snapshot().to_bytes()));
            outbox.reliable(peer, |bytes| FromServer::State { offset, codec: self.codec.clone(), save }.put(bytes));
            follower.sender = Some(Sender::at(offset));
        }
        past
    }

    /// The client must have been [served](Self::serve) since the last tick, if the match has begun.
    pub(super) fn feed(
        &self,
        (peer, follower): (Peer, &mut Follower),
        head: Down,
        now: Duration,
        outbox: &mut Outbox<Peer>,
    ) {
        let mut send = |piece: Piece<'_>| {
            outbox.datagram(peer, |bytes| {
                head.put(bytes);
                piece.put(bytes);
            });
        };
        match &mut follower.sender {
            Some(sender) => sender.send(&self.tape, now, send),
            None => send(Piece { offset: 0, bytes: &[] }),
        }
    }
}
