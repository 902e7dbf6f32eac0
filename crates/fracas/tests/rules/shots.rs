//! Projectiles.

use crate::scene::*;

/// At speed 30, a shot flies 1 a tick and reaches the edge of `b`, 9.5 away, in its tenth.
fn archery(a: &str, b: &str, rest: &str) -> Battle {
    duel_at([10.0, 16.0], [20.0, 16.0], &format!("attack_damage = 10, attack_range = 20, {a}"), b, rest)
}

#[test]
fn a_shot_leaves_the_centre_after_the_wind_up_and_flies_in_that_tick() {
    let battle = archery("projectile_speed = 30, attack_windup = '5 ticks'", "", "").after(5);
    assert_eq!(battle.projectiles().count(), 0);
    let battle = battle.after(1);
    let shot = battle.projectiles().next().unwrap();
    assert_eq!((shot.previous_position(), shot.position()), (Point::new(10, 16), Point::new(11, 16)));
    assert_eq!((shot.source(), shot.target()), (UnitId(0), Some(UnitId(1))));
}

#[test]
fn a_shot_hits_in_the_tick_in_which_it_touches_the_edge() {
    assert_eq!(archery("projectile_speed = 30", "radius = 3", "").ticks_of(20, is_hit), [6]);
}

#[test]
fn no_speed_takes_a_shot_through_a_tiny_target() {
    for (speed, tick) in [(90_u64, 3), (299, 1), (301, 0), (1_000_000, 0), (1_000_000_000_000, 0)] {
        let mut battle = archery(&format!("projectile_speed = {speed}"), "radius = 0.001", "");
        assert_eq!(battle.ticks_of(20, is_hit), [tick], "at speed {speed}");
    }
}

#[test]
fn a_shot_follows_a_target_that_walks_across_its_path() {
    let mut battle = battle(
        "units.archer = { attack_damage = 10, attack_range = 20, attack_interval = 99, projectile_speed = 6 }
         teams.left.units = [{ unit = 'archer', at = [2, 4] }, { unit = 'dummy', at = [16, 16] }]
         teams.right.units = [{ unit = 'dummy', name = 'b', at = [16, 4], stats = { move_speed = 3 } }]",
    );
    assert_eq!(battle.ticks_of(150, is_hit).len(), 1);
    assert!(coordinates(battle.the("b").position())[1] > 12.0);
}

#[test]
fn a_shot_passes_those_who_stand_in_its_way() {
    let rest = "commands = [{ tick = 0, do = 'spawn', team = 'right', unit = 'dummy', name = 'c', at = [15, 16] }]";
    let battle = archery("projectile_speed = 30", "", rest).after(10);
    assert_eq!([battle.the("b").health(), battle.the("c").health()], [90, 100].map(amount));
}

#[test]
fn a_shot_vanishes_with_its_target_and_spares_whoever_enters_in_its_place() {
    let rest = "commands = [{ tick = 9, do = 'spawn', team = 'right', unit = 'dummy', name = 'c', at = [20, 16] }]";
    let mut battle = archery("projectile_speed = 30, attack_interval = '3 ticks'", "max_health = 10", rest).after(11);
    assert_eq!(battle.the("b").died_at(), Some(Tick(9)));
    assert_eq!(battle.projectiles().count(), 0);
    // The shots of ticks 3, 6 and 9 were for `b`. That of tick 12 is the first for `c`.
    assert_eq!(battle.ticks_of(11, is_hit), [21]);
}

#[test]
fn a_shot_carries_every_hit_of_its_attack() {
    let mut battle = archery("projectile_speed = 30, attack_hits = 3", "", "").after(1);
    assert_eq!(battle.projectiles().count(), 1);
    assert_eq!(battle.ticks_of(20, is_hit), [9, 9, 9]);
    assert_eq!(battle.the("b").health(), amount(70));
}

#[test]
fn a_shot_crits_with_its_archers_chance_and_multiplier() {
    let battle = archery("projectile_speed = 30, crit_chance = 1, crit_multiplier = 3", "", "").after(10);
    assert_eq!(battle.the("b").health(), amount(70));
}

#[test]
fn a_shot_can_be_dodged_when_it_lands() {
    let mut battle = archery("projectile_speed = 30", "dodge_chance = 1", "");
    assert_eq!(battle.ticks_of(20, |event| matches!(event, EventKind::Dodged { .. })), [9]);
    assert_eq!((battle.the("b").health(), battle.projectiles().count()), (amount(100), 0));
}

#[test]
fn a_shot_stands_still_in_a_pause() {
    let rest = "commands = [{ tick = 2, do = 'pause' }, { tick = 12, do = 'resume' }]";
    let mut battle = archery("projectile_speed = 30", "", rest).after(8);
    let shot = battle.projectiles().next().unwrap();
    assert_eq!([shot.previous_position(), shot.position()], [Point::new(13, 16); 2]);
    assert_eq!(battle.ticks_of(20, is_hit), [19]);
}
