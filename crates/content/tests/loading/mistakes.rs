//! Wrong keys, names, types and values: each is reported, once.

use crate::verdict::*;
use fracas_content::{Loader, Severity};

#[test]
fn an_error_shows_its_file_its_line_and_the_nearest_name() {
    let error = with_files(&[("duel.toml", &DUEL.replace("\"knight\", at", "\"knigth\", at"))]).load_file("duel.toml");
    let error = error.unwrap_err();
    let shown = r#"error: no unit is called "knigth"
  ┌─ duel.toml:7:19
  │
7 │ units = [{ unit = "knigth", at = [28, 16] }]
  │                   ^^^^^^^^ did you mean "knight"?"#;
    assert_eq!(error.to_string(), shown);
    assert!(format!("{error:?}").ends_with(shown));
    assert!(error.render_colored().contains("\x1b["));
    assert_eq!(error.diagnostics()[0].severity(), Severity::Error);
}

#[test]
fn one_run_reports_every_error_in_the_order_of_the_file() {
    let text = r#"[rules]
tick_rate = 0
[units.knight]
armour = 5
max_health = -1
crit_chance = 0,5
damage_type = "magik"
[teams.red]
units = [
  { unit = "knigt", at = [40, 1] },
  { unit = knight, at = [1, 1] },
]
[[expect]]
winner = "rde""#;
    refused(
        text,
        &[
            "2:13 tick_rate must be a whole number from 1 to 240",
            r#"4:1 a unit has no key "armour" | did you mean "armor"?"#,
            "5:14 max_health must be more than 0",
            "6:15 0,5 has a decimal comma | write 0.5",
            r#"7:15 no damage type is called "magik" | did you mean "magic"?"#,
            r#"10:12 no unit is called "knigt" | did you mean "knight"?"#,
            "10:26 [40, 1] is outside the arena*",
            r#"11:12 text needs quotes | write "knight""#,
            r#"14:10 no team is called "rde" | did you mean "red"?"#,
        ],
    );
}

#[test]
fn numbers_that_no_battle_can_hold_are_refused() {
    refused("[units.a]\narmor = nan", &["2:9 armor must be a finite number, not nan"]);
    refused("[units.a]\narmor = -inf", &["2:9 armor must be a finite number, not -inf"]);
    refused("[units.a]\narmor = 1e99", &["2:9 armor is too large*"]);
    refused("[units.a]\narmor = 0xffffffffffffffffffffffffffffffffff", &["2:9 armor is too large*"]);
    refused("[units.a]\ncrit_chance = 25", &["2:15 crit_chance must be from 0 to 1 (write 25% as 0.25)"]);
    refused("[units.a]\nattack_interval = 0.001", &["2:19 attack_interval must be at least 1/16 of a tick"]);
    refused("[arena]\nsize = [1e9, 4]", &["2:9 the x of size is too large*"]);
    refused("[arena]\nsize = [0, 4]", &["2:8 each side of the arena must be more than 0*"]);
    refused("[rules]\ntime_limit = 0", &["2:14 time_limit must be more than 0"]);
}

#[test]
fn units_must_fit() {
    let placed = |keys: &str| format!("[units.a]\n[teams.red]\nunits = [{{ unit = 'a', {keys} }}]");
    refused(&placed("at = [-1, 4]"), &["3:29 [-1, 4] is outside the arena*"]);
    refused(&placed("at = [4, 4], count = 5000"), &["3:45 5000 of \"a\" do not fit*"]);
    refused(&placed("at = [4, 4], count = 4_000_000_000"), &["3:45 count must be a whole number from 0 to 1000000"]);
    refused(&placed("at = [4, 4], count = 2.5"), &["3:45 count must be a whole number*"]);
    refused(&placed("at = [4, 4], count = 2, name = 'x'"), &["3:55 a name is for one unit*"]);
    refused(&placed("count = 2"), &["3:10 a placement needs the key \"at\" | add at = [x, y]"]);
}

