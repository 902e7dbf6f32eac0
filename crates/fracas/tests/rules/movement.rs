//! How one or two units walk.

use crate::scene::*;

fn walker(speed: impl std::fmt::Display) -> String {
    format!("attack_damage = 0.001, move_speed = {speed}")
}

fn polar(centre: f64, length: f64, degrees: u32) -> [f64; 2] {
    let (sine, cosine) = f64::from(degrees).to_radians().sin_cos();
    [centre + length * cosine, centre + length * sine]
}

#[test]
fn two_enemies_who_walk_into_each_other_never_overlap() {
    for speeds in [[3.0, 3.0], [0.7, 11.0], [100.0, 100.0], [9000.0, 1.0], [1e6, 1e6]] {
        for radii in [[0.5, 0.5], [0.01, 0.01], [0.1, 3.0]] {
            for degrees in [0, 17, 45, 90, 200, 313] {
                let [a, b] = [0, 1].map(|i| format!("{}, radius = {}, attack_range = 0", walker(speeds[i]), radii[i]));
                let mut battle = duel_at(polar(16.0, -6.0, degrees), polar(16.0, 7.0, degrees), &a, &b, "");
                for tick in 0..600 {
                    battle.step();
                    let gap = gap(battle.unit(UnitId(0)).unwrap(), battle.unit(UnitId(1)).unwrap());
                    assert!(gap >= -0.001, "{gap} in tick {tick}: {a} against {b} at {degrees}°");
                }
                assert!(battle.units().all(|unit| unit.damage_dealt() > amount(0)), "{a} against {b} at {degrees}°");
            }
        }
    }
}

#[test]
fn two_who_would_touch_are_cut_by_the_same_share() {
    let [a, b] = [90, 30].map(|speed| format!("{}, attack_range = 0", walker(speed)));
    // Steps of 3 and 1 into a gap of 3.2.
    let battle = duel_at([10.0, 16.0], [14.2, 16.0], &a, &b, "").after(1);
    let [a, b] = ["a", "b"].map(|name| coordinates(battle.the(name).position())[0]);
    assert!((a - 12.4).abs() <= 0.001 && (b - 13.4).abs() <= 0.001, "{a} and {b}");
}

#[test]
fn a_seconds_walk_along_an_axis_is_exact_at_any_tick_rate() {
    for rate in [1, 7, 30, 144, 240] {
        for (x, y) in [(1, 0), (-1, 0), (0, 1), (0, -1)] {
            let goal = [x, y].map(|axis| f64::from(16 + 15 * axis));
            let mut battle = duel_at([16.0, 16.0], goal, &walker(4), "", &format!("rules.tick_rate = {rate}"));
            for walked in [4, 8, 12] {
                battle = battle.after(rate);
                assert_eq!(battle.the("a").position(), Point::new(16 + walked * x, 16 + walked * y), "at {rate}");
            }
        }
    }
}

#[test]
fn a_crawl_is_not_rounded_away() {
    let battle = duel_at([16.0, 16.0], [1.0, 16.0], &walker(0.001), "", "rules.tick_rate = 240").after(240);
    assert_eq!(coordinates(battle.the("a").position()), [15.999, 16.0]);
}

#[test]
fn speed_is_the_same_in_every_direction() {
    let walked = |degrees| {
        let battle = duel_at([16.0, 16.0], polar(16.0, 15.0, degrees), &walker(3.7), "", "").after(90);
        distance(battle.the("a").position(), Point::new(16, 16))
    };
    for degrees in (0..180).step_by(7) {
        // Each of 90 steps may be rounded by half a ten-thousandth on both axes.
        assert!((walked(degrees) - 11.1).abs() < 0.0064, "{} at {degrees}°", walked(degrees));
        assert!((walked(degrees) - walked(degrees + 180)).abs() < 1e-9, "at {degrees}°");
    }
}

#[test]
fn a_walker_stops_just_in_range_and_strikes_from_any_direction() {
    for degrees in (0..360).step_by(11) {
        let a = format!("{}, attack_range = 2.3333", walker(7.77));
        let battle = duel_at(polar(16.0, 13.0, degrees), [16.0, 16.0], &a, "", "").after(40);
        assert!((gap(battle.the("a"), battle.the("b")) - 2.3333).abs() <= 0.0011, "at {degrees}°");
        assert_eq!(battle.the("b").damage_taken(), amount(0.001), "at {degrees}°");
    }
}

#[test]
fn a_faster_chaser_strikes_a_target_that_walks_away() {
    for (speed, range) in [(4.0, 0.5), (9.0, 0.0), (2.5, 2.0)] {
        // The runner is led on by a trail of enemies, each nearer than its chaser.
        let mut battle = battle(&format!(
            "units.chaser = {{ attack_damage = 1, move_speed = {speed}, attack_range = {range} }}
             units.runner = {{ attack_damage = 1, move_speed = 2, attack_range = 0, attack_interval = '1 tick' }}
             units.crumb = {{ max_health = 1, radius = 0.01, collides = false }}
             teams.left.units = [{{ unit = 'chaser', name = 'a', at = [1, 16] }}, {trail}]
             teams.right.units = [{{ unit = 'runner', name = 'b', at = [5, 16] }}]",
            trail = String::from_iter((0..80).map(|i| format!("{{ unit = 'crumb', at = [{}e-1, 16] }},", 58 + 3 * i)))
        ));
        let strikes = battle.ticks_of(240, |event| matches!(event, EventKind::Hit { source: UnitId(0), .. }));
        assert!(coordinates(battle.the("b").position())[0] > 17.0, "the runner never turned");
        assert!(strikes.len() >= 5, "at speed {speed} and range {range}: {strikes:?}");
    }
}

#[test]
fn units_cross_the_largest_arena_from_corner_to_corner() {
    let (a, rest) = ("attack_damage = 100, move_speed = 30000", "arena.size = [32768, 32768]");
    // The diagonal is 46,339.5 long, and a tick's step 1,000.
    assert_eq!(duel_at([0.5, 0.5], [32767.5, 32767.5], a, "", rest).ticks_of(60, is_hit), [46]);
    let a = "attack_damage = 100, attack_range = 50000, projectile_speed = 30000";
    assert_eq!(duel_at([32767.5, 0.5], [0.5, 32767.5], a, "", rest).ticks_of(60, is_hit), [46]);
}

#[test]
fn only_bodies_of_the_same_layer_stand_in_the_way() {
    let (ground, air, ghost) = ("", "flying = true", "collides = false");
    for (mover, blocker, meets) in [
        (ground, ground, true),
        (air, air, true),
        (air, ground, false),
        (ground, air, false),
        (ghost, ground, false),
        (ground, ghost, false),
        (ghost, ghost, false),
    ] {
        let battle = battle(&format!(
            "units.mover = {{ attack_damage = 1, move_speed = 4, {mover} }}
             units.blocker = {{ {blocker} }}
             teams.left.units = [{{ unit = 'mover', name = 'a', at = [4, 16] }},
                                 {{ unit = 'blocker', name = 'c', at = [8, 16] }}]
             teams.right.units = [{{ unit = 'dummy', at = [28, 16] }}]"
        ))
        .after(30);
        assert_eq!(battle.the("a").position() != Point::new(8, 16), meets, "{mover} and {blocker}");
        assert_eq!(battle.the("c").position(), Point::new(8, 16));
    }
}
