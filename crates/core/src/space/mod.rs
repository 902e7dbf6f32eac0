//! The spatial index: who is nearest, and who may touch. It is only a cache, and each answer is exact.

mod crowd;
mod grid;
mod nearest;
mod pairs;

pub(crate) use crowd::Crowd;
pub(crate) use nearest::NearestIndex;
pub(crate) use pairs::{Discs, PairIndex, Pairs};
