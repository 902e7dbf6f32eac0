//! Warnings, and their absence from ordinary files.

use crate::verdict::*;
use fracas_content::{Loader, STARTER, Severity};

/// The duel, changed by overrides.
#[track_caller]
fn warns(changes: &[&str], patterns: &[&str]) {
    let loader = changes.iter().fold(Loader::new(), |loader, &change| loader.set(change));
    let warnings = loader.load_toml(DUEL).unwrap().warnings();
    assert_match(&warnings, patterns);
    assert!(warnings.iter().all(|warning| warning.severity() == Severity::Warning));
}

#[track_caller]
fn warns_after_duel(text: &str, patterns: &[&str]) {
    assert_match(&loaded(&format!("{DUEL}{text}")).warnings(), patterns);
}

const STILL: &str = "units.knight.move_speed=0";

#[test]
fn ordinary_files_have_no_warnings() {
    for text in [STARTER, DUEL, "[units.base]\nmove_speed = 3\n[units.knight]\nextends = 'base'\nattack_damage = 1"] {
        assert_match(&loaded(text).warnings(), &[]);
    }
    warns_after_duel("[units.wall]\n[teams.town]\nunits = [{ unit = 'wall', at = [0.5, 31.5] }]", &[]);
}

#[test]
fn a_unit_that_can_never_reach_anyone() {
    warns(&[STILL], &["7:34 \"knight\" can never reach anyone: it has no move_speed*"]);
    warns(&[STILL, "units.knight.attack_range=22.99"], &["7:34 *can never reach anyone*"]);
    warns(&[STILL, "units.knight.attack_range=23"], &[]);
    warns(&[STILL, "teams.red.units.0.scatter=23"], &[]);
    warns(&[STILL, "teams.blue.units.0.count=400"], &[]);
    warns(&[STILL, "teams.red.units.0.stats.move_speed=1"], &[]);
    warns(&[STILL, "teams.red.units.0.stats={ move_speed = 1, attack_range = 5 }"], &["7:34 *can never reach anyone*"]);
}

#[test]
fn a_unit_that_can_never_hurt_anyone() {
    let cart = "[teams.green]\nunits = [{ unit = 'cart', at = [9, 9] }]\n[units.cart]\nmove_speed = 1";
    warns_after_duel(cart, &["10:8 \"cart\" can never hurt anyone: it has no attack_damage*"]);
    warns_after_duel(&format!("{cart}\nattack_damage = 0"), &[]);
    warns_after_duel(&format!("{cart}\nthorns = 1"), &[]);
    warns(&["teams.red.units.0.stats.attack_hits=0"], &["--set:1:37 *its attack_hits is 0*"]);
    warns(&["teams.red.units.0.stats.outgoing_damage=0"], &["*its outgoing_damage is 0*"]);
    warns(&["teams.red.units.0.stats.dodge_chance=1"], &["2:17 *no enemy can be hit*"]);
    warns(&["teams.red.units.0.stats.incoming_damage=0"], &["2:17 *no enemy can be hit*"]);
    warns(&["units.knight.attack_speed=0"], &["*never attacks twice*"]);
}

#[test]
fn a_battle_that_can_only_time_out() {
    warns(&["units.knight.attack_damage=0"], &["6:8 nobody can hurt anybody*"]);
    let alone = DUEL.split("[teams.blue]").next().unwrap();
    assert_match(&loaded(alone).warnings(), &["4:8 \"red\" is the only team*"]);
}

#[test]
fn a_team_with_nobody() {
    warns(&["teams.blue.units.0.count=0"], &["6:8 team \"blue\" has no units and no spawns*"]);
    let spawn = "commands=[{ tick = 5, do = 'spawn', team = 'blue', unit = 'knight', at = [4, 16] }]";
    warns(&["teams.blue.units=[]", spawn], &[]);
}

#[test]
fn bodies_that_will_be_moved() {
    warns(&["teams.red.units.0.at=[0, 16]"], &["--set:1:22 \"knight\" pokes out of the arena* | its radius is 0.5*"]);
    warns(&["teams.blue.units.0.at=[4, 16]"], &["5:51 \"knight\" stands on the very same spot*"]);
    warns(&["teams.blue.units.0.at=[4, 16]", "units.knight.collides=false"], &[]);
    let groups = [
        "teams.blue.units.0={ at = [4, 16], count = 3 }",
        "teams.red.units=[{ unit = 'knight', at = [4, 16], count = 2 }]",
    ];
    warns(&groups, &["*stands on the very same spot*"]);
    let heap = format!("teams.blue.units=[{}]", "{ unit = 'knight', at = [0, 0] },".repeat(500));
    warns(&[&heap], &["*pokes out of the arena*", "*stands on the very same spot*"]);
}

