//! How many bodies share a field.

use crate::scene::*;

/// `left` against `b`, who stands at [26, 16] and outlasts any test.
fn siege(left: &str) -> Battle {
    battle(&format!(
        "units.walker = {{ attack_damage = 1, move_speed = 4 }}
         units.archer = {{ extends = 'walker', attack_range = 30 }}
         units.skirmisher = {{ extends = 'walker', attack_range = 4 }}
         teams.left.units = [{left}]
         teams.right.units = [{{ unit = 'dummy', name = 'b', at = [26, 16], stats = {{ max_health = 1e9 }} }}]"
    ))
}

fn row(kind: &str, places: impl IntoIterator<Item = (i32, i32)>) -> String {
    places.into_iter().map(|(x, y)| format!("{{ unit = '{kind}', at = [{x}, {y}] }},")).collect()
}

fn wall(kind: &str) -> String {
    row(kind, (11..=21).map(|y| (16, y)))
}

/// A wall with arms that reach away from `b`.
fn cup(kind: &str) -> String {
    wall(kind) + &row(kind, (9..16).flat_map(|x| [(x, 11), (x, 21)]))
}

fn worst_overlap(battle: &Battle) -> f64 {
    let units = Vec::from_iter(battle.living_units());
    let pairs = units.iter().enumerate().flat_map(|(i, one)| units[..i].iter().map(move |other| -gap(*one, *other)));
    pairs.fold(0.0, f64::max)
}

fn places(battle: &Battle, kind: &str) -> Vec<Point> {
    battle.units().filter(|unit| unit.kind_name() == kind).map(|unit| unit.position()).collect()
}

fn idle(battle: &Battle, kind: &str) -> Vec<Point> {
    let units = battle.units().filter(|unit| unit.kind_name() == kind && unit.damage_dealt() == amount(0));
    units.map(|unit| unit.position()).collect()
}

#[test]
fn walkers_shove_neither_those_who_fight_nor_those_who_cannot_walk() {
    for kind in ["archer", "dummy"] {
        let start = siege(&(wall(kind) + "{ unit = 'walker', count = 30, at = [9, 16] }"));
        let end = start.clone().after(300);
        assert_eq!(places(&end, kind), places(&start, kind));
        assert_eq!(end.the("b").position(), Point::new(26, 16));
    }
}

#[test]
fn a_lone_walker_finds_its_way_round_a_wall_and_out_of_a_cup() {
    for allies in [wall("dummy"), wall("archer"), cup("dummy"), cup("archer")] {
        for y in [16.0, 14.3] {
            let mut battle = siege(&format!("{allies}{{ unit = 'walker', at = [13, {y}] }}"));
            // The way out of the cup is under 30 long, and this is time for 60.
            for _ in 0..450 {
                battle.step();
                assert!(worst_overlap(&battle) <= 0.001);
            }
            assert_eq!(idle(&battle, "walker"), [], "from y = {y} past {allies}");
        }
    }
}

#[test]
fn twenty_at_once_find_their_way_round_a_wall_and_out_of_a_cup() {
    for allies in [wall("dummy"), wall("archer"), cup("dummy"), cup("archer")] {
        let battle = siege(&format!("{allies}{{ unit = 'skirmisher', count = 20, at = [12, 16] }}")).after(1200);
        assert_eq!(idle(&battle, "skirmisher"), [], "past {allies}");
    }
}

/// Whether a walker, 1 wide, gets to its enemy through the only gap in a wall that spans the arena.
fn passes(gap: f64, speed: u32) -> bool {
    let posts = [0.5, 1.5, 2.5, 3.5, 4.5, 5.5 + gap, 6.5 + gap];
    let wall = String::from_iter(posts.map(|y| format!("{{ unit = 'dummy', at = [6, {y}] }},")));
    let mut battle = battle(&format!(
        "arena.size = [12, {}]
         units.walker = {{ attack_damage = 100, move_speed = {speed} }}
         teams.left.units = [{wall}{{ unit = 'walker', at = [2, 4] }}]
         teams.right.units = [{{ unit = 'dummy', at = [10, 2] }}]",
        7.0 + gap
    ));
    battle.run() != Outcome::Timeout
}

#[test]
fn a_walker_finds_a_gap_that_is_wider_than_its_body_and_no_narrower_one() {
    for speed in [1, 4, 9, 30] {
        assert_eq!([0.9, 1.1, 2.0].map(|gap| passes(gap, speed)), [false, true, true], "at speed {speed}");
    }
}

