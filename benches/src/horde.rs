//! Thousands chase a moving hero among obstacles, and waves come for half an hour.

use crate::timing::{median, seconds};
use fracas::{Amount, Battle, Command, Content, Input, LoadError, Player};
use std::fmt::Write;
use std::hint::black_box;

const TICKS: u64 = 900;

/// A number from 0 to 1 that looks random.
fn noise(index: u32, salt: u32) -> f64 {
    (f64::from(index) * 12.9898 + f64::from(salt) * 78.233).sin().abs() * 43_758.545 % 1.0
}

/// 100 boxes and circles, one in each cell of a square, with the enemies spread between them. An eighth of the ground is
/// obstacles, and the enemies' bodies cover a tenth.
fn chase(enemies: u32) -> Result<Content, LoadError> {
    let cell = (f64::from(enemies) / 12.5).sqrt().round();
    let (mut text, mut taken) = (format!("arena.size = [{0}, {0}]\narena.obstacles = [\n", 10.0 * cell), Vec::new());
    for index in 0..100 {
        let [x, y] = [(index % 10, 1), (index / 10, 2)]
            .map(|(at, salt)| (f64::from(at) + 0.35 + 0.3 * noise(index, salt)) * cell);
        let [wide, high] = [3, 4].map(|salt| (0.08 + 0.22 * noise(index, salt)) * cell);
        _ = match index % 2 {
            0 => writeln!(text, "{{ box = [{:.2}, {:.2}, {:.2}, {:.2}] }},", x - wide, y - high, x + wide, y + high),
            _ => writeln!(text, "{{ circle = [{x:.2}, {y:.2}, {wide:.2}] }},"),
        };
        taken.push([x, y, wide + 1.0, if index % 2 == 0 { high } else { wide } + 1.0]);
    }
    _ = writeln!(
        text,
        "]\nunits.hero = {{ max_health = 1e11, move_speed = 5, collides = false }}
         units.enemy = {{ attack_damage = 1, move_speed = 3 }}
         teams.heroes.units = [{{ unit = 'hero', at = [{0}, {0}], player = 0 }}]
         teams.enemies.units = [",
        5.0 * cell
    );
    let side = (cell * 10.0 / 2.4) as u32;
    let places = (0..side * side).map(|index| [index % side, index / side].map(|at| 1.2 + 2.4 * f64::from(at)));
    let free: Vec<_> =
        places.filter(|[x, y]| taken.iter().all(|at| (x - at[0]).abs() > at[2] || (y - at[1]).abs() > at[3])).collect();
    for index in 0..enemies as usize {
        let [x, y] = free[index * free.len() / enemies as usize];
        _ = writeln!(text, "{{ unit = 'enemy', at = [{x:.1}, {y:.1}], scatter = 0.4 }},");
    }
    fracas::load_toml(&(text + "]"))
}

/// The seconds of each tick, while the hero runs in a wide circle.
fn ticks(content: &Content) -> Vec<f64> {
    let mut battle = Battle::new(content, 1);
    let tick = |tick: u64| {
        let (x, y) = (tick as f64 / 150.0).sin_cos();
        let [x, y] = [x, y].map(|part| Amount::from_millionths((part * 1e6) as i64));
        battle.queue(battle.tick(), Command::input(Player(0), Input::new().stick(x, y)));
        seconds(|| _ = black_box(battle.step()))
    };
    (0..TICKS).map(tick).collect()
}

/// `base` measures the nanoseconds of a unit-tick in 27 against 30.
pub fn report_chase(base: impl Fn() -> f64) -> Result<(), LoadError> {
    let (horde, tenfold) = (chase(5_000)?, chase(50_000)?);
    let (mut costs, mut ratios, mut factors, mut least) =
        (Vec::new(), Vec::new(), Vec::new(), vec![f64::MAX; TICKS as usize]);
    for round in 0..5 {
        let times = ticks(&horde);
        let total: f64 = times.iter().sum();
        costs.push(total * 1e9 / (5_001 * TICKS) as f64);
        ratios.push(costs[round] / base());
        // Each round plays the same battle, so a tick's least time is its own and not the machine's.
        least.iter_mut().zip(times).for_each(|(least, time)| *least = least.min(time));
        factors.extend((round % 2 == 0).then(|| ticks(&tenfold).iter().sum::<f64>() / total));
    }
    let (cost, ratio, factor, usual) = (median(costs), median(ratios), median(factors), median(least.clone()));
    let (slowest, at) = least.into_iter().zip(0..).max_by(|a, b| a.0.total_cmp(&b.0)).expect("there are ticks");
    println!(
        "5,000 chase a hero: {cost:.0} ns a unit-tick, {ratio:.2} times that of 27 against 30 (target: at most 8)"
    );
    println!(
        "  the median tick takes {:.2} ms, and the slowest, tick {at}, {:.2} times that (target: at most 4)",
        usual * 1e3,
        slowest / usual
    );
    println!("  ten times the enemies take {factor:.1} times as long (target: at most 13)");
    Ok(())
}

/// Rats come from the edge and die on their way to the middle, 30 a second.
const ENDLESS: &str = "
    rules.time_limit = 3600
    arena = { size = [64, 64], obstacles = [{ box = [20, 20, 24, 28] }, { circle = [42, 40, 3] }, { box = [36, 14, 46, 16] }] }
    units.tower = { max_health = 1e11, attack_damage = 10, attack_interval = 0.025, attack_range = 12 }
    units.rat = { max_health = 10, attack_damage = 1, move_speed = 3 }
    teams.town.units = [{ unit = 'tower', at = [32, 32] }]
    teams.pests.waves = [{ time = 0, every = 0.2, units = [{ unit = 'rat', at = 'edge', count = 6 }] }]";

/// The microseconds of a tick, a snapshot and a checksum over 40 seconds.
fn costs(battle: &Battle) -> [f64; 3] {
    let (mut battle, mut snapshot, mut sums) = (battle.clone(), battle.snapshot(), [0.0; 3]);
    for _ in 0..1_200 {
        sums[0] += seconds(|| _ = black_box(battle.step()));
        sums[1] += seconds(|| battle.snapshot_into(black_box(&mut snapshot)));
        sums[2] += seconds(|| _ = black_box(battle.checksum()));
    }
    sums.map(|sum| sum * 1e6 / 1_200.0)
}

pub fn report_endurance() -> Result<(), LoadError> {
    let mut late = Battle::new(&fracas::load_toml(ENDLESS)?, 1);
    late.run_for(20 * 30);
    let early = late.clone();
    late.run_for(30 * 60 * 30);
    let rounds: Vec<_> = (0..15).map(|_| (costs(&early), costs(&late))).collect();
    let (alive, dead) = (late.living_units().count(), late.units().count() - late.living_units().count());
    println!(
        "after 30 minutes and {dead} deaths, with {alive} alive against {} in the first minute:",
        early.living_units().count()
    );
    for (index, what) in ["a tick", "a snapshot", "a checksum"].into_iter().enumerate() {
        let cost = median(rounds.iter().map(|(_, late)| late[index]).collect());
        let ratio = median(rounds.iter().map(|(early, late)| late[index] / early[index]).collect());
        println!("  {what} takes {cost:.1} µs, {ratio:.2} times what it did (target: 1)");
    }
    Ok(())
}
