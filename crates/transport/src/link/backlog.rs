//! The reliable bytes that a peer has not taken yet.

use super::End;
use crate::greeting::Parting;
use crate::limits;
use bytes::Bytes;
use std::{collections::VecDeque, time::Instant};

#[derive(Default)]
pub(crate) struct Backlog {
    pieces: VecDeque<Bytes>,
    length: usize,
    /// Since it was last empty. A snapshot may be far larger than all else.
    largest: usize,
    has_overflowed: bool,
    deadline: Option<Instant>,
}

impl Backlog {
    pub(crate) fn push(&mut self, piece: Bytes) {
        self.largest = if self.pieces.is_empty() { piece.len() } else { self.largest.max(piece.len()) };
        self.has_overflowed |= self.length + piece.len() > self.largest + limits::BACKLOG;
        if !self.has_overflowed {
            self.length += piece.len();
            self.pieces.push_back(piece);
        }
    }

    pub(crate) fn pop(&mut self) -> Option<Bytes> {
        self.pieces.pop_front().inspect(|piece| self.length -= piece.len())
    }

    /// What was popped, and could not be sent.
    pub(crate) fn put_back(&mut self, piece: Bytes) {
        self.length += piece.len();
        self.pieces.push_front(piece);
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.pieces.is_empty()
    }

    /// Gives the time by which some of the bytes that wait must have moved.
    pub(crate) fn check(&mut self, now: Instant, is_waiting: bool, has_moved: bool) -> Result<Option<Instant>, End> {
        let fresh = now + limits::STALL;
        self.deadline = is_waiting.then(|| self.deadline.filter(|_| !has_moved).unwrap_or(fresh));
        let has_stalled = self.deadline.is_some_and(|deadline| deadline <= now);
        if has_stalled || self.has_overflowed { Err(End::Fault(Parting::TooSlow)) } else { Ok(self.deadline) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::time::Duration;

    #[test]
    fn one_huge_message_fits_but_not_much_beside_it() {
        let (mut backlog, now) = (Backlog::default(), Instant::now());
        backlog.push(vec![0; 3 * limits::BACKLOG].into());
        backlog.push(vec![0; limits::BACKLOG].into());
        assert_eq!(backlog.check(now, false, false), Ok(None));
        backlog.push(vec![0].into());
        assert_eq!(backlog.check(now, false, false), Err(End::Fault(Parting::TooSlow)));
        assert_eq!(backlog.length, 4 * limits::BACKLOG);
    }

    #[test]
    fn a_slow_reader_is_borne_and_one_that_has_stopped_is_not() {
        let (mut backlog, start) = (Backlog::default(), Instant::now());
        let mut is_borne =
            |seconds, has_moved| backlog.check(start + Duration::from_secs(seconds), true, has_moved).is_ok();
        assert!(is_borne(0, false) && is_borne(9, true) && is_borne(11, false) && is_borne(18, false));
        assert!(!is_borne(19, false));
    }
}
