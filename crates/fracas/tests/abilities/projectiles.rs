//! The projectiles of actions.

use crate::stage::*;

const ROW: [Actor; 3] = [("b", "13, 16", ""), ("c", "16, 16", ""), ("d", "19, 16", "")];
const TELL: &str = "do = [{ signal = 'hit', value = 'jump' }]";
const END: &str = "on_end = [{ signal = 'end', to = 'here' }]";

fn shot(keys: &str, action: &str, foes: &[Actor]) -> Battle {
    cast_at(&format!("{{ projectile = {{ {keys} }}, {TELL}, {action} }}"), foes)
}

#[test]
fn it_flies_from_the_same_tick_and_hits_on_touching_an_edge() {
    assert_eq!(shot("speed = 15", "", &ROW).told(30, "target@tick"), "b@4");
    assert_eq!(shot("speed = 15, radius = 1", "", &ROW).told(30, "target@tick"), "b@2");
}

#[test]
fn one_from_a_trigger_flies_from_the_next_tick() {
    let a = on("spawn", &format!("do = [{{ projectile.speed = 15, to.pick = 'nearest', {TELL} }}]"));
    assert_eq!(field(&[("a", "10, 16", &a)], &ROW, "").pings(30), [5]);
}

#[test]
fn its_speed_keeps_the_remainder() {
    let rest = spell(&format!("{{ projectile.speed = 1, to = [10, 30], {TELL} }}")) + "rules.tick_rate = 7";
    let battle = duel_with(CASTER, "", &rest).after(14);
    assert_eq!(coordinates(battle.projectiles().next().unwrap().position()), [10.0, 18.0]);
}

#[test]
fn pierce_counts_further_hits_each_on_another_unit() {
    assert_eq!(shot("speed = 3, pierce = 1", "", &ROW).told(200, "target=value"), "b=0 c=1");
    assert_eq!(shot("speed = 3, pierce = 9", "", &ROW).told(200, "target=value"), "b=0 c=1 d=2");
}

#[test]
fn it_hits_in_the_order_of_touching() {
    let foes = [("d", "19, 16", ""), ("b", "13, 16", ""), ("giant", "20, 20", "radius = 9, collides = false")];
    assert_eq!(shot("speed = 9000, pierce = 9", "", &foes).told(1, "target"), "giant b d");
}

#[test]
fn it_hits_its_side_and_never_self() {
    for (side, hits) in [("enemy", "b"), ("ally", "friend"), ("any", "friend b")] {
        let actions =
            format!("{{ projectile = {{ speed = 30, pierce = 9, side = '{side}', from = [8, 16] }}, {TELL} }}");
        assert_eq!(cast_among(&actions, &[("friend", "11.5, 16", "")], &ROW[..1], "").told(30, "target"), hits);
    }
}

#[test]
fn it_ends_at_its_range_its_place_its_hit_or_the_arenas_edge() {
    for (keys, action, tick, at) in [
        ("range = 1.2", "", 2, [11.2, 16.0]),
        ("", "to = [10, 19]", 5, [10.0, 19.0]),
        ("range = 5", "to = [10, 19]", 9, [10.0, 21.0]),
        ("side = 'ally'", "", 43, [32.0, 16.0]),
        ("", "", 4, [12.5, 16.0]),
    ] {
        let mut battle = shot(&format!("speed = 15, {END}, {keys}"), action, &ROW);
        let ends =
            Vec::from_iter(battle.heard(60).iter().filter(|signal| signal.name == "end").map(|end| (end.tick, end.at)));
        assert_eq!((ends, battle.projectiles().count()), (vec![(tick, at)], 0), "{keys} {action}");
    }
}

#[test]
fn its_duration_is_the_time_that_it_flies() {
    assert_eq!(shot(&format!("speed = 15, duration = 0.1, {END}"), "", &ROW).places(60), [[11.5, 16.0]]);
}

#[test]
fn a_straight_one_can_be_dodged_and_a_homing_one_cannot() {
    for (homing, hits) in [(false, 0), (true, 1)] {
        let runner = [("b", "16, 16", "move_speed = 3, movement.path = [[16, 30]]")];
        assert_eq!(shot(&format!("speed = 6, homing = {homing}"), "", &runner).pings(200).len(), hits);
    }
}

#[test]
fn a_homing_one_passes_others_but_hits_up_to_its_pierce_of_them() {
    for (pierce, hits) in [(0, "d"), (1, "b d"), (9, "b c d")] {
        let keys = format!("speed = 30, homing = true, pierce = {pierce}");
        assert_eq!(shot(&keys, "to.pick = 'farthest'", &ROW).told(30, "target"), hits);
    }
}

