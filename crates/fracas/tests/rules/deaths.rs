//! Deaths, and how a battle ends.

use crate::scene::*;

fn is_death(event: &EventKind) -> bool {
    matches!(event, EventKind::Died { .. })
}

#[test]
fn two_lethal_hits_give_one_death_and_one_kill() {
    let mut battle = battle(
        "units.giant.attack_damage = 500
         teams.left.units = [{ unit = 'giant', at = [10, 16] }, { unit = 'giant', at = [12, 16] }]
         teams.right.units = [{ unit = 'dummy', name = 'b', at = [11, 16] }]",
    );
    assert_eq!(battle.ticks_of(5, is_death), [0]);
    assert_eq!(battle.events().len(), 0);
    let credits = Vec::from_iter(battle.living_units().map(|unit| (unit.kills(), unit.damage_dealt())));
    assert_eq!(credits, [(1, amount(100)), (0, amount(0))]);
    assert_eq!(battle.the("b").killer(), Some(UnitId(0)));
}

#[test]
fn a_unit_at_0_health_can_still_be_hit() {
    assert_eq!(duel("attack_damage = 100, attack_hits = 3", "").ticks_of(1, is_hit), [0, 0, 0]);
}

#[test]
fn a_unit_that_dies_of_thorns_was_killed_by_its_victim() {
    let battle = duel("attack_damage = 10, max_health = 5", "thorns = 1").after(1);
    assert_eq!((battle.the("a").killer(), battle.the("b").kills()), (Some(UnitId(1)), 1));
}

#[test]
fn a_double_kill_is_a_draw_whichever_team_the_seed_puts_first() {
    for weapon in ["", "attack_windup = 0.2", "projectile_speed = 3", "attack_hits = 2, thorns = 0.5, lifesteal = 0.1"]
    {
        let fighter = format!("attack_damage = 100, {weapon}");
        let start = duel(&fighter, &fighter);
        assert!((0..16).all(|seed| start.reseeded(seed).run() == Outcome::Draw), "{weapon}");
    }
}

#[test]
fn a_battle_of_three_teams_goes_on_until_one_is_left() {
    let rest = "teams.third.units = [{ unit = 'dummy', at = [8, 16] }]";
    let mut battle = duel_with("attack_damage = 100, attack_range = 5", "", rest);
    battle.run();
    assert_eq!((battle.winner_name(), battle.tick()), (Some("left"), Tick(31)));
}

#[test]
fn a_single_team_plays_to_the_time_limit_rounded_up() {
    let mut battle = battle("rules.time_limit = 1.01\nteams.alone.units = [{ unit = 'dummy', at = [5, 5] }]");
    assert_eq!((battle.run(), battle.tick()), (Outcome::Timeout, Tick(31)));
}

#[test]
fn two_who_outheal_each_other_time_out_after_five_minutes() {
    let troll = "attack_damage = 10, health_regen = 20";
    let mut battle = duel(troll, troll);
    assert_eq!((battle.run(), battle.tick()), (Outcome::Timeout, Tick(9000)));
}

#[test]
fn a_kill_in_the_last_tick_is_a_win() {
    assert_eq!(
        duel_with("attack_damage = 50", "", "rules.time_limit = '31 ticks'").after(31).winner_name(),
        Some("left")
    );
}

#[test]
fn after_the_outcome_stepping_changes_nothing() {
    let mut battle = duel("attack_damage = 100, max_mana = 9, mana_regen = 1", "").after(1);
    let end = (battle.tick(), battle.checksum(), battle.the("a").mana());
    battle.queue(Tick(1), Command::spawn("right", Placement::new("dummy", Point::new(5, 5))));
    assert_eq!(battle.ticks_of(9, |_| true), NEVER);
    assert_eq!((battle.tick(), battle.checksum(), battle.the("a").mana()), end);
}

#[test]
fn the_dead_stay_readable_by_id_and_name_after_thousands_of_deaths() {
    let a = "attack_damage = 999, attack_interval = '1 tick', attack_range = 3";
    let mut battle = duel_at([10.0, 16.0], [30.0, 16.0], a, "", "");
    for tick in 0..3000 {
        let victim = Placement::new("dummy", Point::new(12, 16)).name(format!("v{tick}")).stat("resistance", tick);
        battle.queue(battle.tick(), Command::spawn("right", victim));
        battle.step();
    }
    battle.step();
    assert_eq!((battle.units().count(), battle.living_units().count(), battle.the("a").kills()), (3002, 2, 3000));
    for tick in (0..3000).step_by(111) {
        let dead = battle.unit(UnitId(tick + 2)).unwrap();
        assert_eq!(battle.the(&format!("v{tick}")).id(), dead.id());
        assert_eq!((dead.is_alive(), dead.health(), dead.position()), (false, amount(0), Point::new(12, 16)));
        assert_eq!((dead.died_at(), dead.killer()), (Some(Tick(u64::from(tick) + 1)), Some(UnitId(0))));
        assert_eq!(dead.stat("resistance"), Some(amount(tick)));
    }
}
