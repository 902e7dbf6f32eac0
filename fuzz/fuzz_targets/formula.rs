//! Any text as a formula. Its length picks the scope in which it stands, so that a seed is just a formula.

#![no_main]

use fracas_content::Loader;
use serde_json::{Value, json};

/// A battle in which each of these is evaluated in the first ticks.
const SCOPES: [&str; 8] = [
    "/damage_types/bolt/formula",
    "/abilities/zap/cooldown",
    "/abilities/zap/do/0/do/0/damage",
    "/effects/burn/modifiers/armor/add",
    "/effects/burn/period",
    "/effects/burn/triggers/0/do/0/adjust",
    "/selectors/near/where",
    "/formulas/power",
];

fn battle() -> Value {
    let team = |x: u8| json!({ "units": [{ "unit": "mage", "at": [x, 16], "count": 2 }] });
    json!({
        "rules": { "max_actions": 300 },
        "stats": { "spell_power": 5 },
        "counters": { "rage": {} },
        "formulas": { "power": "self.spell_power / 2", "half": "event.amount / 2" },
        "selectors": { "near": { "within": 9, "where": 1 } },
        "damage_types": { "bolt": { "formula": "amount" } },
        "abilities": { "zap": { "cooldown": 0.2, "do": [
            { "chain": { "jumps": 1 }, "repeat": 2, "do": [{ "damage": "power", "type": "bolt" }] },
            { "apply": "burn", "to": "near" },
        ] } },
        "effects": { "burn": {
            "tags": ["fire"],
            "modifiers": { "armor": { "add": 1, "live": true } },
            "period": 0.1,
            "each_period": [{ "damage": 1 }],
            "triggers": [{ "on": "taking", "do": [{ "adjust": "half" }] }],
        } },
        "units": { "mage": { "tags": ["light"], "abilities": ["zap"] } },
        "teams": { "red": team(12), "blue": team(18) },
    })
}

libfuzzer_sys::fuzz_target!(|formula: &str| {
    let mut battle = battle();
    *battle.pointer_mut(SCOPES[formula.len() % SCOPES.len()]).unwrap() = formula.into();
    fracas_fuzz::judge(Loader::new().load_json(&battle.to_string()));
});
