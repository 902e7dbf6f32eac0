//! Waves, objectives, and the formulas of a team.

use crate::verdict::*;
use fracas_content::limits;
use fracas_core::Battle;

const RAT: &str = "units = [{ unit = 'rat', at = 'edge' }]";

/// The keys start at line 3.
fn wave(keys: &str) -> String {
    format!("units.rat = {{}}\n[[teams.pests.waves]]\n{keys}")
}

/// The placement is on line 4.
fn placed(keys: &str) -> String {
    wave(&format!("time = 0\nunits = [{{ unit = 'rat', {keys} }}]"))
}

/// The objective is on line 1.
fn counted(selector: &str) -> String {
    format!("teams.a.win_if = 'count(\"it\") > 0'\nselectors.it = {selector}\nformulas.mine = 'self.armor'")
}

fn healths_after(toml: &str, ticks: u64) -> Vec<String> {
    let mut battle =
        Battle::new(loaded(&format!("teams.town.units = [{{ unit = 'rat', at = [9, 9] }}]\n{toml}")).content(), 1);
    battle.run_for(ticks);
    battle.units().filter(|unit| unit.team_name() == "pests").map(|unit| unit.health().to_string()).collect()
}

#[test]
fn counts_and_stats_are_numbers_or_formulas_wherever_units_enter() {
    for at in ["[16, 16]", "'edge'", "{ around = { side = 'enemy' }, radius = '3 + wave' }"] {
        assert_eq!(healths_after(&placed(&format!("at = {at}, count = 2, stats.max_health = 7")), 1), ["7", "7"]);
        let units = format!("units = [{{ unit = 'rat', at = {at}, count = 'wave', stats.max_health = '10 * wave' }}]");
        assert_eq!(healths_after(&wave(&format!("time = 0\nevery = 1\ntimes = 2\n{units}")), 99), ["10", "20", "20"]);
    }
}

