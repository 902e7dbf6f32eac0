//! The ids by which a battle names things.

use core::fmt;

/// One unit of a battle. Ids count from 0: teams in name order, their lists in order, then later arrivals.
/// None is ever reused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct UnitId(pub u32);

/// One shot of a battle. None is ever reused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ProjectileId(pub u64);

/// A team of some content. [`Content::team_name`](crate::Content::team_name) gives its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TeamId(pub(crate) u16);

/// A damage type of some content. [`Content::damage_type_name`](crate::Content::damage_type_name) gives its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DamageTypeId(pub(crate) u32);

impl TeamId {
    /// Its place among the teams in name order, from 0.
    pub fn index(self) -> usize {
        self.0.into()
    }
}

impl fmt::Display for UnitId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
