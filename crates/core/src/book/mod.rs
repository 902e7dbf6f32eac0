//! The compiled abilities, effects, actions and gear. They name each other by index, so a battle looks up no name.

mod ability;
mod action;
mod compiler;
mod directory;
mod effect;
mod gear;
mod script;
mod selector;

pub(crate) use ability::{Ability, Pool};
pub(crate) use action::{Action, ActionId, Deed, List, ListId, Performer, TagsId};
pub(crate) use compiler::Compiler;
pub(crate) use directory::{Directory, Table};
pub(crate) use effect::{Controls, Duties, Effect, Guide, ModifierValue, Trigger};
pub(crate) use gear::{Gear, Outfit, TeamGear};
pub(crate) use script::WaveUnits;
pub(crate) use script::{Entry, Script, Wave};
pub(crate) use selector::{Rank, Search, Spot, Who};

use crate::content::{Name, Origin};
use crate::define::Counter;
use crate::ids::{AbilityId, EffectId, Label};
use alloc::{boxed::Box, string::String, vec::Vec};
use core::ops::Index;

#[derive(Default)]
pub(crate) struct Book {
    /// In name order, as are the counters and the selectors.
    pub(crate) abilities: Vec<Ability>,
    /// Those of the file in name order, and then one for each item, talent and unit that needs one.
    pub(crate) effects: Vec<Effect>,
    pub(crate) counters: Vec<(Name, Counter)>,
    pub(crate) selectors: Vec<(Who, Deed)>,
    /// The items in name order, and then the talents.
    pub(crate) gear: Vec<Gear>,
    /// By team.
    pub(crate) teams: Vec<TeamGear>,
    /// For tools, in name order: the `count` of each tier, and the different kinds in each team's opening line-up.
    pub(crate) traits: Vec<(Vec<u32>, Vec<u32>)>,
    /// Of the teams that have waves or objectives, in name order.
    pub(crate) scripts: Vec<Script>,
    pub(crate) actions: Vec<Action>,
    pub(crate) lists: Vec<List>,
    /// Each with the hash of where it stands.
    pub(crate) tags: Vec<(Box<[Label]>, u64)>,
    pub(crate) labels: Vec<String>,
    pub(crate) origins: Vec<Origin>,
}

macro_rules! indexed {
    ($($id:ty => $field:ident: $item:ty,)*) => {$(
        impl Index<$id> for Book {
            type Output = $item;
            #[inline(always)]
            fn index(&self, id: $id) -> &$item {
                &self.$field[id.0 as usize]
            }
        }
    )*};
}

indexed! {
    AbilityId => abilities: Ability,
    EffectId => effects: Effect,
    ActionId => actions: Action,
    ListId => lists: List,
}
