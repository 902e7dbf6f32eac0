//! `fracas tune`

use crate::desk::Desk;
use std::fs;

/// Nothing is random. The hero falls to the fifth blow, and so wins only with 25 damage or more.
const UNITS: &str =
    "[units.base]\r\nattack_damage = 10 # a club\r\n\r\n[units.hero]\r\nextends = 'base'\r\nmax_health = 50\r\n";
const DUEL: &str = "include = ['units.toml']
teams.hero.units = [{ unit = 'hero', at = [10, 10] }]
teams.ogre.units = [{ unit = 'base', at = [11, 10] }]
";
const TUNE: &str = "tune duel.toml --target hero=90..100% --vary units.hero.attack_damage=5..";

fn desk() -> Desk {
    Desk::new().with("units.toml", UNITS).with("duel.toml", DUEL)
}

fn units(desk: &Desk) -> String {
    fs::read_to_string(desk.path("units.toml")).unwrap()
}

#[test]
fn it_prints_a_diff_and_writes_only_when_asked() {
    let desk = desk();
    desk.fracas(&format!("{TUNE}40"))
        .exits(0)
        .prints("met with 1 change")
        .prints(" max_health = 50\n+attack_damage = 25\n");
    assert_eq!(units(&desk), UNITS);

    desk.fracas(&format!("{TUNE}40 --write")).exits(0).remarks("changed 1 file");
    assert_eq!(units(&desk), format!("{UNITS}attack_damage = 25\r\n"));
    desk.fracas(&format!("{TUNE}40 --write")).exits(0).prints("met as the file stands").remarks("changed 0 files");
}

#[test]
fn targets_out_of_reach_fail_and_write_nothing() {
    let desk = desk();
    let answer = desk.fracas(&format!("{TUNE}24 --write")).exits(1).remarks("no file was changed");
    answer.prints("cannot be met by any change that was tried").prints("too low");
    assert_eq!(units(&desk), UNITS);
}

#[test]
fn the_reports_hold_the_change() {
    let desk = desk();
    let json = desk.fracas(&format!("{TUNE}40 --json --csv tune.csv --html tune.html")).json();
    let change = serde_json::json!({ "path": "units.hero.attack_damage", "from": 10, "to": 25, "bound": null });
    assert_eq!((&json["verdict"], &json["changes"][0]), (&"met".into(), &change));
    assert_eq!((&json["targets"][0]["before"]["value"], &json["targets"][0]["after"]["low"]), (&0.into(), &1.into()));
    assert!(json["diff"].as_str().unwrap().ends_with("+attack_damage = 25\r\n"));
    let report = |name| fs::read_to_string(desk.path(name)).unwrap();
    assert!(report("tune.csv").contains("change,units.hero.attack_damage,10,10,10,25,25,25"));
    assert!(report("tune.html").contains("targets met"));
}

#[test]
fn overrides_are_not_written() {
    let desk = desk();
    let hidden = desk.fracas(&format!("{TUNE}40 --write --set units.hero.attack_damage=12"));
    hidden.exits(2).remarks("--set units.hero.attack_damage=12 would hide it");
    assert_eq!(units(&desk), UNITS);
    desk.fracas(&format!("{TUNE}40 --write --set units.hero.max_health=60")).exits(0).remarks("which are not written");
    assert_eq!(units(&desk), format!("{UNITS}attack_damage = 20\r\n"));
}

#[test]
fn bad_usage_is_refused() {
    let desk = desk();
    desk.fracas("tune duel.toml").refuses("--vary");
    desk.fracas(&format!("{TUNE}40 --battles 100")).refuses("a budget of 100 battles is too small");
    desk.fracas(&format!("{TUNE}40 --precision 1%")).refuses("takes no precision");
    desk.fracas(&format!("{TUNE}40 --matrix --match hero ogre")).refuses("cannot be used with");
}
