//! What only a battle's events tell, and its last state does not.

use fracas::{Event, EventKind, Tick};
use std::collections::BTreeMap;
use std::sync::Arc;

#[derive(Default)]
pub struct Chronicle {
    /// Each reason, with the tick in which it was first given.
    rejections: BTreeMap<Arc<str>, Tick>,
    paused_at: Tick,
    /// The tick of each resume, with all the ticks that were frozen up to it.
    resumes: Vec<(Tick, u64)>,
}

impl Chronicle {
    pub fn note(&mut self, event: &Event) {
        match &event.kind {
            EventKind::Rejected { reason, .. } => {
                self.rejections.entry(reason.clone()).or_insert(event.tick);
            }
            EventKind::Paused => self.paused_at = event.tick,
            EventKind::Resumed => {
                let earlier = self.resumes.last().map_or(0, |(_, frozen)| *frozen);
                self.resumes.push((event.tick, earlier + event.tick.0 - self.paused_at.0));
            }
            _ => {}
        }
    }

    /// Each reason once, earliest first.
    pub fn rejections(&self) -> Vec<(Tick, &str)> {
        let mut rejections: Vec<_> = self.rejections.iter().map(|(reason, tick)| (*tick, &**reason)).collect();
        rejections.sort_unstable();
        rejections
    }

    /// Battle time at the end of a tick that was fought.
    pub fn ticks_fought_by(&self, tick: Tick) -> u64 {
        let earlier = &self.resumes[..self.resumes.partition_point(|(resumed, _)| *resumed < tick)];
        tick.0 + 1 - earlier.last().map_or(0, |(_, frozen)| *frozen)
    }
}