#[test]
fn stats_that_do_nothing() {
    warns(&["units.knight.shield_regen=1"], &["--set:1:27 \"knight\" has shield_regen but no max_shield*"]);
    warns(&["units.knight.mana_regen=1"], &["*has mana_regen but no max_mana*"]);
    warns(&["units.knight={ start_mana = 9, max_mana = 5 }"], &["*more start_mana than max_mana*"]);
    warns(&["units.knight={ shield_regen = 1, max_shield = 5, start_mana = 5, max_mana = 5 }"], &[]);
    warns_after_duel("[stats]\narmor = 0\nluck = 0", &["9:1 the declared stat \"armor\" hides the built-in one*"]);
}

#[test]
fn a_tag_that_nobody_has() {
    warns_after_duel(
        "[units.tank]\ntags = ['armored']\n[damage_types.a]\nformula = \"has_tag(target, 'armoured')\"",
        &["11:28 no unit has the tag \"armoured\"* | did you mean \"armored\"?"],
    );
}

#[test]
fn commands_that_do_nothing_or_stop_the_battle() {
    let commands = |list: &[(u32, &str)]| -> String {
        list.iter().map(|(tick, verb)| format!("[[commands]]\ntick = {tick}\ndo = '{verb}'\n")).collect()
    };
    warns_after_duel(&commands(&[(5, "pause")]), &["9:8 this pause is never resumed*"]);
    warns_after_duel(&commands(&[(5, "resume")]), &["9:8 the battle is not paused*"]);
    warns_after_duel(&commands(&[(9000, "pause")]), &["9:8 this command comes after the time limit* | *is 8999*"]);
    warns_after_duel(&commands(&[(20_000, "resume"), (5, "pause"), (21_000, "pause"), (21_001, "resume")]), &[]);
}

#[test]
fn a_formula_that_lets_nothing_through() {
    let warns = |formula: &str, changes: &[&str], patterns: &[&str]| {
        let text = format!(
            "units.u = {{ attack_damage = 1, move_speed = 3, damage_type = 'x' }}
            units.v = {{ armor = 50, attack_damage = 1, move_speed = 3 }}
            damage_types.x.formula = '{formula}'
            teams.a.units = [{{ unit = 'u', at = [4, 16] }}]
            teams.b.units = [{{ unit = 'v', at = [28, 16] }}]"
        );
        let loader = changes.iter().fold(Loader::new(), |loader, &change| loader.set(change));
        assert_match(&loader.load_toml(&text).unwrap().warnings(), patterns);
    };
    let (flat, harmless) = ("amount - target.armor", "1:29 \"u\" can never hurt anyone: its damage comes to 0*");
    warns(flat, &[], &[harmless]);
    warns(flat, &["units.u={ attack_windup = 0.5, projectile_speed = 9, crit_chance = 0.1 }"], &[harmless]);
    warns(flat, &["units.v={ dodge_chance = 0.9, flying = true, radius = 3 }"], &[harmless]);
    warns(
        flat,
        &["units.v.damage_type=x", "units.u.armor=1"],
        &[harmless, "*\"v\" can never hurt*", "*nobody can hurt*"],
    );

    warns(flat, &["units.u={ crit_chance = 0.001, crit_multiplier = 51 }"], &[]);
    warns(flat, &["units.u.thorns=1"], &[]);
    warns(flat, &["teams.b.units=[{ unit = 'v', at = [28, 16] }, { unit = 'v', at = [9, 9], stats.armor = 0 }]"], &[]);
    warns("2 - amount", &["units.u.crit_chance=0.999"], &[]);
    warns("target.dodge_chance", &["units.v.dodge_chance=0.5"], &[]);
    for changing in ["time - 5", "100 - source.health", "source.mana", "distance(source, target)", "random(-999, 1)"] {
        warns(changing, &[], &[]);
    }
}

