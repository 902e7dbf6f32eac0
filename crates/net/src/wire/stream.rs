//! An ordered stream of records over datagrams. Each datagram repeats what came just before, so that a loss seldom costs
//! a round trip; a receiver that still has a gap says so, and the sender goes back.

use super::datagram::{BODY, Receipt};
use super::take_offset;
use fracas_core::wire::{Malformed, put_bytes, put_unsigned, take_bytes, take_unsigned};
use std::collections::BTreeMap;
use std::time::Duration;

/// The unacknowledged bytes that a datagram repeats, and more on a lossy line. Those of the last datagram are repeated
/// however many they are.
const REPEATED: [u64; 2] = [40, 200];
/// A line is lossy for so long after two gaps within as long. One alone is bad luck.
const LOSSY_FOR: Duration = Duration::from_secs(5);
const GO_BACK_EVERY: Duration = Duration::from_millis(100);
const DATAGRAMS_AT_ONCE: usize = 4;
/// The most pieces that wait for a gap to close.
const EARLY_PIECES: usize = 64;

/// The bytes of a stream that someone may still need.
#[derive(Clone, Debug, Default)]
pub(crate) struct Tape {
    start: u64,
    bytes: Vec<u8>,
}

impl Tape {
    pub(crate) fn start(&self) -> u64 {
        self.start
    }

    pub(crate) fn end(&self) -> u64 {
        self.start + self.bytes.len() as u64
    }

    pub(crate) fn add(&mut self, record: &[u8]) {
        put_bytes(&mut self.bytes, record);
    }

    pub(crate) fn from(&self, offset: u64) -> &[u8] {
        &self.bytes[(offset - self.start) as usize..]
    }

    pub(crate) fn forget_before(&mut self, offset: u64) {
        self.bytes.drain(..(offset - self.start) as usize);
        self.start = offset;
    }
}

/// One reader's way through a [`Tape`].
#[derive(Clone, Debug)]
pub(crate) struct Sender {
    acknowledged: u64,
    next: u64,
    /// Where the last datagram's new bytes began.
    last_news: u64,
    /// When it last went back, and to where.
    went_back: Option<(Duration, u64)>,
    lossy_until: Duration,
}

impl Sender {
    pub(crate) fn at(offset: u64) -> Self {
        Self { acknowledged: offset, next: offset, last_news: offset, went_back: None, lossy_until: Duration::ZERO }
    }

    pub(crate) fn acknowledged(&self) -> u64 {
        self.acknowledged
    }

    fn has_gone_back_within(&self, time: Duration, now: Duration) -> bool {
        self.went_back.is_some_and(|(then, _)| now.saturating_sub(then) < time)
    }

    pub(crate) fn note(&mut self, receipt: Receipt, tape: &Tape, now: Duration) -> Result<(), Malformed> {
        if receipt.up_to > tape.end() {
            return Err(Malformed("it acknowledges what was never sent"));
        }
        self.acknowledged = self.acknowledged.max(receipt.up_to);
        self.next = self.next.max(self.acknowledged);
        if receipt.has_gap && receipt.up_to == self.acknowledged && !self.has_gone_back_within(GO_BACK_EVERY, now) {
            let is_new_gap = self.went_back.is_some_and(|(_, to)| to != self.acknowledged);
            if is_new_gap && self.has_gone_back_within(LOSSY_FOR, now) {
                self.lossy_until = now + LOSSY_FOR;
            }
            (self.next, self.went_back) = (self.acknowledged, Some((now, self.acknowledged)));
        }
        Ok(())
    }

    /// Gives at least one piece, since even an empty one shows a gap. The tape must hold all that is unacknowledged.
    pub(crate) fn send(&mut self, tape: &Tape, now: Duration, mut send: impl FnMut(Piece<'_>)) {
        let repeated = REPEATED[usize::from(now < self.lossy_until)];
        let wanted = tape.end().saturating_sub(repeated).min(self.last_news).min(self.next);
        let mut offset = wanted.max(self.acknowledged).max(self.next.saturating_sub(BODY as u64 / 2));
        self.last_news = self.next;
        for _ in 0..DATAGRAMS_AT_ONCE {
            let rest = tape.from(offset);
            let bytes = &rest[..rest.len().min(BODY)];
            send(Piece { offset, bytes });
            offset += bytes.len() as u64;
            if offset == tape.end() {
                break;
            }
        }
        self.next = offset;
    }
}

/// The rest of a datagram.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Piece<'a> {
    pub(crate) offset: u64,
    pub(crate) bytes: &'a [u8],
}

impl<'a> Piece<'a> {
    pub(crate) fn put(self, bytes: &mut Vec<u8>) {
        put_unsigned(bytes, self.offset);
        bytes.extend_from_slice(self.bytes);
    }

    pub(crate) fn read(mut bytes: &'a [u8]) -> Result<Self, Malformed> {
        Ok(Self { offset: take_offset(&mut bytes)?, bytes })
    }
}

/// Gives each record once, in order.
#[derive(Clone, Debug)]
pub(crate) struct Receiver {
    up_to: u64,
    /// The furthest that the sender is known to have got.
    known_end: u64,
    unread: Vec<u8>,
    early: BTreeMap<u64, Vec<u8>>,
    longest_record: usize,
}

impl Receiver {
    pub(crate) fn at(offset: u64, longest_record: usize) -> Self {
        Self { up_to: offset, known_end: offset, unread: Vec::new(), early: BTreeMap::new(), longest_record }
    }

    pub(crate) fn receipt(&self) -> Receipt {
        Receipt { up_to: self.up_to, has_gap: self.known_end > self.up_to }
    }

    pub(crate) fn receive(
        &mut self,
        piece: Piece<'_>,
        mut read: impl FnMut(&[u8]) -> Result<(), Malformed>,
    ) -> Result<(), Malformed> {
        self.known_end = self.known_end.max(piece.offset + piece.bytes.len() as u64);
        if piece.offset > self.up_to {
            if self.early.len() < EARLY_PIECES {
                self.early.insert(piece.offset, piece.bytes.into());
            }
            return Ok(());
        }
        self.append(piece);
        while let Some(first) = self.early.first_entry().filter(|first| *first.key() <= self.up_to) {
            let (offset, bytes) = first.remove_entry();
            self.append(Piece { offset, bytes: &bytes });
        }
        let mut rest = &self.unread[..];
        loop {
            match take_unsigned::<usize>(&mut { rest }) {
                Ok(length) if length > self.longest_record => return Err(Malformed("a record is too long")),
                Err(cause) if cause != Malformed::CUT => return Err(cause),
                _ => {}
            }
            let mut after = rest;
            let Ok(record) = take_bytes(&mut after) else { break };
            read(record)?;
            rest = after;
        }
        self.unread.drain(..self.unread.len() - rest.len());
        Ok(())
    }

    fn append(&mut self, piece: Piece<'_>) {
        let known = usize::try_from(self.up_to - piece.offset).unwrap_or(usize::MAX);
        let news = piece.bytes.get(known..).unwrap_or_default();
        self.unread.extend_from_slice(news);
        self.up_to += news.len() as u64;
    }
}
