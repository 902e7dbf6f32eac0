//! The stats of some content, built in and declared, each with its place in a unit's row of values.

use super::{Domain, Flaw, Name, Stat, limits};
use crate::number::{Amount, Quantity};
use alloc::{collections::BTreeMap, format, string::String, vec::Vec};

pub(crate) struct StatEntry {
    pub(crate) name: Name,
    pub(crate) domain: Domain,
    /// A time is in ticks.
    pub(crate) default: Amount,
}

pub(crate) struct StatTable {
    /// The built-in stats in the order of [`Stat::ALL`], then the declared ones.
    pub(crate) entries: Vec<StatEntry>,
    index_by_name: BTreeMap<String, usize>,
    pub(crate) tick_rate: u32,
}

impl StatTable {
    pub(super) fn new(declared: &BTreeMap<String, Amount>, tick_rate: u32, flaws: &mut Vec<Flaw>) -> Self {
        if declared.len() > limits::DECLARED_STATS {
            flaws.push(Flaw::new(&["stats"], format!("at most {} stats can be declared", limits::DECLARED_STATS)));
        }
        let built_in = Stat::ALL.iter().map(|stat| (stat.name(), stat.domain(), stat.default_value()));
        let declared = declared.iter().map(|(name, default)| (name.as_str(), Domain::Any, *default));
        let entries: Vec<_> = built_in
            .chain(declared.take(limits::DECLARED_STATS))
            .map(|(name, domain, default)| StatEntry {
                name: Name::new(name),
                domain,
                default: if domain.is_time() { Quantity::from(default).in_ticks(tick_rate) } else { default },
            })
            .collect();
        let mut index_by_name = BTreeMap::new();
        // Declared stats come last, so they hide built-in ones of the same name.
        for (index, entry) in entries.iter().enumerate() {
            index_by_name.insert(entry.name.text.clone(), index);
        }
        Self { entries, index_by_name, tick_rate }
    }

    pub(super) fn defaults(&self) -> Vec<Amount> {
        self.entries.iter().map(|entry| entry.default).collect()
    }

    pub(crate) fn find(&self, name: &str) -> Option<usize> {
        self.index_by_name.get(name).copied()
    }

    /// A value from a unit's row as users read it: a time is in seconds.
    pub(crate) fn shown(&self, index: usize, values: &[Amount]) -> Amount {
        if self.entries[index].domain.is_time() { values[index].in_seconds(self.tick_rate) } else { values[index] }
    }

    /// A computed value, brought within what a battle can play with. A time is in ticks.
    #[inline]
    pub(crate) fn bounded(&self, index: usize, value: Amount) -> Amount {
        match self.entries[index].domain {
            Domain::Any => value,
            Domain::Time | Domain::Interval => {
                value.clamp(Amount::ZERO, Quantity::from(limits::SECONDS).in_ticks(self.tick_rate))
            }
            _ => value.max(Amount::ZERO),
        }
    }

    /// The places and values of the legal settings. The others are flaws, under `path`.
    pub(super) fn resolve(
        &self,
        settings: &BTreeMap<String, Quantity>,
        path: &[&str],
        flaws: &mut Vec<Flaw>,
    ) -> Vec<(usize, Amount)> {
        let resolve = |name: &String, value: Quantity| -> Result<_, String> {
            let index = self.find(name).ok_or_else(|| format!("no stat is called {name:?}"))?;
            let checked = self.entries[index].domain.check(value, self.tick_rate);
            Ok((index, checked.map_err(|why| format!("{name} {why}"))?))
        };
        let mut resolved = Vec::with_capacity(settings.len());
        for (name, value) in settings {
            match resolve(name, *value) {
                Ok(setting) => resolved.push(setting),
                Err(message) => flaws.push(Flaw::new(&[name], message).under(path)),
            }
        }
        resolved
    }
}
