//! A battle as JSON. It is written unit by unit, and each number from its exact text, which a float would round.

use crate::text::{Checksum, JsonString, OrNull, Seed};
use fracas::{Battle, Unit};
use std::io::{self, Write};

pub fn write(battle: &Battle, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "{{")?;
    writeln!(out, r#"  "seed": "{}","#, Seed(battle.seed()))?;
    writeln!(out, r#"  "ticks": {},"#, battle.tick())?;
    writeln!(out, r#"  "outcome": "{}","#, battle.outcome().name())?;
    writeln!(out, r#"  "winner": {},"#, OrNull(battle.winner().map(JsonString)))?;
    writeln!(out, r#"  "events": {},"#, battle.event_count())?;
    writeln!(out, r#"  "checksum": "{}","#, Checksum(battle.checksum()))?;
    write!(out, r#"  "units": ["#)?;
    for (index, unit) in battle.units().enumerate() {
        out.write_all(if index == 0 { b"\n    " } else { b",\n    " })?;
        write_unit(&unit, out)?;
    }
    writeln!(out, "\n  ]\n}}")
}

fn write_unit(unit: &Unit<'_>, out: &mut impl Write) -> io::Result<()> {
    write!(out, r#"{{"id": {}, "name": {}, "#, unit.id(), OrNull(unit.name().map(JsonString)))?;
    write!(out, r#""unit": {}, "team": {}, "#, JsonString(unit.kind()), JsonString(unit.team_name()))?;
    write!(out, r#""alive": {}, "health": {}, "#, unit.is_alive(), unit.health())?;
    write!(out, r#""shield": {}, "mana": {}, "#, unit.shield(), unit.mana())?;
    write!(out, r#""position": [{}, {}], "#, unit.position().x, unit.position().y)?;
    write!(out, r#""target": {}, "#, OrNull(unit.target()))?;
    write!(out, r#""damage_dealt": {}, "damage_taken": {}, "#, unit.damage_dealt(), unit.damage_taken())?;
    write!(out, r#""kills": {}, "died_at": {}, "#, unit.kills(), OrNull(unit.died_at()))?;
    write!(out, r#""killer": {}, "stats": {{"#, OrNull(unit.killer()))?;
    for (index, (name, value)) in unit.stats().enumerate() {
        write!(out, "{}{}: {value}", if index == 0 { "" } else { ", " }, JsonString(name))?;
    }
    write!(out, r#"}}, "effects": {{}}}}"#)
}
