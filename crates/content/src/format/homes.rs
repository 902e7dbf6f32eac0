//! Where a key belongs that is in the wrong table.

use super::StatNames;
use super::tables::{ArenaTable, DEFINITION_TABLES, Preamble, RulesTable, UnitTable};
use crate::diagnostic::is_one_slip_from;
use crate::tree::{Entry, Value};

/// `noun` is what messages call the table that it is in.
pub(super) fn home_of(entry: &Entry, noun: &str, stats: &StatNames) -> Option<String> {
    let key = entry.key.as_str();
    let is_stat = stats.domain(key).is_some();
    // A list of names is rather a misplaced key of a unit.
    if let (Value::Table(_), Some(hint)) = (&entry.node.value, stray_definition(key)) {
        return Some(hint);
    }
    let home = match (noun, key) {
        ("an item or a talent" | "an effect", _) if is_stat => {
            return Some(format!("to change its bearer's stat, write modifiers.{key}.add = 5"));
        }
        (_, "radius") if noun.starts_with("the verb") => "for an area, write to = { around = \"target\", within = 3 }",
        ("a battle file", "waves") => "a wave belongs to a team: [[teams.NAME.waves]]",
        ("an ability", _) if crate::verbs::is_verb(key) => {
            return Some(format!("a verb goes in the list of actions: do = [{{ {key} = … }}]"));
        }
        ("a placement" | "a wave's placement", "position" | "x" | "y") => "its place is at = [x, y]",
        ("a placement" | "a wave's placement", "type" | "kind") => "its kind is unit = \"NAME\"",
        ("a unit" | "an ability" | "an effect" | "an item or a talent", "name" | "description") => {
            "its name is in its header, and any other words go in a # comment"
        }
        (_, "do") => "a list of actions belongs to an ability or a trigger, or beside an action's verb",
        (_, "live") => super::effects::HOME_OF_LIVE,
        _ if key == "hp" || is_one_slip_from(key, "health") => "health is the stat max_health",
        _ if Preamble::KEYS.contains(&key) => "it belongs at the top of the file, before the first [header]",
        _ if RulesTable::KEYS.contains(&key) => "it belongs under [rules]",
        _ if ArenaTable::KEYS.contains(&key) => "it belongs under [arena]",
        _ if UnitTable::KEYS.contains(&key) => "it belongs under [units.NAME]",
        _ if is_stat => "a stat belongs under [units.NAME], or in stats = { … }",
        _ => return None,
    };
    Some(home.into())
}

/// For a table under this key, if that is how definitions begin.
pub(super) fn stray_definition(key: &str) -> Option<String> {
    (key != "stats" && DEFINITION_TABLES.iter().any(|(table, _)| *table == key))
        .then(|| format!("a line belongs to the [header] above it: move it above the first, or write [{key}.NAME]"))
}

/// The last resort, for a key that is like none that is known.
pub(super) fn own_stat(entry: &Entry, noun: &str) -> Option<String> {
    let is_number = noun == "a unit" && matches!(entry.node.value, Value::Number(_));
    is_number.then(|| "a stat of your own is first declared under [stats], with its default".into())
}
