//! What walkers remember of their ways among obstacles.

use crate::ids::UnitId;
use crate::number::Vector;
use crate::paths::Fence;

/// The part of its way that a walker is on. One that flies, or has not yet walked, has the default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Lead {
    pub(crate) leg: Leg,
    /// On a [`Leg::Via`], the place that it heads for.
    pub(crate) via: Vector,
    /// The length of its way from there to its goal's centre.
    pub(crate) rest: i32,
    /// Where its goal was when it planned.
    pub(crate) goal: Vector,
    /// The nearest enemy for whom it set out, if that is how it chose its goal.
    pub(crate) quarry: Option<UnitId>,
    /// The time at which it plans again.
    pub(crate) due_at: u32,
}

/// A passage that standing bodies close.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Plug {
    /// One of them.
    pub(crate) post: UnitId,
    /// It is closed to bodies with this radius or more.
    pub(crate) radius: i32,
    pub(crate) fence: Fence,
}

impl Plug {
    /// The most that a battle knows of at once.
    pub(crate) const MOST: usize = 16;
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Leg {
    #[default]
    Unplanned,
    /// No obstacle is between it and its goal.
    Straight,
    Via,
    /// It has no way, so it goes straight as far as it can.
    Lost,
}
