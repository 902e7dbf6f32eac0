//! "Why is my ability not cast?"

use crate::desk::{Answer, Desk};
use serde_json::json;

/// The gap between the two is 5, and nobody moves.
const TOWER: &str = r#"
counters.rage = { start = 2 }
effects = { dazed.control = ["stun"], mute.control = ["silence"] }

[abilities]
bolt = { cooldown = 2, cost = 5, do = [{ damage = 1 }] }
spark = { do = [{ damage = 1 }] }

[units]
mage = { max_mana = 50, start_mana = 20, abilities = ["bolt", "spark"] }
dummy = {}

[teams]
red.units = [{ unit = "mage", name = "a", at = [10, 16] }]
blue.units = [{ unit = "dummy", name = "b", at = [16, 16] }]
"#;

fn tower(line: &str) -> Answer {
    Desk::new().with("t.toml", TOWER).fracas(line)
}

fn explain(flags: &str) -> Answer {
    tower(&format!("explain t.toml a {flags}")).exits(0)
}

#[test]
fn the_first_that_is_ready_goes_first() {
    explain("").prints("mana       20 of 50\nabilities  bolt: ready\n           spark: ready, but bolt goes first\n");
}

#[test]
fn a_cooldown_holds_until_the_tick_of_the_next_cast() {
    explain("--after 31").prints("15 of 50").prints("bolt: on cooldown, 1 s left\n").prints("spark: ready\n");
    explain("--after 59").prints("bolt: on cooldown");
    explain("--after 60").prints("bolt: ready\n");
}

#[test]
fn a_cost_says_what_is_missing() {
    explain("--set abilities.bolt.cost=30").prints("bolt: needs 30 mana, has 20\n");
    explain("--set abilities.bolt.cost='all'").prints("bolt: needs 50 mana, has 20\n");
    explain("--set abilities.bolt.cost={rage=3}").prints("bolt: needs 3 rage, has 2\n");
    let found = explain("--set abilities.bolt.cost=30 --json").json();
    assert_eq!(found["abilities"][0]["hindrances"], json!([{ "reason": "cost", "message": "needs 30 mana, has 20" }]));
    assert_eq!(found["abilities"][1]["hindrances"], json!([]));
}

#[test]
fn states_and_other_casts_hinder() {
    explain("--set units.mage.effects=['dazed']").prints("bolt: stunned\n");
    explain("--set units.mage.effects=['mute']").prints("bolt: silenced\n");
    explain("--set abilities.bolt.cast_time=1 --after 29").prints("spark: busy casting bolt\n");
    explain("--set abilities.bolt.cast_time=1 --after 30").prints("spark: ready\n");
}

#[test]
fn a_missing_target_is_put_down_to_its_key() {
    explain("--set abilities.bolt.range=5").prints("bolt: ready\n");
    explain("--set abilities.bolt.range=4.9").prints("bolt: no target within its `range` of 4.9\n");
    explain("--set abilities.bolt.if='target.health<50'").prints("bolt: no target for which its `if` holds\n");
    explain("--set abilities.bolt.target={side='enemy',within=1}").prints("bolt: no target\n");
}

#[test]
fn a_players_unit_waits() {
    let answer = explain("--set teams.red.units.0.player=0 --set abilities.spark.auto=true");
    answer.prints("bolt: waits for the player's input\n").prints("spark: ready\n");
}

#[test]
fn the_log_has_the_mana_paid_and_the_breakdown_what_was_never_cast() {
    let answer = tower("run t.toml --log --ticks 1").prints("a casts bolt at b (5 mana paid)\n");
    let table = answer.prints("    ability spark      0\n").out.split_once("casts  damage").unwrap().1.to_string();
    assert!(!table.contains("blue"), "{table}");
}

#[test]
fn an_ability_is_no_unit() {
    tower("explain t.toml bolt").refuses("\"bolt\" is an ability, not a unit");
}
