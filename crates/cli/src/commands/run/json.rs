//! A battle as JSON. It is written unit by unit, and each number from its exact text, which a float would round.

use crate::text::{Checksum, JsonString, OrNull, Seed};
use fracas::{Amount, Battle, Unit};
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
    let mut stats = LastStats::default();
    for (index, unit) in battle.units().enumerate() {
        out.write_all(if index == 0 { b"\n    " } else { b",\n    " })?;
        write_unit(&unit, stats.text_for(&unit), out)?;
    }
    writeln!(out, "\n  ]\n}}")
}

fn write_unit(unit: &Unit<'_>, stats: &str, out: &mut impl Write) -> io::Result<()> {
    write!(out, r#"{{"id": {}, "name": {}, "#, unit.id(), OrNull(unit.name().map(JsonString)))?;
    write!(out, r#""unit": {}, "team": {}, "#, JsonString(unit.kind()), JsonString(unit.team_name()))?;
    write!(out, r#""alive": {}, "health": {}, "#, unit.is_alive(), unit.health())?;
    write!(out, r#""shield": {}, "mana": {}, "#, unit.shield(), unit.mana())?;
    write!(out, r#""position": [{}, {}], "#, unit.position().x, unit.position().y)?;
    write!(out, r#""target": {}, "#, OrNull(unit.target()))?;
    write!(out, r#""damage_dealt": {}, "damage_taken": {}, "#, unit.damage_dealt(), unit.damage_taken())?;
    write!(out, r#""kills": {}, "died_at": {}, "#, unit.kills(), OrNull(unit.died_at()))?;
    write!(out, r#""killer": {}, "stats": {{{stats}}}, "effects": {{}}}}"#, OrNull(unit.killer()))
}

/// The stats of the last unit, as text. They are most of a unit's JSON, and in a crowd the next has the same.
#[derive(Default)]
struct LastStats {
    values: Vec<Amount>,
    text: String,
}

impl LastStats {
    fn text_for(&mut self, unit: &Unit<'_>) -> &str {
        let values = || unit.stats().map(|(_, value)| value);
        if !values().eq(self.values.iter().copied()) {
            let members: Vec<_> = unit.stats().map(|(name, value)| format!("{}: {value}", JsonString(name))).collect();
            *self = Self { values: values().collect(), text: members.join(", ") };
        }
        &self.text
    }
}
