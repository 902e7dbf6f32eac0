//! Reads a battle into cells.

use super::cells::ROWS;
use super::changes::Changes;
use super::dictionary::Scale::{self, Millionths, Text, Thousandths, Whole};
use super::header::thousandths;
use super::namer::Namer;
use fracas_core::order::Sorts;
use fracas_core::{Amount, Battle, Cause, Control, Length, Outcome, Unit, UnitId};
use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::mem;

/// The other stats are kept only where they are not at their defaults.
const MAIN_STATS: [&str; 7] =
    ["max_health", "armor", "move_speed", "radius", "attack_damage", "attack_interval", "attack_range"];

/// The columns that every unit has. They are looked up once, as large battles fill little else.
const BODY: [(&str, Scale); 11] = [
    ("x", Thousandths),
    ("y", Thousandths),
    ("health", Millionths),
    ("shield", Millionths),
    ("mana", Millionths),
    ("team", Whole),
    ("target", Whole),
    ("kills", Whole),
    ("dead", Whole),
    ("minor", Whole),
    ("player", Whole),
];

/// A unit's stats, which are slow to list, and so are kept until its modifiers change.
#[derive(Clone, Default)]
struct Sheet {
    modifiers: Option<u64>,
    /// The battle time of their last change. Stats follow them a tick later.
    changed_at: u64,
    cells: Vec<(usize, i64)>,
}

#[derive(Clone, Default)]
pub struct Survey {
    pub namer: Namer,
    pub changes: Changes,
    sheets: BTreeMap<UnitId, Sheet>,
}

impl Survey {
    /// A unit that has left the field since the last frame is in this one, for the last time.
    pub fn take(&mut self, battle: &Battle, entered: impl Iterator<Item = UnitId>) {
        let mut sheets = mem::take(&mut self.sheets);
        let known = sheets.keys().copied().chain(entered).filter_map(|id| battle.unit(id));
        let mut units: Vec<_> = known.filter(|unit| !unit.is_alive()).chain(battle.living_units()).collect();
        units.order_unstable_by_key(Unit::id);
        units.dedup_by_key(|unit| unit.id());

        let columns = BODY.map(|(name, scale)| self.namer.column("unit", name, scale));
        for unit in &units {
            let sheet = sheets.entry(unit.id()).or_default();
            self.body(unit, columns);
            self.sheet(unit, battle, sheet);
            self.powers(unit, battle);
            if !unit.is_alive() {
                sheets.remove(&unit.id());
            }
        }
        self.sheets = sheets;
        self.standing(battle, &units);
        self.underway(battle);
    }

    fn put(&mut self, (group, name): (&str, &str), scale: Scale, row: impl Into<u64>, value: impl Into<i64>) {
        self.changes.put(self.namer.column(group, name, scale), row.into(), value.into());
    }

    fn put_text(&mut self, column: (&str, &str), row: impl Into<u64>, text: &str) {
        let text = self.namer.text(text);
        self.put(column, Text, row, text as i64);
    }

    fn body(&mut self, unit: &Unit<'_>, columns: [usize; BODY.len()]) {
        let unless_zero = |value: i64| (value != 0).then_some(value);
        let values = [
            Some(thousandths(unit.position().x)),
            Some(thousandths(unit.position().y)),
            Some(unit.health().millionths()),
            Some(unit.shield().millionths()),
            Some(unit.mana().millionths()),
            Some(unit.team().index() as i64),
            unit.target().map(|target| target.0.into()),
            unless_zero(unit.kills().into()),
            (!unit.is_alive()).then_some(1),
            unit.is_minor().then_some(1),
            unit.player().map(|player| player.0.into()),
        ];
        for (column, value) in columns.into_iter().zip(values) {
            if let Some(value) = value {
                self.changes.put(column, unit.id().0.into(), value);
            }
        }
    }

    fn sheet(&mut self, unit: &Unit<'_>, battle: &Battle, sheet: &mut Sheet) {
        let mut hasher = DefaultHasher::new();
        for modifier in unit.modifiers() {
            let operation = mem::discriminant(&modifier.operation);
            (modifier.stat_name, operation, modifier.value.millionths(), modifier.stacks).hash(&mut hasher);
        }
        if sheet.modifiers.replace(hasher.finish()) != sheet.modifiers {
            sheet.changed_at = battle.ticks_fought();
        }
        if battle.ticks_fought() <= sheet.changed_at + 1 {
            self.namer.unit(unit);
            sheet.cells.clear();
            for (name, value) in unit.stats() {
                let base = unit.base_stat(name).filter(|&base| base != value);
                if base.is_some() || MAIN_STATS.contains(&name) || battle.content().stat_default(name) != Some(value) {
                    sheet.cells.push((self.namer.column("stat", name, Millionths), value.millionths()));
                }
                sheet.cells.extend(base.map(|base| (self.namer.column("base", name, Millionths), base.millionths())));
            }
        }
        sheet.cells.iter().for_each(|&(column, value)| self.changes.put(column, unit.id().0.into(), value));
    }