#[test]
fn a_walker_passes_a_gap_just_as_wide_as_its_body() {
    assert_eq!([1, 4, 9].map(|speed| passes(1.0, speed)), [true; 3]);
}

#[test]
fn a_walker_whose_step_is_longer_than_a_gap_is_wide_still_passes_it() {
    assert_eq!([1.1, 1.5].map(|gap| passes(gap, 60)), [true; 2]);
}

#[test]
fn a_crowd_around_one_target_comes_to_rest() {
    for (count, seconds) in [(12, 30), (40, 90), (100, 240)] {
        let mut battle = siege(&format!("{{ unit = 'walker', count = {count}, at = [10, 16], scatter = 1 }}"));
        battle.run_for(seconds * 30);
        let resting = places(&battle, "walker");
        for _ in 0..150 {
            battle.step();
            assert!(places(&battle, "walker") == resting, "one of {count} moved in {battle:?}");
        }
        assert!(count - idle(&battle, "walker").len() >= 5 && worst_overlap(&battle) <= 0.1);
    }
}

#[test]
fn units_on_the_very_same_spot_part() {
    for kind in ["walker", "archer", "dummy"] {
        for (count, ticks) in [(2, 10), (50, 90)] {
            let overlap = worst_overlap(&siege(&row(kind, vec![(10, 16); count])).after(ticks));
            assert!(overlap <= 0.1, "{count} of {kind} overlap by {overlap}");
        }
    }
}

#[test]
fn the_overlap_of_two_scattered_armies_is_soon_under_a_tenth_and_stays_so() {
    let start = battle(
        "units.walker = { attack_damage = 5, move_speed = 4 }
         teams.left.units = [{ unit = 'walker', count = 40, at = [8, 16], scatter = 2 }]
         teams.right.units = [{ unit = 'walker', count = 40, at = [24, 16], scatter = 2 }]",
    );
    for seed in 0..3 {
        let mut battle = start.reseeded(seed).after(30);
        for _ in 0..40 {
            assert!(worst_overlap(&battle) <= 0.1, "{} in {battle:?}", worst_overlap(&battle));
            battle = battle.after(7);
        }
    }
}

#[test]
fn a_crowd_pushes_nobody_out_of_the_arena() {
    let mut battle = battle(&format!(
        "arena.size = [12, 8]
         units.walker = {{ attack_damage = 0.01, move_speed = 9 }}
         teams.left.units = [{}{{ unit = 'walker', count = 20, at = [8, 4], scatter = 9 }}]
         teams.right.units = [{{ unit = 'walker', at = [0.5, 0.5] }}]",
        row("walker", [(1, 1); 25])
    ));
    for _ in 0..300 {
        for [x, y] in battle.living_units().map(|unit| coordinates(unit.position())) {
            assert!((0.5..=11.5).contains(&x) && (0.5..=7.5).contains(&y), "[{x}, {y}] in {battle:?}");
        }
        battle.step();
    }
}

#[test]
fn a_few_slow_walkers_never_lock_each_other_out() {
    let content = fracas::load_toml(
        "units.post.max_health = 1e9
         units.walker = { attack_damage = 1, move_speed = 1 }
         teams.l.units = [{ unit = 'walker', count = 5, at = [12, 16], scatter = 0.5 }]
         teams.r.units = [{ unit = 'post', at = [26, 16] }]",
    )
    .unwrap();
    for seed in 0..200 {
        let mut battle = Battle::new(&content, seed);
        battle.run_for(1800);
        assert_eq!(idle(&battle, "walker"), [], "seed {seed}");
    }
}

#[test]
fn two_allies_on_one_spot_part_across_their_heading() {
    let battle = battle(
        "units.post = {}
         teams.left.units = [{ unit = 'post', name = 'a', at = [10, 16] }, { unit = 'post', name = 'b', at = [10, 16] }]
         teams.right.units = [{ unit = 'post', at = [20, 16] }]",
    )
    .after(1);
    assert_eq!(["a", "b"].map(|name| coordinates(battle.the(name).position())), [[10.0, 15.5], [10.0, 16.5]]);
}

#[test]
fn groups_that_each_fit_in_the_arena_are_refused_if_they_do_not_together() {
    // The arena has the area of 127 bodies.
    let load = |count: u32| {
        let group = format!("{{ unit = 'post', count = {count}, at = [5, 5] }}");
        fracas::load_toml(&format!("arena.size = [10, 10]\nunits.post = {{}}\nteams.left.units = [{group}, {group}]"))
    };
    assert!(load(63).is_ok());
    assert!(load(64).unwrap_err().to_string().contains("this makes 128 units, which do not fit"));
}