#[track_caller]
fn duel_warns(knight: &str, rest: &str, patterns: &[&str]) {
    let text = DUEL.replace("attack_damage = 10\nmove_speed = 2", knight) + rest;
    assert_match(&loaded(&text).warnings(), patterns);
}

#[test]
fn a_label_that_nothing_has_is_warned_of() {
    let effect = |keys: &str| format!("[effects.burn]\ntags = ['fire']\n{keys}");
    let asking =
        |tag: &str| effect(&format!("triggers = [{{ on = 'hit', if = 'has_tag(event, \"{tag}\")', do = [] }}]"));
    let knight = "attack_damage = 1\nmove_speed = 2";
    duel_warns(knight, &effect("immune = ['fier']"), &[r#"10:11 no effect has the name or the tag *"fire"?"#]);
    duel_warns(knight, &effect("immune = ['stun']"), &["10:11 * | a control state is not a tag*"]);
    duel_warns(knight, &asking("crti"), &[r#"10:48 no event has the tag "crti", so this is always 0 | *"crit"?"#]);
    for tag in ["fire", "burn", "magic", "stun", "periodic"] {
        duel_warns(knight, &asking(tag), &[]);
    }
}

#[test]
fn a_cost_above_max_mana_is_warned_of_unless_something_may_raise_that() {
    let (knight, ability) =
        ("max_mana = 30\nabilities = ['zap']", "[abilities.zap]\ncost = 40\ndo = [{ damage = 1 }]\n");
    duel_warns(
        knight,
        ability,
        &[r#"9:8 "knight" can never pay for this ability | it costs 40 mana, and max_mana is 30"#],
    );
    duel_warns(knight, &format!("{ability}[items.gem]\nmodifiers = {{ max_mana.add = 10, mana_regen.add = 1 }}"), &[]);
}

#[test]
fn keys_and_names_that_do_nothing_are_warned_of() {
    let knight = "attack_damage = 1\nmove_speed = 2";
    duel_warns(knight, "[effects.a]\nmax_stacks = 3", &["9:14 this effect never stacks*"]);
    duel_warns(knight, "[counters.kills]", &[r#"8:11 the counter "kills" hides a unit's own kills*"#]);
}

#[test]
fn units_that_act_through_abilities_or_gear_are_not_called_harmless() {
    duel_warns("move_speed = 2\nabilities = ['zap']", "[abilities.zap]\ncooldown = 1\ndo = [{ damage = 1 }]", &[]);
    duel_warns("attack_damage = 1\nabilities = ['leap']", "[abilities.leap]\ncooldown = 1\ndo = [{ blink = 30 }]", &[]);
    duel_warns("move_speed = 2\nitems = ['club']", "[items.club]\nmodifiers.attack_damage.add = 5", &[]);
    duel_warns("mana_regen = 2\nmodifiers.max_mana.add = 5", "", &[]);
    let bare = "[units.page]\nmove_speed = 1\n[teams.green]\nunits = [{ unit = 'page', at = [9, 9] }]";
    duel_warns("attack_damage = 1\nmodifiers.armor.add = 5", bare, &[r#"8:8 "page" can never hurt anyone*"#]);
}

#[test]
fn a_formula_that_reads_what_the_trial_hit_changes_is_not_judged() {
    let knight = "attack_damage = 1\nmove_speed = 2\nprojectile_speed = 9";
    duel_warns(knight, "[damage_types.physical]\nformula = 'self.projectile_speed'", &[]);
}

#[test]
fn teams_that_are_walled_off() {
    let wall = "arena.obstacles=[{ box = [15, 0, 17, 32] }]";
    warns(&[wall], &["4:8 the teams do not reach each other*"]);
    warns(&["arena.obstacles=[{ box = [15, 0, 17, 31.5] }]"], &["4:8 the teams do not reach each other*"]);
    warns(&["arena.obstacles=[{ box = [15, 0, 17, 30] }]"], &[]);
    warns(&[wall, "units.knight.attack_range=20"], &[]);
}

#[test]
fn a_walker_that_needs_to_see_its_target() {
    let blind =
        ["arena.obstacles=[{ box = [15, 10, 17, 22] }]", "units.knight.targeting.where='in_sight(self, target)'"];
    warns(&blind, &["*\"knight\" stands still while it sees nobody | add movement.follow*"]);
    warns(&[blind[0], blind[1], "units.knight.movement.follow.pick='nearest'"], &[]);
    warns(&blind[1..], &[]);
}
