//! What a battle survives, and tells of.

use crate::scene::*;
use fracas::FaultKind;

fn faults(battle: &Battle) -> Vec<(u64, FaultKind)> {
    battle.faults().map(|(tick, fault)| (tick.0, fault.kind())).collect()
}

fn struck_with(formula: &str) -> Battle {
    duel_with("attack_damage = 10, damage_type = 'odd'", "", &format!("damage_types.odd.formula = '{formula}'"))
        .after(1)
}

#[test]
fn failed_arithmetic_gives_a_value_and_a_fault_with_the_formulas_place() {
    for (formula, damage, kind) in [
        ("3 + amount / target.armor", 3, FaultKind::DivisionByZero),
        ("3 + 1 / 0", 3, FaultKind::DivisionByZero),
        ("amount * 1000000000000 / 100000000000", 10, FaultKind::Overflow),
        ("(-1000000000000 - amount) / -100000000000", 10, FaultKind::Overflow),
        ("pow(amount, 99) / 100000000000", 10, FaultKind::Overflow),
        ("3 + sqrt(-amount)", 3, FaultKind::NegativeRoot),
    ] {
        let battle = struck_with(formula);
        assert_eq!((battle.the("b").damage_taken(), faults(&battle)), (amount(damage), vec![(0, kind)]), "{formula}");
        let place = battle.faults().next().unwrap().1.place().unwrap();
        assert!(place.contains("odd"), "{place}");
        assert!(battle.events().iter().any(|event| matches!(event.kind, EventKind::Fault(_))));
    }
}

#[test]
fn a_branch_that_is_not_taken_raises_no_fault() {
    assert_eq!(faults(&struck_with("if(target.armor, amount / target.armor, 1)")), []);
}

#[test]
fn a_hit_that_overflows_saturates_and_kills() {
    let battle = duel("attack_damage = 1e12, crit_chance = 1", "max_health = 1e12").after(1);
    assert_eq!((battle.the("b").damage_taken(), faults(&battle)), (Amount::MAX, vec![(0, FaultKind::Overflow)]));
}

#[test]
fn the_greatest_damage_meets_armor_without_overflowing() {
    let battle = duel("attack_damage = 1e12", "max_health = 1e12, armor = 100").after(1);
    assert_eq!((battle.the("b").health(), faults(&battle)), (amount("500000000000"), vec![]));
}

#[test]
fn units_beyond_the_cap_on_the_living_are_dropped() {
    let mut battle = duel_with("", "", "rules.max_units = 5");
    battle.queue(Tick(0), Command::spawn("left", Placement::new("dummy", Point::new(20, 20)).count(4)));
    let battle = battle.after(5);
    assert_eq!((battle.units().count(), faults(&battle).pop().unwrap().1), (5, FaultKind::TooManyUnits));
}

#[test]
fn the_dead_do_not_count_toward_the_cap() {
    let rest = "rules.max_units = 2
        commands = [{ tick = 3, do = 'spawn', team = 'right', unit = 'dummy', at = [20, 20] }]";
    let battle = duel_with("attack_damage = 100", "", rest).after(9);
    assert_eq!((battle.units().count(), faults(&battle)), (3, vec![]));
}

#[test]
fn hits_beyond_the_cap_are_dropped_in_each_tick_anew() {
    let battle = duel_with("attack_damage = 1, attack_hits = 9", "", "rules.max_actions = 4").after(31);
    assert_eq!((battle.the("b").health(), faults(&battle)), (amount(92), vec![(0, FaultKind::TooManyActions)]));
}

#[test]
fn shots_beyond_the_cap_are_dropped() {
    let a = "attack_damage = 1, attack_interval = '1 tick', projectile_speed = 0.01";
    let battle = duel_with(a, "", "rules.max_actions = 4").after(9);
    assert_eq!((battle.projectiles().count(), faults(&battle)), (4, vec![(4, FaultKind::TooManyActions)]));
}
