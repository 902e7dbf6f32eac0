//! Neither a team's name nor its side of the field wins a battle.

use crate::scene::*;

const ARCHER: &str = "attack_damage = 35, attack_interval = 0.3, attack_range = 3, move_speed = 9";
const BRAWLER: &str = "attack_damage = 35, attack_interval = 0.3, move_speed = 9";

fn mirror(unit: &str, keys: &str, teams: [(&str, [i32; 2]); 2]) -> Battle {
    let teams = teams.map(|(name, at)| format!("teams.'{name}'.units = [{{ unit = 'one', at = {at:?}, {keys} }}]\n"));
    battle(&format!("units.one = {{ {unit} }}\n{}", teams.concat()))
}

#[track_caller]
fn assert_even(mut battle: Battle, battles: usize) {
    let mut wins = [0, 0];
    for seed in 0..battles {
        battle.restart(seed as u64);
        if let Outcome::Win(team) = battle.run() {
            wins[team.index()] += 1;
        }
    }
    let decided = wins[0] + wins[1];
    assert!(decided > battles / 3 && is_likely(wins[0], decided, 0.5), "{wins:?} of {battles}");
}

#[test]
fn a_scattered_mirror_match_is_even_whatever_the_teams_are_called() {
    for [west, east] in [["a", "z"], ["я", "b"]] {
        assert_even(mirror(ARCHER, "count = 3, scatter = 2", [(west, [12, 16]), (east, [20, 16])]), 20_000);
    }
}

#[test]
fn melee_crowds_are_even() {
    assert_even(mirror(BRAWLER, "count = 12, scatter = 1", [("a", [12, 16]), ("b", [20, 16])]), 600);
}

#[test]
fn top_and_bottom_are_even() {
    assert_even(mirror(BRAWLER, "count = 4, scatter = 1", [("a", [16, 12]), ("b", [16, 20])]), 2000);
}

#[test]
fn a_fight_away_from_the_centre_is_even() {
    assert_even(mirror(BRAWLER, "count = 4, scatter = 1", [("a", [6, 20]), ("b", [13, 25])]), 2000);
}

#[test]
fn shots_wind_ups_chances_and_reactions_favour_no_side() {
    for extra in [
        "projectile_speed = 20",
        "attack_windup = 0.2",
        "crit_chance = 0.3, dodge_chance = 0.2",
        "thorns = 0.3, lifesteal = 0.3",
    ] {
        let unit = format!("{ARCHER}, {extra}");
        assert_even(mirror(&unit, "count = 3, scatter = 2", [("a", [12, 16]), ("b", [20, 16])]), 2000);
    }
}

#[test]
fn an_unscattered_line_up_turned_by_half_a_circle_plays_as_its_mirror_image() {
    let line_up = [("brawler", 9, 16), ("brawler", 7, 16), ("brawler", 5, 16), ("archer", 8, 13), ("brawler", 6, 19)];
    let team = |place: fn(i32) -> i32| {
        String::from_iter(
            line_up.map(|(kind, x, y)| format!("{{ unit = '{kind}', at = [{}, {}] }},", place(x), place(y))),
        )
    };
    let start = battle(&format!(
        "units.brawler = {{ {BRAWLER} }}
         units.archer = {{ {ARCHER}, projectile_speed = 11, attack_windup = 0.1 }}
         teams.left.units = [{}]
         teams.right.units = [{}]",
        team(|axis| axis),
        team(|axis| 32 - axis)
    ));
    for seed in 0..4 {
        let mut battle = start.reseeded(seed);
        while battle.outcome() == Outcome::Ongoing {
            battle.step();
            for (unit, twin) in battle.units().zip(battle.units().skip(line_up.len())) {
                let (here, there) = (unit.position(), twin.position());
                let sums =
                    [(here.x, there.x), (here.y, there.y)].map(|(a, b)| a.ten_thousandths() + b.ten_thousandths());
                assert_eq!((sums, unit.health()), ([320_000; 2], twin.health()), "{unit:?} in {battle:?}");
            }
        }
        assert_eq!(battle.outcome(), Outcome::Draw);
    }
}

#[test]
fn a_count_faces_its_turned_twin_evenly_without_scatter() {
    for count in [2, 3, 5, 8] {
        let start = mirror(BRAWLER, &format!("count = {count}"), [("a", [10, 16]), ("b", [22, 16])]);
        let mut wins = [0, 0];
        for seed in 0..100 {
            if let Outcome::Win(team) = start.reseeded(seed).run() {
                wins[team.index()] += 1;
            }
        }
        assert!(is_likely(wins[0], wins[0] + wins[1], 0.5), "{count} a side: {wins:?}");
    }
}
