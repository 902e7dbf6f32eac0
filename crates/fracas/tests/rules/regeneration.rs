//! Health, shield and mana that come back.

use crate::scene::*;

const ONE_BLOW: &str = "attack_damage = 50, attack_interval = 999";

#[test]
fn each_second_regenerates_exactly_its_rate_at_any_tick_rate() {
    for (tick_rate, rate) in [1, 7, 30, 144, 240].into_iter().flat_map(|ticks| [(ticks, "1"), (ticks, "0.000001")]) {
        let b =
            format!("max_shield = 20, max_mana = 9, health_regen = {rate}, shield_regen = {rate}, mana_regen = {rate}");
        let mut battle = duel_with(ONE_BLOW, &b, &format!("rules.tick_rate = {tick_rate}"));
        for seconds in 1..=3 {
            battle = battle.after(tick_rate);
            let (b, gain) = (battle.the("b"), amount(rate) * amount(seconds));
            assert_eq!([b.health() - amount(70), b.shield(), b.mana()], [gain; 3], "{tick_rate} ticks a second");
        }
    }
}

#[test]
fn regeneration_stops_at_the_maximum() {
    let battle = duel(ONE_BLOW, "health_regen = 99, max_mana = 9, mana_regen = 99").after(60);
    assert_eq!([battle.the("b").health(), battle.the("b").mana()], [100, 9].map(amount));
}

#[test]
fn regeneration_is_not_healing() {
    let mut battle = duel(ONE_BLOW, "health_regen = 3, incoming_healing = 0");
    assert_eq!(battle.ticks_of(30, |event| matches!(event, EventKind::Healed { .. })), NEVER);
    assert_eq!([battle.the("b").health(), battle.the("b").healing_received()], [53, 0].map(amount));
}

#[test]
fn each_blow_restarts_the_shields_delay() {
    let battle = duel("attack_damage = 10", "max_shield = 20, shield_regen = 30, shield_regen_delay = 1.5").after(120);
    assert_eq!([battle.the("b").shield(), battle.the("b").health()], [0, 80].map(amount));
}

#[test]
fn mana_never_starts_above_its_maximum() {
    assert_eq!(duel("max_mana = 5, start_mana = 9", "").the("a").mana(), amount(5));
}
