//! The authority's connections, and what waits to be sent on them.

use crate::transmit::{Outbox, Peer, Transmit};
use crate::wire::from_server::FromServer;
use std::collections::{BTreeMap, BTreeSet};

#[derive(Debug)]
pub(super) struct Post {
    pub(super) outbox: Outbox<Peer>,
    /// The number of each one's match.
    guests: BTreeMap<Peer, u64>,
    /// Those whom the transport has not yet been told to close. They are not heard.
    closing: BTreeSet<Peer>,
}

impl Post {
    pub(super) fn new() -> Self {
        Self { outbox: Outbox::new(), guests: BTreeMap::new(), closing: BTreeSet::new() }
    }

    pub(super) fn guest_count(&self) -> usize {
        self.guests.len()
    }

    pub(super) fn match_of(&self, peer: Peer) -> Option<u64> {
        self.guests.get(&peer).copied()
    }

    pub(super) fn is_closing(&self, peer: Peer) -> bool {
        self.closing.contains(&peer)
    }

    pub(super) fn enter(&mut self, peer: Peer, number: u64) {
        self.guests.insert(peer, number);
    }

    pub(super) fn send(&mut self, peer: Peer, message: &FromServer<'_>) {
        self.outbox.reliable(peer, |bytes| message.put(bytes));
    }

    pub(super) fn close(&mut self, peer: Peer, last_words: Option<&FromServer<'_>>) {
        last_words.into_iter().for_each(|message| self.send(peer, message));
        self.outbox.close(peer);
        self.guests.remove(&peer);
        self.closing.insert(peer);
    }

    pub(super) fn drain(&mut self, send: impl FnMut(Peer, Transmit<'_>)) {
        self.outbox.drain(send);
        self.closing.clear();
    }
}