    /// Times are kept as the battle time at which they run out, which stays the same from tick to tick.
    fn powers(&mut self, unit: &Unit<'_>, battle: &Battle) {
        let (row, now, content) = (unit.id().0, battle.ticks_fought() as i64, battle.content());
        let mut ends = BTreeMap::new();
        for effect in unit.effects() {
            self.put(("effect", effect.name), Whole, row, effect.stacks);
            let end = ends.entry(effect.name).or_insert(Some(0));
            *end = end.zip(effect.ticks_left).map(|(latest, left)| left.max(latest));
        }
        for (name, left) in ends.into_iter().filter_map(|(name, left)| Some((name, left?))) {
            self.put(("effect_end", name), Whole, row, now + i64::from(left));
        }
        for &control in Control::ALL.iter().filter(|&&control| unit.has_control(control)) {
            self.put(("state", control.name()), Whole, row, 1);
        }
        for ability in unit.abilities() {
            self.put(("charges", ability.name), Whole, row, ability.charges);
            if ability.cooldown_left > Amount::ZERO {
                let left = (ability.cooldown_left * Amount::whole(content.tick_rate() as i32)).round();
                self.put(("charge_due", ability.name), Whole, row, now + left.millionths() / Amount::ONE.millionths());
            }
        }
        if let Some(ability) = unit.casting() {
            self.put_text(("unit", "casting"), row, content.ability_name(ability));
        }
        unit.items().for_each(|name| self.put(("item", name), Whole, row, 1));
        unit.talents().for_each(|name| self.put(("talent", name), Whole, row, 1));
        for (name, value) in unit.counters().filter(|(_, value)| *value != Amount::ZERO) {
            self.put(("counter", name), Millionths, row, value.millionths());
        }
    }

    fn standing(&mut self, battle: &Battle, units: &[Unit<'_>]) {
        let mut teams = vec![(0, Amount::ZERO); battle.content().teams().len()];
        for unit in units.iter().filter(|unit| unit.is_alive() && !unit.is_minor()) {
            let (count, health) = &mut teams[unit.home_team().index()];
            (*count, *health) = (*count + 1, *health + unit.health());
        }
        for (row, (count, health)) in (0_u64..).zip(teams) {
            self.put(("team", "units"), Whole, row, count);
            self.put(("team", "health"), Whole, row, health.ceil().millionths() / Amount::ONE.millionths());
        }
        if battle.is_paused() {
            self.put(("battle", "paused"), Whole, 0_u64, 1);
        }
        if battle.outcome() != Outcome::Ongoing {
            self.put_text(("battle", "outcome"), 0_u64, battle.outcome().name());
        }
        if let Outcome::Win(team) = battle.outcome() {
            self.put(("battle", "winner"), Whole, 0_u64, team.index() as i64);
        }
    }

    fn underway(&mut self, battle: &Battle) {
        let mut projectiles: Vec<_> = battle.projectiles().filter(|shot| shot.id().0 < ROWS).collect();
        projectiles.order_unstable_by_key(|shot| shot.id());
        let projectiles = projectiles.iter().map(|shot| {
            let at = shot.position();
            (shot.id().0, [at.x, at.y, shot.radius()], shot.source(), shot.cause())
        });
        self.discs("projectile", projectiles, battle);
        let zones = (0..).zip(battle.zones());
        let zones =
            zones.map(|(row, zone)| (row, [zone.position.x, zone.position.y, zone.radius], zone.source, zone.cause));
        self.discs("zone", zones, battle);
    }

    fn discs(&mut self, group: &str, discs: impl Iterator<Item = (u64, [Length; 3], UnitId, Cause)>, battle: &Battle) {
        let mut discs = discs.peekable();
        if discs.peek().is_none() {
            return;
        }
        let columns = ["x", "y", "radius"].map(|name| self.namer.column(group, name, Thousandths));
        let team = self.namer.column(group, "team", Whole);
        for (row, lengths, source, cause) in discs {
            for (column, length) in columns.into_iter().zip(lengths) {
                self.changes.put(column, row, thousandths(length));
            }
            self.changes.put(team, row, battle.unit(source).map_or(0, |unit| unit.team().index() as i64));
            if let (_, Some(name)) = cause.sort_and_name(battle.content()) {
                self.put_text((group, "name"), row, name);
            }
        }
    }
}
