//! Forty enemies press toward a hero who stands still. Nobody shakes, enters an obstacle or is left behind.
//!
//! With `--nocapture` each scene prints its worst figures.

use crate::floor::{Place, cases, distance, is_clear, place};
use crate::tracks;
use fracas::{Battle, Content};

const RADIUS: f64 = 0.5;
/// Between centres: two radii, the attack range and its tolerance.
const REACH: f64 = 1.501;
const TICKS: usize = 30 * 120;
/// A crowd that has stood still for this long has come to rest.
const STILL: usize = 30 * 8;

fn scene(obstacles: &str, heroes: &str, enemies: &str) -> Content {
    let text = format!(
        "arena = {{ size = [40, 32], obstacles = [{obstacles}] }}
         units.hero = {{ max_health = 1e9 }}
         units.enemy = {{ attack_damage = 1, move_speed = 3 }}
         units.east = {{ extends = 'enemy', targeting = {{ pick = 'highest_health' }} }}
         units.west = {{ extends = 'enemy', targeting = {{ pick = 'lowest_health' }} }}
         teams.heroes.units = [{heroes}]
         teams.enemies.units = [{enemies}]"
    );
    fracas::load_toml(&text).unwrap_or_else(|error| panic!("{error}"))
}

/// The enemies' tracks until all rest, and where their targets stand.
fn play(content: &Content, seed: u64) -> (Vec<Vec<Place>>, Vec<Place>) {
    let (mut battle, mut tracks, mut still) = (Battle::new(content, seed), vec![Vec::new(); 40], 0);
    while tracks[0].len() < TICKS && still < STILL {
        still += 1;
        for (track, unit) in tracks.iter_mut().zip(battle.living_units().filter(|unit| unit.kind_name() != "hero")) {
            let now = place(unit.position());
            still *= usize::from(track.last().is_some_and(|&last| distance(last, now) < 0.001));
            track.push(now);
        }
        battle.step();
    }
    let enemies = battle.living_units().filter(|unit| unit.kind_name() != "hero");
    (tracks, enemies.map(|unit| place(battle.unit(unit.target().unwrap()).unwrap().position())).collect())
}

/// The most in any 30 ticks. A step reverses if it is more than a right angle from the last one, however long ago that was.
fn reversals(track: &[Place]) -> usize {
    let steps = track.windows(2).map(|pair| [pair[1][0] - pair[0][0], pair[1][1] - pair[0][1]]).enumerate();
    let steps: Vec<_> = steps.filter(|(_, step)| distance(*step, [0.0; 2]) >= 0.001).collect();
    let turns = steps.windows(2).filter(|pair| pair[0].1[0] * pair[1].1[0] + pair[0].1[1] * pair[1].1[1] < 0.0);
    let ticks: Vec<_> = turns.map(|pair| pair[1].0).collect();
    (0..ticks.len())
        .map(|first| ticks[first..].iter().take_while(|&&tick| tick < ticks[first] + 30).count())
        .max()
        .unwrap_or(0)
}

/// Those who are neither in range nor linked to one who is by bodies with no room for another between them.
fn stragglers(ends: &[Place], targets: &[Place]) -> usize {
    let (mut linked, mut apart): (Vec<_>, Vec<_>) =
        (0..ends.len()).partition(|&one| distance(ends[one], targets[one]) <= REACH);
    while let Some(one) = linked.pop() {
        linked.extend(apart.extract_if(.., |other| distance(ends[one], ends[*other]) < 3.0 * RADIUS));
    }
    apart.len()
}

/// Once the scatter has had two seconds to ease.
fn deepest_overlap(tracks: &[Vec<Place>]) -> f64 {
    let pairs = (0..tracks.len()).flat_map(|one| (0..one).map(move |other| (one, other)));
    let ticks = (60..tracks[0].len() - STILL).step_by(10);
    let gaps =
        pairs.flat_map(|(one, other)| ticks.clone().map(move |tick| distance(tracks[one][tick], tracks[other][tick])));
    2.0 * RADIUS - gaps.fold(2.0 * RADIUS, f64::min)
}

