//! Mistakes in `--set`. What overrides do to a battle, `same_battle` plays.

use crate::verdict::*;
use fracas_content::Loader;

#[track_caller]
fn set_is_refused(assignment: &str, pattern: &str) {
    failed(Loader::new().set(assignment).load_toml(DUEL), &[&format!("--set:1:{pattern}")]);
}

#[test]
fn a_misspelt_name_defines_nothing() {
    set_is_refused("units.knigt.armor=1", "7 no unit is called \"knigt\" | did you mean \"knight\"?");
    set_is_refused("units={ knigt = { armor = 1 } }", "9 no unit is called \"knigt\"*");
    set_is_refused("teams.rde.units=[]", "7 no team is called \"rde\" | did you mean \"red\"?");
    set_is_refused("damage_types.magik.formula=1", "14 * | did you mean \"magic\"?");
    set_is_refused("stats.luck=1", "7 no declared stat is called \"luck\"");
}

#[test]
fn a_misspelt_key_is_pointed_at() {
    set_is_refused("units.knight.armr=1", "14 a unit has no key \"armr\" | did you mean \"armor\"?");
    set_is_refused("rule.tick_rate=1", "1 * | did you mean \"rules\"?");
    set_is_refused("include=['a']", "1 include belongs to a file*");
}

#[test]
fn a_wrong_value_is_pointed_at() {
    set_is_refused("units.knight.armor=0,5", "20 armor must be a number* | 0,5 has a decimal comma: write 0.5");
    set_is_refused("units.knight.radius = -1", "23 radius cannot be negative");
    set_is_refused("teams.red.units[0].at=[99, 1]", "23 [99, 1] is outside the arena*");
    set_is_refused("teams.red.units=[{ unit = knight }]", "27 text needs quotes*");
    set_is_refused("damage_types.true.formula=2 * amont", "31 * | did you mean \"amount\"?");
}

#[test]
fn a_path_must_lead_somewhere() {
    set_is_refused(
        "teams.red.units.1.count=2",
        "17 this list has no entry \"1\" | its entries are numbered from 0 to 0",
    );
    set_is_refused("arena.size.0=40", "12 there is no list with an entry 0*");
    set_is_refused("units.knight.move_speed.x=1", "25 what comes before \"x\" is a number*");
    set_is_refused("units.knight.armor", "14 this --set is not a path, a = and a value*");
    set_is_refused("units..armor=1", "7 this --set is not a path*");
    set_is_refused("units.knight.armor=", "1 this --set has no value*");
}

#[test]
fn later_overrides_win_and_can_mend_a_file() {
    let file = Loader::new().set("rules.tick_rate=10").set("rules.tick_rate=20").load_toml("rules.tick_rate = 0");
    assert_eq!(file.unwrap().content().tick_rate(), 20);
}

#[test]
fn a_bad_override_hides_no_other_mistake() {
    let sets = ["units.bear.armor=20", "teams={ pack = {}, herd = {} }", "units.knight.armour=1"];
    let text = format!("{DUEL}[teams.green]\nunits = [{{ unit = 'knigt', at = [99, 1] }}]\n[units.a]\narmr = 1");
    failed(
        sets.into_iter().fold(Loader::new(), Loader::set).load_toml(&text),
        &[
            "9:19 no unit is called \"knigt\"*",
            "9:33 *outside the arena*",
            "11:1 a unit has no key \"armr\"*",
            "--set:1:7 no unit is called \"bear\"*",
            "--set:1:9 no team is called \"pack\"*",
            "--set:1:20 no team is called \"herd\"*",
            "--set:1:14 a unit has no key \"armour\"*",
        ],
    );
}

#[test]
fn what_follows_from_a_bad_override_is_not_reported() {
    let loader = Loader::new().set("arena.size=[64, 64").set("teams.red.units.0.at=[50, 50]");
    failed(loader.load_toml(DUEL), &["--set:1:*"]);
    let loader = Loader::new().set("teams.red.units.0.count=2");
    failed(loader.load_toml("[teams.red]\nunits: []"), &["2:6 TOML has = between*"]);
}

#[test]
fn a_path_without_its_table_gets_it() {
    set_is_refused("knight.armor=5", "1 a battle file has no key \"knight\" | did you mean units.knight.armor?");
    set_is_refused("red.units[0].count=5", "1 * | did you mean teams.red.units[0].count?");
    set_is_refused("tick_rate = 60", "1 * | did you mean rules.tick_rate?");
}
