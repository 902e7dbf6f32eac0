//! The table of a command.

use super::numbers::Whole;
use super::table::table;
use super::words::words;
use super::{EffectForm, Field, Form, Name, Named, PlacementTable, Reader};
use crate::tree::{Node, Value};
use fracas_core::{Argument, UnitId, UnitRef, limits};
use serde_json::{Value as Json, json};

type Id = Whole<0, { u32::MAX as u64 }>;

table! {
    CommandTable "a command" {
        /// The tick in which it applies, counted from 0. Required.
        tick: Whole<0, { limits::COMMAND_TICK }>,
        /// What to do: pause or resume battle time, spawn units, apply an effect, or run the game's own code. Required.
        verb as "do": CommandWord,
        /// For spawn: the team that the units join.
        team: Name,
        /// For apply and custom: the unit's id, in place of its name.
        id: Id,
        /// For apply: the effect.
        effect: EffectForm,
        /// For apply: the name or the id of the unit that counts as having applied it. Default: its bearer.
        source: UnitForm,
        /// For custom: the name under which the game has registered the command.
        custom: Name,
        /// For custom: numbers, text and truths for the game's code.
        args: Named<Argument>,
        ..placement: PlacementTable,
    }
}

/// A command that this version has. The other keys of one that it lacks would only give more errors.
pub(crate) struct KnownCommand(pub(crate) CommandTable);

impl Form for KnownCommand {
    fn read(node: &Node, key: &str, reader: &mut Reader<'_>) -> Option<Self> {
        if let Some(verb) = node.child("do") {
            Field::<CommandWord>::read(verb, "do", reader).get()?;
        }
        CommandTable::read(node, key, reader).map(Self)
    }

    fn schema() -> Json {
        CommandTable::schema()
    }
}

words! {
    CommandWord "command" {
        Pause "pause",
        Resume "resume",
        Spawn "spawn",
        Apply "apply",
        Custom "custom",
    }
    unsupported ["order", "input"];
}

/// One unit, by its name or its id.
pub(crate) struct UnitForm(pub(crate) UnitRef);

impl Form for UnitForm {
    fn read(node: &Node, key: &str, reader: &mut Reader<'_>) -> Option<Self> {
        match node.value {
            Value::Number(_) => Id::read(node, key, reader).map(|id| Self(UnitRef::Id(UnitId(id.0 as u32)))),
            Value::Text(_) => Name::read(node, key, reader).map(|name| Self(UnitRef::Name(name.0))),
            _ => reader.mismatch(node, key, "a unit's name or id", None),
        }
    }

    fn schema() -> Json {
        json!({ "anyOf": [Name::schema(), Id::schema()] })
    }
}
