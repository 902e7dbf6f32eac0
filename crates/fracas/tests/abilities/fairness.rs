//! Abilities favour neither side.

use crate::stage::*;

/// Each is an ability whose result does not depend on the order of two that run in one tick.
const SPELLS: [&str; 14] = [
    "cast_time = 0.3, do = [{ damage = 9, to = { around = 'target', within = 2 } }]",
    "do = [{ apply = { duration = 0.4, control = ['stun'] } }, { damage = 3 }]",
    "do = [{ apply = { duration = 1, period = 0.3, each_period = [{ damage = 2 }], \
     modifiers.move_speed.percent = -35 } }]",
    "do = [{ projectile = { speed = 11, count = 3, spread = 50, radius = 0.3, pierce = 1 }, do = [{ damage = 5 }] }]",
    "do = [{ projectile = { speed = 7, homing = true }, do = [{ damage = 5 }, { push = 1, speed = 7 }] }]",
    "do = [{ projectile = { orbit = { radius = 1.7, period = 0.7 }, duration = 1, count = 2 }, \
     do = [{ damage = 3 }] }]",
    "do = [{ zone = { radius = 2, duration = 1, period = 0.25 }, to = { at = 'target', left = 1 }, \
     do = [{ damage = 2 }] }]",
    "do = [{ chain = { jumps = 2, within = 5 }, do = [{ damage = '9 - jump' }] }]",
    "do = [{ damage = 6, to = { cone = 70 } }, { damage = 2, to = { line = 1 } }]",
    "do = [{ push = -3, speed = 13, to.pick = 'farthest' }]",
    "do = [{ dash = 4, speed = 17 }]",
    "do = [{ blink = 30, to.pick = 'farthest' }]",
    "do = [{ summon = 'imp', count = 3, duration = 1 }]",
    "do = [{ apply = { duration = 0.5, movement = { follow = 'source', keep = [6, 9] } } }]",
];

fn mirrored(spell: &str, scatter: u32) -> Battle {
    let team = |place: fn(i32) -> i32| {
        let line_up = [("mage", 10, 14), ("brute", 12, 19), ("mage", 7, 21), ("brute", 9, 9)];
        let placed =
            |(kind, x, y)| format!("{{ unit = '{kind}', at = [{}, {}], scatter = {scatter} }},", place(x), place(y));
        String::from_iter(line_up.map(placed))
    };
    battle(&format!(
        "rules.time_limit = 20
         abilities.spell = {{ cooldown = 1.3, {spell} }}
         units.mage = {{ {CASTER}, attack_damage = 9, attack_interval = 0.4, attack_range = 3, move_speed = 4 }}
         units.brute = {{ attack_damage = 13, attack_interval = 0.5, move_speed = 6 }}
         units.imp = {{ max_health = 10, attack_damage = 2, move_speed = 5, radius = 0.3 }}
         teams.left.units = [{}]
         teams.right.units = [{}]",
        team(|axis| axis),
        team(|axis| 32 - axis)
    ))
}

/// The first tick after which the two teams are no longer each other's image.
fn parting(mut battle: Battle) -> Option<Tick> {
    while battle.outcome() == Outcome::Ongoing {
        battle.step();
        let [left, right] = [("left", 1), ("right", -1)].map(|(team, sign)| {
            let image = |unit: Unit| {
                let at = [unit.position().x, unit.position().y].map(|axis| sign * (axis.ten_thousandths() - 160_000));
                (at, unit.health())
            };
            Vec::from_iter(battle.living_units().filter(|unit| unit.team_name() == team).map(image))
        });
        if left != right {
            return Some(battle.tick());
        }
    }
    None
}

#[test]
fn a_line_up_turned_by_half_a_circle_plays_as_its_mirror_image() {
    let parted = Vec::from_iter(SPELLS.iter().filter_map(|spell| Some((spell, parting(mirrored(spell, 0))?))));
    assert_eq!(parted, []);
}

#[test]
fn with_chance_and_order_in_play_a_mirror_match_is_even() {
    for (spell, scatter) in [
        (
            "do = [{ heal = 15, to = { side = 'ally', pick = 'lowest_health' } }, { damage = 20, to.pick = 'random' }]",
            0,
        ),
        ("do = [{ apply = { duration = 0.7, control = ['charm'] }, chance = 0.5 }]", 0),
        ("do = [{ summon = 'imp', to = { at = 'target', scatter = 2 } }, { blink = 3 }, { push = 2 }]", 1),
    ] {
        let mut battle = mirrored(spell, scatter);
        let mut wins = [0, 0];
        for seed in 0..400 {
            battle.restart(seed);
            if let Outcome::Win(team) = battle.run() {
                wins[team.index()] += 1;
            }
        }
        assert!(wins[0] + wins[1] > 200 && is_likely(wins[0], wins[0] + wins[1], 0.5), "{wins:?} with {spell}");
    }
}