#[test]
fn a_homing_one_ends_when_its_target_has_died() {
    let actions =
        format!("{{ projectile = {{ speed = 1, homing = true, {END} }}, {TELL} }}, {{ kill = true, delay = 0.1 }}");
    assert_eq!(cast_at(&actions, &ROW).told(300, "name"), "end");
}

#[test]
fn it_outlives_its_maker() {
    let actions = "{ projectile.speed = 3, do = [{ damage = 9 }] }, { kill = true, to = 'self' }";
    assert_eq!(cast_among(actions, &[BYSTANDER], &ROW, "").after(30).health("b"), 91.0);
}

#[test]
fn one_aimed_at_its_own_place_still_ends() {
    for to in ["'self'", "'here'"] {
        let mut battle = shot(&format!("speed = 30, side = 'ally', {END}"), &format!("to = {to}"), &ROW);
        assert_eq!((battle.told(60, "name"), battle.fault_kinds()), ("end".into(), vec![]));
    }
}

fn flying(battle: &Battle) -> Vec<[f64; 2]> {
    let mut places = Vec::from_iter(battle.projectiles().map(|projectile| coordinates(projectile.position())));
    places.sort_by(|one, other| one.partial_cmp(other).unwrap());
    places
}

#[test]
fn several_are_fanned_evenly_and_360_is_a_ring() {
    let fan = |keys| flying(&shot(&format!("speed = 30, {keys}"), "", &ROW).after(1));
    assert_eq!(fan("count = 3, spread = 180"), [[10.0, 15.0], [10.0, 17.0], [11.0, 16.0]]);
    assert_eq!(fan("count = 1, spread = 90"), [[11.0, 16.0]]);
    assert_eq!(fan("count = 4, spread = 360"), [[9.0, 16.0], [10.0, 15.0], [10.0, 17.0], [11.0, 16.0]]);
}

#[test]
fn an_orbit_circles_to_the_left_from_its_target_once_a_period() {
    let orbit = "orbit = { radius = 2, period = '8 ticks' }";
    assert_eq!(flying(&shot(orbit, "", &ROW).after(2)), [[10.0, 18.0]]);
    assert_eq!(flying(&shot(&format!("{orbit}, count = 2"), "", &ROW).after(800)), [[8.0, 16.0], [12.0, 16.0]]);
}

#[test]
fn an_orbit_hits_each_time_that_it_comes_to_touch_however_fast_it_is() {
    for (period, hits) in [("1", 3), ("0.1", 30), ("'2 ticks'", 45), ("'1 tick'", 90)] {
        let keys = format!("orbit = {{ radius = 3, period = {period} }}");
        assert_eq!(shot(&keys, "to = [10, 10]", &ROW).pings(90).len(), hits, "{period}");
    }
}

#[test]
fn a_fast_orbit_misses_what_stands_inside_its_circle() {
    assert_eq!(shot("orbit = { radius = 4, period = '2 ticks' }", "", &ROW[..1]).pings(30), NEVER);
}

#[test]
fn an_orbit_follows_self_and_ends_with_it() {
    let orbit = format!("{{ projectile = {{ orbit = {{ radius = 1, period = 0.1 }}, {END} }}, {TELL} }}");
    let actions = format!("{orbit}, {{ dash = -5 }}, {{ kill = true, to = 'self', delay = 0.2 }}");
    let mut battle = cast_among(&actions, &[BYSTANDER], &ROW, "").after(3);
    assert_eq!(flying(&battle), [[6.0, 16.0]]);
    assert_eq!((battle.told(9, "name"), flying(&battle)), ("end".into(), vec![]));
}

#[test]
fn the_view_and_the_event_tell_of_it_and_a_pause_holds_it() {
    let mut battle = shot("speed = 3, radius = 0.25, homing = true", "", &ROW).pausing(1, 9);
    assert_eq!(battle.ticks_of(2, |event| matches!(event, EventKind::Launched { source: UnitId(0), .. })), [0]);
    let seen = battle.projectiles().next().unwrap();
    assert_eq!((seen.source(), seen.target(), seen.radius().ten_thousandths()), (UnitId(0), Some(UnitId(1)), 2500));
    assert_eq!([seen.previous_position(), seen.position()].map(coordinates), [[10.1, 16.0], [10.2, 16.0]]);
    assert_eq!(flying(&battle.after(8)), [[10.2, 16.0]]);
}
