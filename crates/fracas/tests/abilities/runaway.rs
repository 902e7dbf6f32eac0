//! Content that feeds on itself ends in bounded work, and a fault names it wherever a limit cut in.

use crate::stage::*;

#[track_caller]
fn assert_cut(battle: &Battle, kind: FaultKind, definition: &str) {
    let faults = Vec::from_iter(battle.faults().map(|(_, fault)| fault));
    let is_it =
        |fault: &&fracas::Fault| fault.kind() == kind && fault.place().is_some_and(|place| place.contains(definition));
    assert!(faults.iter().any(is_it), "{faults:?}");
}

/// Steps so many times, and gives the most events of one tick.
fn busiest(battle: &mut Battle, ticks: u64) -> usize {
    (0..ticks).map(|_| battle.step().len()).max().unwrap()
}

#[test]
fn two_units_that_reflect_all_damage_stop_after_one_round() {
    for event in ["damaged", "taking"] {
        let mirror = on(event, "do = [{ damage = 'event.amount' }]");
        let battle = cast_with("{ damage = 1 }", &mirror, &mirror, "").after(9);
        assert_eq!((battle.health("a"), battle.health("b"), battle.fault_kinds()), (99.0, 98.0, vec![]), "{event}");
    }
}

#[test]
fn a_crowd_that_reflects_on_everyone_is_cut() {
    let mut battle = battle(&format!(
        "rules.max_actions = 2000
         units.mirror = {{ max_health = 1e9, attack_damage = 1, attack_range = 30, {} }}
         teams.left.units = [{{ unit = 'mirror', count = 8, at = [10, 16] }}]
         teams.right.units = [{{ unit = 'mirror', count = 8, at = [20, 16] }}]",
        on("damaged", "do = [{ damage = 1, to = {} }]")
    ));
    assert!(busiest(&mut battle, 3) < 3 * 2000);
    assert_cut(&battle, FaultKind::TooManyActions, "mirror");
}

#[test]
fn a_heal_that_triggers_on_heal_runs_once() {
    for event in ["heal", "healed"] {
        let a = on(event, "do = [{ heal = 1, to = 'self' }]");
        let battle = cast_with("{ damage = 50, to = 'self' }, { heal = 1, to = 'self' }", &a, "", "").after(9);
        assert_eq!((battle.health("a"), battle.fault_kinds()), (52.0, vec![]));
    }
}

fn breeding(count: u32, rest: &str) -> Battle {
    let imp = on("spawn", &format!("do = [{{ summon = 'imp', count = {count} }}]"));
    field(&[("imp", "16, 16", &format!("collides = false, {imp}"))], &[BYSTANDER], rest)
}

#[test]
fn a_summon_that_summons_one_on_spawn_stops_at_the_limit() {
    let battle = breeding(1, "rules.max_summons = 20").after(20);
    assert_eq!((battle.units().count(), battle.fault_kinds()), (2 + 19, vec![]));
    let battle = battle.after(80);
    assert_eq!(battle.units().count(), 2 + 20);
    assert_cut(&battle, FaultKind::TooManySummons, "imp");
}

#[test]
fn a_summon_that_summons_two_on_spawn_stops_at_the_default_limit() {
    let battle = breeding(2, "").after(30);
    assert_eq!(battle.units().count(), 2 + 500);
    assert_cut(&battle, FaultKind::TooManySummons, "imp");
}

#[test]
fn summons_beyond_the_cap_on_the_living_are_dropped() {
    let battle = breeding(2, "rules.max_units = 10").after(30);
    assert_eq!(battle.units().count(), 10);
    assert_cut(&battle, FaultKind::TooManyUnits, "imp");
}

#[test]
fn a_vast_count_of_summons_or_projectiles_is_cut() {
    let battle =
        cast_with("{ summon = 'dummy', count = 'self.armor + 1e12' }", "", "", "rules.max_summons = 9").after(2);
    assert_eq!(battle.units().count(), 2 + 9);
    assert_cut(&battle, FaultKind::TooManySummons, "spell");
    let actions = format!("{{ projectile = {{ speed = 0.1, count = 'self.armor + 1e12' }}, {PING} }}");
    let battle = cast_with(&actions, "", "", "rules.max_actions = 50").after(2);
    assert!((1..=50).contains(&battle.projectiles().count()));
    assert_cut(&battle, FaultKind::TooManyActions, "spell");
}

/// So many triggers, each of which answers the one before.
fn relay(links: u32) -> Battle {
    let link =
        |n| format!("{{ on = 'damaged', if = 'event.amount == {n}', do = [{{ damage = {}, to = 'self' }}] }},", n + 1);
    let rest = format!("effects.relay.triggers = [{}]", String::from_iter((1..=links).map(link)));
    cast_with("{ damage = 1 }", "", "max_health = 1e6, effects = ['relay']", &rest).after(3)
}

