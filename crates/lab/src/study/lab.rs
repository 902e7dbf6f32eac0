//! Where studies are made.

use super::Effort;
use crate::play::{Runner, Stop, Threads};
use std::fmt;

/// Where studies are made: the seeds, the effort, and what plays the battles. No result depends on the last.
///
/// ```
/// use fracas_lab::{Effort, Lab, Sweep};
///
/// let content = fracas_content::load_toml(fracas_content::STARTER)?;
/// let lab = || Lab::new().seed(7).effort(Effort::Battles(20));
/// assert_eq!(Sweep::new(&content).run(&mut lab())?, Sweep::new(&content).run(&mut lab().threads(1))?);
/// # Ok::<(), fracas_lab::LabError>(())
/// ```
#[must_use]
pub struct Lab {
    pub(super) seed: Option<u64>,
    pub(super) effort: Option<Effort>,
    pub(super) runner: Box<dyn Runner>,
    pub(super) stop: Stop,
    pub(super) progress: Box<dyn FnMut(u64, u64) + Send>,
}

impl Lab {
    /// On every core, from the file's default seed, with each study's own default effort.
    pub fn new() -> Self {
        let (runner, progress) = (Box::new(Threads::new(0)), Box::new(|_, _| {}));
        Self { seed: None, effort: None, runner, stop: Stop::new(), progress }
    }

    /// Sets the first seed. Battle `i` of each series has `seed + i`, which wraps from the largest seed to 0.
    pub fn seed(self, seed: impl Into<Option<u64>>) -> Self {
        Self { seed: seed.into(), ..self }
    }

    /// Sets how much is played for each figure.
    pub fn effort(self, effort: impl Into<Option<Effort>>) -> Self {
        Self { effort: effort.into(), ..self }
    }

    /// Plays on at most so many threads of this machine. 0 means one for each core.
    pub fn threads(self, threads: usize) -> Self {
        self.runner(Threads::new(threads))
    }

    /// Lets this play the battles.
    pub fn runner(self, runner: impl Runner + 'static) -> Self {
        Self { runner: Box::new(runner), ..self }
    }

    /// Ends a study early when this is requested.
    pub fn stop_on(self, stop: &Stop) -> Self {
        Self { stop: stop.clone(), ..self }
    }

    pub(crate) fn has_settings(&self) -> bool {
        self.seed.is_some() || self.effort.is_some()
    }

    /// What ends its studies early.
    pub fn stop(&self) -> Stop {
        self.stop.clone()
    }

    /// Tells `progress` the battles played, whenever they have grown, and a guess at how many there will be.
    /// Calls come from any thread, one at a time, and hold up the other threads: keep them short.
    pub fn on_progress(self, progress: impl FnMut(u64, u64) + Send + 'static) -> Self {
        Self { progress: Box::new(progress), ..self }
    }
}

impl Default for Lab {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Lab {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Lab").field("seed", &self.seed).field("effort", &self.effort).finish_non_exhaustive()
    }
}
