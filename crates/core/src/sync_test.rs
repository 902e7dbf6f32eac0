//! The sync test: does a battle play the same when it is rolled back, played plainly, or saved and loaded?

use crate::battle::{Battle, Snapshot};
use crate::event::Event;
use crate::number::Tick;
use crate::phases::CodePath;
use crate::saved::Difference;
use crate::state::Outcome;
use alloc::{format, string::ToString, vec, vec::Vec};
use core::fmt;

/// A way of playing a battle that must change nothing. See [`Battle::verify`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Trial {
    /// Each tick is played, rolled back and played again.
    Rollback,
    /// The same, on [`CodePath::Plain`].
    PlainRollback,
    /// Before each tick the battle is saved as bytes, and loaded from them.
    Bytes,
}

impl Trial {
    const ALL: [Self; 3] = [Self::Rollback, Self::PlainRollback, Self::Bytes];

    fn path(self) -> CodePath {
        if self == Self::PlainRollback { CodePath::Plain } else { CodePath::Tuned }
    }

    fn step(self, battle: &mut Battle, before: &mut Snapshot) -> Result<(), Difference> {
        battle.snapshot_into(before);
        if self == Self::Bytes {
            let refusal = |error: crate::SaveError| ["succeeds".into(), format!("\"{error}\"")];
            *before = Snapshot::from_bytes(&before.to_bytes(), battle.content())
                .map_err(|error| Difference::new(battle.tick(), "loading", refusal(error)))?;
        } else {
            battle.step();
        }
        battle.restore(before);
        battle.step();
        Ok(())
    }
}

impl fmt::Display for Trial {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Rollback => "rolled back",
            Self::PlainRollback => "rolled back on the plain path",
            Self::Bytes => "saved and loaded",
        })
    }
}

/// Where a [`Trial`] first parted from the battle that was played straight through.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Desync {
    trial: Trial,
    differences: Vec<Difference>,
}

impl Desync {
    /// The trial that parted.
    pub fn trial(&self) -> Trial {
        self.trial
    }

    /// The first [tick](Battle::tick) at which the two differ. The step before it has parted them.
    pub fn tick(&self) -> Tick {
        self.differences[0].tick()
    }

    /// At least one, the most telling first. The second value of each is the trial's.
    pub fn differences(&self) -> &[Difference] {
        &self.differences
    }
}

impl fmt::Display for Desync {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} when {}", self.differences[0], self.trial)
    }
}

impl core::error::Error for Desync {}

impl Battle {
    /// The sync test. It plays on as [`run_for`](Self::run_for) does, beside a copy for each [`Trial`], and compares
    /// their checksums and events after every tick. A registered action that keeps state of its own fails it.
    ///
    /// The plain path compares every pair of units, so it takes far longer than the battle alone.
    pub fn verify(&mut self, ticks: u64) -> Result<Outcome, Desync> {
        let (end, mut before) = (self.tick().0.saturating_add(ticks), self.snapshot());
        let mut copies = Trial::ALL.map(|_| Self::from_snapshot(&before));
        while self.tick().0 < end && self.outcome() == Outcome::Ongoing && !self.field(true).is_stalled() {
            // A pause may last for billions of ticks, in which only the counters change.
            let most = if self.is_paused() { end - self.tick().0 - 1 } else { 0 };
            let idle = self.field(true).skip_idle(most);
            self.step();
            let checksum = self.checksum();
            for (trial, copy) in Trial::ALL.into_iter().zip(&mut copies) {
                if idle > 0 {
                    copy.set_code_path(CodePath::Tuned);
                    copy.run_for(idle);
                }
                copy.set_code_path(trial.path());
                let differences = match trial.step(copy, &mut before) {
                    Err(refusal) => vec![refusal],
                    Ok(()) if copy.checksum() != checksum => self.differences(copy),
                    Ok(()) => first_unlike(self.tick(), [self.events(), copy.events()]).into_iter().collect(),
                };
                if !differences.is_empty() {
                    return Err(Desync { trial, differences });
                }
            }
        }
        Ok(self.outcome())
    }
}

fn first_unlike(tick: Tick, events: [&[Event]; 2]) -> Option<Difference> {
    let index = (0..events[0].len().max(events[1].len())).find(|&at| events[0].get(at) != events[1].get(at))?;
    let shown = events.map(|events| events.get(index).map_or("none".to_string(), |event| format!("{:?}", event.kind)));
    Some(Difference::new(tick, format!("event {index}"), shown))
}
