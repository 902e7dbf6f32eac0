//! How the inputs of two replays differ.

use super::{SIDES, shared_end};
use crate::replay::Replay;
use fracas_content::{BattleFile, Loader};
use fracas_core::{Command, Issuer, Tick};
use std::collections::BTreeMap;

/// The most characters that are shown of a line of content.
const WIDTH: usize = 100;

pub(super) fn of_the_start(pair: [&Replay; 2], loader: &Loader) -> Vec<String> {
    let ([a, b], mut causes) = (pair.map(|replay| &replay.head), Vec::new());
    if a.rules_revision != b.rules_revision {
        causes.push(format!("the rules differ: revision {} against {}", a.rules_revision, b.rules_revision));
    }
    if a.fingerprint != b.fingerprint {
        causes.push("the content differs".into());
        if let [Ok(first), Ok(second)] = pair.map(|replay| replay.load(loader)) {
            let lines = [own_line(&first, &second), own_line(&second, &first)];
            let lines = SIDES.iter().zip(lines).filter_map(|(side, line)| Some(format!("  only {side} has {}", line?)));
            causes.extend(lines);
        }
    }
    if a.seed != b.seed {
        causes.push(format!("the seed differs: {:#X} against {:#X}", a.seed, b.seed));
    }
    let is_opening = a.save.length == 0 && b.save.length == 0;
    if is_opening && a.generator != b.generator {
        causes.push("the generator starts in another state".into());
    }
    if a.first_tick.max(b.first_tick) > shared_end(pair) {
        causes.push("they have no tick in common".into());
    }
    causes
}

/// The lines that may matter, each with its place.
fn lines(file: &BattleFile) -> impl Iterator<Item = (&str, usize, &str)> {
    let all =
        file.sources().flat_map(|(name, text)| (1..).zip(text.lines()).map(move |(n, line)| (name, n, line.trim())));
    all.filter(|(.., line)| !line.is_empty() && !line.starts_with('#'))
}

/// The first line of which the other has fewer.
fn own_line(file: &BattleFile, other: &BattleFile) -> Option<String> {
    let mut spare = BTreeMap::new();
    lines(other).for_each(|(.., line)| *spare.entry(line).or_insert(0_i64) += 1);
    let (name, number, line) = lines(file).find(|(.., line)| {
        let count = spare.entry(line).or_insert(0);
        *count -= 1;
        *count < 0
    })?;
    let mut shown: String = line.chars().take(WIDTH).collect();
    shown += if shown.len() < line.len() { "…" } else { "" };
    Some(if name == "--set" { format!("--set {shown}") } else { format!("{name}:{number}: {shown}") })
}

/// Among the ticks that both have.
pub(super) fn first_other_command(pair: [&Replay; 2]) -> Option<(Tick, String)> {
    let shared = pair[0].first_tick().max(pair[1].first_tick())..shared_end(pair);
    let [mut first, mut second] = pair.map(|replay| replay.commands().filter(|(tick, ..)| shared.contains(tick)));
    let next = std::iter::repeat_with(|| [first.next(), second.next()]).find(|[a, b]| a != b || a.is_none())?;
    let tick = next.iter().flatten().map(|(tick, ..)| *tick).min()?;
    let [a, b] = next.map(|command| command.filter(|(own, ..)| *own == tick).map_or("none".into(), words));
    Some((tick, format!("the commands differ, first in tick {tick}: {a} against {b}")))
}

fn words((_, issuer, command): (Tick, Issuer, &Command)) -> String {
    if issuer == Issuer::default() { format!("`{command}`") } else { format!("`{command}` by issuer {}", issuer.0) }
}

pub(super) fn of_the_lengths(pair: [&Replay; 2]) -> Option<String> {
    let [a, b] = pair.map(|replay| format!("{}..{}", replay.first_tick(), replay.last_tick()));
    (a != b).then(|| format!("they cover other ticks: {a} against {b}"))
}
