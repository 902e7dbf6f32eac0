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
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct DamageTypeId(u16);

impl DamageTypeId {
    /// Content has few enough of them; the narrow id keeps events small.
    pub(crate) fn at(index: u32) -> Self {
        Self(index as u16)
    }

    /// Its place among the content's damage types, from 0. It may change with any edit.
    #[inline(always)]
    pub fn index(self) -> usize {
        self.0.into()
    }
}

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

macro_rules! content_ids {
    ($($(#[$doc:meta])* $id:ident,)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $id(pub(crate) u32);

        impl $id {
            /// Its place among the content's definitions of its sort, from 0. It may change with any edit.
            #[inline(always)]
            pub fn index(self) -> usize {
                self.0 as usize
            }
        }
    )*};
}

content_ids! {
    /// An ability of some content. [`Content::ability_name`](crate::Content::ability_name) gives its name.
    AbilityId,
    /// An effect of some content. [`Content::effect_name`](crate::Content::effect_name) gives its name.
    EffectId,
    /// A counter of some content. [`Content::counter_name`](crate::Content::counter_name) gives its name.
    CounterId,
    /// A tag, or the name of a signal. [`Content::label`](crate::Content::label) gives its text.
    Label,
    /// A part of a definition. [`Content::origin`](crate::Content::origin) describes it.
    OriginId,
    /// A stat of some content, built in or declared.
    StatId,
    /// A kind of unit of some content. [`Content::kind_name`](crate::Content::kind_name) gives its name.
    KindId,
}
