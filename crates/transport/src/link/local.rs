//! A link in memory, between a hosting player and the server's thread.

use super::{End, Link};
use crate::greeting::Parting;
use bytes::Bytes;
use mio::Waker;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, SyncSender, TryRecvError, TrySendError, sync_channel};
use std::time::Instant;

/// The messages that wait for a game whose frames have stopped. Beyond them the link breaks, and is made anew.
const WAITING: usize = 4_096;

pub(crate) struct LocalLink {
    outgoing: Option<SyncSender<Result<Bytes, Parting>>>,
    incoming: Receiver<Result<Bytes, Parting>>,
    /// The client's end wakes the server.
    waker: Option<Arc<Waker>>,
    has_sent: bool,
    has_overflowed: bool,
}

impl LocalLink {
    /// The client's end, and the server's.
    pub(crate) fn pair(waker: Arc<Waker>) -> (Self, Self) {
        let ((up, from_client), (down, from_server)) = (sync_channel(WAITING), sync_channel(WAITING));
        let end = |outgoing, incoming, waker| Self {
            outgoing: Some(outgoing),
            incoming,
            waker,
            has_sent: false,
            has_overflowed: false,
        };
        (end(up, from_server, Some(waker)), end(down, from_client, None))
    }

    fn put(&mut self, message: Result<Bytes, Parting>) {
        self.has_sent = true;
        if let Some(Err(TrySendError::Full(_))) = self.outgoing.as_ref().map(|it| it.try_send(message)) {
            (self.outgoing, self.has_overflowed) = (None, true);
        }
    }

    fn wake(&mut self) {
        if let Some(waker) = self.waker.as_ref().filter(|_| std::mem::take(&mut self.has_sent)) {
            // It fails only if the server has gone, which `receive` tells.
            let _ = waker.wake();
        }
    }
}

impl Link for LocalLink {
    fn is_open(&self) -> bool {
        true
    }

    fn receive(&mut self, _: Instant) -> Result<Option<Bytes>, End> {
        match self.incoming.try_recv() {
            Ok(message) => message.map(Some).map_err(End::Told),
            Err(TryRecvError::Empty) => Ok(None),
            Err(TryRecvError::Disconnected) => Err(End::Told(Parting::Done)),
        }
    }

    fn datagram(&mut self, bytes: &[u8]) {
        self.reliable(Bytes::copy_from_slice(bytes));
    }

    fn reliable(&mut self, bytes: Bytes) {
        self.put(Ok(bytes));
    }

    fn finish(&mut self) {
        self.put(Err(Parting::Done));
    }

    fn close(&mut self, _: Instant, why: Parting) {
        self.put(Err(why));
        self.wake();
    }

    fn flush(&mut self, _: Instant) -> Result<Option<Instant>, End> {
        self.wake();
        if self.has_overflowed { Err(End::Fault(Parting::TooSlow)) } else { Ok(None) }
    }
}
