//! The same content played with many seeds, on many threads.

mod lengths;
mod result;
mod schedule;
mod tally;

pub use lengths::Lengths;
pub use result::{SeenFault, SweepResult};

use fracas_core::{Battle, Content};
use schedule::{Pace, Schedule};
use std::{panic, thread};
use tally::Tally;

/// Battles with consecutive seeds. The result is the same for any number of threads.
///
/// ```
/// let content = fracas_content::load_toml(fracas_content::STARTER)?;
/// let sweep = fracas_lab::Sweep::new(&content, 20).seed(7);
/// assert_eq!(sweep.run(), sweep.threads(1).run());
/// # Ok::<(), fracas_content::LoadError>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Sweep {
    content: Content,
    battles: u64,
    seed: u64,
    threads: usize,
}

impl Sweep {
    /// The most threads that a sweep uses.
    pub const MAX_THREADS: usize = 1024;

    /// So many battles, from the content's default seed, on every core.
    pub fn new(content: &Content, battles: u64) -> Self {
        Self { content: content.clone(), battles, seed: content.default_seed(), threads: 0 }
    }

    /// Sets the first seed. Battle `i` has `seed + i`, which wraps from the largest seed to 0.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Sets the most threads that play. 0 means one for each core.
    pub fn threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    /// The number of threads that it will use.
    pub fn thread_count(&self) -> usize {
        let cores = || thread::available_parallelism().map_or(1, usize::from);
        let wanted = if self.threads == 0 { cores() } else { self.threads };
        wanted.min(self.battles.clamp(1, Self::MAX_THREADS as u64) as usize)
    }

    /// Plays every battle to its outcome, or until it is paused with no command left.
    pub fn run(&self) -> SweepResult {
        self.run_with_progress(|_| {})
    }

    /// As [`run`](Self::run), and tells `progress` the number of battles done whenever it has grown.
    /// Calls come from any thread, one at a time, and hold up the other threads: keep them short.
    pub fn run_with_progress(&self, mut progress: impl FnMut(u64) + Send) -> SweepResult {
        let threads = self.thread_count();
        let schedule = Schedule::new(self.battles, threads, &mut progress);
        let tally = thread::scope(|scope| {
            // If the system refuses a thread, the others do its work.
            let spawn = |_| thread::Builder::new().spawn_scoped(scope, || self.work(&schedule)).ok();
            let workers: Vec<_> = (0..if threads > 1 { threads } else { 0 }).map_while(spawn).collect();
            // The caller plays only alone. Its battle would be allocated in the gaps that loading left between the
            // pieces of the content, and each write to it would take a cache line from those who read them.
            let mut tally = if workers.is_empty() { self.work(&schedule) } else { self.empty_tally() };
            for worker in workers {
                tally.merge(worker.join().unwrap_or_else(|cause| panic::resume_unwind(cause)));
            }
            tally
        });
        SweepResult { seed: self.seed, checksum: schedule.checksum(), tally }
    }

    fn empty_tally(&self) -> Tally {
        Tally::new(self.content.teams().len())
    }

    fn work(&self, schedule: &Schedule<'_>) -> Tally {
        let _alarm = schedule.abandon_on_panic();
        let mut battle = Battle::new(&self.content, self.seed);
        let mut tally = self.empty_tally();
        let mut pace = Pace::new();
        while let Some(chunk) = schedule.claim(pace.next_size()) {
            let mut checksums = Vec::with_capacity((chunk.end - chunk.start) as usize);
            for index in chunk.clone() {
                battle.restart(self.seed.wrapping_add(index));
                battle.run();
                tally.add(index, &battle);
                checksums.push(battle.checksum().to_le_bytes());
            }
            schedule.hand_in(chunk.start, checksums);
        }
        tally
    }
}
