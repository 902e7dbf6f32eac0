//! Orders.

use crate::game::*;

const ARCHER: &str = "move_speed = 3, attack_damage = 10, attack_range = 4";
const NEAR: Actor = ("near", "13, 16", "");

fn archer(foes: &[Actor], rest: &str) -> Battle {
    placed("", ARCHER, foes, rest)
}

fn go(x: i32, y: i32) -> Command {
    Command::move_to("hero", Point::new(x, y))
}

#[test]
fn move_to_walks_from_that_tick_and_attacks_only_when_it_is_there() {
    let mut battle = archer(&[NEAR], &script(&[(0, "order", "id = 0, move_to = [10, 17]")]));
    assert_eq!((battle.when(9, is_attack), battle.place("hero")), (vec![], [10.0, 16.9]));
    assert_eq!((battle.when(2, is_attack).len(), battle.place("hero")), (1, [10.0, 17.0]));
}

#[test]
fn move_to_does_not_overshoot() {
    let battle = game("move_speed = 70", &[FAR], "").with(0, go(13, 20)).played(9);
    assert_near(battle.place("hero"), [13.0, 20.0]);
}

#[test]
fn move_to_goes_around_a_body() {
    assert_near(game(WALKER, &[NEAR], "").with(0, go(16, 16)).played(90).place("hero"), [16.0, 16.0]);
}

#[test]
fn move_to_a_place_that_is_taken_or_too_near_the_edge_is_given_up() {
    for (order, foe) in [(go(13, 16), NEAR), (go(0, 16), ("near", "3, 18", ""))] {
        assert!(!archer(&[foe], "").with(0, order.clone()).when(400, is_attack).is_empty(), "{order:?}");
    }
}

#[test]
fn a_unit_that_cannot_walk_gives_up_move_to() {
    let battle = placed("", "attack_damage = 1, attack_range = 4", &[NEAR], "");
    assert!(!battle.with(0, go(3, 3)).when(300, is_attack).is_empty());
}

#[test]
fn move_to_outlasts_a_stun_a_root_and_a_pause() {
    for name in ["stun", "root"] {
        let battle = archer(&[FAR], &state(name, 100)).with(0, go(10, 19)).giving(4, "foe", "hero", name);
        assert_eq!(battle.pausing(20, 70).played(180).place("hero"), [10.0, 19.0], "{name}");
    }
}

#[test]
fn attack_passes_a_nearer_enemy_and_ends_with_the_death() {
    // The gap of 5 is in range after 10 steps.
    let foes = [("near", "10, 13", ""), ("far", "16, 16", "max_health = 20")];
    let mut battle = archer(&foes, &script(&[(0, "order", "name = 'hero', attack = 2")]));
    assert_eq!(battle.when(70, is_attack), [9, 39, 69]);
    assert_eq!((battle.health("far"), battle.health("near")), (0.0, 90.0));
}

#[test]
fn attack_goes_before_keep_target() {
    let battle = placed("", &format!("{ARCHER}, keep_target = true"), &[NEAR, ("far", "10, 20", "")], "");
    let battle = battle.with(30, Command::attack("hero", "far")).played(31);
    assert_eq!((battle.health("near"), battle.health("far")), (90.0, 90.0));
}

#[test]
fn attack_does_not_target_the_untargetable() {
    let battle = archer(&[NEAR, ("far", "10, 20", "")], &state("untargetable", 40));
    let battle = battle.with(0, Command::attack("hero", "far")).giving(0, "far", "far", "untargetable");
    let health = battle.watch(61, |battle| battle.health("far"));
    assert_eq!((health[40], health[60]), (90.0, 80.0));
}

#[test]
fn hold_stands_and_attacks_until_it_is_released() {
    let rest = script(&[(0, "order", "name = 'hero', hold = true"), (50, "order", "name = 'hero', hold = false")]);
    let mut battle = archer(&[("near", "13, 16", "max_health = 20"), FAR], &rest);
    assert_eq!((battle.when(50, is_attack), battle.place("hero")), (vec![0, 30], [10.0, 16.0]));
    assert_eq!(battle.played(1).place("hero"), [10.1, 16.0]);
}

#[test]
fn an_order_replaces_the_last() {
    let battle = archer(&[FAR], "").with(0, go(10, 30)).with(10, go(2, 17)).with(20, Command::hold("hero"));
    assert_eq!(battle.played(40).place("hero"), [9.0, 17.0]);
}

#[test]
fn an_order_goes_before_input_which_then_takes_over() {
    let battle = game(WALKER, &[FAR], "").holding(0, stick(1, 0)).with(0, go(10, 17));
    assert_eq!(battle.clone().played(10).place("hero"), [10.0, 17.0]);
    assert_eq!(battle.played(20).place("hero"), [11.0, 17.0]);
    let held = game(WALKER, &[FAR], "").holding(0, stick(1, 0)).with(5, Command::hold("hero"));
    assert_eq!(held.played(20).place("hero"), [10.5, 16.0]);
}

#[test]
fn an_order_makes_a_players_unit_attack() {
    assert_eq!(game(ARCHER, &[NEAR], "").with(2, Command::hold("hero")).when(40, is_attack), [2, 32]);
    let battle = game(ARCHER, &[("far", "16, 16", "")], "").with(0, Command::attack("hero", "far"));
    assert_eq!(battle.clone().when(40, is_attack), [9, 39]);
    assert_eq!(battle.with(20, Command::release("hero")).when(40, is_attack), [9]);
}

