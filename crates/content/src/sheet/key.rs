//! From a header such as `Max Health` or `modifiers.armor.add` to the key that it names.

use super::{Declared, Table, shape::Shape, words};
use crate::limits;
use fracas_core::{Amount, Stat};

/// The built-in keys whose 1 is 100%.
const SHARES: &str = "chance multiply crit_chance dodge_chance lifesteal thorns crit_multiplier attack_speed cooldown_speed \
                      outgoing_damage incoming_damage incoming_healing";
/// The tables whose names are those of stats or counters.
const OF_STATS: [&str; 4] = ["modifiers", "stats", "cost", "counters"];

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Step {
    Key(String),
    Index(u32),
}

/// What `15%` means.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Percent {
    Fraction,
    Points,
    /// A declared stat with a default such as 100, which may count in either.
    Unclear,
    Nothing,
}

#[derive(Clone)]
pub(super) struct Key {
    /// From the row's own value.
    pub(super) path: Vec<Step>,
    pub(super) shape: Shape,
    pub(super) percent: Percent,
}

/// The part of a header that is no key, and the keys that there are in its place.
pub(super) struct Unknown {
    pub(super) part: String,
    pub(super) known: Vec<String>,
}

impl Key {
    /// The row's own value.
    pub(super) fn whole(table: &Table) -> Self {
        Self { path: Vec::new(), shape: table.shape.clone(), percent: Percent::Fraction }
    }

    pub(super) fn named(text: &str, table: &Table, declared: &Declared) -> Result<Self, Unknown> {
        let too_long = || Unknown { part: text.into(), known: Vec::new() };
        let parts = split(text).filter(|parts| parts.len() <= limits::NESTING - 2).ok_or_else(too_long)?;
        let follow = |parts: &[Part]| parts.iter().try_fold(Self::whole(table), |key, part| key.enter(part, declared));
        // The dot of `Max. Health` is no step.
        let mut key = follow(&parts).or_else(|unknown| follow(&[Part::Loose(text.into())]).map_err(|_| unknown))?;
        key.percent = key.meaning_of_percent(table, declared);
        Ok(key)
    }

    pub(super) fn last(&self) -> &str {
        self.word(0)
    }

    fn word(&self, from_end: usize) -> &str {
        match self.path.iter().nth_back(from_end) {
            Some(Step::Key(key)) => key,
            _ => "",
        }
    }

    fn enter(mut self, part: &Part, declared: &Declared) -> Result<Self, Unknown> {
        let (Part::Loose(text) | Part::Exact(text)) = part;
        if let (Part::Loose(_), Ok(index), true) = (part, text.parse(), self.shape.takes_list()) {
            self.path.push(Step::Index(index));
            return Ok(Self { shape: self.shape.item(), ..self });
        }
        let (named, takes_stats) = (self.shape.named(), self.shape.takes_stats());
        let names_stats = named.exists() && OF_STATS.contains(&self.last());
        let stats = declared.stats.keys().map(String::as_str).filter(|_| takes_stats || names_stats);
        let built_in = Stat::ALL.iter().map(|stat| -> &str { stat.name() }).chain(["mana"]);
        let others = declared.counters.iter().map(String::as_str).chain(built_in).filter(|_| names_stats);
        let known = stats.chain(self.shape.keys().map(|key| -> &str { key })).chain(others);

        let alike = || known.clone().find(|key| matches!(part, Part::Loose(_)) && words::is_same(key, text));
        let key = match known.clone().find(|key| key == text).or_else(alike) {
            Some(key) => key.to_owned(),
            None if named.exists() && text.chars().nth(limits::NAME_LENGTH).is_none() => text.clone(),
            None => return Err(Unknown { part: text.clone(), known: known.map(String::from).collect() }),
        };
        drop(known);
        self.shape = match self.shape.key(&key) {
            shape if takes_stats && declared.stats.contains_key(&key) => shape.or_number(),
            shape if shape.exists() => shape,
            _ => named,
        };
        self.path.push(Step::Key(key));
        Ok(self)
    }

    fn meaning_of_percent(&self, table: &Table, declared: &Declared) -> Percent {
        let subject = if self.last() == "add" && self.word(2) == "modifiers" { self.word(1) } else { self.last() };
        match declared.stats.get(subject) {
            _ if self.last() == "percent" && self.word(2) == "modifiers" => Percent::Points,
            Some(&default) if default >= Amount::whole(10) => Percent::Unclear,
            Some(_) => Percent::Fraction,
            None if SHARES.split(' ').any(|share| share == subject) => Percent::Fraction,
            None if matches!(table.key, "expect" | "counters") || self.word(1) == "args" => Percent::Fraction,
            None => Percent::Nothing,
        }
    }
}

enum Part {
    /// In any case, and with or without its underscores.
    Loose(String),
    /// It was in quotes.
    Exact(String),
}

/// The parts of `do[0].damage` or `modifiers."mk.2".add`.
fn split(text: &str) -> Option<Vec<Part>> {
    let (mut parts, mut rest) = (Vec::new(), text);
    loop {
        rest = rest.trim_start_matches(|it: char| it.is_whitespace() || ".[]".contains(it));
        if rest.is_empty() || parts.len() > limits::NESTING {
            return Some(parts).filter(|parts| !parts.is_empty());
        }
        let length = if rest.starts_with('"') {
            let mut strings = serde_json::Deserializer::from_str(rest).into_iter();
            parts.push(Part::Exact(strings.next()?.ok()?));
            strings.byte_offset()
        } else {
            let length = rest.find(['.', '[', ']']).unwrap_or(rest.len());
            parts.push(Part::Loose(rest[..length].trim_end().into()));
            length
        };
        rest = &rest[length..];
    }
}
