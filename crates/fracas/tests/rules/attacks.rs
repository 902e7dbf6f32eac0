//! When attacks start and land, and at whom.

use crate::scene::*;

#[test]
fn attack_k_starts_at_the_ceiling_of_k_intervals_at_any_speed_and_tick_rate() {
    for rate in [1, 16, 30, 240] {
        for percent in [70, 100, 101, 102, 300, 1100] {
            let a = format!("attack_damage = 0.01, attack_interval = 0.7, attack_speed = {percent}e-2");
            let starts = (0..).map(|k: u64| (k * 70 * rate).div_ceil(percent)).take_while(|tick| *tick < 500);
            let mut battle = duel_with(&a, "", &format!("rules = {{ tick_rate = {rate}, time_limit = 999 }}"));
            assert_eq!(battle.ticks_of(500, is_attack), Vec::from_iter(starts), "{a} at {rate} ticks a second");
        }
    }
}

#[test]
fn at_speed_0_the_timer_stands_still_after_the_first_attack() {
    assert_eq!(duel("attack_damage = 1, attack_speed = 0", "").ticks_of(200, is_attack), [0]);
}

#[test]
fn a_unit_without_damage_does_not_attack() {
    assert_eq!(duel("attack_hits = 2", "").ticks_of(60, is_attack), NEVER);
}

#[test]
fn range_is_from_edge_to_edge_with_a_thousandth_to_spare() {
    let attacks = |x| {
        duel_at([10.0, 16.0], [x, 16.0], "attack_damage = 1, attack_range = 3", "radius = 2", "").ticks_of(1, is_attack)
    };
    assert_eq!((attacks(15.501), attacks(15.5011)), (vec![0], vec![]));
}

#[test]
fn a_long_walk_saves_up_no_attacks() {
    let mut battle = duel_at([1.0, 16.0], [12.5, 16.0], "attack_damage = 1, move_speed = 3", "", "");
    assert_eq!(battle.ticks_of(160, is_attack), [99, 129, 159]);
}

#[test]
fn the_timer_runs_during_the_walk_to_the_next_target() {
    let mut battle = battle(
        "teams.left.units = [{ unit = 'dummy', at = [10, 16], stats = { attack_damage = 100, move_speed = 3 } }]
         teams.right.units = [{ unit = 'dummy', at = [11, 16] }, { unit = 'dummy', at = [7, 16] }]",
    );
    assert_eq!(battle.ticks_of(60, is_attack), [0, 30]);
}

#[test]
fn the_nearest_enemy_is_the_one_with_the_nearest_centre_of_any_other_team() {
    let rest = "teams.third.units = [{ unit = 'dummy', at = [10, 11] }]";
    let battle = duel_at([10.0, 16.0], [16.0, 16.0], "attack_damage = 1", "radius = 4", rest).after(1);
    assert_eq!(battle.the("a").target(), Some(UnitId(2)));
}

#[test]
fn a_unit_between_two_equally_near_enemies_does_not_flip() {
    let rest = "teams.third.units = [{ unit = 'dummy', at = [9, 16] }]";
    let start = duel_with("attack_damage = 1, move_speed = 3", "", rest);
    let first_targets = (0..32).map(|seed| {
        let mut battle = start.reseeded(seed).after(1);
        let first = battle.the("a").target();
        for _ in 0..60 {
            battle.step();
            assert_eq!(battle.the("a").target(), first);
        }
        first
    });
    assert_eq!(std::collections::BTreeSet::from_iter(first_targets).len(), 2, "the seed orders the teams");
}

#[test]
fn a_target_out_of_range_is_not_kept() {
    let rest = "commands = [{ tick = 0, do = 'spawn', team = 'right', unit = 'dummy', at = [5, 16] }]";
    let battle = duel_at([10.0, 16.0], [30.0, 16.0], "attack_damage = 1, keep_target = true", "", rest).after(2);
    assert_eq!(battle.the("a").target(), Some(UnitId(2)));
}

#[test]
fn the_attackers_death_cancels_its_wind_up() {
    let rest = "teams.third.units = [{ unit = 'dummy', at = [30, 30] }]";
    let battle = duel_with("attack_damage = 10, attack_windup = 0.5", "attack_damage = 100", rest).after(30);
    assert_eq!((battle.outcome(), battle.the("b").health()), (Outcome::Ongoing, amount(100)));
}

#[test]
fn the_targets_death_cancels_a_wind_up_and_the_next_attack_keeps_its_time() {
    let mut battle = battle(
        "teams.left.units = [
             { unit = 'dummy', at = [10, 16], stats = { attack_damage = 7, attack_windup = 0.5, attack_range = 9 } },
             { unit = 'dummy', at = [12, 16], stats = { attack_damage = 100 } },
         ]
         teams.right.units = [{ unit = 'dummy', at = [11, 16] }, { unit = 'dummy', at = [5, 16] }]",
    );
    assert_eq!(battle.ticks_of(60, is_hit), [0, 45]);
}

#[test]
fn a_wind_up_holds_its_target_though_a_nearer_enemy_enters() {
    let rest = "commands = [{ tick = 3, do = 'spawn', team = 'right', unit = 'dummy', name = 'near', at = [8, 16] }]";
    let a = "attack_damage = 10, attack_range = 9, attack_windup = 0.5";
    let battle = duel_at([10.0, 16.0], [16.0, 16.0], a, "", rest).after(15);
    assert_eq!(battle.the("a").target(), Some(UnitId(1)));
    let battle = battle.after(31);
    assert_eq!([battle.the("b").health(), battle.the("near").health()], [amount(90); 2]);
}

#[test]
fn a_unit_stands_through_its_wind_up_while_its_target_walks_off() {
    let battle = battle(
        "units.fighter = { attack_damage = 10, move_speed = 3, attack_windup = 0.9 }
         teams.left.units = [{ unit = 'fighter', name = 'a', at = [10, 16], stats = { attack_range = 5 } },
                             { unit = 'dummy', at = [20.4, 16] }]
         teams.right.units = [{ unit = 'fighter', name = 'b', at = [15.9, 16] }]",
    )
    .after(27);
    assert!(gap(battle.the("a"), battle.the("b")) > 7.0);
    assert_eq!(battle.the("a").position(), Point::new(10, 16));
    assert_eq!(battle.after(1).the("b").health(), amount(90));
}

#[test]
fn attack_speed_does_not_shorten_a_wind_up() {
    let mut battle = duel("attack_damage = 1, attack_speed = 2, attack_windup = 0.31", "");
    assert_eq!(battle.ticks_of(41, is_hit), [10, 25, 40]);
}

#[test]
fn a_wind_up_longer_than_the_interval_delays_each_hit_and_loses_none() {
    let mut battle = duel("attack_damage = 1, attack_interval = '10 ticks', attack_windup = '25 ticks'", "");
    assert_eq!(battle.ticks_of(56, is_hit), [25, 35, 45, 55]);
}

#[test]
fn mana_comes_once_at_the_start_of_an_attack_and_stops_at_the_maximum() {
    let a =
        "attack_damage = 1, attack_hits = 3, attack_windup = 0.5, max_mana = 20, start_mana = 3, mana_per_attack = 7";
    assert_eq!(
        [0, 1, 30, 31, 61].map(|ticks| duel(a, "").after(ticks).the("a").mana()),
        [3, 10, 10, 17, 20].map(amount)
    );
}
