//! The spatial index: who is nearest, and who may touch. It is only a cache, and changes no answer.
//!
//! Up to [`WORD`](crate::kernels::WORD) units are simply all tested, eight at a time; more are sorted in space.

mod areas;
mod armies;
mod camps;
mod crowd;
mod flat;
mod grid;
mod nearest;
mod neighbours;

pub(crate) use areas::AreaIndex;
pub(crate) use crowd::{Bounds, Crowd};
pub(crate) use nearest::NearestIndex;
pub(crate) use neighbours::{Everyone, NeighbourIndex, Neighbours, Question, with_neighbours};
