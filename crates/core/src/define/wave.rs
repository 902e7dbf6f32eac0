//! Units that enter while the battle runs.

use super::{Selector, Time, Value};
use crate::content::Placement;
use crate::number::Quantity;
use alloc::{collections::BTreeMap, string::String, vec::Vec};

/// One entry of a team's `waves`. Its formulas have no `self`, `target` or other unit of their own.
#[derive(Clone, Debug)]
pub struct Wave {
    /// When it first enters.
    pub start: WaveStart,
    /// The time after which it enters again.
    pub every: Option<Quantity>,
    /// With `every`: how often it enters in all.
    pub times: Option<u32>,
    /// With `every`: the last battle time at which it enters.
    pub until: Option<Quantity>,
    /// No more enter than keep the team at so many living units.
    pub max_alive: Option<Value>,
    /// Each time, so many of `units` are drawn by their weights, instead of all entering.
    pub pick: Option<Value>,
    /// Its placements.
    pub units: Vec<WaveUnits>,
}

/// When a wave first enters.
#[derive(Clone, Copy, Debug)]
pub enum WaveStart {
    /// `time`.
    At(Quantity),
    /// `after_cleared`.
    AfterCleared(Quantity),
}

/// One placement of a wave.
#[derive(Clone, Debug)]
pub struct WaveUnits {
    /// With the plain numbers among its keys. Unless `entry` is [`Entry::At`], its place is only checked.
    pub placement: Placement,
    /// Where they enter.
    pub entry: Entry,
    /// In place of the placement's count.
    pub count: Option<Value>,
    /// In place of the placement's stats. Any stat comes as a [`Time`], since some are times.
    pub stats: BTreeMap<String, Time>,
    /// For `pick`. `None` for 1.
    pub weight: Option<Value>,
}

/// Where the units of a wave enter.
#[derive(Clone, Debug)]
pub enum Entry {
    /// At the placement's place.
    At,
    /// Each somewhere on the arena's edge.
    Edge,
    /// Evenly on a circle around the first unit of a selector, or around a place.
    Ring {
        /// The centre.
        around: Selector,
        /// From there to their centres.
        radius: Value,
    },
}
