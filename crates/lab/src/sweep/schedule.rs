//! Deals battles out to threads in chunks, and puts their checksums back in order.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};
use xxhash_rust::xxh3::Xxh3Default;

/// Long enough that threads seldom meet at the lock, and short enough that they finish together.
const CHUNK_TIME: Duration = Duration::from_millis(2);
const LARGEST_CHUNK: u64 = 1024;
/// How far the threads may run ahead of the oldest unfinished battle. It bounds the checksums that wait.
const LEAD: u64 = 1 << 20;

/// Fits one thread's chunks to the cost of its battles. It starts with one, which may take minutes.
pub(super) struct Pace {
    size: u64,
    since: Instant,
}

impl Pace {
    pub(super) fn new() -> Self {
        Self { size: 0, since: Instant::now() }
    }

    pub(super) fn next_size(&mut self) -> u64 {
        let now = Instant::now();
        let size = if now - self.since < CHUNK_TIME { self.size * 2 } else { self.size / 2 };
        *self = Self { size: size.clamp(1, LARGEST_CHUNK), since: now };
        self.size
    }
}

/// All that the threads of a sweep share. They touch it twice a chunk.
pub(super) struct Schedule<'a> {
    battles: u64,
    threads: u64,
    ledger: Mutex<Ledger<'a>>,
    caught_up: Condvar,
}

struct Ledger<'a> {
    claimed: u64,
    done: u64,
    hashed: u64,
    hasher: Xxh3Default,
    /// Chunks that finished before an earlier one, by their first battle.
    early: BTreeMap<u64, Vec<[u8; 8]>>,
    is_abandoned: bool,
    progress: &'a mut (dyn FnMut(u64) + Send),
}

impl Ledger<'_> {
    fn is_far_ahead(&self) -> bool {
        self.claimed - self.hashed >= LEAD
    }
}

impl<'a> Schedule<'a> {
    pub(super) fn new(battles: u64, threads: usize, progress: &'a mut (dyn FnMut(u64) + Send)) -> Self {
        let (hasher, early) = (Xxh3Default::new(), BTreeMap::new());
        let ledger = Ledger { claimed: 0, done: 0, hashed: 0, hasher, early, is_abandoned: false, progress };
        Self { battles, threads: threads as u64, ledger: Mutex::new(ledger), caught_up: Condvar::new() }
    }

    fn ledger(&self) -> MutexGuard<'_, Ledger<'a>> {
        self.ledger.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The indices of at most `most` battles to play, if any are left.
    pub(super) fn claim(&self, most: u64) -> Option<Range<u64>> {
        let ledger = self.caught_up.wait_while(self.ledger(), |ledger| ledger.is_far_ahead() && !ledger.is_abandoned);
        let mut ledger = ledger.ok().filter(|ledger| ledger.claimed < self.battles && !ledger.is_abandoned)?;
        let start = ledger.claimed;
        // Chunks shrink toward the end, so that no thread is left alone with a large one.
        ledger.claimed += most.min((self.battles - start).div_ceil(2 * self.threads));
        Some(start..ledger.claimed)
    }

    /// Takes the checksums of the chunk that starts at `start`.
    pub(super) fn hand_in(&self, start: u64, checksums: Vec<[u8; 8]>) {
        let ledger = &mut *self.ledger();
        if ledger.is_far_ahead() {
            self.caught_up.notify_all();
        }
        ledger.done += checksums.len() as u64;
        ledger.early.insert(start, checksums);
        while let Some(checksums) = ledger.early.remove(&ledger.hashed) {
            ledger.hasher.update(checksums.as_flattened());
            ledger.hashed += checksums.len() as u64;
        }
        (ledger.progress)(ledger.done);
    }

    pub(super) fn checksum(&self) -> u64 {
        self.ledger().hasher.digest()
    }

    /// While a thread holds this, its panic stops the others, which would else wait for its chunk for ever.
    pub(super) fn abandon_on_panic(&self) -> Alarm<'_, 'a> {
        Alarm(self)
    }
}

pub(super) struct Alarm<'s, 'a>(&'s Schedule<'a>);

impl Drop for Alarm<'_, '_> {
    fn drop(&mut self) {
        if thread::panicking() {
            self.0.ledger().is_abandoned = true;
            self.0.caught_up.notify_all();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slow_battle_is_followed_by_a_chunk_of_one() {
        let mut pace = Pace::new();
        assert_eq!(pace.next_size(), 1);
        thread::sleep(CHUNK_TIME);
        assert_eq!(pace.next_size(), 1);
    }

    #[test]
    fn the_last_battles_are_dealt_one_by_one() {
        let mut progress = |_| {};
        let schedule = Schedule::new(10, 2, &mut progress);
        let chunks: Vec<_> = std::iter::from_fn(|| schedule.claim(LARGEST_CHUNK)).collect();
        assert_eq!(chunks, [0..3, 3..5, 5..7, 7..8, 8..9, 9..10]);
    }

    #[test]
    fn threads_far_ahead_wait_for_the_oldest_battle() {
        let mut progress = |_| {};
        let schedule = Schedule::new(u64::MAX, 2, &mut progress);
        assert_eq!((schedule.claim(1), schedule.claim(LEAD)), (Some(0..1), Some(1..LEAD + 1)));
        schedule.hand_in(1, vec![[0; 8]; LEAD as usize]);
        thread::scope(|scope| {
            let runner = scope.spawn(|| schedule.claim(1).map(|_| schedule.ledger().hashed));
            thread::sleep(CHUNK_TIME * 10);
            schedule.hand_in(0, vec![[0; 8]]);
            assert_eq!(runner.join().unwrap(), Some(LEAD + 1));
        });
    }
}
