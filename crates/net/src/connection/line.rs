//! What a client keeps for as long as one connection lasts, and the intents that it sends on it.

use super::clock::Clock;
use crate::allowance::Allowance;
use crate::limits;
use crate::transmit::Outbox;
use crate::wire::datagram::{Down, Receipt, Stamp, Up};
use crate::wire::entry::{Codec, Entry};
use crate::wire::from_server::Welcome;
use crate::wire::stream::{Sender, Tape};
use fracas_core::wire::Malformed;
use fracas_core::{Content, Input};
use std::time::Duration;

/// Between datagrams that say nothing new.
const IDLE: Duration = Duration::from_millis(50);
/// With so many bytes unacknowledged it adds no more, so what an outage holds back stays within the authority's limits.
const CONGESTED: u64 = 2_048;
/// An honest client stays well short of what the authority allows.
const SECONDS_AHEAD: u32 = limits::SECONDS_AHEAD - 2;

#[derive(Clone, Debug)]
pub(super) struct Line {
    pub(super) welcome: Welcome,
    pub(super) clock: Clock,
    /// The next tick to take an input for.
    pub(super) next_tick: u64,
    /// The input that the authority is taken to hold.
    pub(super) held: Option<Input>,
    pub(super) commands: Allowance,
    rate: u32,
    /// The most ticks that the authority is known to have played.
    heard: u64,
    tape: Tape,
    sender: Sender,
    codec: Codec,
    has_news: bool,
    sent_at: Option<Duration>,
    scratch: Vec<u8>,
}

impl Line {
    pub(super) fn new(welcome: Welcome, rate: u32) -> Self {
        Self {
            welcome,
            clock: Clock::new(rate),
            next_tick: 0,
            held: None,
            commands: Allowance::new(limits::COMMANDS_A_SECOND / 2, limits::COMMANDS / 4),
            rate,
            heard: 0,
            tape: Tape::default(),
            sender: Sender::at(0),
            codec: Codec::default(),
            has_news: false,
            sent_at: None,
            scratch: Vec::new(),
        }
    }

    pub(super) fn note(&mut self, head: &Down, now: Duration) -> Result<(), Malformed> {
        self.sender.note(head.receipt, &self.tape, now)?;
        self.tape.forget_before(self.sender.acknowledged());
        if head.tick >= self.heard || head.was_late {
            self.clock.note(head, now);
        }
        self.heard = self.heard.max(head.tick);
        Ok(())
    }

    /// The ticks before `due` that have had no input and can still have one. They count as taken.
    pub(super) fn take_ticks(&mut self, due: u64, in_time: u64) -> std::ops::Range<u64> {
        let first = self.next_tick.max(self.heard).max(in_time.min(due.saturating_sub(1)));
        let end = due.min(self.heard + u64::from(SECONDS_AHEAD * self.rate));
        self.next_tick = self.next_tick.max(end);
        first..end
    }

    pub(super) fn is_congested(&self) -> bool {
        self.tape.end() - self.tape.start() > CONGESTED
    }

    pub(super) fn add(&mut self, tick: u64, entry: &Entry, content: &Content) {
        self.scratch.clear();
        self.codec.put_intent(&mut self.scratch, tick, entry, content);
        self.tape.add(&self.scratch);
        self.has_news = true;
    }

    /// Sends a datagram if it is time for one.
    pub(super) fn flush(&mut self, receipt: Receipt, now: Duration, outbox: &mut Outbox<()>) {
        let is_pressing = receipt.has_gap || self.tape.end() > self.tape.start();
        // A little under a tick, so that frames of a tick's length do not miss every other.
        let pause = if is_pressing { IDLE.min(Duration::from_millis(800) / self.rate) } else { IDLE };
        if std::mem::take(&mut self.has_news) || self.sent_at.is_none_or(|then| now.saturating_sub(then) >= pause) {
            self.sent_at = Some(now);
            let head = Up { token: self.welcome.token, stamp: Stamp::of(now), receipt };
            self.sender.send(&self.tape, now, |piece| {
                outbox.datagram((), |bytes| {
                    head.put(bytes);
                    piece.put(bytes);
                });
            });
        }
    }
}
