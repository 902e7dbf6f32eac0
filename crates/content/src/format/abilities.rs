//! The table of an ability.

use super::table::table;
use super::{Form, List, Name, Named, Reader, SelectorForm, TimeForm, ValueForm};
use crate::tree::{Node, Value};
use crate::verbs::ActionForm;
use serde_json::{Value as Json, json};

table! {
    AbilityTable "an ability" {
        /// The actions, which run for each target. Required.
        actions as "do": List<ActionForm>,
        /// A selector of the units at which it is cast. Default: the unit's own target.
        target: SelectorForm,
        /// How far it reaches, from edge to edge. Default: any distance.
        range: ValueForm,
        /// A formula that is asked of each target that was picked.
        condition as "if": ValueForm,
        /// The time from the start of a cast until its charge is back. Default: 0.
        cooldown: TimeForm,
        /// The wait for the first charge. Default: 0.
        first_cooldown: TimeForm,
        /// The casts that it can save up. Default: 1.
        charges: ValueForm,
        /// Mana, or "all" for a full bar; or a table of mana and counters: { mana = 10, rage = 15 }. Default: 0.
        cost: CostForm,
        /// The time from the start until it takes effect. Default: 0.
        cast_time: TimeForm,
        /// Makes the actions run at the end of each period, instead of once.
        channel: ChannelTable,
        /// Whether a player's unit starts it by itself. Default: false.
        auto: bool,
        /// Labels for has_tag(event, …) and recharge.
        tags: List<Name>,
    }
}

table! {
    ChannelTable "a channel" {
        /// How long the unit channels. Required.
        duration: TimeForm,
        /// The time between runs. Required.
        period: TimeForm,
    }
}

pub(crate) enum CostForm {
    Mana(ValueForm),
    /// By `mana` or the name of a counter.
    Table(Named<ValueForm>),
}

impl Form for CostForm {
    fn read(node: &Node, key: &str, reader: &mut Reader<'_>) -> Option<Self> {
        match node.value {
            Value::Table(_) => Named::read(node, key, reader).map(Self::Table),
            _ => ValueForm::read(node, key, reader).map(Self::Mana),
        }
    }

    fn schema() -> Json {
        json!({ "anyOf": [ValueForm::schema(), Named::<ValueForm>::schema()] })
    }
}
