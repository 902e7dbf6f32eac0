//! `--log` and `--log-json`: each tick's events, written as soon as it is played.

mod filter;
mod heal;
mod hit;
mod prose;
mod record;

use crate::arguments::LogArguments;
use crate::console::Console;
use crate::text::{printable, seconds};
use filter::Filter;
use fracas::{Battle, Cause, Diagnostic, Event, EventKind, UnitId};
use hit::Adjustment;
use record::Record;
use std::collections::BTreeSet;
use std::io::{self, Write};
use std::iter;

pub struct Log<'a> {
    filter: Filter<'a>,
    is_json: bool,
    has_lines: bool,
}

impl<'a> Log<'a> {
    pub fn new(arguments: &'a LogArguments, is_json: bool, tick_rate: u32) -> Result<Self, Diagnostic> {
        Ok(Self { filter: Filter::new(arguments, tick_rate)?, is_json, has_lines: false })
    }

    /// Writes the tick that the battle has just played.
    pub fn write_tick(&mut self, battle: &Battle, out: &mut impl Write) -> io::Result<()> {
        let Some(tick) = battle.events().first().map(|event| event.tick) else { return Ok(()) };
        // The end of the tick, as in the summary's "died at".
        let time = seconds(battle.ticks_fought() as f64, battle.content().tick_rate());
        if !self.filter.covers(tick, &time) {
            return Ok(());
        }
        let released = if self.is_json { BTreeSet::new() } else { released_attacks(battle) };
        let mut events = battle.events().iter().enumerate().peekable();
        while let Some((index, event)) = events.next() {
            let is_redundant = !self.is_json && is_told_later(event, battle.events().get(index + 1), &released, battle);
            if is_redundant || !self.filter.lets_through(event, battle) {
                continue;
            }
            self.has_lines = true;
            if self.is_json {
                writeln!(out, "{}", Record::of(event, battle))?;
            } else {
                let (style, mut words) = prose::tell(event, battle);
                let more = iter::from_fn(|| events.next_if(|(_, next)| is_same_launch(event, next))).count();
                if more > 0 {
                    words += &format!(" ×{}", more + 1);
                }
                writeln!(out, "{time:>8} {:>5}  {style}{}{style:#}", tick.0, printable(&words))?;
            }
        }
        Ok(())
    }

    pub fn finish(self, battle: &Battle, console: &mut Console) -> io::Result<()> {
        if self.has_lines && !self.is_json {
            writeln!(console)?;
        }
        self.filter.warnings(battle).for_each(|warning| console.remark(warning.render_colored()));
        Ok(())
    }
}

fn is_same_launch(first: &Event, second: &Event) -> bool {
    let launch = |event: &Event| match event.kind {
        EventKind::Launched { source, cause, .. } => Some((source, cause)),
        _ => None,
    };
    launch(first).is_some() && launch(first) == launch(second)
}

/// The start of an attack that lands or flies at once, and a trigger that its hit or its first result names.
fn is_told_later(event: &Event, next: Option<&Event>, released: &BTreeSet<(UnitId, UnitId)>, battle: &Battle) -> bool {
    match event.kind {
        EventKind::Attack { source, target, .. } => released.contains(&(source, target)),
        EventKind::Triggered { .. } if Adjustment::of(event, battle.content()).is_some() => true,
        EventKind::Triggered { unit, cause, .. } => {
            let result = next.filter(|next| !matches!(next.kind, EventKind::Triggered { .. }));
            let result = result.map(|result| Record::of(result, battle));
            result.is_some_and(|result| result.cause() == Some(cause) && result.units().any(|other| other == unit))
        }
        _ => false,
    }
}

/// Who hit, missed or shot at whom in this tick.
fn released_attacks(battle: &Battle) -> BTreeSet<(UnitId, UnitId)> {
    let pairs = battle.events().iter().filter_map(|event| match event.kind {
        EventKind::Hit { source, target, cause: Cause::Attack, .. }
        | EventKind::Dodged { source, target, .. }
        | EventKind::Fired { source, target, .. } => Some((source, target)),
        _ => None,
    });
    pairs.collect()
}