#[test]
fn a_wave_has_one_start() {
    refused(&wave(RAT), &[r#"2:* a wave needs the key "time" | add time = 10, or after_cleared = 2"#]);
    refused(
        &wave(&format!("time = 1\nafter_cleared = 1\n{RAT}")),
        &["4:17 a wave takes either time or after_cleared*"],
    );
    refused(&wave(&format!("tme = 1\n{RAT}")), &[r#"3:1 * | did you mean "time"?"#]);
    refused(&wave(&format!("time = -1\n{RAT}")), &["3:8 time *"]);
    refused(&wave("time = 1"), &[r#"2:* a wave needs the key "units"*"#]);
}

#[test]
fn an_end_needs_repeats_and_comes_after_the_start() {
    refused(&wave(&format!("time = 1\ntimes = 2\n{RAT}")), &[r#"4:9 a wave with times needs the key "every"*"#]);
    refused(&wave(&format!("time = 1\nuntil = 2\n{RAT}")), &[r#"4:9 a wave with until needs the key "every"*"#]);
    refused(&wave(&format!("time = 1\nuntil = '29 ticks'\nevery = 1\n{RAT}")), &["4:9 until is before this wave*"]);
    refused(&wave(&format!("time = 1\nevery = 0\n{RAT}")), &["4:9 every *"]);
    loaded(&wave(&format!("time = 1\nuntil = '30 ticks'\nevery = 1\n{RAT}")));
}

#[test]
fn a_placement_of_a_wave_is_checked() {
    refused(&placed("at = 'edge', weight = 2"), &[r#"4:* a wave with weights needs the key "pick"*"#]);
    refused(&placed("at = 'rim'"), &["4:31 at must be a place, the edge or a ring | *"]);
    refused(&placed("at = [40, 4]"), &["4:31 *outside the arena*"]);
    refused(&placed("at = { radius = 1 }"), &[r#"4:31 a ring needs the key "around"*"#]);
    refused(&placed("at = 'edge', count = 1.5"), &["4:47 count must be a whole number*"]);
    refused(&placed("at = [4, 4], count = 1e10"), &["4:47 count must be a whole number from 0 to 1000000"]);
    refused(&placed("at = 'edge', stats.armr = 1"), &[r#"4:* | did you mean "armor"?"#]);
    refused(&placed("at = 'edge', stats.radius = -1"), &["4:54 radius *"]);
}

#[test]
fn a_name_is_for_a_unit_that_enters_once() {
    let boss = |keys: &str, count: &str| {
        let units = format!("units = [{{ unit = 'rat', at = 'edge', name = 'boss', count = {count} }}]");
        wave(&format!("{units}\ntime = 1\n{keys}\n[[expect]]\nname = 'boss'\nalive = true"))
    };
    for (keys, count) in [("every = 1", "1"), ("pick = 2", "1"), ("pick = 'wave'", "1"), ("", "2"), ("", "'wave'")] {
        refused(&boss(keys, count), &["3:46 a name is for one unit, but these can enter more than once | *"]);
    }
    for keys in ["", "pick = 1", "every = 1\ntimes = 1"] {
        loaded(&boss(keys, "1"));
    }
}

#[test]
fn the_number_of_waves_is_limited() {
    let waves = format!("{{ time = 1, {RAT} }},").repeat(limits::WAVES / 2 + 1);
    refused(&format!("units.rat = {{}}\nteams.a.waves = [{waves}]\nteams.b.waves = [{waves}]"), &["3:17 all teams *"]);
}

#[test]
fn wave_is_known_only_to_a_team() {
    action_is_refused("{ heal = 'wave' }", &["2:11 wave is known only in a team's waves, win_if and lose_if"]);
    loaded("formulas.late = 'wave > 3 and time > 9'\nteams.a.lose_if = 'late'");
    loaded(&counted("{ where = 'target.kills > wave' }"));
}

#[test]
fn a_teams_formula_has_no_unit() {
    for formula in ["self.armor", "target.x", "has_tag(main, \"a\")", "distance(source, owner)"] {
        refused(&format!("teams.a.win_if = '{formula}'"), &["1:* this depends on a unit, but a team's * | ask about*"]);
    }
    refused(&placed("at = 'edge', count = 'self.kills'"), &["4:48 this depends on a unit*"]);
    refused(&placed("at = { around = 'target', radius = 1 }"), &["4:42 this depends on a unit*"]);
    refused(&placed("at = { around = { within = 3 }, radius = 1 }"), &["4:53 this depends on a unit*"]);
    refused("formulas.theirs = 'target.armor'\nteams.a.win_if = 'theirs'", &["2:19 \"theirs\" depends on a unit*"]);
}

#[test]
fn a_teams_selector_has_only_its_candidates() {
    for selector in [
        "'self'",
        "{ within = 3 }",
        "{ pick = 'nearest' }",
        "{ pick = 'farthest' }",
        "{ count = 2 }",
        "{ around = 'target' }",
        "{ around = 'aim' }",
        "{ around = 'here' }",
        "{ around = [1, 1], cone = 90 }",
        "{ around = [1, 1], line = 1 }",
        "{ around = [1, 1], within = 'target.radius' }",
        "{ around = { at = [1, 1], forward = 1 } }",
        "{ around = { at = [1, 1], left = 1 } }",
        "{ except = 'main' }",
        "{ otherwise = 'owner' }",
        "{ otherwise = { within = 1 } }",
        "{ where = 'mine' }",
        "{ pick = { min = 'distance(self, target)' } }",
    ] {
        refused(&counted(selector), &["1:* \"it\" depends on a unit, * | it does so at <toml>:*"]);
    }
    for selector in [
        "{ side = 'ally', minor = true }",
        "{ around = [1, 1], within = 3, pick = 'nearest' }",
        "{ around = { at = [1, 1], scatter = 2 }, count = 2 }",
        "{ pick = 'lowest_health', count = 2 }",
        "{ pick = { max = 'target.x' }, except = { where = 'target.y > 3' } }",
    ] {
        loaded(&counted(selector));
    }
}

#[test]
fn an_heir_is_minor_too() {
    let kinds = "units = { prop.minor = true, vase.extends = 'prop', man = {} }";
    let teams = "teams = { a.units = [{ unit = 'vase', at = [1, 1] }], b.units = [{ unit = 'man', at = [9, 9] }] }";
    let mut battle = Battle::new(loaded(&format!("{kinds}\n{teams}")).content(), 1);
    battle.step();
    assert_eq!(battle.outcome().name(), "win");
}