#[test]
fn seeds_take_all_64_bits() {
    for seed in ["18446744073709551615", "0xFFFF_FFFF_FFFF_FFFF", "'18446744073709551615'", "'0xffffffffffffffff'"] {
        assert_eq!(loaded(&format!("rules.seed = {seed}")).content().default_seed(), u64::MAX);
    }
    let json = fracas_content::load_json(r#"{ "rules": { "seed": 9007199254740993 } }"#).unwrap();
    assert_eq!(json.default_seed(), 9_007_199_254_740_993);
    refused("rules.seed = -1", &["1:14 seed must be a whole number from 0 to 18446744073709551615*"]);
    refused("rules.seed = 18446744073709551616", &["1:14 seed must be a whole number from 0*"]);
}

#[test]
fn an_inherited_mistake_is_reported_where_it_is_written() {
    let text = "[units.a]\nradius = -1\n[units.b]\nextends = 'a'\n[units.c]\nextends = 'b'";
    refused(text, &["2:10 radius cannot be negative"]);
}

#[test]
fn a_kind_that_fits_nowhere_is_reported_once() {
    refused(&DUEL.replace("move_speed = 2", "radius = 20"), &["7:19 \"knight\", with a radius of 20, does not fit*"]);
}

#[test]
fn nothing_is_reported_that_only_follows_from_another_error() {
    let crowd = "[teams.red]\nunits = [{ unit = 'ant', at = [20, 20], count = 5000 }]";
    refused(&format!("[units.ant]\nradius = 'small'\n{crowd}"), &["2:10 radius must be a number, not text"]);
    refused(&format!("[units.ant]\nradus = 0.1\n{crowd}"), &["2:1 *did you mean \"radius\"?"]);
    refused(&format!("[units.ant]\nextends = 'bug'\n{crowd}"), &["2:11 no unit is called \"bug\"*"]);
    refused(&format!("[unit.ant]\n{crowd}"), &["1:2 *did you mean \"units\"?"]);
    refused(&format!("[units.ant]\n[arena]\nsise = [200, 200]\n{crowd}"), &["3:1 *did you mean \"size\"?"]);
    refused("[stat]\nluck = 0\n[units.a]\nluck = 1", &["1:2 *did you mean \"stats\"?"]);
    refused(&DUEL.replacen("unit =", "unti =", 1), &["5:12 a placement has no key \"unti\" | did you mean \"unit\"?"]);
}

#[test]
fn a_key_in_the_wrong_table_is_shown_its_home() {
    refused("tick_rate = 60", &["1:1 * | it belongs under [rules]"]);
    refused("[arena]\ninclude = ['a.toml']", &["2:1 * | it belongs at the top of the file*"]);
    refused(&DUEL.replace("name = \"roland\"", "armor = 1"), &["5:29 * | a stat belongs under*"]);
    refused("[units.a]\ndamage = 1\nhp = 1", &["2:1 *\"attack_damage\"?", "3:1 *max_health"]);
    refused("[units.a]\nhelth = 1", &["2:1 *max_health"]);
}

#[test]
fn a_cycle_of_extends_is_named_in_full_and_once() {
    let text = "units.a.extends = 'b'\nunits.b.extends = 'c'\nunits.c.extends = 'a'\nunits.d.extends = 'b'";
    refused(text, &["3:19 units extend each other: a → b → c → a"]);
    refused("units.a.extends = 'a'", &["1:19 units extend each other: a → a"]);
}

#[test]
fn commands_are_checked() {
    refused_after_duel("[[commands]]\ndo = 'pause'", &["8:1 a command needs the key \"tick\"*"]);
    refused_after_duel("[[commands]]\ntick = 1\ndo = 'paus'", &["10:6 *did you mean \"pause\"?"]);
    refused_after_duel("[[commands]]\ntick = 1\ndo = 'pause'\nat = [1, 1]", &["11:6 a pause command takes only*"]);
    refused_after_duel(
        "[[commands]]\ntick = 1\ndo = 'spawn'\nteam = 'blu'\nunit = 'knight'\nname = 'roland'\nat = [1, 99]",
        &["11:8 *did you mean \"blue\"?", "13:8 another unit is already called \"roland\"", "14:6 *outside the arena*"],
    );
    refused_after_duel("[commands]\ntick = 1", &["8:1 commands must be a list, not a table | *[[double brackets]]"]);
}

#[test]
fn a_later_format_asks_for_a_newer_fracas_and_nothing_else() {
    refused("format = 2\n[portals.a]", &["1:10 this file has format 2, and needs a newer Fracas*"]);
    assert!(Loader::new().load_toml("format = 1\n'$schema' = 'x.json'\nrules.normalize_input = false").is_ok());
}

#[test]
fn a_declared_stat_wins_over_a_built_in_name() {
    assert!(
        Loader::new()
            .load_toml("stats = { max_health = 0, items = 0 }\nunits.a = { max_health = -1, items = 2 }")
            .is_ok()
    );
    refused("stats.tags = 1", &["1:7 a stat cannot be called \"tags\"*"]);
}

#[test]
fn names_that_would_look_alike_are_refused_or_explained() {
    refused("[units.'']", &["1:8 a name cannot be empty"]);
    refused("[units.'a ']", &["1:8 the name \"a \" starts or ends with a space | write \"a\""]);
    refused("[units.\"a\u{200b}\"]", &["1:8 *has an invisible character (U+200B)*"]);
    refused("units.'caf\u{e9}' = {}\nunits.b.extends = 'cafe\u{301}'", &["2:19 no unit*(NFC and NFD)*"]);
    refused("units.a.'\u{430}rmor' = 1", &["1:9 * | did you mean \"armor\"? This one has \"\u{430}\" (U+0430)"]);
    refused("units.'рыцарь' = {}\nunits.b.extends = 'рыцар'", &["2:19 * | did you mean \"рыцарь\"?"]);
}

#[test]
fn text_from_a_file_stays_text_in_a_terminal() {
    let shown = Loader::new().load_toml("\"\\e[2J\u{202e}\" = 1 # \u{202e}\u{9b}").unwrap_err().to_string();
    assert!(shown.contains(r"\u{1b}[2J\u{202e}"), "{shown}");
    assert!(!shown.contains(['\x1b', '\u{202e}', '\u{9b}']), "{shown}");
}

#[test]
fn a_long_line_is_trimmed_around_the_error() {
    let padding = " ".repeat(50_000);
    let error = Loader::new().load_json(&format!("{{{padding}\"unit\": {{}}{padding}}}")).unwrap_err();
    assert_match(error.diagnostics(), &["1:50002 *did you mean \"units\"?"]);
    assert!(error.to_string().len() < 500 && error.to_string().contains("<json>:1:50002"), "{error}");
}

#[test]
fn errors_beyond_a_hundred_are_counted() {
    let text: String = (0..250).map(|index| format!("key{index} = 1\n")).collect();
    let error = Loader::new().load_toml(&text).unwrap_err();
    assert_eq!((error.diagnostics().len(), error.omitted()), (100, 150));
    assert!(error.to_string().ends_with("error: and 150 more, not shown"));
}
