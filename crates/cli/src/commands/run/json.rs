//! A battle as JSON. It is written unit by unit, and each number from its exact text, which a float would round.

use super::chronicle::Chronicle;
use crate::text::{Checksum, JsonString, Object, OrNull, Seed, array, exact_seconds};
use fracas::lab::{Breakdown, Source, Work};
use fracas::{Amount, Battle, Unit};
use std::collections::BTreeMap;
use std::io::{self, Write};

#[derive(Clone, Copy)]
pub enum Layout {
    /// A field or a unit a line.
    Document,
    LastLineOfLog,
}

pub fn write(
    battle: &Battle,
    chronicle: &Chronicle,
    breakdown: &Breakdown<'_>,
    layout: Layout,
    out: &mut impl Write,
) -> io::Result<()> {
    let (start, gap, first_unit, next_unit, end) = match layout {
        Layout::Document => ("{", "\n  ", "\n    ", ",\n    ", "\n  ]\n}"),
        Layout::LastLineOfLog => (r#"{"event": "result","#, " ", "", ", ", "]}"),
    };
    write!(out, r#"{start}{gap}"seed": "{}","#, Seed(battle.seed()))?;
    write!(out, r#"{gap}"ticks": {},"#, battle.tick())?;
    write!(out, r#"{gap}"outcome": "{}","#, battle.outcome().name())?;
    write!(out, r#"{gap}"winner": {},"#, OrNull(battle.winner_name().map(JsonString)))?;
    let waves = battle.content().teams().map(|team| (battle.content().team_name(team), battle.wave(team)));
    write!(out, r#"{gap}"waves": {},"#, Object::of(waves.filter(|(_, wave)| *wave > 0)))?;
    write!(out, r#"{gap}"events": {},"#, battle.event_count())?;
    write!(out, r#"{gap}"checksum": "{}","#, Checksum(battle.checksum()))?;
    write!(out, r#"{gap}"units": ["#)?;
    let mut stats = LastStats::default();
    for (index, unit) in battle.units().enumerate() {
        out.write_all(if index == 0 { first_unit } else { next_unit }.as_bytes())?;
        write_unit(&unit, stats.text_for(&unit), out)?;
        write!(out, r#""removed": {}, "#, chronicle.is_removed(unit.id()))?;
        write_powers(&unit, out)?;
        write_work(&unit, breakdown, battle.content().tick_rate(), out)?;
    }
    writeln!(out, "{end}")
}

fn write_unit(unit: &Unit<'_>, stats: &str, out: &mut impl Write) -> io::Result<()> {
    write!(out, r#"{{"id": {}, "name": {}, "#, unit.id(), OrNull(unit.name().map(JsonString)))?;
    // `unit` is the word of placements and `[[expect]]` blocks.
    write!(out, r#""kind": {0}, "unit": {0}, "#, JsonString(unit.kind_name()))?;
    write!(out, r#""team": {}, "player": {}, "#, JsonString(unit.team_name()), OrNull(unit.player().map(|it| it.0)))?;
    write!(out, r#""alive": {}, "health": {}, "#, unit.is_alive(), unit.health())?;
    write!(out, r#""shield": {}, "mana": {}, "#, unit.shield(), unit.mana())?;
    write!(out, r#""position": [{}, {}], "#, unit.position().x, unit.position().y)?;
    write!(out, r#""target": {}, "#, OrNull(unit.target()))?;
    write!(out, r#""damage_dealt": {}, "damage_taken": {}, "#, unit.damage_dealt(), unit.damage_taken())?;
    write!(out, r#""kills": {}, "died_at": {}, "#, unit.kills(), OrNull(unit.died_at()))?;
    write!(out, r#""killer": {}, "stats": {{{stats}}}, "#, OrNull(unit.killer()))
}

fn write_powers(unit: &Unit<'_>, out: &mut impl Write) -> io::Result<()> {
    let mut effects = BTreeMap::<_, u64>::new();
    unit.effects().for_each(|effect| *effects.entry(effect.name).or_default() += u64::from(effect.stacks));
    write!(out, r#""effects": {}, "counters": {}, "#, Object::of(effects), Object::of(unit.counters()))?;
    let (items, talents) = (array(unit.items().map(JsonString)), array(unit.talents().map(JsonString)));
    write!(out, r#""items": {items}, "talents": {talents}, "owner": {}, "#, OrNull(unit.owner()))
}

fn write_work(unit: &Unit<'_>, breakdown: &Breakdown<'_>, tick_rate: u32, out: &mut impl Write) -> io::Result<()> {
    let entry = |(source, work): (Source<'_>, Work)| {
        Object::default()
            .with_text("sort", source.sort)
            .with_optional_text("name", source.name)
            .with_optional_text("summon", source.summon)
            .with("casts", work.casts)
            .with("damage", work.damage)
            .with("healing", work.healing)
            .with("shielding", work.shielding)
            .with("control", exact_seconds(work.control_ticks, tick_rate))
    };
    let controlled = exact_seconds(breakdown.controlled_ticks(unit.id()), tick_rate);
    write!(out, r#""controlled": {controlled}, "breakdown": {}}}"#, array(breakdown.work_of(unit.id()).map(entry)))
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
