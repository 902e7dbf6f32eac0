//! Deals battles out to threads in chunks, and puts the results back in order.

use super::{Job, Played};
use crate::LabError;
use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

/// Long enough that threads seldom meet at the lock, and short enough that they finish together.
const CHUNK_TIME: Duration = Duration::from_millis(2);
const LARGEST_CHUNK: u64 = 1024;
/// How many chunks a thread may be ahead of the oldest unfinished one. It bounds the results that wait.
const LEAD: u64 = 64;
/// Of more jobs than this, the later ones are compiled anew in each round, so that memory has a bound.
pub(super) const JOBS_KEPT_COMPILED: usize = 512;

/// Fits one thread's chunks to the cost of its battles. It starts each job with one, which may take minutes.
pub(super) struct Pace {
    job: usize,
    size: u64,
    since: Instant,
}

impl Pace {
    pub(super) fn new() -> Self {
        Self { job: 0, size: 0, since: Instant::now() }
    }

    fn next_size(&mut self, job: usize) -> u64 {
        let now = Instant::now();
        let size = if now - self.since < CHUNK_TIME { self.size * 2 } else { self.size / 2 };
        *self = Self { job, size: if job == self.job { size.clamp(1, LARGEST_CHUNK) } else { 1 }, since: now };
        self.size
    }
}

/// Some battles of one job.
#[derive(Debug)]
pub(super) struct Chunk {
    number: u64,
    pub(super) job: usize,
    pub(super) battles: Range<u64>,
}

/// All that the threads share. They touch it twice a chunk.
pub(super) struct Schedule<'a> {
    jobs: &'a [Job],
    threads: u64,
    ledger: Mutex<Ledger<'a>>,
    caught_up: Condvar,
}

struct Ledger<'a> {
    /// The job and the battle that are claimed next.
    next: (usize, u64),
    unclaimed: u128,
    claimed_chunks: u64,
    taken_chunks: u64,
    /// Chunks that finished before an earlier one, by their number.
    early: BTreeMap<u64, (Chunk, Result<Played, LabError>)>,
    waiting: usize,
    /// How it has ended, if it has ended early.
    end: Option<Result<(), LabError>>,
    take: &'a mut (dyn FnMut(usize, Played) + Send),
}

impl<'a> Schedule<'a> {
    pub(super) fn new(jobs: &'a [Job], threads: usize, take: &'a mut (dyn FnMut(usize, Played) + Send)) -> Self {
        let (next, claimed_chunks, taken_chunks, early, waiting, end) = Default::default();
        let unclaimed = jobs.iter().map(|job| u128::from(job.battles)).sum();
        let ledger = Ledger { next, unclaimed, claimed_chunks, taken_chunks, early, waiting, end, take };
        Self { jobs, threads: threads as u64, ledger: Mutex::new(ledger), caught_up: Condvar::new() }
    }

    fn ledger(&self) -> MutexGuard<'_, Ledger<'a>> {
        self.ledger.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn claim(&self, pace: &mut Pace) -> Option<Chunk> {
        let mut ledger = self.ledger();
        ledger.waiting += 1;
        let is_far_ahead = |it: &mut Ledger<'_>| it.claimed_chunks - it.taken_chunks >= LEAD * self.threads;
        let mut ledger = self.caught_up.wait_while(ledger, |it| is_far_ahead(it) && it.end.is_none()).ok()?;
        ledger.waiting -= 1;
        if ledger.unclaimed == 0 || ledger.end.is_some() {
            return None;
        }
        while ledger.next.1 == self.jobs[ledger.next.0].battles {
            ledger.next = (ledger.next.0 + 1, 0);
        }
        let (job, start) = ledger.next;
        // Chunks shrink toward the end, so that no thread is left alone with a large one.
        let fair = ledger.unclaimed.div_ceil(u128::from(2 * self.threads)).min(LARGEST_CHUNK.into()) as u64;
        let size = pace.next_size(job).min(fair).min(self.jobs[job].battles - start);
        ledger.next.1 += size;
        ledger.unclaimed -= u128::from(size);
        ledger.claimed_chunks += 1;
        Some(Chunk { number: ledger.claimed_chunks - 1, job, battles: start..start + size })
    }

    /// A chunk that is short or has failed is the last to be passed on, so the first error is the same on every run.
    pub(super) fn hand_in(&self, chunk: Chunk, played: Result<Played, LabError>) {
        let ledger = &mut *self.ledger();
        ledger.early.insert(chunk.number, (chunk, played));
        while ledger.end.is_none()
            && let Some((Chunk { job, battles, .. }, played)) = ledger.early.remove(&ledger.taken_chunks)
        {
            ledger.taken_chunks += 1;
            match played {
                Ok(played) => {
                    ledger.end = (played.battles() < battles.end - battles.start).then_some(Ok(()));
                    (ledger.take)(job, played);
                }
                Err(error) => ledger.end = Some(Err(error)),
            }
            if job >= JOBS_KEPT_COMPILED && battles.end == self.jobs[job].battles {
                self.jobs[job].variants.iter().for_each(|variant| variant.forget());
            }
        }
        if ledger.waiting > 0 {
            self.caught_up.notify_all();
        }
    }

    pub(super) fn has_ended(&self) -> bool {
        self.ledger().end.is_some()
    }

    pub(super) fn result(&self) -> Result<(), LabError> {
        self.ledger().end.clone().unwrap_or(Ok(()))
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
            self.0.ledger().end = Some(Ok(()));
            self.0.caught_up.notify_all();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Setup;

    fn jobs(battles: &[u64]) -> Vec<Job> {
        let variant = Setup::from(&fracas_content::load_toml("teams.a = {}").unwrap()).0;
        battles
            .iter()
            .map(|&battles| Job { variants: [variant.clone()].into(), team: None, seed: 0, battles })
            .collect()
    }

    #[test]
    fn a_slow_battle_or_a_new_job_is_followed_by_a_chunk_of_one() {
        let mut pace = Pace::new();
        assert_eq!(pace.next_size(0), 1);
        thread::sleep(CHUNK_TIME);
        assert_eq!(pace.next_size(0), 1);
        assert_eq!(Pace { size: 500, ..pace }.next_size(1), 1);
    }

    #[test]
    fn the_last_battles_are_dealt_one_by_one() {
        let (jobs, mut take) = (jobs(&[0, 10]), |_, _| {});
        let schedule = Schedule::new(&jobs, 2, &mut take);
        let claim = || schedule.claim(&mut Pace { job: 1, size: LARGEST_CHUNK, since: Instant::now() });
        let chunks: Vec<_> = std::iter::from_fn(claim).map(|chunk| chunk.battles).collect();
        assert_eq!(chunks, [0..3, 3..5, 5..7, 7..8, 8..9, 9..10]);
    }

    #[test]
    fn threads_far_ahead_wait_for_the_oldest_battle() {
        let (jobs, mut take) = (jobs(&[u64::MAX]), |_, _| {});
        let schedule = Schedule::new(&jobs, 2, &mut take);
        let mut chunks: Vec<_> = (0..2 * LEAD).map(|_| schedule.claim(&mut Pace::new()).unwrap()).collect();
        let one = jobs[0].part(0..1).play(crate::Threads::new(1), &crate::Stop::new());
        thread::scope(|scope| {
            let runner = scope.spawn(|| schedule.claim(&mut Pace::new()).map(|_| schedule.ledger().taken_chunks));
            thread::sleep(CHUNK_TIME * 10);
            schedule.hand_in(chunks.remove(0), one);
            assert_eq!(runner.join().unwrap(), Some(1));
        });
    }
}
