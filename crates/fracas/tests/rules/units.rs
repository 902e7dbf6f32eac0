//! How units are built, numbered, placed and looked up.

use crate::scene::*;

#[test]
fn ids_go_by_the_bytes_of_team_names_then_by_list_then_by_arrival() {
    let battle = battle(
        "teams.'é'.units = [{ unit = 'dummy', name = '4', at = [2, 2] }]
         teams.a.units = [{ unit = 'dummy', name = '2', at = [8, 2] }, { unit = 'dummy', name = '3', at = [6, 2] }]
         teams.Z.units = [{ unit = 'dummy', count = 2, at = [20, 20] }]
         commands = [{ tick = 0, do = 'spawn', team = 'Z', unit = 'dummy', name = '5', at = [9, 9] }]",
    );
    for seed in 0..8 {
        let battle = battle.reseeded(seed).after(2);
        assert_eq!(["2", "3", "4", "5"].map(|name| battle.the(name).id().0), [2, 3, 4, 5]);
        assert!(battle.unit(UnitId(6)).is_none());
    }
}

#[test]
fn placed_and_spawned_units_are_built_alike() {
    let mut battle = battle(
        "units.base = { max_health = 50, armor = 1, max_mana = 9, start_mana = 4 }
         units.heir = { extends = 'base', armor = 2, max_shield = 3 }
         teams.one.units = [{ unit = 'heir', at = [2, 2], stats = { max_shield = 8 } }]
         commands = [{ tick = 0, do = 'spawn', team = 'one', unit = 'heir', at = [5, 5], stats = { max_shield = 8 } }]",
    );
    battle.queue(Tick(0), Command::spawn("one", Placement::new("heir", Point::new(9, 9)).stat("max_shield", 8)));
    let battle = battle.after(2);
    let built = battle.units().map(|unit| [unit.health(), unit.shield(), unit.mana(), unit.stat("armor").unwrap()]);
    assert_eq!(Vec::from_iter(built), [[50, 8, 4, 2].map(amount); 3]);
}

#[test]
fn a_count_stands_packed_without_overlap_even_in_a_corner() {
    for (count, at) in [(2, 16), (7, 16), (60, 16), (20, 1)] {
        let battle = battle(&format!("teams.one.units = [{{ unit = 'dummy', count = {count}, at = [{at}, {at}] }}]"));
        assert_eq!(battle.units().count(), count);
        for unit in battle.units() {
            assert!(distance(unit.position(), Point::new(at, at)) <= 1.5 * (count as f64).sqrt());
            assert!(
                battle.units().all(|other| other.id() == unit.id() || gap(unit, other) >= -0.001),
                "{count} at {at}"
            );
        }
    }
}

#[test]
fn scatter_moves_a_unit_by_at_most_its_radius_to_any_side() {
    let start = battle("teams.one.units = [{ unit = 'dummy', name = 'a', at = [16, 16], scatter = 3 }]");
    let places = Vec::from_iter((0..2000).map(|seed| start.reseeded(seed).the("a").position()));
    let farthest = places.iter().map(|place| distance(*place, Point::new(16, 16))).fold(0.0, f64::max);
    assert!((2.9..=3.0).contains(&farthest), "{farthest}");
    for axis in 0..2 {
        assert!(is_likely(places.iter().filter(|place| coordinates(**place)[axis] < 16.0).count(), 2000, 0.5));
    }
}

#[test]
fn an_area_finds_a_large_unit_by_its_edge() {
    let battle = duel_at([1.0, 1.0], [20.0, 20.0], "", "radius = 10", "");
    let found = |reach: &str| {
        Vec::from_iter(battle.units_within(Point::new(11, 8), reach.parse().unwrap()).map(|unit| unit.id()))
    };
    assert_eq!((found("5"), found("4.9999")), (vec![UnitId(1)], vec![]));
}

#[test]
fn the_previous_position_is_one_tick_old_and_the_present_one_in_a_pause() {
    let rest = "commands = [{ tick = 1, do = 'pause' }, { tick = 3, do = 'resume' }]";
    let start = duel_at([10.0, 16.0], [14.5, 16.0], "attack_damage = 1, move_speed = 30", "", rest);
    for (played, from, to) in
        [(0, 10, 10), (1, 10, 11), (2, 11, 12), (3, 12, 12), (4, 12, 12), (5, 12, 13), (6, 13, 13)]
    {
        let battle = start.clone().after(played);
        let places = [battle.the("a").previous_position(), battle.the("a").position()];
        assert_eq!(places, [Point::new(from, 16), Point::new(to, 16)], "after {played} ticks");
    }
}
