//! Changes to a JSON battle that keep its syntax, so that many more inputs load and reach the core.

use serde_json::Value;

const NUMBERS: [&str; 14] =
    ["0", "1", "2", "-1", "0.000001", "0.0021", "0.5", "31", "360", "32768", "1e5", "1e6", "1e12", "-1e12"];

/// Formulas get past the checks that constants must meet.
const FORMULAS: [&str; 6] = ["time * 0", "time - 1", "time + 1e12", "time - 1e12", "1 / time", "random(-9, 9)"];

/// A value's JSON pointer, and the key under which it or its list stands.
type Site = (String, String);

struct Dice(u64);

impl Dice {
    fn pick<'a, T>(&mut self, choices: &'a [T]) -> Option<&'a T> {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        choices.get((self.0 >> 33) as usize % choices.len().max(1))
    }
}

/// Puts an extreme in the place of a number, or copies a part of the battle to a place of the same sort.
pub fn graft(bytes: &[u8], seed: u32) -> Option<Vec<u8>> {
    let (mut battle, mut sites, mut dice) = (serde_json::from_slice(bytes).ok()?, Vec::new(), Dice(seed.into()));
    list_sites(&battle, String::new(), "", &mut sites);
    let (pointer, key) = dice.pick(&sites)?;
    let alike: Vec<_> = sites.iter().filter(|(_, other)| sort_of(other) == sort_of(key)).collect();
    let donor = battle.pointer(&dice.pick(&alike)?.0)?.clone();
    match (battle.pointer_mut(pointer)?, donor) {
        (number @ Value::Number(_), _) => {
            *number = if seed & 4 == 0 { dice.pick(&NUMBERS)?.parse().ok()? } else { (*dice.pick(&FORMULAS)?).into() };
        }
        (Value::Array(list), Value::Array(entries)) => list.push(dice.pick(&entries)?.clone()),
        (Value::Array(list), entry @ Value::Object(_)) => list.push(entry),
        (Value::Object(table), Value::Object(entries)) => {
            let (key, value) = dice.pick(&Vec::from_iter(entries))?.clone();
            table.insert(key, value);
        }
        (value, donor) => *value = donor,
    }
    serde_json::to_vec(&battle).ok()
}

fn sort_of(key: &str) -> &str {
    match key {
        "on_apply" | "on_end" | "each_period" => "do",
        "target" | "targeting" | "follow" | "except" | "otherwise" | "around" | "from" => "to",
        key => key,
    }
}

fn list_sites(value: &Value, pointer: String, key: &str, sites: &mut Vec<Site>) {
    // The keys of a top-level table are names, so its entries go by the table's own key.
    let holds_names = pointer.matches('/').count() == 1;
    match value {
        Value::Object(table) => table.iter().for_each(|(own, value)| {
            list_sites(value, format!("{pointer}/{own}"), if holds_names { &pointer } else { own }, sites);
        }),
        Value::Array(list) => {
            (0..).zip(list).for_each(|(index, value)| list_sites(value, format!("{pointer}/{index}"), key, sites));
        }
        _ => {}
    }
    sites.push((pointer, key.into()));
}
