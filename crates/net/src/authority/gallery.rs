//! The last pictures of a match, from which thin clients are fed.

use crate::picture::{BASELINES, Picture};
use crate::transmit::{Outbox, Peer};
use crate::wire::datagram::{BODY, Down};
use crate::wire::from_server::FromServer;
use crate::wire::glimpse::{Glimpse, put_events};
use fracas_core::{Battle, Player};
use std::collections::VecDeque;

/// The most reliable pictures on their way to one client. A slow line gets fewer pictures, and no older ones.
const IN_FLIGHT: usize = 8;

/// What a thin client has been sent, and has. Pictures go by their ticks.
#[derive(Clone, Debug, Default)]
pub(super) struct Watcher {
    acknowledged: Option<u64>,
    in_flight: VecDeque<u64>,
    last_sent: Option<u64>,
}

impl Watcher {
    pub(super) fn note(&mut self, newest: Option<u64>) {
        self.acknowledged = self.acknowledged.max(newest.min(self.last_sent));
        self.in_flight.retain(|&tick| Some(tick) > self.acknowledged);
    }
}

/// Those of a picture and of its baseline.
type Ticks = (u64, Option<u64>);

#[derive(Clone, Debug, Default)]
pub(super) struct Gallery {
    pictures: VecDeque<Picture>,
    /// Since the last picture.
    events: Vec<u8>,
    /// The last difference. Clients on like lines share it.
    encoded: Option<(Ticks, Vec<u8>)>,
}

impl Gallery {
    pub(super) fn note_events(&mut self, battle: &Battle) {
        put_events(&mut self.events, battle.events());
    }

    /// Takes a picture, and sends the events that led to it.
    pub(super) fn take(&mut self, battle: &Battle, peers: impl Iterator<Item = Peer>, outbox: &mut Outbox<Peer>) {
        if self.pictures.back().is_none_or(|last| last.tick < battle.tick().0) {
            if self.pictures.len() == BASELINES {
                self.pictures.pop_front();
            }
            self.pictures.push_back(Picture::of(battle));
        }
        for peer in peers.filter(|_| !self.events.is_empty()) {
            outbox.reliable(peer, |bytes| FromServer::Events(&self.events).put(bytes));
        }
        self.events.clear();
    }

    /// The newest picture, as its difference from another if that is still here.
    fn encode(&mut self, baseline: Option<u64>) -> &[u8] {
        let Some(newest) = self.pictures.back() else { return &[] };
        let baseline = self.pictures.iter().rfind(|picture| Some(picture.tick) == baseline);
        let ticks = (newest.tick, baseline.map(|picture| picture.tick));
        self.encoded.take_if(|(known, _)| *known != ticks);
        let (_, bytes) = self.encoded.get_or_insert_with(|| {
            let mut bytes = Vec::new();
            newest.put(baseline, &mut bytes);
            (ticks, bytes)
        });
        bytes
    }

    /// The newest picture, whole and reliably.
    pub(super) fn send_last(&mut self, peer: Peer, watcher: &mut Watcher, outbox: &mut Outbox<Peer>) {
        watcher.last_sent = self.pictures.back().map(|picture| picture.tick);
        outbox.reliable(peer, |bytes| FromServer::Picture(self.encode(None)).put(bytes));
    }

    pub(super) fn feed(
        &mut self,
        (peer, player, watcher): (Peer, Option<Player>, &mut Watcher),
        head: Down,
        battle: &Battle,
        outbox: &mut Outbox<Peer>,
    ) {
        let newest = self.pictures.back().map(|picture| picture.tick);
        let mut picture = &[][..];
        if newest > watcher.last_sent && watcher.in_flight.len() < IN_FLIGHT {
            watcher.last_sent = newest;
            picture = self.encode(watcher.acknowledged.max(watcher.in_flight.back().copied()));
        }
        if picture.len() > BODY {
            watcher.in_flight.extend(newest);
            outbox.reliable(peer, |bytes| FromServer::Picture(std::mem::take(&mut picture)).put(bytes));
        }
        let own = player.and_then(|_| battle.living_units().find(|unit| unit.player() == player));
        outbox.datagram(peer, |bytes| {
            head.put(bytes);
            Glimpse { own: own.map(|unit| (unit.id(), unit.mover())), picture }.put(bytes);
        });
    }
}
