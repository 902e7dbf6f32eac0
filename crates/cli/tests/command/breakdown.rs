//! Damage, healing and control by unit and by source.

use crate::desk::Desk;
use serde_json::{Value, json};

const COVEN: &str = r#"
[counters]
spells = {}

[abilities.hex]
cooldown = 100
do = [{ damage = 10 }, { apply = "stun" }, { apply = "burn", stacks = 2 }, { add = { spells = 1 }, to = "self" }]

[abilities.call]
cooldown = 100
target = "self"
do = [{ summon = "imp" }, { shield = 7 }, { heal = 5, delay = 0.5 }]

[effects]
stun = { duration = 1, control = ["stun"] }
burn = { stacking = "stack", period = 1, each_period = [{ damage = 3 }] }

[items.hat]

[units]
witch = { abilities = ["hex", "call"], items = ["hat"] }
imp = { attack_damage = 2, attack_range = 20, attack_interval = 100 }
troll = { attack_damage = 20, attack_interval = 100 }

[teams]
coven.units = [{ unit = "witch", at = [10, 16] }]
hills.units = [{ unit = "troll", at = [11, 16] }]
"#;

#[test]
fn the_summary_has_a_row_for_each_source() {
    let answer = Desk::new().with("coven.toml", COVEN).fracas("run coven.toml --ticks 61");
    answer.prints("kills  controlled\n").prints(
        "
                        casts  damage  healing  shielding  control
coven                       2      18        5          7   1.00 s
  witch #0                  2      18        5          7   1.00 s
    ability hex             1      10                       1.00 s
    effect burn                     6
    summon imp: attack              2
    ability call            1                5          7

hills                              20
  troll #1: attack                 20

seed=",
    );
}

#[test]
fn json_has_the_breakdown_and_what_units_carry() {
    let found = Desk::new().with("coven.toml", COVEN).fracas("run coven.toml --ticks 61 --json").json();
    let [witch, troll, imp] = [0, 1, 2].map(|id| &found["units"][id]);
    let hex = json!({
        "sort": "ability", "name": "hex", "summon": null,
        "casts": 1, "damage": 10, "healing": 0, "shielding": 0, "control": 1,
    });
    assert_eq!(witch["breakdown"][0], hex);
    assert_eq!([&witch["counters"], &witch["items"]], [&json!({ "spells": 1 }), &json!(["hat"])]);
    assert_eq!([&troll["effects"], &troll["controlled"]], [&json!({ "burn": 2 }), &json!(1)]);
    assert_eq!([&imp["owner"], &imp["breakdown"]], [&json!(0), &json!([])]);
}

#[test]
fn a_crowd_goes_by_kind() {
    let desk = Desk::new().with("coven.toml", COVEN);
    let answer = desk.fracas("run coven.toml --ticks 1 --set teams.coven.units.0.count=70");
    assert!(answer.prints("\n  witch ×70 ").out.lines().count() < 20);
}

#[test]
fn in_a_real_game_the_sources_add_up_to_the_damage_dealt() {
    let game = concat!(env!("CARGO_MANIFEST_DIR"), "/../../examples/rockpool");
    let millionths = |number: &Value| (number.as_f64().unwrap() * 1e6).round() as i64;
    for file in ["match.toml", "brawl.toml", "ambush.toml"] {
        let mut command = Desk::new().command(crate::desk::BINARY);
        let output = command.current_dir(game).args(["run", file, "--json"]).output().unwrap();
        let found = crate::desk::Answer::from(output).json();
        for unit in found["units"].as_array().unwrap() {
            let sources = unit["breakdown"].as_array().unwrap().iter();
            assert_eq!(
                sources.map(|source| millionths(&source["damage"])).sum::<i64>(),
                millionths(&unit["damage_dealt"])
            );
        }
    }
}
