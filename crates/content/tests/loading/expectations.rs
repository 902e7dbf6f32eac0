//! `[[expect]]` blocks.

use crate::verdict::*;
use fracas_content::Diagnostic;

/// The block's keys start at line 9.
#[track_caller]
fn block_is_refused(keys: &str, pattern: &str) {
    refused_after_duel(&format!("[[expect]]\n{keys}"), &[pattern]);
}

fn checks(keys: &str) -> Vec<String> {
    let file = loaded(&format!("{DUEL}[[expect]]\n{keys}"));
    file.expectations()[0].checks().iter().map(|check| format!("{} {}", check.field(), check.wanted())).collect()
}

#[test]
fn checks_come_as_paths_in_the_order_of_the_file() {
    assert_eq!(
        checks("winner = 'red'\noutcome = 'win'\nticks = { max = 9 }"),
        ["winner \"red\"", "outcome \"win\"", "ticks at most 9"]
    );
    assert_eq!(
        checks("name = 'roland'\nposition = [1.5, { min = 2, max = 3 }]\nalive = true\nstats.armor = 0.000001"),
        ["position[0] 1.5", "position[1] from 2 to 3", "alive true", "stats.armor 0.000001"]
    );
    assert_eq!(checks("battles = 10\nwin_rate.red.min = 0.4"), ["win_rate.red at least 0.4"]);
}

#[test]
fn a_block_keeps_its_settings() {
    let file = loaded(&format!("{DUEL}[[expect]]\nafter = 3\nseed = '0xff'\ntolerance = 0.5\nname = 'roland'\nid = 1"));
    let block = &file.expectations()[0];
    assert_eq!(
        (block.after(), block.seed(), block.name(), block.battles()),
        (Some(3), Some(255), Some("roland"), None)
    );
    assert_eq!((block.tolerance().to_string(), block.place().line()), ("0.5".into(), 8));
}

#[test]
fn a_failed_check_can_be_shown_with_its_line() {
    let file = loaded(&format!("{DUEL}[[expect]]\nticks = 5"));
    let shown = Diagnostic::error("ticks is 6").at(file.expectations()[0].checks()[0].place()).with_hint("not 5");
    assert!(shown.render().ends_with("9 │ ticks = 5\n  │         ^ not 5"), "{shown}");
}

#[test]
fn every_name_in_a_block_must_exist() {
    block_is_refused("name = 'roland'\nhelth = 1", "10:1 * | did you mean \"health\"?");
    block_is_refused(
        "name = 'rolnd'\nhealth = 1",
        "9:8 no placed unit has the name \"rolnd\" | did you mean \"roland\"?",
    );
    block_is_refused("name = 'knight'\nhealth = 1", "9:8 * | that is a kind of unit*");
    block_is_refused("name = 'roland'\nstats.armr = 1", "10:7 * | did you mean \"armor\"?");
    block_is_refused("name = 'roland'\nunit = 'knigt'", "10:8 * | did you mean \"knight\"?");
    block_is_refused("outcome = 'victory'", "9:11 no outcome is called \"victory\" | there are \"win\", \"draw\"*");
    block_is_refused("battles = 1\nwin_rate.blu = 1", "10:10 * | did you mean \"blue\"?");
}

#[test]
fn a_block_checks_something_and_one_thing() {
    block_is_refused("after = 3", "8:1 this [[expect]] block checks nothing*");
    block_is_refused("name = 'roland'\nstats = {}", "8:1 this [[expect]] block checks nothing*");
    block_is_refused("health = 1", "9:10 health is about a unit, but this block is about one battle | say which unit*");
    block_is_refused(
        "name = 'roland'\nid = 1\nwinner = 'red'",
        "11:10 winner is about one battle* | *block of its own",
    );
    block_is_refused("win_rate.red = 1", "9:16 win_rate.red is about many battles* | say how many*");
    block_is_refused("battles = 5\nafter = 1\nwin_rate.red = 1", "10:9 after is about one battle*");
}

#[test]
fn a_wanted_value_must_make_sense() {
    block_is_refused("ticks = { min = 2, max = 1 }", "9:9 nothing is in this range*");
    block_is_refused("ticks = {}", "9:9 a range needs a min, a max or both");
    block_is_refused("ticks = { mni = 1 }", "9:11 * | did you mean \"min\"?");
    block_is_refused("ticks = 1,5", "9:9 1,5 has a decimal comma*");
    block_is_refused("ticks = 1\ntolerance = -1", "10:13 tolerance cannot be negative");
    block_is_refused("battles = 9\nwin_rate.red.min = 45", "10:* a win rate is from 0 to 1*");
}

#[test]
fn effects_and_counters_are_checked_by_name() {
    let block = |keys: &str| format!("[effects.burn]\n[counters.rage]\n[[expect]]\nname = 'roland'\n{keys}");
    let file = loaded(&format!("{DUEL}{}", block("effects.burn = 0\ncounters.rage = { min = 5 }")));
    let checks = file.expectations()[0].checks().iter().map(|check| format!("{} {}", check.field(), check.wanted()));
    assert_eq!(checks.collect::<Vec<_>>(), ["effects.burn 0", "counters.rage at least 5"]);
    refused_after_duel(&block("effects.brun = 1"), &[r#"12:9 no effect is called "brun" | did you mean "burn"?"#]);
    refused_after_duel(&block("counters.rag = 1"), &[r#"12:10 no counter is called "rag" | did you mean "rage"?"#]);
    refused_after_duel(&block("stats.rage = 1"), &[r#"12:7 "rage" is a counter, not a stat | check it in counters*"#]);
}

#[test]
fn an_id_without_a_name_says_which_unit() {
    let file = loaded(&format!("{DUEL}[[expect]]\nid = 7\nhealth = 1"));
    assert_eq!(file.expectations()[0].id(), Some(fracas_core::UnitId(7)));
    assert_eq!(checks("id = 7\nhealth = 1"), ["health 1"]);
    for id in ["1.5", "-1", "{ min = 1 }"] {
        block_is_refused(&format!("id = {id}\nhealth = 1"), "9:6 id says which unit is meant*");
    }
    block_is_refused("id = 1\nticks = 1", "10:9 ticks is about one battle* | take id out of this block");
}
