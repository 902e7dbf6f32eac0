//! The studies, on battles whose odds can be worked out.

mod curve;
mod gate;
mod intervals;
mod lanchester;
mod matrix;
mod sweep;
mod weights;

use fracas_content::{BattleFile, Loader};
use fracas_core::Battle;
use fracas_lab::{Effort, Estimate, Lab, Watch};

/// `ace` strikes first, and kills only with a critical hit. Else `brute` kills it. So `ace` wins as often as it crits.
const GAMBLE: &str = r#"
    units.ace = { attack_damage = 60, crit_chance = 0.5 }
    units.brute = { attack_damage = 100, attack_windup = "2 ticks" }
    teams.ace.units = [{ unit = "ace", at = [15.5, 16] }]
    teams.brute.units = [{ unit = "brute", at = [16.5, 16] }]
"#;

fn load(text: &str, assignments: &[&str]) -> BattleFile {
    assignments.iter().copied().fold(Loader::new(), Loader::set).load_toml(text).unwrap()
}

fn lab(battles: u64) -> Lab {
    Lab::new().effort(Effort::Battles(battles))
}

fn winner(file: &BattleFile, watch: &Watch) -> Option<String> {
    let mut battle = Battle::new(file.changed(&watch.assignments()).unwrap().content(), watch.seed);
    battle.run();
    battle.winner_name().map(String::from)
}

fn covers(estimate: Estimate, truth: f64) -> bool {
    (estimate.low..=estimate.high).contains(&truth)
}

/// Within twice the margin, which a right estimate misses once in ten thousand times.
#[track_caller]
fn assert_near(estimate: Estimate, truth: f64) {
    assert!((estimate.value - truth).abs() <= 2.0 * estimate.margin() + 1e-9, "{estimate:?} is not {truth}");
}
