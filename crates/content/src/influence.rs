//! Which of a file's values can affect a battle between some of its teams.

use crate::BattleFile;
use crate::lookup::keys_of;
use crate::tree::{Node, Value};
use std::collections::BTreeSet;

/// The tables whose definitions do nothing until something names them.
const DORMANT: [&str; 6] = ["units", "abilities", "effects", "items", "talents", "traits"];

/// All that a battle can depend on, and perhaps more: any mention of a word brings in every definition of that name.
#[derive(Debug)]
pub struct Influence<'a> {
    teams: &'a [String],
    words: BTreeSet<&'a str>,
}

impl<'a> Influence<'a> {
    /// For a battle in which only these teams take part.
    pub fn on(file: &'a BattleFile, teams: &'a [String]) -> Self {
        let root = &*file.written;
        let is_awake = |table: &str| !DORMANT.contains(&table) && !["teams", "expect"].contains(&table);
        let mut pending: Vec<_> = root.entries().iter().filter(|it| is_awake(&it.key)).map(|it| &it.node).collect();
        pending.extend(teams.iter().filter_map(|team| root.child("teams")?.child(team)));

        let mut words = BTreeSet::new();
        while let Some(node) = pending.pop() {
            for word in mentions(node).into_iter().filter(|word| words.insert(*word)) {
                pending.extend(DORMANT.iter().filter_map(|table| root.child(table)?.child(word)));
            }
            pending.extend(node.entries().iter().map(|entry| &entry.node));
            if let Value::List(items) = &node.value {
                pending.extend(items);
            }
        }
        Self { teams, words }
    }

    /// False only if no value at this path could change the battle.
    pub fn includes(&self, path: &str) -> bool {
        match keys_of(path).as_deref() {
            Some([table, team, ..]) if table == "teams" => self.teams.contains(team),
            Some([table, name, ..]) if DORMANT.contains(&table.as_str()) => {
                // A game's own code can use any definition without a word of it in the files.
                self.words.contains(name.as_str()) || self.words.contains("custom")
            }
            Some([table, ..]) => table != "expect",
            _ => true,
        }
    }
}

/// A table's keys; or a text, what it quotes, and its words.
fn mentions(node: &Node) -> Vec<&str> {
    let Value::Text(text) = &node.value else { return node.entries().iter().map(|entry| entry.key.as_str()).collect() };
    let words = text.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
    [text.as_str()].into_iter().chain(text.split(['\'', '"'])).chain(words).collect()
}