#[test]
fn an_order_goes_before_the_units_own_movement() {
    let battle = placed("", "move_speed = 3, movement.path = [[2, 16]]", &[FAR], "");
    assert_eq!(battle.clone().with(0, go(10, 30)).played(10).place("hero"), [10.0, 17.0]);
    assert_eq!(battle.clone().with(0, Command::attack("hero", "foe")).played(10).place("hero"), [11.0, 16.0]);
    assert_eq!(battle.with(0, Command::hold("hero")).played(10).place("hero"), [10.0, 16.0]);
}

#[test]
fn a_taunt_goes_before_any_order() {
    for order in [go(2, 16), Command::hold("hero"), Command::attack("hero", "other")] {
        let battle = archer(&[FAR, ("other", "2, 2", "")], &state("taunt", 10)).with(0, Command::hold("hero"));
        let battle = battle.giving(0, "foe", "hero", "taunt").with(1, order.clone());
        assert_eq!(battle.played(11).place("hero"), [11.0, 16.0], "{order:?}");
    }
}

#[test]
fn a_fear_goes_before_an_order_which_then_goes_on() {
    let fear = "effects.fear = { duration = '10 ticks', movement = { follow = 'source', keep = [50, 60] } }";
    let battle = archer(&[FAR], fear).with(0, Command::hold("hero")).giving(0, "foe", "hero", "fear");
    assert_near(battle.clone().played(30).place("hero"), [9.0, 16.0]);
    assert_near(battle.with(1, go(9, 30)).played(21).place("hero"), [9.0, 17.0]);
}

#[test]
fn an_order_in_a_pause_is_felt_after_it() {
    let battle = game(WALKER, &[FAR], "").pausing(0, 9).with(4, go(10, 30));
    assert_eq!(battle.played(20).place("hero"), [10.0, 17.0]);
}

#[test]
fn an_order_that_cannot_apply_is_rejected_and_keeps_the_last() {
    let battle = archer(&[("near", "13, 16", "max_health = 1"), FAR], "").with(1, go(10, 30));
    for order in [
        Command::hold("nobody"),
        Command::hold(UnitId(99)),
        Command::hold("near"),
        Command::release("near"),
        Command::attack("hero", "near"),
        Command::attack("hero", "nobody"),
        Command::attack("hero", "hero"),
        go(33, 5),
    ] {
        assert_rejected(&battle, 3, order);
    }
}

#[test]
fn orders_stay_with_their_units_while_hundreds_die() {
    let rest = "units.fly.triggers = [{ on = 'spawn', do = [{ kill = true, to = 'self' }] }]
                teams.a.units = [{ unit = 'fly', count = 200, at = [22, 22] }]
                teams.a.waves = [{ time = 0, every = '1 tick', units = [{ unit = 'fly', count = 9, at = [22, 22] }] }]";
    let battle = archer(&[("near", "7, 16", ""), ("far", "10, 2", "")], rest).with(0, Command::attack("hero", "far"));
    let battle = battle.played(120);
    assert_eq!((battle.place("hero"), battle.health("far"), battle.health("near")), ([10.0, 7.0], 80.0, 100.0));
}

#[test]
fn a_group_that_is_sent_to_one_place_gives_up_and_fights_again() {
    let rest = "teams.a.units = [{ unit = 'hero', count = 12, at = [4, 4] }]";
    let battle = placed("", "move_speed = 6, attack_damage = 0.01, attack_range = 99", &[FAR], rest);
    let battle = (0..12).fold(battle, |battle, id| battle.with(0, Command::move_to(UnitId(id), Point::new(16, 6))));
    let battle = battle.played(900);
    assert_eq!(battle.units().take(12).filter(|unit| unit.damage_dealt() > amount(0)).count(), 12);
}

#[test]
fn move_to_goes_around_a_wall_of_bodies() {
    let posts = String::from_iter((0..7).map(|y| format!("{{ unit = 'dummy', at = [13, {}] }},", 13 + y)));
    let battle = game(WALKER, &[FAR], &format!("teams.fence.units = [{posts}]")).with(0, go(16, 16));
    assert_near(battle.played(200).place("hero"), [16.0, 16.0]);
}

#[test]
fn two_that_are_sent_to_each_others_places_pass() {
    let rest = script(&[(0, "spawn", "team = 'left', unit = 'hero', name = 'b', at = [16, 16], player = 0")]);
    let battle = game(WALKER, &[FAR], &rest).with(1, go(16, 16)).with(1, Command::move_to("b", Point::new(10, 16)));
    let battle = battle.played(120);
    assert_near(battle.place("hero"), [16.0, 16.0]);
    assert_near(battle.place("b"), [10.0, 16.0]);
}

#[test]
fn attack_ends_when_its_target_is_removed() {
    let far = on("spawn", "do = [{ remove = true, delay = '9 ticks' }]");
    let battle = archer(&[("near", "10, 13", ""), ("far", "30, 16", &far)], "").with(0, Command::attack("hero", "far"));
    assert_eq!(battle.clone().when(20, is_attack), [10]);
}

#[test]
fn a_minor_unit_is_no_target_even_by_order() {
    let battle = archer(&[("prop", "12, 16", "minor = true"), FAR], "").with(0, Command::attack("hero", "prop"));
    assert_eq!(battle.played(5).health("prop"), 100.0);
}
