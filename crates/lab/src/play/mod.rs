//! Plays ranges of seeds, here or elsewhere. It knows nothing of what a study makes of them.

mod job;
mod played;
mod schedule;
mod threads;
mod variant;

pub use job::Job;
pub use played::Played;
pub(crate) use played::{Ending, Record};
pub use threads::Threads;
pub(crate) use variant::{Pairing, Variant};
pub use variant::{Setup, Watch};

use crate::LabError;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// What plays a study's battles: [`Threads`], or your own way to other machines.
pub trait Runner: Send {
    /// Plays the jobs, and gives `take` each job's place in the list with a batch of its battles. Batches may have any
    /// size, but must come in the order of the jobs and of their seeds. Once `stop` is requested, it should return soon.
    fn play(&mut self, jobs: &[Job], stop: &Stop, take: &mut (dyn FnMut(usize, Played) + Send))
    -> Result<(), LabError>;
}

/// Ends a study early, from any thread. The study then gives what it knows so far.
#[derive(Clone, Debug, Default)]
pub struct Stop(Arc<AtomicBool>);

impl Stop {
    /// One that has not been requested.
    pub fn new() -> Self {
        Self::default()
    }

    /// Asks for the end. It holds for good, and for every clone.
    pub fn request(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether the end has been asked for.
    pub fn is_requested(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}
