//! The pictures that a thin client has, and the moment between two of them that it shows.

use crate::picture::{BASELINES, Picture};
use fracas_core::Content;
use fracas_core::wire::Malformed;
use std::collections::VecDeque;

/// More than can be a baseline, as some come out of order.
const KEPT: usize = BASELINES + 8;

/// In the order of their ticks.
#[derive(Clone, Debug, Default)]
pub(super) struct Album(VecDeque<Picture>);

/// A moment between two pictures.
#[derive(Clone, Copy, Debug)]
pub(super) struct Moment<'a> {
    pub(super) from: &'a Picture,
    pub(super) to: &'a Picture,
    pub(super) alpha: f64,
}

impl Album {
    pub(super) fn newest(&self) -> Option<&Picture> {
        self.0.back()
    }

    /// One whose baseline is gone is passed over: the authority soon sends one that needs none.
    pub(super) fn add(&mut self, bytes: &[u8], content: &Content) -> Result<(), Malformed> {
        let at_tick = |tick| self.0.iter().rfind(|picture| picture.tick == tick);
        let Some(picture) = Picture::read(bytes, at_tick, content)? else { return Ok(()) };
        if let Err(place) = self.0.binary_search_by_key(&picture.tick, |other| other.tick) {
            self.0.insert(place, picture);
        }
        self.0.drain(..self.0.len().saturating_sub(KEPT));
        Ok(())
    }

    /// At so many ticks played. Beyond the newest picture, all stands still.
    pub(super) fn at(&self, time: f64) -> Option<Moment<'_>> {
        let next = self.0.partition_point(|picture| picture.tick as f64 <= time);
        let from = self.0.get(next.saturating_sub(1))?;
        let to = self.0.get(next).unwrap_or(from);
        let alpha = (time - from.tick as f64) / (to.tick - from.tick).max(1) as f64;
        Some(Moment { from, to, alpha: alpha.clamp(0.0, 1.0) })
    }
}

impl Moment<'_> {
    /// The place of a row of `from`, on its way to its row of `to`.
    pub(super) fn place(&self, from: &[i64], to: Option<&[i64]>) -> [f32; 2] {
        let to = to.unwrap_or(from);
        [0, 1].map(|axis| ((from[axis] as f64 + (to[axis] as f64 - from[axis] as f64) * self.alpha) / 100.0) as f32)
    }
}
