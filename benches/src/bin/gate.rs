//! Counts the gate's alarms on Rockpool, with its defaults. Run it from the repository's root.

use fracas::Loader;
use fracas::lab::{Baseline, Effort, Gate, Lab, LabError, Sweep};

const MATCH: &str = "examples/rockpool/match.toml";
const REPEATS: u64 = 100;
/// Each moves the win rate by five points: down, and up.
const SHIFTS: [&str; 2] = [
    "teams.claws.effects=[{ modifiers.max_health.multiply = 0.985 }]",
    "teams.claws.effects=[{ modifiers.max_health.multiply = 1.015 }]",
];

/// Moves one creature by a hair. That changes no odds, but the battles soon go their own ways.
fn harmless(repeat: u64) -> String {
    let team = ["claws", "lanterns"][repeat as usize % 2];
    format!("teams.{team}.units.{}.scatter=1.{:03}", repeat / 2 % 8, 10 + repeat / 16)
}

fn win_rate(loader: &Loader) -> Result<f64, LabError> {
    let mut lab = Lab::new().seed(u64::MAX / 2).effort(Effort::Battles(200_000));
    let result = Sweep::new(&loader.load_file(MATCH)?).run(&mut lab)?;
    Ok(result.teams().next().map_or(0.0, |(_, wins)| wins.rate()))
}

fn main() -> Result<(), LabError> {
    let before = win_rate(&Loader::new())?;
    for shift in SHIFTS {
        println!("{shift} moves it by {:+.2} points", (win_rate(&Loader::new().set(shift))? - before) * 100.0);
    }
    let blank = Baseline::new("baseline.toml").battle(MATCH)?;
    let (mut alarms, mut battles) = ([0; 2], [0; 3]);
    for repeat in 0..REPEATS {
        let (saved, baseline) = Gate::new(&blank, &[], &Loader::new())?.save(&mut Lab::new().seed(repeat << 32))?;
        let (baseline, moved) = (baseline.expect("nothing stops it"), Loader::new().set(harmless(repeat)));
        battles[2] += saved.summary.battles;
        for (sort, loader) in [moved.clone(), moved.set(SHIFTS[repeat as usize / 2 % 2])].iter().enumerate() {
            let result = Gate::new(&baseline, &[], loader)?.check(&mut Lab::new())?;
            alarms[sort] += u64::from(!result.passed);
            battles[sort] += result.summary.battles;
        }
        eprint!("\r{} of {REPEATS}: {alarms:?}", repeat + 1);
    }
    let [harmless, shifted, saved] = battles.map(|sum| sum / REPEATS);
    println!("\n{REPEATS} baselines of {saved} battles");
    println!("harmless changes: {} alarms, after {harmless} battles", alarms[0]);
    println!("shifts: {} alarms, after {shifted} battles", alarms[1]);
    Ok(())
}
