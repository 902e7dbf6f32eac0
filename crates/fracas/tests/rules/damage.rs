//! What one hit removes, and what many add up to.

use crate::scene::*;

fn removed(a: &str, b: &str) -> Amount {
    duel(a, b).after(1).the("b").damage_taken()
}

#[test]
fn armor_gives_the_figures_of_league_of_legends_and_brotato() {
    let league = [(100, 25, 8.0), (100, 100, 5.0), (100, -25, 12.0)];
    let brotato = [(15, 5, 7.5), (15, 15, 5.0), (15, 60, 2.0), (15, -15, 15.0)];
    for (k, armor, damage) in league.into_iter().chain(brotato) {
        let battle = duel_with("attack_damage = 10", &format!("armor = {armor}"), &format!("rules.armor_k = {k}"));
        assert_eq!(battle.after(1).the("b").damage_taken(), amount(damage), "armor {armor} with K = {k}");
    }
}

#[test]
fn armor_rounds_once() {
    assert_eq!(removed("attack_damage = 200", "armor = 200"), amount("66.666667"));
    assert_eq!(removed("attack_damage = 50", "armor = -200"), amount("83.333333"));
}

#[test]
fn armor_and_resistance_each_meet_their_own_type() {
    assert_eq!(removed("attack_damage = 10", "resistance = 100"), amount(10));
    assert_eq!(removed("attack_damage = 10, damage_type = 'magic'", "armor = 100, resistance = -25"), amount(12));
}

#[test]
fn a_file_replaces_a_built_in_type() {
    let battle =
        duel_with("attack_damage = 10", "armor = 3", "damage_types.physical.formula = 'amount - target.armor'");
    assert_eq!(battle.after(1).the("b").health(), amount(93));
}

#[test]
fn a_negative_result_lands_and_removes_nothing() {
    let mut battle = duel_with("attack_damage = 10", "max_shield = 5", "damage_types.physical.formula = '-amount'");
    assert_eq!(battle.ticks_of(1, is_hit), [0]);
    assert_eq!(
        [battle.the("b").health(), battle.the("b").shield(), battle.the("a").damage_dealt()],
        [100, 5, 0].map(amount)
    );
}

#[test]
fn a_hit_removes_the_shield_then_health_and_no_more_than_there_is() {
    let battle = duel("attack_damage = 500", "max_shield = 20").after(1);
    let hit = battle.events().iter().find_map(|event| match event.kind {
        EventKind::Hit { amount, absorbed, .. } => Some([amount, absorbed]),
        _ => None,
    });
    assert_eq!(hit, Some([120, 20].map(amount)));
    assert_eq!([battle.the("b").health(), battle.the("a").damage_dealt()], [0, 120].map(amount));
}

#[test]
fn each_hit_dodges_and_then_crits_at_the_stated_rates() {
    for rng in ["xorshift128", "xorshift32"] {
        let a = "attack_damage = 1, attack_hits = 10, attack_interval = '1 tick', crit_chance = 0.25";
        let mut battle = duel_with(a, "max_health = 1e6, dodge_chance = 0.1", &format!("rules.rng = '{rng}'"));
        let (mut dodges, mut hits, mut crits) = (0, 0, 0);
        battle.run_listening(5000, |event| match event.kind {
            EventKind::Dodged { .. } => dodges += 1,
            EventKind::Hit { is_critical, .. } => (hits, crits) = (hits + 1, crits + usize::from(is_critical)),
            _ => {}
        });
        assert_eq!(dodges + hits, 50_000);
        assert!(
            is_likely(dodges, 50_000, 0.1) && is_likely(crits, hits, 0.25),
            "{rng}: {dodges} dodges, {crits} crits"
        );
        assert_eq!(battle.the("b").damage_taken(), amount(hits + crits));
    }
}

#[test]
fn only_an_uncertain_chance_draws_from_the_generator() {
    let draws = |crit: f64, dodge: f64| {
        let start = duel(&format!("attack_damage = 1, crit_chance = {crit}"), &format!("dodge_chance = {dodge}"));
        start.generator().fingerprint() != start.after(90).generator().fingerprint()
    };
    assert!(!draws(0.0, 0.0) && !draws(1.0, 0.0) && !draws(1.0, 1.0));
    assert!(!draws(0.5, 1.0), "a dodged hit never comes to its crit");
    assert!(draws(0.5, 0.0) && draws(0.0, 0.5));
}

#[test]
fn armies_all_in_range_follow_lanchesters_square_law() {
    for (many, few, left) in [(50, 30, 40.0), (65, 25, 60.0), (50, 40, 30.0)] {
        let mut battle = battle(&format!(
            "arena.size = [1000, 32]
             units.gun = {{ attack_damage = 0.1, attack_interval = '1 tick', attack_range = 999 }}
             teams.many.units = [{{ unit = 'gun', count = {many}, at = [16, 16] }}]
             teams.few.units = [{{ unit = 'gun', count = {few}, at = [900, 16] }}]"
        ));
        battle.run();
        assert_eq!(battle.winner_name(), Some("many"));
        let survivors = battle.living_units().count() as f64;
        assert!((survivors - left).abs() <= 2.0, "{many} against {few} left {survivors}");
    }
}
