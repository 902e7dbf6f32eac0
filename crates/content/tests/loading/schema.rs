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
pub fn keys(schema: &Value, path: &[&str]) -> Vec<(Vec<String>, Value)> {
    let mut found = Vec::new();
    for (key, property) in schema["properties"].as_object().into_iter().flatten() {
        let path = [path, &[key]].concat();
        found.push((path.iter().map(|&step| step.into()).collect(), property.clone()));
        found.extend(keys(property, &path));
    }
    for (keyword, step) in [("additionalProperties", "*"), ("items", "[]")] {
        found.extend(schema.get(keyword).into_iter().flat_map(|inner| keys(inner, &[path, &[step]].concat())));
    }
    found.extend(schema["anyOf"].as_array().into_iter().flatten().flat_map(|choice| keys(choice, path)));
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
    let keys = keys(&schema(), &[]);
    assert!(keys.len() > 150);
    for (path, property) in keys {
        assert!(property["description"].as_str().is_some_and(|text| text.ends_with('.')), "{path:?}");
        let errors = errors_at(&path);
        assert!(errors.contains(&format!("{} must be", path.last().unwrap())), "{path:?}: {errors}");
    }
}

#[test]
fn the_reader_takes_no_key_that_the_schema_lacks() {
    let keys = keys(&schema(), &[]);
    let all: std::collections::BTreeSet<_> = keys.iter().map(|(path, _)| path.last().unwrap()).collect();
    let tables: std::collections::BTreeSet<_> = keys.iter().map(|(path, _)| &path[..path.len() - 1]).collect();
    for table in tables.into_iter().filter(|table| table.first().is_none_or(|key| key != "expect") || table.len() == 2)
    {
        for path in all.iter().map(|&key| [table, std::slice::from_ref(key)].concat()) {
            let errors = errors_at(&path);
            let is_read = !errors.contains("has no key") && !errors.contains("does not support");
            assert_eq!(is_read, keys.iter().any(|(known, _)| *known == path), "{path:?}: {errors}");
        }
    }
}

#[test]
fn the_schema_accepts_what_loads() {
    let odd = "'$schema' = 'x'\nstats = { luck = 1, armor = 2 }\nrules = { seed = '0xFF', time_limit = '1 tick', tick_rate = 6e1 }
        damage_types.flat.formula = 5\nunits.a = { luck = -1, attack_windup = '2.5 ticks' }";
    for text in [STARTER, DUEL, odd] {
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
    ] {
        assert!(!is_valid(&as_json(text)), "{text}");
    }
}
