//! What a session asks its transport to send.

use std::ops::Range;

/// One connection of an [`Authority`](crate::Authority). The transport numbers them, and never reuses a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Peer(pub u64);

/// Something to send. The other side's `receive` takes each message whole, by whichever way it came.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Transmit<'a> {
    /// A message of at most [`limits::DATAGRAM`](crate::limits::DATAGRAM) bytes. It may be lost, repeated or overtaken.
    Datagram(&'a [u8]),
    /// A message that must arrive once, after the reliable ones before it.
    Reliable(&'a [u8]),
    /// Close the connection, once its reliable messages have arrived.
    Close,
}

#[derive(Clone, Debug)]
enum Item {
    Datagram(Range<usize>),
    Reliable(Range<usize>),
    Close,
}

/// The messages that wait for the transport, in one buffer.
#[derive(Clone, Debug)]
pub(crate) struct Outbox<To> {
    items: Vec<(To, Item)>,
    bytes: Vec<u8>,
}

impl<To> Outbox<To> {
    pub(crate) fn new() -> Self {
        Self { items: Vec::new(), bytes: Vec::new() }
    }

    fn write(&mut self, write: impl FnOnce(&mut Vec<u8>)) -> Range<usize> {
        let start = self.bytes.len();
        write(&mut self.bytes);
        start..self.bytes.len()
    }

    pub(crate) fn datagram(&mut self, to: To, write: impl FnOnce(&mut Vec<u8>)) {
        let range = self.write(write);
        debug_assert!(range.len() <= crate::limits::DATAGRAM);
        self.items.push((to, Item::Datagram(range)));
    }

    pub(crate) fn reliable(&mut self, to: To, write: impl FnOnce(&mut Vec<u8>)) {
        let range = self.write(write);
        self.items.push((to, Item::Reliable(range)));
    }

    pub(crate) fn close(&mut self, to: To) {
        self.items.push((to, Item::Close));
    }

    /// Gives the bytes that it has handed over.
    pub(crate) fn drain(&mut self, mut send: impl FnMut(To, Transmit<'_>)) -> usize {
        for (to, item) in self.items.drain(..) {
            match item {
                Item::Datagram(range) => send(to, Transmit::Datagram(&self.bytes[range])),
                Item::Reliable(range) => send(to, Transmit::Reliable(&self.bytes[range])),
                Item::Close => send(to, Transmit::Close),
            }
        }
        let length = self.bytes.len();
        self.bytes.clear();
        length
    }
}