fn check(name: &str, content: &Content) {
    let (mut rests, mut worst, mut faults, mut deepest, mut fighting) = (Vec::new(), 0, Vec::new(), 0.0_f64, 0);
    for seed in 0..cases(12) {
        let (tracks, targets) = play(content, seed);
        let ends: Vec<_> = tracks.iter().map(|track| track[track.len() - 1]).collect();
        let enters = |track: &Vec<Place>| {
            track.windows(2).any(|pair| pair[0] != pair[1] && !is_clear(content.obstacles(), pair[1], RADIUS))
        };
        let shaking = tracks.iter().map(|track| reversals(track)).max().unwrap();
        let found = [
            ("enters an obstacle", tracks.iter().any(enters)),
            ("shakes", shaking > 4),
            ("never rests", tracks[0].len() >= TICKS),
            ("is left behind", stragglers(&ends, &targets) > 0),
        ];
        let found: Vec<_> = found.into_iter().filter(|fault| fault.1).map(|fault| (seed, fault.0)).collect();
        if seed == 0 || faults.is_empty() && !found.is_empty() {
            tracks::draw(&format!("{name}-{seed}"), content.arena_size(), content.obstacles(), &tracks, RADIUS);
        }
        faults.extend(found);
        rests.push((tracks[0].len() - STILL) as f64 / 30.0);
        worst = worst.max(shaking);
        deepest = deepest.max(deepest_overlap(&tracks));
        fighting += ends.iter().zip(&targets).filter(|(end, target)| distance(**end, **target) <= REACH).count();
    }
    rests.sort_by(f64::total_cmp);
    let (median, longest) = (rests[rests.len() / 2], rests[rests.len() - 1]);
    println!("{name}: at most {worst} reversals in 30 ticks; at rest after {median:.1} s, at worst {longest:.1} s");
    println!("{name}: {:.1} in range; overlaps of at most {deepest:.3}", fighting as f64 / rests.len() as f64);
    assert!(faults.is_empty(), "{name}: {} faults, by seed: {:?}", faults.len(), &faults[..faults.len().min(12)]);
}

const HERO: &str = "{ unit = 'hero', at = [30, 16] }";
const TWO_HEROES: &str = "{ unit = 'hero', at = [2, 16] }, { unit = 'hero', at = [38, 16], stats.max_health = 2e9 }";
const TWO_CROWDS: &str = "{ unit = 'east', count = 20, at = [10, 16], scatter = 1.5 },
                          { unit = 'west', count = 20, at = [30, 16], scatter = 1.5 }";
const FORTY: &str = "{ unit = 'enemy', count = 40, at = [8, 16], scatter = 2 }";

#[test]
fn through_a_gap() {
    check("gap", &scene("{ box = [18, 0, 20, 15.2] }, { box = [18, 16.8, 20, 32] }", HERO, FORTY));
}

#[test]
fn through_a_gap_between_pillars() {
    check("pillars", &scene("{ circle = [19, 11.3, 4] }, { circle = [19, 20.7, 4] }", HERO, FORTY));
}

#[test]
fn out_of_a_trap() {
    let trap = "{ box = [20, 9, 21, 23] }, { box = [9, 9, 20, 10] }, { box = [9, 22, 20, 23] }";
    check("trap", &scene(trap, HERO, "{ unit = 'enemy', count = 40, at = [15, 16], scatter = 1.5 }"));
}

#[test]
fn through_a_corridor_as_wide_as_one() {
    check("corridor", &scene("{ box = [15, 0, 23, 15.5] }, { box = [15, 16.5, 23, 32] }", HERO, FORTY));
}

#[test]
fn head_on_in_a_passage() {
    check("head-on", &scene("{ box = [16, 0, 24, 14] }, { box = [16, 18, 24, 32] }", TWO_HEROES, TWO_CROWDS));
}

#[test]
fn round_a_corner() {
    check("corner", &scene("{ box = [16, 0, 24, 24] }", "{ unit = 'hero', at = [30, 6] }", FORTY));
}

#[test]
fn into_a_corner() {
    let walls = "{ box = [30, 6, 31, 27] }, { box = [18, 26, 30, 27] }";
    check("nook", &scene(walls, "{ unit = 'hero', at = [29.5, 25.5] }", FORTY));
}

#[test]
fn to_a_hero_in_a_corridor() {
    let walls = "{ box = [16, 10, 26, 15.3] }, { box = [16, 16.7, 26, 22] }";
    check("holed-up", &scene(walls, "{ unit = 'hero', at = [20, 16] }", FORTY));
}

#[test]
fn in_the_open() {
    check("open", &scene("", HERO, FORTY));
}

#[test]
fn head_on_in_the_open() {
    check("open-head-on", &scene("", TWO_HEROES, TWO_CROWDS));
}
