//! The JSON Schema, held to a validator and to the reader.

use crate::verdict::*;
use fracas_content::{Loader, STARTER};
use serde_json::{Value, json};

pub fn as_json(toml: &str) -> Value {
    serde_json::to_value(toml.parse::<toml::Table>().unwrap()).unwrap()
}

pub fn schema() -> Value {
    serde_json::from_str(&fracas_content::schema()).unwrap()
}

pub fn is_valid(file: &Value) -> bool {
    let (mut compiler, mut schemas) = (boon::Compiler::new(), boon::Schemas::new());
    compiler.add_resource("urn:fracas", schema()).unwrap();
    let index = compiler.compile("urn:fracas", &mut schemas).unwrap();
    schemas.validate(file, index).is_ok()
}

/// Every key of the schema, with its own schema and the path to it. `*` is a name and `[]` an entry of a list.
/// What is in `$defs` is listed at one of its uses, and an action under its verb.
pub fn keys() -> Vec<(Vec<String>, Value)> {
    let schema = schema();
    let mut found = keys_of(&schema, &[]);
    found.extend(keys_of(&schema["$defs"]["selector"], &["selectors", "*"]));
    found.extend(verbs().iter().flat_map(|(_, action)| keys_of(action, &ACTION)));
    found
}

const ACTION: [&str; 4] = ["abilities", "*", "do", "[]"];

fn verbs() -> Vec<(String, Value)> {
    let actions = schema()["$defs"]["action"]["anyOf"].as_array().unwrap().clone();
    actions.into_iter().map(|action| (action["required"][0].as_str().unwrap().into(), action)).collect()
}

fn keys_of(schema: &Value, path: &[&str]) -> Vec<(Vec<String>, Value)> {
    let mut found = Vec::new();
    for (key, property) in schema["properties"].as_object().into_iter().flatten() {
        let path = [path, &[key]].concat();
        found.push((path.iter().map(|&step| step.into()).collect(), property.clone()));
        found.extend(keys_of(property, &path));
    }
    for (keyword, step) in [("additionalProperties", "*"), ("items", "[]")] {
        found.extend(schema.get(keyword).into_iter().flat_map(|inner| keys_of(inner, &[path, &[step]].concat())));
    }
    found.extend(schema["anyOf"].as_array().into_iter().flatten().flat_map(|choice| keys_of(choice, path)));
    found
}

/// The errors of a file that has only a null, at the end of this path.
fn errors_at(path: &[String]) -> String {
    let file = path.iter().rev().fold(Value::Null, |inner, step| match step.as_str() {
        "[]" => json!([inner, inner]),
        key => json!({ key: inner }),
    });
    Loader::new().load_json(&file.to_string()).unwrap_err().to_string()
}

#[test]
fn every_key_of_the_schema_has_a_description_and_is_read() {
    let keys = keys();
    assert!(keys.len() > 450);
    for (path, property) in keys {
        assert!(property["description"].as_str().is_some_and(|text| text.ends_with('.')), "{path:?}");
        if path[..path.len() - 1] == ACTION {
            continue;
        }
        let errors = errors_at(&path);
        assert!(errors.contains(&format!("{} must be", path.last().unwrap())), "{path:?}: {errors}");
    }
}

#[test]
fn the_reader_takes_no_key_that_the_schema_lacks() {
    let keys = keys();
    let all: std::collections::BTreeSet<_> = keys.iter().map(|(path, _)| path.last().unwrap()).collect();
    let tables: std::collections::BTreeSet<_> = keys.iter().map(|(path, _)| &path[..path.len() - 1]).collect();
    let is_a_range = |table: &[String]| table.len() > 2 && table[0] == "expect";
    for table in tables.into_iter().filter(|table| !is_a_range(table) && *table != ACTION) {
        for path in all.iter().map(|&key| [table, std::slice::from_ref(key)].concat()) {
            let errors = errors_at(&path);
            let is_read = !errors.contains("has no key") && !errors.contains("does not support");
            assert_eq!(is_read, keys.iter().any(|(known, _)| *known == path), "{path:?}: {errors}");
        }
    }
}

#[test]
fn each_verb_reads_the_keys_of_its_schema_and_no_others() {
    let verbs = verbs();
    let all: std::collections::BTreeSet<_> =
        verbs.iter().flat_map(|(_, action)| action["properties"].as_object().unwrap().keys()).collect();
    assert!(verbs.len() > 20);
    for (verb, action) in &verbs {
        // With another verb beside it, `do` is that verb's.
        for key in all.iter().filter(|&&key| verb != "do" || verbs.iter().all(|(other, _)| other != key)) {
            let file = json!({ "abilities": { "a": { "do": [{ verb: null, *key: null }] } } });
            let errors = Loader::new().load_json(&file.to_string()).unwrap_err().to_string();
            let is_read = errors.contains(&format!("error: {key} must be"));
            assert_eq!(is_read, action["properties"].get(key).is_some(), "{verb}, {key}: {errors}");
        }
    }
}

#[test]
fn the_schema_accepts_what_loads() {
    let odd = "'$schema' = 'x'\nstats = { luck = 1, armor = 2 }\nrules = { seed = '0xFF', time_limit = '1 tick', tick_rate = 6e1 }
        damage_types.flat.formula = 5\nunits.a = { luck = -1, attack_windup = '2.5 ticks' }";
    for text in [STARTER, DUEL, GRAMMAR, odd] {
        assert!(Loader::new().load_toml(text).is_ok() && is_valid(&as_json(text)), "{text}");
    }
    assert!(is_valid(&as_json("include = ['base.toml']\n[damage_types.flat]\n[units.b]\nextends = 'a'")));
}

#[test]
fn the_schema_refuses_wrong_keys_and_types() {
    for text in [
        "[unit.a]",
        "rules.tick_rate = 0",
        "rules.rng = 'pcg'",
        "units.a.armor = 'x'",
        "units.a.tag = ['x']",
        "arena.size = [1]",
        "abilities.a.do = [{ damage = 1, heal = 1 }]",
        "abilities.a.do = [{ damage = 1, count = 1 }]",
        "abilities.a.do = [{ apply = { on_end = [{ kill = true, to = { otherwise = { side = 'foe' } } }] } }]",
    ] {
        assert!(!is_valid(&as_json(text)), "{text}");
    }
}
