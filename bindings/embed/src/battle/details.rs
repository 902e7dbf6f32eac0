//! One unit, for a panel or a tooltip.

use super::view::Sight;
use super::{Battle, Source, no_unit, player};
use crate::{Error, Json, NONE, Result, json};
use fracas::net::{SeenUnit, Session};
use fracas::{Player, UnitId};

fn unknown(noun: &str, name: &str) -> Error {
    Error::argument(format!("no {noun} is called {name:?}"))
}

impl Battle {
    fn whole_unit(&self, id: u32) -> Result<fracas::Unit<'_>> {
        self.simulated()?.unit(UnitId(id)).ok_or_else(|| no_unit(id))
    }

    /// `None` unless this is a thin client.
    fn thin_unit(&self, id: u32) -> Result<Option<SeenUnit<'_>>> {
        let Sight::Thin(frame) = self.source.sight() else { return Ok(None) };
        frame.unit(UnitId(id)).map(Some).ok_or_else(|| no_unit(id))
    }

    /// The id of the unit with this name, living or dead, if one has entered.
    pub fn find_unit(&self, name: &str) -> Result<Option<u32>> {
        Ok(self.simulated()?.unit_named(name).map(|unit| unit.id().0))
    }

    /// A stat, built in or declared.
    pub fn stat(&self, unit: u32, stat: &str) -> Result<f64> {
        self.whole_unit(unit)?.stat(stat).map(json::float).ok_or_else(|| unknown("stat", stat))
    }

    /// A counter. A thin client knows those of players' units.
    pub fn counter(&self, unit: u32, counter: &str) -> Result<f64> {
        match self.thin_unit(unit)? {
            Some(unit) => unit.counters().find(|(name, _)| *name == counter).map(|(_, value)| value.into()),
            None => self.whole_unit(unit)?.counter(counter).map(json::float),
        }
        .ok_or_else(|| unknown("counter of this unit", counter))
    }

    /// The stacks or copies of an effect.
    pub fn stacks(&self, unit: u32, effect: &str) -> Result<u32> {
        let id = self.content.0.content().glossary().effect(effect).map_err(Error::argument)?;
        Ok(match self.thin_unit(unit)? {
            Some(unit) => unit.effects().filter(|it| it.id == id).map(|it| it.stacks).sum(),
            None => self.whole_unit(unit)?.stacks(effect),
        })
    }

    /// The casts of an ability that are ready, and the seconds until the next. Both are 0 if the unit lacks it.
    pub fn ability(&self, unit: u32, ability: &str) -> Result<(u32, f64)> {
        let id = self.content.0.content().ability(ability).ok_or_else(|| unknown("ability", ability))?;
        let found = match self.thin_unit(unit)? {
            Some(unit) => unit.abilities().find(|it| it.id == id).map(|it| (it.charges, it.cooldown_left.into())),
            None => {
                let known = self.whole_unit(unit)?.abilities().find(|known| known.id == id);
                known.map(|known| (known.charges, json::float(known.cooldown_left)))
            }
        };
        Ok(found.unwrap_or_default())
    }

    /// The names of the items or talents among which a player must choose. [`NONE`] is the own seat in a match, and
    /// otherwise player 0.
    pub fn offer(&self, number: u32) -> Result<Json> {
        let player = match (number, &self.source) {
            (NONE, Source::Seat(seat)) => seat.client().connection().player(),
            (NONE, _) => Some(Player(0)),
            _ => Some(player(number)?),
        };
        let Some(player) = player else { return Ok(Json::Array(Vec::new())) };
        Ok(match self.source.sight() {
            Sight::Whole(view) => view.battle().offer(player).into_iter().flat_map(|it| it.names()).collect(),
            Sight::Thin(frame) => frame.offer_names(player).collect(),
            Sight::Nothing => Json::Array(Vec::new()),
        })
    }

    /// All about a unit, living or dead, as of the last tick.
    pub fn describe_unit(&self, id: u32) -> Result<Json> {
        let unit = self.whole_unit(id)?;
        let effects = unit.effects().map(|it| {
            let (source, left) = (it.source.0.into(), it.ticks_left.into());
            json::object([
                ("name", it.name.into()),
                ("stacks", it.stacks.into()),
                ("source", source),
                ("ticks_left", left),
            ])
        });
        let abilities = unit.abilities().map(|it| {
            let (charges, most) = (("charges", it.charges.into()), ("max_charges", it.max_charges.into()));
            json::object([("name", it.name.into()), charges, most, ("cooldown_left", json::number(it.cooldown_left))])
        });
        Ok(json::object([
            ("id", id.into()),
            ("name", unit.name().into()),
            ("kind", unit.kind_name().into()),
            ("team", unit.team_name().into()),
            ("player", unit.player().map(|player| player.0).into()),
            ("alive", unit.is_alive().into()),
            ("position", json::place(unit.position())),
            ("health", json::number(unit.health())),
            ("shield", json::number(unit.shield())),
            ("mana", json::number(unit.mana())),
            ("damage_dealt", json::number(unit.damage_dealt())),
            ("damage_taken", json::number(unit.damage_taken())),
            ("kills", unit.kills().into()),
            ("stats", json::object(unit.stats().map(|(name, value)| (name, json::number(value))))),
            ("counters", json::object(unit.counters().map(|(name, value)| (name, json::number(value))))),
            ("effects", effects.collect()),
            ("abilities", abilities.collect()),
            ("items", unit.items().collect()),
            ("talents", unit.talents().collect()),
        ]))
    }
}