#[test]
fn a_chain_of_64_triggers_runs_and_a_longer_one_is_cut_there() {
    let (whole, cut) = (relay(64), relay(100));
    assert_eq!((whole.the("b").damage_taken(), whole.fault_kinds()), (amount(65 * 66 / 2), vec![]));
    assert_eq!(cut.the("b").damage_taken(), amount(65 * 66 / 2));
    assert_cut(&cut, FaultKind::TooDeep, "relay");
}

#[test]
fn an_effect_that_applies_itself_is_cut_at_a_depth_of_64() {
    let battle = cast_with(
        "{ apply = 'echo' }",
        "",
        "",
        "effects.echo = { stacking = 'stack', on_apply = [{ apply = 'echo' }] }",
    )
    .after(3);
    assert!((63..=65).contains(&battle.the("b").stacks("echo")));
    assert_cut(&battle, FaultKind::TooDeep, "echo");
}

#[test]
fn an_effect_that_applies_itself_twice_is_cut() {
    for stacking in ["'refresh'", "'stack'", "'independent'", "'independent', max_stacks = 1"] {
        let twice = "[{ apply = 'echo' }, { apply = 'echo' }]";
        let rest = format!(
            "rules.max_actions = 1000\neffects.echo = {{ stacking = {stacking}, on_apply = {twice}, on_end = {twice} }}"
        );
        let mut battle = cast_with("{ apply = 'echo' }", "", "", &rest);
        assert!(busiest(&mut battle, 1) < 3000 && busiest(&mut battle, 5) == 0, "{stacking}");
        assert_cut(&battle, FaultKind::TooDeep, "echo");
    }
}

#[test]
fn a_delayed_action_that_doubles_itself_is_cut() {
    let again = "{ cast = 'spell', delay = '1 tick' }";
    let mut battle = cast_with(&format!("{again}, {again}"), "", "", "rules.max_actions = 300").after(5);
    assert_eq!(battle.fault_kinds(), []);
    assert!(busiest(&mut battle, 60) <= 600);
    assert_cut(&battle, FaultKind::TooManyActions, "spell");
}

#[test]
fn zones_that_breed_are_cut() {
    let actions = "{ zone = { radius = 1, period = '1 tick' }, do = [{ cast = 'spell', if = 'self.alive' }] }";
    let battle = cast_with(actions, "", "", "rules.max_actions = 100").after(40);
    assert_eq!(battle.zones().count(), 100);
    assert_cut(&battle, FaultKind::TooManyActions, "spell");
}

#[test]
fn an_endless_repeat_is_cut_even_if_it_does_nothing() {
    for keys in
        ["", "if = 'self.armor'", "to.within = 0", "interval = 'self.armor'", "interval = 'self.armor + 0.000001'"]
    {
        let actions = format!("{{ signal = 'x', repeat = 'self.armor + 1e12', {keys} }}");
        let mut battle = cast_with(&actions, "", "", "rules.max_actions = 500");
        assert!(busiest(&mut battle, 5) < 510, "{keys}");
        if !keys.contains("0.000001") {
            assert_cut(&battle, FaultKind::TooManyActions, "spell");
        }
    }
}

#[test]
fn an_endless_repeat_with_an_interval_runs_until_the_timeout_without_a_fault() {
    let actions = "{ signal = 'x', repeat = 'self.armor + 1e12', interval = 0.1 }";
    let mut battle = cast_with(actions, "", "", "rules = { max_actions = 5, time_limit = 10 }");
    assert_eq!((battle.pings(999).len(), battle.outcome(), battle.fault_kinds()), (100, Outcome::Timeout, vec![]));
}

#[test]
fn a_unit_that_kills_itself_on_each_revival_ends_its_tick() {
    let b = on("lethal", "do = [{ revive = 1 }, { kill = true, to = 'self' }]");
    let mut battle = cast_with("{ kill = true }", "", &b, "");
    assert!(busiest(&mut battle, 1) < 20);
    assert_eq!((battle.winner_name(), battle.fault_kinds()), (Some("left"), vec![]));
}

#[test]
fn effects_stacks_and_shields_on_a_unit_have_their_limits() {
    for (stacking, most) in [("independent", 4096), ("stack", 1_000_000)] {
        let rest = format!("effects.heap.stacking = '{stacking}'");
        let battle = cast_with("{ apply = 'heap', stacks = 'self.armor + 2e6' }", "", "", &rest).after(1);
        assert_eq!(battle.the("b").stacks("heap"), most);
        assert!(
            battle.faults().any(|(_, fault)| fault.kind() == FaultKind::TooManyEffects && fault.place().is_some()),
            "{stacking}"
        );
    }
    let battle = cast("{ shield = 1, duration = '1 + repeat', repeat = 5000 }").after(1);
    assert_eq!(battle.the("b").shield(), amount(4096));
    assert_cut(&battle, FaultKind::TooManyEffects, "spell");
}
