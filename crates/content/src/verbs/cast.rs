//! `cast` and `recharge`: abilities out of turn.

use super::VerbTable;
use crate::format::table::table;
use crate::format::{Field, Form, Name, Reader, TimeForm};
use crate::formula::LabelSort;
use crate::resolve::{Resolver, Site, Standing};
use crate::tree::{Node, Value};
use fracas_core::define::{Cast, Recharge, Verb};
use serde_json::{Value as Json, json};

table! {
    CastTable "cast" {
        /// An ability that self casts at once, with no cost, cooldown, range, if or cast time.
        cast: Name,
    }
}

impl VerbTable for CastTable {
    fn resolve(&self, resolver: &mut Resolver<'_>, site: Site) -> Option<Verb> {
        let ability = resolver.name_in(&self.cast, &resolver.battle.abilities, "ability")?;
        if site.standing == Standing::SureOnCast {
            resolver.sure_casts.push((ability.clone(), self.cast.span()?));
        }
        Some(Verb::Cast(Cast { ability }))
    }
}

table! {
    RechargeTable "recharge" {
        /// The name or a tag of the abilities whose cooldown changes, or true for all.
        recharge: Abilities,
        /// The time by which it is shortened, or below 0 lengthened. Default: all charges are back.
        by: TimeForm,
    }
}

pub(crate) enum Abilities {
    All,
    Labelled(Field<Name>),
}

impl Form for Abilities {
    fn read(node: &Node, key: &str, reader: &mut Reader<'_>) -> Option<Self> {
        match node.value {
            Value::Bool(true) => Some(Self::All),
            Value::Text(_) => Some(Self::Labelled(Field::read(node, key, reader))),
            Value::Number(_) => reader.mismatch(node, key, WANTED, Some("a time goes in by".into())),
            _ => reader.mismatch(node, key, WANTED, None),
        }
    }

    fn schema() -> Json {
        json!({ "anyOf": [Name::schema(), { "const": true }] })
    }
}

const WANTED: &str = "the name or a tag of an ability, or true";

impl VerbTable for RechargeTable {
    fn resolve(&self, resolver: &mut Resolver<'_>, site: Site) -> Option<Verb> {
        let by = resolver.shift(&self.by, "by", site.scope);
        let label = match self.recharge.get()? {
            Abilities::All => None,
            Abilities::Labelled(label) => Some(resolver.label(LabelSort::Ability, label)?),
        };
        Some(Verb::Recharge(Recharge { label, by }))
    }
}
