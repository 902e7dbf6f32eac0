//! Each mistake gets its message and status 2.

use crate::desk::{DRILL, Desk};

#[track_caller]
fn every_command_refuses(desk: &Desk, message: &str) {
    desk.fracas("run bad.toml").refuses(message);
    desk.fracas("sweep bad.toml --json").refuses(message);
    desk.fracas("test bad.toml").exits(2).remarks(message);
    desk.fracas("check bad.toml").exits(2).remarks(message);
}

/// The drill, with one thing changed.
#[track_caller]
fn refused(good: &str, bad: &str, message: &str) {
    every_command_refuses(&Desk::new().with("bad.toml", DRILL.replace(good, bad)), message);
}

#[test]
fn a_missing_file() {
    every_command_refuses(&Desk::new(), "cannot read bad.toml: there is no such file");
}

#[test]
fn an_include_cycle() {
    let desk = Desk::new().with("bad.toml", "include = ['other.toml']").with("other.toml", "include = ['bad.toml']");
    every_command_refuses(&desk, "files include each other: bad.toml → other.toml → bad.toml");
}

#[test]
fn an_extends_cycle() {
    refused(
        "[units.dummy]",
        "extends = 'dummy'\n[units.dummy]\nextends = 'fighter'",
        "units extend each other: dummy → fighter → dummy",
    );
}

#[test]
fn a_unit_outside_the_arena() {
    refused("[11, 16]", "[40, 16]", "[40, 16] is outside the arena");
}

#[test]
fn more_units_than_fit() {
    refused("name = \"b\"", "count = 5000", "do not fit in an arena of [32, 32]");
}

#[test]
fn a_count_of_four_billion() {
    refused("name = \"b\"", "count = 4000000000", "count must be a whole number from 0 to 1000000");
}

#[test]
fn not_a_number() {
    refused("= 10", "= nan", "attack_damage must be a finite number, not nan");
}

#[test]
fn a_number_too_large() {
    refused("= 10", "= 1e99", "attack_damage is too large");
}

#[test]
fn a_negative_health() {
    refused("attack_damage = 10", "max_health = -5", "max_health must be more than 0");
}

#[test]
fn a_decimal_comma() {
    refused("= 10", "= 0,5", "0,5 has a decimal comma");
}

#[test]
fn ten_thousand_nested_brackets() {
    let formula =
        format!("[damage_types.magic]\nformula = '{}1{}'\n[units.dummy]", "(".repeat(10_000), ")".repeat(10_000));
    refused("[units.dummy]", &formula, "a formula has at most 4096 characters");
}

#[test]
fn a_file_without_teams_cannot_be_played() {
    let desk = Desk::new().with("roster.toml", "[units.imp]\n[[expect]]\noutcome = 'timeout'");
    desk.fracas("run roster.toml").refuses("roster.toml has no teams");
    desk.fracas("sweep roster.toml").refuses("roster.toml has no teams");
    desk.fracas("test roster.toml").exits(2).remarks("roster.toml has no teams");
}

#[test]
fn wrong_usage() {
    let desk = Desk::with_drill("");
    for (line, message) in [
        ("", "Usage: fracas <COMMAND>"),
        ("swep drill.toml", "'sweep'"),
        ("test", "<FILE>"),
        ("run drill.toml --seed -1", "it cannot be negative"),
        ("run drill.toml --seed 18446744073709551616", "at most 18446744073709551615"),
        ("run drill.toml --seed 0x", "write a whole number"),
        ("run drill.toml --ticks 1.5", "write a whole number"),
        ("run drill.toml --set units.figther.armor=1", "\"fighter\""),
        ("run drill.toml --set armor", "path=value"),
        ("sweep drill.toml --battles 0", "at least 1"),
        ("sweep drill.toml --threads 0", "at least 1"),
        ("sweep drill.toml --threads 1000000", "at most 1024"),
    ] {
        desk.fracas(line).refuses(message);
    }
}

#[test]
fn asking_for_help_is_no_mistake() {
    for command in ["", "run", "sweep", "test", "check", "new", "schema"] {
        Desk::new().fracas(&format!("{command} --help")).exits(0).prints(&format!("Examples:\n  fracas {command}"));
    }
}
