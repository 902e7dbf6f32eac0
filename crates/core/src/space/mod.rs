//! The spatial index: who is nearest, and who may touch. It is only a cache, and changes no answer.

mod crowd;
mod grid;
mod nearest;
mod neighbours;

pub(crate) use crowd::{Bounds, Crowd};
pub(crate) use nearest::NearestIndex;
pub(crate) use neighbours::{NeighbourIndex, Probe};
