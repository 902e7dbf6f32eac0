//! A battle for people: its outcome, tables of its teams and units, and the line that identifies it.

use super::chronicle::Chronicle;
use super::offers;
use super::sources::{self, time_if_any};
use super::totals::{Precision, Totals};
use crate::text::{
    Align, Checksum, FAINT, PLAIN, STRONG, Seed, Table, grouped, printable, seconds, short_title, title,
};
use fracas::lab::Breakdown;
use fracas::{Battle, Outcome, Unit};
use std::collections::BTreeMap;
use std::io::{self, Write};

/// The most units that get a row each: about a screenful.
const LISTED_UNITS: usize = 60;

pub fn write(
    battle: &Battle,
    chronicle: &Chronicle,
    breakdown: &Breakdown<'_>,
    out: &mut impl Write,
) -> io::Result<()> {
    writeln!(out, "{STRONG}{}{STRONG:#}", headline(battle))?;
    for team in battle.content().teams().filter(|&team| battle.wave(team) > 0) {
        writeln!(out, "Wave {} of {} was reached.", battle.wave(team), printable(battle.content().team_name(team)))?;
    }
    writeln!(out)?;
    let rows = rows(battle);
    writeln!(out, "{}", table(&rows, battle, chronicle, breakdown))?;
    if let Some(sources) = sources::table(&rows, breakdown, battle.content().tick_rate()) {
        writeln!(out, "{sources}")?;
    }
    let (seed, checksum) = (Seed(battle.seed()), Checksum(battle.checksum()));
    writeln!(out, "seed={seed}  tick=0..{}  events={}  checksum={checksum}", battle.tick(), battle.event_count())
}

fn headline(battle: &Battle) -> String {
    let time = seconds(battle.ticks_fought() as f64, battle.content().tick_rate());
    match battle.outcome() {
        Outcome::Win(team) => format!("Victory for {} after {time}.", printable(battle.content().team_name(team))),
        Outcome::Draw => format!("A draw after {time}: no team is left standing."),
        Outcome::Timeout => format!("A timeout: no team has won after {time}."),
        _ if offers::waiting(battle).is_some() => format!("Undecided after {time}: an offer waits for a choice."),
        _ if battle.is_paused() => format!("Paused after {time}, and undecided."),
        _ => format!("Undecided after {time}."),
    }
}

pub enum Subject<'a> {
    Team(&'a str),
    Kind(&'a str),
    Unit(Unit<'a>),
}

pub struct Row<'a> {
    pub subject: Subject<'a>,
    pub units: Vec<Unit<'a>>,
}

impl Row<'_> {
    /// Pickups and props keep no team standing.
    fn counts(&self, unit: &Unit<'_>) -> bool {
        !(unit.is_minor() && matches!(self.subject, Subject::Team(_)))
    }
}

/// Each team, and under it its units. In a crowd they go by kind, but for those with a name if these are few.
fn rows(battle: &Battle) -> Vec<Row<'_>> {
    let units: Vec<_> = battle.units().collect();
    let has_few_names = units.iter().filter(|unit| unit.name().is_some()).count() <= LISTED_UNITS;
    let is_listed = |unit: &Unit<'_>| units.len() <= LISTED_UNITS || (has_few_names && unit.name().is_some());
    let mut teams = vec![Vec::new(); battle.content().teams().len()];
    units.iter().for_each(|unit| teams[unit.team().index()].push(*unit));

    let mut rows = Vec::new();
    for (team, members) in battle.content().teams().zip(teams) {
        rows.push(Row { subject: Subject::Team(battle.content().team_name(team)), units: members.clone() });
        let mut kinds = BTreeMap::<_, Vec<_>>::new();
        for unit in members {
            if is_listed(&unit) {
                rows.push(Row { subject: Subject::Unit(unit), units: vec![unit] });
            } else {
                kinds.entry(unit.kind_name()).or_default().push(unit);
            }
        }
        rows.extend(kinds.into_iter().map(|(kind, units)| Row { subject: Subject::Kind(kind), units }));
    }
    rows
}

fn table(rows: &[Row<'_>], battle: &Battle, chronicle: &Chronicle, breakdown: &Breakdown<'_>) -> Table<11> {
    let rows: Vec<_> = rows.iter().map(|row| (row, Totals::of(&row.units, |unit| row.counts(unit)))).collect();
    let column = |amount: fn(&Totals) -> u128| {
        let precision = Precision::fitting(rows.iter().map(|(_, totals)| amount(totals)));
        move |totals: &Totals| precision.show(amount(totals))
    };
    let (health, max_health) = (column(|totals| totals.health), column(|totals| totals.max_health));
    let (shield, dealt, taken) = (column(|row| row.shield), column(|row| row.dealt), column(|row| row.taken));

    let mut table = Table::new([
        ("", Align::Left),
        ("alive", Align::Right),
        ("health", Align::Right),
        ("max", Align::Right),
        ("shield", Align::Right),
        ("dealt", Align::Right),
        ("taken", Align::Right),
        ("kills", Align::Right),
        ("controlled", Align::Right),
        ("died at", Align::Right),
        ("killed by", Align::Left),
    ]);
    for (row @ Row { subject, units }, totals) in &rows {
        let removed = units.iter().filter(|unit| row.counts(unit) && chronicle.is_removed(unit.id())).count() as u64;
        let others = if removed > 0 { format!(", {} removed", grouped(removed)) } else { String::new() };
        let survivors = format!("{} of {}{others}", grouped(totals.alive), grouped(totals.units));
        let (style, title, alive) = match subject {
            Subject::Team(team) => (STRONG, team.to_string(), survivors),
            Subject::Kind(kind) => (PLAIN, format!("  {kind}"), survivors),
            Subject::Unit(unit) if unit.is_alive() => (PLAIN, format!("  {}", title(unit)), "yes".into()),
            Subject::Unit(unit) if removed > 0 => (FAINT, format!("  {}", title(unit)), "removed".into()),
            Subject::Unit(unit) => (FAINT, format!("  {}", title(unit)), "no".into()),
        };
        let (died_at, killer) = match subject {
            Subject::Unit(unit) if removed == 0 => death(unit, battle, chronicle).unwrap_or_default(),
            _ => Default::default(),
        };
        let shield = if totals.max_shield + totals.shield > 0 { shield(totals) } else { String::new() };
        if matches!(subject, Subject::Team(_)) && !table.is_empty() {
            table.add_gap();
        }
        let (health, max_health, kills) = (health(totals), max_health(totals), grouped(totals.kills));
        let controlled = units.iter().map(|unit| breakdown.controlled_ticks(unit.id())).sum();
        let controlled = time_if_any(controlled, battle.content().tick_rate());
        table.add(
            style,
            [
                title,
                alive,
                health,
                max_health,
                shield,
                dealt(totals),
                taken(totals),
                kills,
                controlled,
                died_at,
                killer,
            ],
        );
    }
    table
}

/// When it died, in battle time, and who killed it.
fn death(unit: &Unit<'_>, battle: &Battle, chronicle: &Chronicle) -> Option<(String, String)> {
    let ticks = chronicle.ticks_fought_by(unit.died_at()?);
    let time = ticks.map(|ticks| seconds(ticks as f64, battle.content().tick_rate())).unwrap_or_default();
    let killer = unit.killer().and_then(|killer| battle.unit(killer));
    Some((time, killer.as_ref().map(short_title).unwrap_or_default()))
}
