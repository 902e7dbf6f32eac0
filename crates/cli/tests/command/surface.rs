//! What the commands write for programs is as it was recorded: each field of JSON with its types, and each column of CSV.

#[path = "../surface/kept.rs"]
mod kept;

pub use kept::hold;

use crate::desk::Desk;
use serde_json::Value;
use std::collections::BTreeSet;

/// Objects whose keys are a file's own names.
const BY_NAME: [&str; 7] = ["stats", "effects", "counters", "waves", "wins", "effective_health", "sweep win_rate"];

/// Fields that hold a word for which there is no enum in `words.rs`.
const BY_WORD: [&str; 3] = [" study", "weights[].sort", "outcomes[].outcome"];

/// Chance decides, a hit is saved from 50 damage on, and there is a fault and a wave.
const DUEL: &str = r#"
stats.cost = 1
items.clover.modifiers.crit_chance.add = 0.4
talents.grit.modifiers.armor.add = 1
abilities.fumble = { cooldown = 99, do = [{ damage = "1 / self.armor" }] }
units.ace = { attack_damage = 45, crit_chance = 0.3, abilities = ["fumble"] }
units.pawn = { attack_damage = 5, crit_chance = 0.3, attack_range = 30 }
units.rook = { attack_damage = 30, crit_chance = 0.3, attack_range = 30 }
teams.blue.units = [{ unit = "ace", at = [16.5, 16] }]
teams.red.units = [{ unit = "ace", at = [15.5, 16], stats.crit_chance = 0.3 }]
teams.red.waves = [{ time = 0, units = [{ unit = "pawn", at = [4, 4], stats = { attack_damage = 0, max_health = 1, move_speed = 0 } }] }]
"#;

/// Adds a line such as `run units[].name: null` for each value. Lines of a stream go by their event.
pub fn describe(verb: &str, value: &Value, lines: &mut BTreeSet<String>) {
    fn walk(path: String, value: &Value, lines: &mut BTreeSet<String>) {
        let sort = match value {
            Value::Null => "null",
            Value::Bool(_) => "true or false",
            Value::Number(_) => "number",
            Value::String(text) if text.starts_with("0x") => "hex text",
            Value::String(text) => {
                if BY_WORD.iter().any(|end| path.ends_with(end)) {
                    lines.insert(format!("{path} may be {text}"));
                }
                "text"
            }
            Value::Array(items) => {
                items.iter().for_each(|item| walk(format!("{path}[]"), item, lines));
                "list"
            }
            Value::Object(fields) => {
                let is_by_name = BY_NAME.iter().any(|end| path.ends_with(end));
                for (key, field) in fields {
                    walk(format!("{path}.{}", if is_by_name { "*" } else { key }), field, lines);
                }
                "object"
            }
        };
        lines.insert(format!("{path}: {sort}"));
    }
    let verb = value["event"].as_str().map_or(verb.into(), |event| format!("{verb} {event}"));
    value.as_object().unwrap().iter().for_each(|(key, field)| walk(format!("{verb} {key}"), field, lines));
}

#[test]
fn the_surface_of_battles_is_as_recorded() {
    let (desk, mut lines) = (Desk::new().with("all.toml", include_str!("../surface/everything.toml")), BTreeSet::new());
    for flags in ["--ticks 1", "--ticks 6", "--record all.replay"] {
        describe("run", &desk.fracas(&format!("run all.toml --json {flags}")).json(), &mut lines);
    }
    describe("replay", &desk.fracas("replay all.replay --json").json(), &mut lines);
    for line in desk.fracas("run all.toml --log-json").json_lines() {
        describe("log", &line, &mut lines);
    }
    for unit in ["ada", "ada --after 6", "grum --after 6", "imp"] {
        describe("explain", &desk.fracas(&format!("explain all.toml {unit} --json")).json(), &mut lines);
    }
    hold("battles.txt", &lines);
}

#[test]
fn the_surface_of_studies_is_as_recorded() {
    let (desk, mut lines) = (Desk::new().with("duel.toml", DUEL), BTreeSet::new());
    let studies = [
        "sweep duel.toml --battles 50 --each each.csv",
        "sweep duel.toml --battles 2 --set rules.time_limit=1",
        "matrix duel.toml --battles 20",
        "matrix duel.toml --battles 20 --count 1 --set units.ace.attack_range=30",
        "curve duel.toml --battles 64 --vary teams.red.units.0.stats.attack_damage=49..50",
        "weights duel.toml --battles 20 --only armor,clover,grit",
        "weights duel.toml --battles 20 --only armor --unit ace --team red --match red blue",
        "gate --save duel.toml --battles 50 --range red=0..100%",
        "gate --set units.ace.crit_chance=1",
        "tune duel.toml --vary teams.red.units.0.stats.attack_damage=45..100:55 --target red=60..100% --set teams.red.waves=[]",
    ];
    for study in studies {
        let (verb, answer) = (study.split(' ').next().unwrap(), desk.fracas(&format!("{study} --json --csv rows.csv")));
        describe(verb, &serde_json::from_str(&answer.out).expect(&answer.err), &mut lines);
        lines.extend(columns(&desk, verb, "rows.csv"));
    }
    lines.extend(columns(&desk, "sweep", "each.csv"));
    hold("studies.txt", &lines);
}

fn columns(desk: &Desk, verb: &str, file: &str) -> Vec<String> {
    let text = std::fs::read_to_string(desk.path(file)).unwrap();
    let names = text.lines().next().unwrap().split(',').enumerate();
    names.map(|(index, name)| format!("{verb} {file} column {index:02}: {name}")).collect()
}
