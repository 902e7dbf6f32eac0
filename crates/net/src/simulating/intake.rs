//! How a simulating client takes in ticks and states, and asks for a state when it needs one.

use super::timeline::Timeline;
use super::{Client, DesyncReport};
use crate::connection::Heard;
use crate::limits;
use crate::notice::Notice;
use crate::wire::LAST_TICK;
use crate::wire::entry::{self, Codec, Record};
use crate::wire::from_client::FromClient;
use crate::wire::from_server::FromServer;
use crate::wire::stream::{Piece, Receiver};
use fracas_core::Snapshot;
use fracas_core::wire::Malformed;
use std::sync::Arc;
use std::time::Duration;

/// A client that is so many seconds behind takes a state, and does not play its way there.
const FAR_BEHIND: u64 = 5;
/// No authority waits so many seconds for a client that plays nothing.
const MOST_BEHIND: u64 = 7_200;
/// A battle that keeps parting is mended no more often, and plays on in between.
const BETWEEN_MENDS: Duration = Duration::from_secs(1);

/// What the battle stands still for.
#[derive(Clone, Debug)]
pub(super) enum Awaited {
    Present,
    Mend,
}

impl Client {
    pub(super) fn take_in(&mut self, bytes: &[u8], now: Duration) -> Result<(), Malformed> {
        match self.connection.hear(bytes, now)? {
            None => {}
            Some(Heard::Datagram(_, rest)) => self.take_ticks(Piece::read(rest)?)?,
            Some(Heard::Message(FromServer::Welcome(welcome))) => {
                (self.check_every, self.stream, self.hands) = (welcome.check_every, None, Default::default());
                self.timeline.iter_mut().for_each(|timeline| timeline.intents.clear());
            }
            Some(Heard::Message(FromServer::State { offset, codec, save })) => {
                self.open(save).into_iter().try_for_each(|state| self.take_state(&state, offset, &codec))?;
            }
            Some(Heard::Message(FromServer::Mend(save))) => self.open(save).into_iter().for_each(|it| self.mend(it)),
            Some(Heard::Message(_)) => return Err(Malformed("it is meant for a thin client")),
        }
        Ok(())
    }

    fn open(&mut self, save: &[u8]) -> Option<Snapshot> {
        Snapshot::from_bytes(save, self.connection.content()).map_err(|cause| self.connection.distrust(cause)).ok()
    }

    fn take_ticks(&mut self, piece: Piece<'_>) -> Result<(), Malformed> {
        let (Some((receiver, codec)), Some(timeline)) = (&mut self.stream, &mut self.timeline) else { return Ok(()) };
        let content = self.connection.content();
        receiver.receive(piece, |bytes| {
            let (tick, mut record) = (timeline.arrived(), Record::default());
            if timeline.records.len() as u64 > MOST_BEHIND * u64::from(content.tick_rate()) {
                return Err(Malformed("it brings too many ticks"));
            }
            codec.read_record(bytes, (tick, entry::is_checked(tick, self.check_every)), content, &mut record)?;
            timeline.records.push_back(record);
            Ok(())
        })
    }

    fn take_state(&mut self, state: &Snapshot, offset: u64, codec: &Codec) -> Result<(), Malformed> {
        let tick = state.tick();
        let timeline = self.timeline.get_or_insert_with(|| Timeline::new(state));
        // Datagrams may have overtaken it. What they brought has been acknowledged, and will not come again.
        let is_overtaken = self.stream.as_ref().is_some_and(|(receiver, _)| receiver.receipt().up_to >= offset);
        if is_overtaken && (tick.0 < timeline.confirmed || tick.0 == timeline.confirmed && self.awaited.is_none()) {
            return Ok(());
        }
        if tick.0 < timeline.confirmed || tick.0 > LAST_TICK {
            return Err(Malformed("a state is of the wrong tick"));
        }
        if let Some(Awaited::Mend) = self.awaited.take() {
            let (player, tick) = (self.connection.player(), timeline.battle.tick());
            self.connection.notify(Notice::Desynced { player, tick, report: None });
        }
        if !is_overtaken {
            timeline.records.clear();
            self.stream = Some((Receiver::at(offset, limits::FROM_SERVER), codec.clone()));
        }
        timeline.adopt(state, &mut self.ledger);
        self.connection.notify(Notice::Resynced { tick });
        Ok(())
    }

    fn mend(&mut self, state: Snapshot) {
        let Some(timeline) = self.timeline.as_mut().filter(|it| it.confirmed == state.tick().0) else { return };
        if self.awaited.take_if(|awaited| matches!(awaited, Awaited::Mend)).is_some() {
            let (player, tick, own) = (self.connection.player(), state.tick(), timeline.battle.snapshot());
            timeline.adopt(&state, &mut self.ledger);
            let report = Some(Arc::new(DesyncReport::new(own, state)));
            self.connection.notify(Notice::Desynced { player, tick, report });
        }
    }

    pub(super) fn may_ask(&self, now: Duration) -> bool {
        self.connection.is_on_line() && self.stream.is_some() && now >= self.next_mend_at
    }

    pub(super) fn ask_if_needed(&mut self, now: Duration) {
        let may_ask = self.may_ask(now) && self.awaited.is_none();
        let Some(timeline) = self.timeline.as_mut().filter(|_| may_ask) else { return };
        let (awaited, request) = if timeline.has_parted {
            timeline.rewind(&mut self.ledger);
            self.connection.stats.desyncs += 1;
            (Awaited::Mend, FromClient::Desynced(timeline.battle.tick()))
        } else if timeline.records.len() as u64 > FAR_BEHIND * u64::from(self.connection.content().tick_rate()) {
            (Awaited::Present, FromClient::Behind)
        } else {
            return;
        };
        (self.awaited, self.next_mend_at) = (Some(awaited), now + BETWEEN_MENDS);
        self.connection.send(&request);
    }
}
