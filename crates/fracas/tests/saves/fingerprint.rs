//! What the fingerprint counts.

use crate::drill;
use fracas::Loader;
use std::collections::BTreeSet;

#[test]
fn each_part_of_a_file_counts() {
    let changes = [
        "rules.tick_rate=60",
        "rules.time_limit=299",
        "rules.rng='xorshift32'",
        "rules.max_summons=3",
        "rules.normalize_input=false",
        "arena.size=[32, 33]",
        "arena.obstacles=[{ box = [1, 1, 2, 2] }]",
        "arena.obstacles=[{ box = [1, 1, 2, 3] }]",
        "counters.rage.start=0",
        "effects.burn.duration=9.000001",
        "effects.burn.max_stacks=2",
        "effects.ward.modifiers.resistance={ percent = 5 }",
        "units.troll.armor=0.000001",
        "units.troll.collides=false",
        "units.troll.tags=['big']",
        "damage_types.physical.formula='amount - target.armor'",
        "damage_types.physical.formula='target.armor - amount'",
        "teams.left.units.0.at=[16, 10]",
        "teams.left.units.0.player=0",
        "teams.left.lose_if='time > 5'",
        "commands=[{ tick = 0, do = 'pause' }]",
        "commands=[{ tick = 1, do = 'pause' }]",
    ];
    let mut seen = BTreeSet::from([drill(&[]).fingerprint()]);
    for change in changes {
        assert!(seen.insert(drill(&[change]).fingerprint()), "{change}");
    }
}

#[test]
fn the_default_seed_and_expectations_do_not() {
    assert_eq!(drill(&["rules.seed=9", "expect=[{ winner = 'left' }]"]).fingerprint(), drill(&[]).fingerprint());
}

#[test]
fn nor_do_the_syntax_and_the_split_into_files() {
    let whole =
        fracas::load_toml("units.rat = { armor = 1, thorns = 2 }\nteams.a.units = [{ unit = 'rat', at = [3, 4] }]");
    let split = Loader::new()
        .file(
            "main.json",
            r#"{ "include": ["rat.toml"], "teams": { "a": { "units": [{ "at": [3.0, 4], "unit": "rat" }] } } }"#,
        )
        .file("rat.toml", "# Vermin.\n[units.rat]\nthorns = 2.0\narmor = 1")
        .load_file("main.json");
    assert_eq!(split.unwrap().content().fingerprint(), whole.unwrap().fingerprint());
}
