//! Lifesteal and thorns.

use crate::scene::*;

fn healths(battle: &Battle) -> [Amount; 2] {
    ["a", "b"].map(|name| battle.the(name).health())
}

#[test]
fn thorns_never_answers_thorns_but_answers_both_attacks_of_a_tick() {
    let battle = duel("attack_damage = 10, thorns = 1", "attack_damage = 4, thorns = 0.5").after(1);
    assert_eq!(healths(&battle), [100 - 4 - 5, 100 - 10 - 4].map(amount));
}

#[test]
fn thorns_answers_each_of_two_attackers_in_one_tick() {
    let rest = "teams.third.units = [{ unit = 'a', name = 'c', at = [12, 16] }]";
    let battle = duel_with("attack_damage = 10", "thorns = 0.5", rest).after(1);
    assert_eq!(["a", "c"].map(|name| battle.the(name).health()), [amount(95); 2]);
}

#[test]
fn thorns_is_true_damage_that_no_one_dodges_and_that_steals_no_life() {
    let a = "attack_damage = 10, armor = 100, resistance = 100, dodge_chance = 1";
    let battle = duel(a, "thorns = 0.5, lifesteal = 1, crit_chance = 1").after(1);
    assert_eq!(healths(&battle), [95, 90].map(amount));
    assert_eq!(battle.the("b").damage_dealt(), amount(5));
}

#[test]
fn thorns_goes_by_what_was_removed() {
    let battle = duel("attack_damage = 900", "max_health = 30, max_shield = 10, thorns = 0.5").after(1);
    assert_eq!(battle.the("a").health(), amount(80));
    assert_eq!(duel("attack_damage = 9", "dodge_chance = 1, thorns = 1").after(1).the("a").health(), amount(100));
}

#[test]
fn reactions_go_hit_by_hit() {
    // The first heal finds full health. Then -3, +2, -3, +2, -3.
    let battle = duel("attack_damage = 10, attack_hits = 3, lifesteal = 0.2", "thorns = 0.3").after(1);
    assert_eq!([battle.the("a").health(), battle.the("a").healing_received()], [95, 4].map(amount));
}

#[test]
fn a_shot_steals_life_and_meets_thorns_when_it_lands() {
    let a = "attack_damage = 10, attack_hits = 2, attack_range = 20, projectile_speed = 30, lifesteal = 0.2";
    let battle = duel_at([10.0, 16.0], [20.0, 16.0], a, "thorns = 0.3", "").after(9);
    assert_eq!(healths(&battle), [amount(100); 2]);
    assert_eq!(healths(&battle.after(1)), [100 - 3 + 2 - 3, 80].map(amount));
}

#[test]
fn a_dead_archers_shot_neither_heals_nor_hurts_it() {
    let a = "attack_damage = 10, attack_range = 20, projectile_speed = 30, lifesteal = 1";
    let b = "attack_damage = 100, attack_range = 20, attack_interval = 99, thorns = 1";
    let rest = "teams.third.units = [{ unit = 'dummy', at = [1, 1] }]";
    let battle = duel_at([10.0, 16.0], [20.0, 16.0], a, b, rest).after(10);
    assert_eq!(healths(&battle), [0, 90].map(amount));
    assert_eq!((battle.the("b").damage_dealt(), battle.the("b").kills()), (amount(100), 1));
}

#[test]
fn healing_is_multiplied_and_stops_at_the_maximum() {
    let after_blow = |factor| {
        let a = format!("attack_damage = 10, lifesteal = 0.5, incoming_healing = {factor}");
        duel(&a, "attack_damage = 20").after(1).the("a").health()
    };
    assert_eq!([0, 3, 9].map(after_blow), [80, 95, 100].map(amount));
}

#[test]
fn lifesteal_does_not_save_a_unit_at_0_health() {
    let fighter = "attack_damage = 100, lifesteal = 1";
    assert_eq!(duel(fighter, fighter).after(1).outcome(), Outcome::Draw);
}
