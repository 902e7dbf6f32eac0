//! The forms of stats and counters: only those that have changed are stored, and all are shown, each by its name.

use super::form::{Form, Reader, Sound, Writer, ensure, fields};
use super::forms::{List, Pair, Plain};
use super::keys::{Keys, Shelf};
use super::lines::Lines;
use super::measures::{CounterIndex, Kind, StatIndex};
use crate::number::Amount;
use alloc::vec::Vec;

/// A kind of unit, and a value for each stat.
#[derive(Clone, PartialEq)]
pub(super) struct Row {
    pub(super) kind: u32,
    pub(super) values: Vec<Amount>,
}

/// A unit's counters: a value for each, or none while all are at their start.
pub(super) struct Counters;

fn changes(values: &[Amount], usual: Vec<Amount>) -> Vec<(u32, Amount)> {
    (0..)
        .zip(values)
        .zip(usual)
        .filter(|((_, value), usual)| *value != usual)
        .map(|((at, value), _)| (at, *value))
        .collect()
}

fn changed(mut values: Vec<Amount>, changes: &[(u32, Amount)]) -> Vec<Amount> {
    changes.iter().for_each(|&(index, value)| values[index as usize] = value);
    values
}

fn starts(keys: &Keys<'_>) -> Vec<Amount> {
    keys.catalog.book.counters.iter().map(|(_, counter)| counter.start).collect()
}

impl Form<Row> for Plain {
    fn write(Row { kind, values }: &Row, writer: &mut Writer<'_>) {
        let changes = &changes(values, writer.keys.catalog.stats_of(*kind));
        fields!(write writer 1 "kind" kind: Kind, 2 "stats" changes: List<Pair<StatIndex>>);
    }

    fn read(reader: &mut Reader<'_>) -> Sound<Row> {
        fields!(read reader 1 "kind" kind: Kind, 2 "stats" changes: List<Pair<StatIndex>>);
        let keys = reader.keys;
        for &(index, value) in &changes {
            ensure(keys.catalog.stats.bounded(index as usize, value) == value, format_args!("it cannot be {value}"))
                .map_err(|unsound| unsound.under(keys.name(Shelf::Stat, index)))?;
        }
        Ok(Row { kind, values: changed(keys.catalog.stats_of(kind), &changes) })
    }

    fn show(Row { kind, values }: &Row, lines: &mut Lines<'_>) {
        let keys = lines.keys;
        lines.under("kind", |lines| Kind::show(kind, lines));
        for (index, (value, stat)) in (0..).zip(values.iter().zip(&keys.catalog.stats.entries)) {
            let unit = if stat.domain.is_time() { " ticks" } else { "" };
            lines.under(&keys.name(Shelf::Stat, index), |lines| lines.put(format_args!("{value}{unit}")));
        }
    }
}

impl Form<Vec<Amount>> for Counters {
    fn write(values: &Vec<Amount>, writer: &mut Writer<'_>) {
        let changes = if values.is_empty() { Vec::new() } else { changes(values, starts(writer.keys)) };
        List::<Pair<CounterIndex>>::write(&changes, writer);
    }

    fn read(reader: &mut Reader<'_>) -> Sound<Vec<Amount>> {
        let changes = List::<Pair<CounterIndex>>::read(reader)?;
        Ok(if changes.is_empty() { Vec::new() } else { changed(starts(reader.keys), &changes) })
    }

    fn show(values: &Vec<Amount>, lines: &mut Lines<'_>) {
        for (index, (name, counter)) in lines.keys.catalog.book.counters.iter().enumerate() {
            lines.under(&name.text, |lines| lines.put(values.get(index).unwrap_or(&counter.start)));
        }
    }
}
