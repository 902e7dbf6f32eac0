//! The words for what differs.

use crate::{after, drill, drill_with};
use fracas::{Battle, Command, Generator, Placement, Point, Tick, UnitId};

fn told(a: &Battle, b: &Battle) -> Vec<String> {
    assert_eq!(a.differences(b), a.snapshot().differences(&b.snapshot()));
    a.differences(b).iter().map(ToString::to_string).collect()
}

/// Two drills after 5 ticks, each with its commands at tick 1.
fn told_of(commands: [Vec<Command>; 2]) -> Vec<String> {
    let [a, b] = commands.map(|commands| {
        let mut battle = Battle::new(&drill(&[]), 1);
        commands.into_iter().for_each(|command| _ = battle.queue(Tick(1), command));
        after(5, battle)
    });
    told(&a, &b)
}

#[test]
fn health_comes_before_tallies_and_stats() {
    let [a, b] =
        [drill(&[]), drill(&["units.archer.attack_damage=12"])].map(|content| after(31, Battle::new(&content, 1)));
    let wanted = [
        "tick 31, unit 1 (troll): health 80 against 76",
        "tick 31, unit 0 (archer): damage dealt 20 against 24",
        "tick 31, unit 1 (troll): damage taken 20 against 24",
        "tick 31, unit 0 (archer): attack_damage 10 against 12",
    ];
    assert_eq!(told(&a, &b), wanted);
    let first = &a.differences(&b)[0];
    let parts = (first.tick(), first.unit(), first.field(), first.values());
    assert_eq!(parts, (Tick(31), Some(UnitId(1)), "health", ["80", "76"]));
}

#[test]
fn an_effect_goes_by_its_name() {
    let [burn, ward] = ["burn", "ward"].map(|effect| Command::apply("Grum", effect));
    let stacks = told_of([vec![burn.clone()], vec![burn.clone(), burn.clone()]]);
    assert_eq!(
        stacks,
        ["tick 5, unit 2 (Grum): effects, burn, stacks 1 against 2", "tick 5: events so far 6 against 7"]
    );
    let lists = told_of([vec![burn.clone()], vec![ward, burn]]);
    assert_eq!(lists[0], "tick 5, unit 2 (Grum): effects [burn] against [ward, burn]");
    assert_eq!(lists[1], "tick 5, unit 2 (Grum): resistance 0 against 5");
}

#[test]
fn the_seed_the_tick_and_the_number_of_units_come_first() {
    let start = |seed| Battle::new(&drill(&[]), seed);
    assert_eq!(told(&start(1), &start(2))[0], "tick 0: seed 0x1 against 0x2");
    assert_eq!(told(&after(1, start(1)), &after(40, start(1)))[0], "tick 1: tick 1 against 40");
    let spawn = Command::spawn("left", Placement::new("archer", Point::new(3, 3)));
    assert_eq!(told_of([vec![], vec![spawn]])[0], "tick 5: units entered 3 against 4");
}

#[test]
fn the_generator_alone_is_a_difference_and_a_queued_command_is_one_of_snapshots() {
    let [a, b] = [1, 2].map(|state| Battle::with_generator(&drill(&[]), 1, Generator::xorshift32(state)));
    assert_eq!(a.differences(&b).iter().map(|difference| difference.field()).collect::<Vec<_>>(), ["generator"]);
    let mut waiting = a.clone();
    waiting.queue(Tick(9), Command::pause());
    assert_eq!(a.differences(&waiting), []);
    let told: Vec<_> = a.snapshot().differences(&waiting.snapshot()).iter().map(ToString::to_string).collect();
    assert_eq!(told, ["tick 0: queued command none against `pause` in tick 9 by issuer 0"]);
}

#[test]
fn definitions_that_move_every_index_make_no_difference() {
    let unused = ["units.ant={}", "effects.ache={}", "stats.agility=1", "counters.anger={}"];
    let [a, b] = [drill(&[]), drill_with(&unused.join("\n"), &[])].map(|content| {
        let mut battle = Battle::new(&content, 1);
        battle.queue(Tick(0), Command::apply("Grum", "burn"));
        after(40, battle)
    });
    assert_eq!(a.differences(&b), []);
}

#[test]
fn what_only_the_contents_hold_is_a_difference_of_checksums() {
    let [a, b] = [drill(&[]), drill(&["teams.right.units.1.name='Holg'"])].map(|content| Battle::new(&content, 1));
    assert_eq!(told(&a, &b), [format!("tick 0: checksum {:#018x} against {:#018x}", a.checksum(), b.checksum())]);
}

#[test]
fn a_long_list_is_quoted_from_where_it_parts() {
    let volley = |count| {
        let action =
            format!("{{ projectile = {{ speed = 1, count = {count}, spread = 90 }}, do = [{{ damage = 1 }}] }}");
        let ability = format!("abilities.volley={{ cooldown = 9, do = [{action}] }}");
        after(1, Battle::new(&drill_with(&ability, &["units.archer.abilities=['volley']"]), 1))
    };
    assert_eq!(told(&volley(8), &volley(20))[0], "tick 1: projectiles […] against […, 8, 9, 10, 11, 12, 13, …]");
}
