//! Shortest ways among obstacles, for bodies of any size. It knows nothing of units, and each answer follows from the
//! question alone, so all that it keeps may be dropped.
//!
//! A shortest way is a taut string: straight, but for bends at the obstacles' corners. `corners` finds the places at
//! which one can bend, a `Roadmap` which of them see each other, and a `Chart` how far each is from one goal. All who
//! seek that goal then only ask which place in their sight is best.

mod chart;
mod corners;
mod doors;
mod fence;
mod roadmap;
mod seek;

pub(crate) use chart::Atlas;
pub(crate) use doors::Quest;
pub(crate) use fence::{Fence, is_fenced};
pub(crate) use roadmap::Roadmap;
pub(crate) use seek::Seeker;

use crate::kernels::Kernels;
use crate::number::Vector;

/// By so much a line of sight may cut into an obstacle: more than rounding does, and less than a step may.
const BLUR: i32 = 2;

/// Rounded up, so that no way round is shorter than the straight one.
#[inline(always)]
fn length(kernels: impl Kernels, offset: Vector) -> i32 {
    let square = offset.square();
    if square == 0 { 0 } else { kernels.square_root(square - 1) + 1 }
}
