//! Makes a track as a battle is played.

use super::survey::Survey;
use super::{MAX_ENTRIES, header, phrasing};
use crate::log;
use fracas_core::wire::put_unsigned;
use fracas_core::{Battle, EventKind};
use std::{fmt, mem};

/// Makes a [`Track`](super::Track), in chunks. Any first few of them, joined, are a track.
///
/// Its hits show their steps only after [`Battle::explain_hits`].
#[derive(Clone)]
pub struct TrackWriter {
    survey: Survey,
    chunk: Vec<u8>,
    lines: Vec<u8>,
    tick: u64,
    time: u64,
    is_full: bool,
}

impl TrackWriter {
    /// A track that begins where the battle stands.
    pub fn new(battle: &Battle) -> Self {
        let (survey, chunk, lines) = Default::default();
        let mut writer = Self { survey, chunk, lines, tick: 0, time: 0, is_full: false };
        header::write(battle, &mut writer.chunk);
        writer.survey.take(battle, [].into_iter());
        if !writer.write_frame(battle, 0) {
            // A track has at least one frame.
            writer.survey = Survey::default();
            writer.write_frame(battle, 0);
        }
        writer
    }

    /// Adds the tick that the battle has just played. Idle ticks may be left out, as [`Battle::run_watching`] does.
    /// A tick that is not later than the last is ignored.
    pub fn note(&mut self, battle: &Battle) {
        if self.is_full || battle.tick().0 <= self.tick {
            return;
        }
        let entered = battle.events().iter().filter_map(|event| match event.kind {
            EventKind::Spawned { unit, .. } => Some(unit),
            _ => None,
        });
        self.survey.take(battle, entered);
        let namer = &mut self.survey.namer;
        let count = log::lines(battle).map(|line| phrasing::write(&line, battle, namer, &mut self.lines)).count();
        self.write_frame(battle, count);
    }

    fn write_frame(&mut self, battle: &Battle, line_count: usize) -> bool {
        let Survey { namer, changes, .. } = &mut self.survey;
        if namer.entries.max(changes.count()) > MAX_ENTRIES {
            self.is_full = true;
            return false;
        }
        let ticks = battle.tick().0 - self.tick;
        let fought = battle.ticks_fought().saturating_sub(self.time).min(ticks);
        (self.tick, self.time) = (self.tick + ticks, self.time + fought);

        namer.flush(&mut self.chunk);
        put_unsigned(&mut self.chunk, ticks);
        put_unsigned(&mut self.chunk, ticks - fought);
        changes.write(&namer.scales, &mut self.chunk);
        put_unsigned(&mut self.chunk, line_count as u64);
        self.chunk.append(&mut self.lines);
        true
    }

    /// The next chunk: all since the last.
    pub fn take(&mut self) -> Vec<u8> {
        mem::take(&mut self.chunk)
    }

    /// The length of the next chunk so far.
    pub fn pending(&self) -> usize {
        self.chunk.len()
    }

    /// Whether the track has ended because the battle outgrew the format, which holds about 200,000 units at once.
    pub fn is_full(&self) -> bool {
        self.is_full
    }
}

impl fmt::Debug for TrackWriter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("TrackWriter")
            .field("tick", &self.tick)
            .field("pending", &self.pending())
            .finish_non_exhaustive()
    }
}
