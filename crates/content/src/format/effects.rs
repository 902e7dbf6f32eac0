//! The tables of an effect, and of those parts of it that units, items and talents have too.

use super::numbers::Whole;
use super::table::table;
use super::{Form, List, Name, Named, Reader, SelectorForm, TimeForm, ValueForm, reference};
use crate::limits;
use crate::tree::{Node, Value};
use crate::verbs::ActionForm;
use fracas_core::Point;
use fracas_core::define::{Control, Stacking, TriggerKind};
use serde_json::{Value as Json, json};

table! {
    EffectTable "an effect" {
        /// How long it stays. Default: until it is removed.
        duration: TimeForm,
        /// A formula. The effect ends when it is false.
        condition as "while": ValueForm,
        /// Changes to stats: { armor = { add = 10 } }.
        modifiers: Named<ModifierTable>,
        /// The states that it gives its bearer.
        control: List<Control>,
        /// The time between runs of each_period.
        period: TimeForm,
        /// Actions that run at the end of each period, the last one included.
        each_period: List<ActionForm>,
        /// Actions that run each time it is applied.
        on_apply: List<ActionForm>,
        /// Actions that run when it ends, except by its bearer's death.
        on_end: List<ActionForm>,
        /// Its answers to events.
        triggers: List<TriggerTable>,
        /// What applying it again does. Default: "refresh".
        stacking: Stacking,
        /// The most stacks or copies. Default: no limit.
        max_stacks: Whole<1, { limits::STACKS }>,
        /// Whether each applier has its own copy. Default: false.
        per_source: bool,
        /// Labels for dispel, immune, stacks() and has_tag(event, …).
        tags: List<Name>,
        /// Tags or names of effects that cannot be applied to its bearer.
        immune: List<Name>,
        /// Holds another effect on whoever a selector gives.
        aura: AuraTable,
        /// A selector that takes the place of the bearer's own targeting.
        targeting: SelectorForm,
        /// Takes the place of the bearer's own movement.
        movement: MovementTable,
    }
}

/// For a control state that is written as if it were a verb or an effect.
pub(crate) fn control_hint(word: &str) -> Option<String> {
    let state = Control::ALL.iter().map(|state| state.name()).find(|state| *state == word)?;
    Some(format!("that is a control state, which an effect gives: apply = {{ duration = 2, control = [\"{state}\"] }}"))
}

/// An effect by its name, or written out on the spot.
pub(crate) enum EffectForm {
    Named(String),
    Inline(Box<EffectTable>),
}

impl Form for EffectForm {
    fn read(node: &Node, key: &str, reader: &mut Reader<'_>) -> Option<Self> {
        match node.value {
            Value::Text(_) => Name::read(node, key, reader).map(|name| Self::Named(name.0)),
            Value::Table(_) => EffectTable::read(node, key, reader).map(|table| Self::Inline(table.into())),
            _ => reader.mismatch(node, key, "the name of an effect, or its table", None),
        }
    }

    fn schema() -> Json {
        json!({ "anyOf": [Name::schema(), reference("effect")] })
    }
}

table! {
    ModifierKeys "a modifier" {
        /// Added to the base. For a time, in seconds.
        add: ValueForm,
        /// Summed with the other percents: -30 takes away 30%.
        percent: ValueForm,
        /// A factor of its own.
        multiply: ValueForm,
        /// Whether its formulas are evaluated before every tick, and not only when it is applied. Default: false.
        live: bool,
    }
}

pub(super) const HOME_OF_LIVE: &str =
    "live belongs inside one modifier: modifiers.armor = { add = \"…\", live = true }";

pub(crate) struct ModifierTable(pub(crate) ModifierKeys);

impl Form for ModifierTable {
    fn read(node: &Node, key: &str, reader: &mut Reader<'_>) -> Option<Self> {
        if matches!(node.value, Value::Number(_) | Value::Text(_)) {
            let hint = "say how it changes: { add = 10 }, { percent = 10 } or { multiply = 1.1 }";
            return reader.mismatch(node, key, "a table", Some(hint.into()));
        }
        if key == "modifiers.live" && matches!(node.value, Value::Bool(_)) {
            return reader.mismatch(node, key, "a table", Some(HOME_OF_LIVE.into()));
        }
        ModifierKeys::read(node, key, reader).map(Self)
    }

    fn schema() -> Json {
        ModifierKeys::schema()
    }
}

table! {
    TriggerTable "a trigger" {
        /// The event that it answers. Required.
        on: TriggerKind,
        /// A formula that must be true.
        condition as "if": ValueForm,
        /// From 0 to 1. Default: 1.
        chance: ValueForm,
        /// It answers only each so-manieth event that has passed if and chance. Default: 1.
        every: ValueForm,
        /// The least time between answers. Default: 0.
        cooldown: TimeForm,
        /// The most answers. Default: no limit.
        limit: ValueForm,
        /// Whether each answer takes a stack of its effect, and the last one ends it. Default: false.
        spends: bool,
        /// The actions. Required.
        actions as "do": List<ActionForm>,
    }
}

table! {
    AuraTable "an aura" {
        /// The effect that it holds on others. Required.
        effect: EffectForm,
        /// A selector of the units that get it. Required.
        to: SelectorForm,
    }
}

table! {
    MovementTable "movement" {
        /// A selector of the unit by which it moves. Default: "target", or with path nobody.
        follow: SelectorForm,
        /// The least and the greatest gap that it keeps, from edge to edge. Default: [0, "self.attack_range"].
        keep: List<ValueForm>,
        /// Places that it walks to in turn, while follow gives nobody.
        path: List<Point>,
        /// Whether the first place of the path comes after the last. Default: false.
        is_loop as "loop": bool,
        /// Whether it backs off clear of all enemies and walls, rather than straight away. Default: false.
        evade: bool,
    }
}
