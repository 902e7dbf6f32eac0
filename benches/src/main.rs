//! Measures Fracas against its own targets, given the folder of line-ups that `versus_smax.py` uses.
//!
//! With a file instead of the folder, it sweeps that file on one thread for a moment and prints unit-ticks a second
//! and battles a second, for `versus_smax.py` to read.

mod horde;
mod timing;

use fracas::lab::{Effort, Lab, Sweep};
use fracas::{Battle, Content, LoadError, Loader};
use std::hint::black_box;
use std::path::Path;
use std::process::ExitCode;
use timing::{median, seconds, side_by_side};

const ROUNDS: usize = 9;

fn main() -> ExitCode {
    let [_, path] = &Vec::from_iter(std::env::args_os())[..] else {
        eprintln!("usage: fracas-benches FOLDER | FILE");
        return ExitCode::from(2);
    };
    let path = Path::new(path);
    match if path.is_dir() {
        report_abilities(path).and_then(|()| report(&path.join("27m_vs_30m.toml")))
    } else {
        sample(path)
    } {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::from(2)
        }
    }
}

/// The seconds that a sweep takes, set-up and checksums included, and its unit-ticks.
fn sweep(content: &Content, battles: u64, threads: usize) -> (f64, f64) {
    let mut unit_ticks = 0;
    let mut lab = Lab::new().threads(threads).effort(Effort::Battles(battles));
    let time = seconds(|| unit_ticks = Sweep::new(content).run(&mut lab).expect("it is loaded").unit_ticks());
    (time, unit_ticks as f64)
}

fn nanoseconds_a_unit_tick(content: &Content, battles: u64) -> f64 {
    let (time, unit_ticks) = sweep(content, battles, 1);
    time * 1e9 / unit_ticks
}

fn sample(file: &Path) -> Result<(), LoadError> {
    let content = fracas::load_file(file)?;
    let battles = (5e6 / (sweep(&content, 20, 1).1 / 20.0)).ceil();
    let (time, unit_ticks) = sweep(&content, battles as u64, 1);
    println!("{} {}", unit_ticks / time, battles / time);
    Ok(())
}

/// The line-up with `units` in two equal armies whose fronts start 12 apart, for at most a minute of battle.
fn armies(file: &Path, units: u32) -> Result<Content, LoadError> {
    let (count, mut loader) = (units / 2, Loader::new().set("arena.size=[256, 256]").set("rules.time_limit=60"));
    // Packed marines take 0.49 of area each.
    let from_middle = (f64::from(count) * 0.49 / std::f64::consts::PI).sqrt().round() + 6.0;
    for (team, x) in [("red", 128.0 - from_middle), ("blue", 128.0 + from_middle)] {
        loader = loader
            .set(format!("teams.{team}.units.0.count={count}"))
            .set(format!("teams.{team}.units.0.at=[{x}, 128]"));
    }
    Ok(loader.load_file(file)?.content().clone())
}

fn report_abilities(folder: &Path) -> Result<(), LoadError> {
    let game = fracas::load_file(concat!(env!("CARGO_MANIFEST_DIR"), "/../examples/rockpool/match.toml"))?;
    let marines = fracas::load_file(folder.join("10m_vs_11m.toml"))?;
    let [cost, base, ratio] =
        side_by_side(21, || nanoseconds_a_unit_tick(&game, 300), || nanoseconds_a_unit_tick(&marines, 4_000));
    let battles = 1e9 / (cost * sweep(&game, 300, 1).1 / 300.0);
    println!(
        "Rockpool: {cost:.0} ns a unit-tick, {ratio:.2} times the {base:.0} ns of 10 against 11 (target: at most 3)"
    );
    println!("  {battles:.0} battles a second");
    Ok(())
}

fn report(file: &Path) -> Result<(), LoadError> {
    let skirmish = fracas::load_file(file)?;
    for (units, battles, target) in [(2_000, 2, 3), (20_000, 1, 4)] {
        let large = armies(file, units)?;
        let rounds = if units > 2_000 { 3 } else { ROUNDS };
        let [cost, base, ratio] = side_by_side(
            rounds,
            || nanoseconds_a_unit_tick(&large, battles),
            || nanoseconds_a_unit_tick(&skirmish, 1_000),
        );
        println!(
            "{units} units: {cost:.0} ns a unit-tick, {ratio:.2} times the {base:.0} ns of 27 against 30 (target: at most {target})"
        );
    }

    let [_, _, speed_up] = side_by_side(ROUNDS, || sweep(&skirmish, 2_000, 1).0, || sweep(&skirmish, 2_000, 2).0);
    println!("two threads sweep {speed_up:.2} times as fast as one (target: at least 1.8)");

    report_memory(&armies(file, 20_000)?, 20_000);
    report_rollback(&armies(file, 200)?);
    horde::report_chase(|| nanoseconds_a_unit_tick(&skirmish, 1_000))?;
    horde::report_endurance()
}

fn report_memory(content: &Content, units: i64) {
    let mut battle = None;
    let whole = allocation_counter::measure(|| {
        let battle = battle.insert(Battle::new(content, 0));
        (0..100).for_each(|_| _ = battle.step());
    });
    let battle = battle.expect("it has just been played");
    let mut snapshot = None;
    let state = allocation_counter::measure(|| snapshot = Some(battle.snapshot()));
    let (whole, state) = (whole.bytes_current / units, state.bytes_current / units);
    println!("a unit takes {state} bytes of state, and {whole} with every cache and its events (target: at most 512)");
}

/// Over the first ticks of a battle, while nearly all 200 live: marching, and then fighting.
fn report_rollback(content: &Content) {
    const TICKS: u32 = 80;
    let mut battle = Battle::new(content, 0);
    let (mut other, mut snapshot) = (battle.clone(), battle.snapshot());
    let mut samples = [const { Vec::new() }; 3];
    for seed in 0..200 {
        battle.restart(seed);
        let mut sums = [0.0; 3];
        for _ in 0..TICKS {
            sums[0] += seconds(|| _ = black_box(battle.step()));
            sums[1] += seconds(|| {
                battle.snapshot_into(&mut snapshot);
                other.restore(black_box(&snapshot));
            });
            sums[2] += seconds(|| _ = black_box(battle.checksum()));
        }
        samples.iter_mut().zip(sums).for_each(|(samples, sum)| samples.push(sum * 1e6 / f64::from(TICKS)));
    }
    let [tick, rollback, checksum] = samples.map(median);
    println!("200 units: a tick takes {tick:.1} µs");
    println!("  a snapshot and a restore {rollback:.1} µs, {:.2} ticks (target: at most 1)", rollback / tick);
    println!("  a checksum {checksum:.1} µs, {:.2} ticks (target: at most 2)", checksum / tick);
}
