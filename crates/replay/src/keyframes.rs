//! The snapshots from which a seek starts.

use fracas_core::{Battle, Snapshot, Tick};

/// The work between two, in unit-ticks: a few milliseconds.
const SPACING: u64 = 50_000;
/// What a tick and a snapshot cost beside their units, counted in units.
const OVERHEAD: u64 = 8;
/// The most units in all of them together: about 100 MB, or a few times that with many effects.
const UNITS: u64 = 500_000;

/// They are spaced by work and not by ticks, so that a seek takes as long in a large battle as in a small one.
#[derive(Clone, Debug)]
pub(crate) struct Keyframes {
    /// By tick, each with its units. The first is the start.
    kept: Vec<(Snapshot, u64)>,
    spacing: u64,
    last_work: u64,
}

fn work(battle: &Battle) -> u64 {
    battle.unit_ticks().saturating_add(OVERHEAD * battle.ticks_fought())
}

impl Keyframes {
    pub(crate) fn new(start: &Battle) -> Self {
        Self { kept: vec![(start.snapshot(), 0)], spacing: SPACING, last_work: work(start) }
    }

    /// Keeps the battle if it is far enough beyond the last.
    pub(crate) fn offer(&mut self, battle: &Battle) {
        if work(battle).saturating_sub(self.last_work) < self.spacing {
            return;
        }
        self.last_work = work(battle);
        self.kept.push((battle.snapshot(), battle.living_units().count() as u64 + OVERHEAD));
        if self.kept.iter().map(|(_, units)| units).sum::<u64>() > UNITS {
            self.kept = std::mem::take(&mut self.kept).into_iter().step_by(2).collect();
            self.spacing = self.spacing.saturating_mul(2);
        }
    }

    /// The last one at or before a tick, or else the start.
    pub(crate) fn before(&self, tick: Tick) -> &Snapshot {
        &self.kept[self.kept.partition_point(|(snapshot, _)| snapshot.tick() <= tick).saturating_sub(1)].0
    }
}
