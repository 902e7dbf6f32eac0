//! `--set path=value`.

use super::Document;
use crate::diagnostic::{Report, Span, quote};
use crate::format::{ArenaTable, BattleTable, DEFINITION_TABLES, Preamble, RulesTable};
use crate::limits;
use crate::syntax;
use crate::tree::{Node, Value};
use fracas_core::Definitions;

/// Longer than any command line.
const BYTES: usize = 1 << 20;
const EXAMPLE: &str = "write path=value, as in units.knight.armor=10 or teams.red.units.0.count=5";

/// A key, or an index in a list.
struct Step<'a> {
    key: &'a str,
    span: Span,
}

pub(super) fn apply(document: &mut Document, assignment: &str, report: &mut Report) -> Option<()> {
    if assignment.len() > BYTES {
        report.add_with(None, format!("a --set holds at most {} MiB", BYTES >> 20), None);
        return None;
    }
    let (_, whole) = report.add_source("--set", assignment.into());
    let (path, value_start) = parse_path(assignment, whole, report)?;
    let text = assignment[value_start..].trim();
    let start = assignment.trim_end().len() - text.len();
    if text.is_empty() {
        report.add_hinted(whole, "this --set has no value", EXAMPLE);
        return None;
    }
    let value = syntax::parse_value(text, whole.part(start..start + text.len()), report)?;

    if Preamble::KEYS.contains(&path[0].key) {
        report.add(path[0].span, format!("{} belongs to a file, and --set cannot change it", path[0].key));
        return None;
    }
    if let Some(table) = omitted_table(document, &path) {
        let hint = format!("did you mean {table}.{}?", assignment[..value_start - 1].trim());
        report.add_hinted(path[0].span, format!("a battle file has no key {}", quote(path[0].key)), hint);
        return None;
    }
    match (&path[..], &value.value) {
        ([table, name, ..], _) => check_defined(document, table.key, name, report)?,
        ([table], Value::Table(names)) => {
            let steps = names.entries().iter().map(|entry| Step { key: &entry.key, span: entry.key_span });
            let unknown = steps.filter(|name| check_defined(document, table.key, name, report).is_none());
            if unknown.count() > 0 {
                return None;
            }
        }
        _ => {}
    }
    let may_lack_lists = document.gaps.hide_names();
    let target = path.iter().try_fold(&mut document.root, |node, step| descend(node, step, may_lack_lists, report))?;
    if target.is_empty_table() {
        *target = value;
    } else {
        target.merge(value);
    }
    Some(())
}

/// The top-level table that an assignment starts with, or all of them if it starts with none.
pub(super) fn tables_meant(assignment: &str) -> impl Iterator<Item = &'static str> {
    let head = assignment.split(['.', '[', '=']).next().unwrap_or_default().trim();
    BattleTable::KEYS.iter().copied().filter(move |&table| table == head || !BattleTable::KEYS.contains(&head))
}

/// The table that a path such as `troll.armor` or `tick_rate` should have started with.
fn omitted_table(document: &Document, path: &[Step<'_>]) -> Option<&'static str> {
    let head = Some(path[0].key).filter(|head| !BattleTable::KEYS.contains(head))?;
    // A team often has the name of its kind of unit.
    let is_of_team = path.get(1).is_some_and(|step| step.key == "units");
    let mut named =
        [if is_of_team { "teams" } else { "units" }].into_iter().chain(DEFINITION_TABLES.map(|(key, _)| key));
    let settings = [("rules", RulesTable::KEYS), ("arena", ArenaTable::KEYS)];
    named
        .find(|table| document.root.child(table).is_some_and(|names| names.child(head).is_some()))
        .or_else(|| settings.into_iter().find(|(_, keys)| keys.contains(&head)).map(|(table, _)| table))
}

/// The steps, and the offset after the `=`.
fn parse_path<'a>(text: &'a str, whole: Span, report: &mut Report) -> Option<(Vec<Step<'a>>, usize)> {
    let offset = |rest: &str| text.len() - rest.len();
    let (mut steps, mut rest) = (Vec::new(), text);
    while steps.len() < limits::NESTING {
        let is_bracketed = !steps.is_empty() && rest.starts_with('[');
        rest = rest[usize::from(!steps.is_empty())..].trim_start();
        let start = offset(rest);
        let split = match rest.chars().next() {
            Some(mark @ ('"' | '\'')) => rest[1..].split_once(mark),
            _ => rest.find(['.', '[', ']', '=']).map(|end| (rest[..end].trim_end(), &rest[end..])),
        };
        let Some((key, after)) = split.filter(|(key, _)| !key.is_empty()) else { break };
        steps.push(Step { key, span: whole.part(start..offset(after)) });
        let Some(after) = (if is_bracketed { after.strip_prefix(']') } else { Some(after) }) else { break };
        rest = after.trim_start();
        match rest.chars().next() {
            Some('=') => return Some((steps, offset(rest) + 1)),
            Some('.' | '[') => {}
            _ => break,
        }
    }
    report.add_hinted(whole.part(offset(rest)..text.len()), "this --set is not a path, a = and a value", EXAMPLE);
    None
}

/// The keys and the value of an assignment that is known to be sound.
pub(crate) fn split(assignment: &str, report: &mut Report) -> Option<(Vec<String>, Node)> {
    let (_, whole) = report.add_source("--set", assignment.into());
    let (path, value_start) = parse_path(assignment, whole, report)?;
    let value = syntax::parse_value(assignment[value_start..].trim(), whole, report)?;
    Some((path.iter().map(|step| step.key.into()).collect(), value))
}

/// An override changes definitions and makes none, or a slip in a name would silently change nothing.
fn check_defined(document: &Document, table: &str, name: &Step<'_>, report: &mut Report) -> Option<()> {
    let Some((_, sort)) = DEFINITION_TABLES.iter().find(|(key, _)| *key == table) else { return Some(()) };
    let entries = match document.root.child(table).map(|node| &node.value) {
        Some(Value::Table(defined)) => defined.entries(),
        _ => &[],
    };
    let built_in = Definitions::BUILT_IN_DAMAGE_TYPES.into_iter().filter(|_| table == "damage_types");
    let known = entries.iter().map(|entry| entry.key.as_str()).chain(built_in);
    if known.clone().any(|known| known == name.key) {
        return Some(());
    }
    if !document.gaps.hide_names() {
        report.add_unknown(name.span, sort, name.key, known);
    }
    None
}

fn descend<'a>(node: &'a mut Node, step: &Step<'_>, may_lack_lists: bool, report: &mut Report) -> Option<&'a mut Node> {
    let index = step.key.parse::<usize>().ok();
    if index.is_some() && node.is_empty_table() {
        let hint = "set the whole list, as in size=[40, 40]";
        if !may_lack_lists {
            report.add_hinted(step.span, format!("there is no list with an entry {}", step.key), hint);
        }
        node.value = Value::Broken;
    }
    let noun = node.value.noun();
    let (message, hint) = match &mut node.value {
        Value::Table(table) => return Some(table.get_or_add(step.key, step.span)),
        Value::List(items) => match (index, items.len()) {
            (Some(index), length) if index < length => return Some(&mut items[index]),
            (_, 0) => ("this list is empty".into(), "set the whole list".into()),
            (_, length) => {
                let hint = format!("its entries are numbered from 0 to {}", length - 1);
                (format!("this list has no entry {}", quote(step.key)), hint)
            }
        },
        Value::Broken => return None,
        _ => {
            (format!("what comes before {} is {noun}, which has no keys", quote(step.key)), "end the path there".into())
        }
    };
    report.add_hinted(step.span, message, hint);
    None
}
