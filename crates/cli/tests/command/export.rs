//! `fracas export`, and spreadsheets as the other commands meet them.

use crate::desk::Desk;
use std::fs;

const TEAMS: &str = "teams.red.units = [{ unit = 'fighter', name = 'a', at = [10, 16] }]
teams.blue.units = [{ unit = 'dummy', name = 'b', at = [11, 16] }]";

#[test]
fn each_kind_of_export_plays_as_its_battle() {
    let desk = Desk::with_drill("");
    let checksum = desk.fracas("run drill.toml --json --set units.dummy.armor=100").json()["checksum"].clone();
    for (out, included) in [("a/b", "a/b/units.csv"), ("game.xlsx", "game.xlsx"), ("My-Units.tsv", "My-Units.tsv")] {
        desk.fracas(&format!("export drill.toml {out} --only units --set units.dummy.armor=100"))
            .exits(0)
            .prints(included);
        fs::write(desk.path("again.toml"), format!("include = ['{included}']\n{TEAMS}")).unwrap();
        assert_eq!(desk.fracas("run again.toml --json").json()["checksum"], checksum);
    }
    assert!(!desk.path("a/b/teams.csv").exists());
}

#[test]
fn a_file_is_replaced_only_by_force() {
    let desk = Desk::with_drill("").with("out/teams.csv", "mine");
    desk.fracas("export drill.toml out").refuses("teams.csv already exists, so nothing was written");
    assert!(!desk.path("out/units.csv").exists());
    desk.fracas("export drill.toml out --force").exits(0);
    assert!(fs::read_to_string(desk.path("out/teams.csv")).unwrap().starts_with("name,units\n"));
}

#[test]
fn a_name_that_would_not_load_is_refused() {
    let desk = Desk::with_drill("");
    desk.fracas("export drill.toml all.csv").refuses("give a name such as units.csv");
    desk.fracas("export drill.toml all.ods").refuses("no kind of file that export writes");
    desk.fracas("export drill.toml out --only unit").refuses("there are \"units\" and \"teams\"");
}

#[test]
fn a_replay_and_a_save_outlive_their_workbook() {
    let desk = Desk::with_drill("");
    desk.fracas("export drill.toml game.xlsx").exits(0);
    desk.fracas("run game.xlsx --ticks 100 --record a.replay --save a.save").exits(0);
    fs::remove_file(desk.path("game.xlsx")).unwrap();
    desk.fracas("replay a.replay").exits(0);
    let checksum = |file: &str| desk.fracas(&format!("run {file} --json")).json()["checksum"].clone();
    assert_eq!(checksum("a.save"), checksum("drill.toml"));
}
