//! How often the 95% intervals hold the truth.

use crate::{GAMBLE, covers, load};
use fracas_lab::{Effort, Lab, Matrix, Sweep, Weights};

/// Both strike at once each second, and any hit kills. `a` wins if it alone hits, in the first exchange in which anyone
/// does: 0.8 × 0.6 / (1 − 0.2 × 0.6) = 6 / 11.
const FENCERS: &str = r#"
    units.fencer.attack_damage = 100
    teams.a.units = [{ unit = "fencer", at = [10, 16], stats.dodge_chance = 0.6 }]
    teams.b.units = [{ unit = "fencer", at = [11, 16], stats.dodge_chance = 0.2 }]
"#;

/// Of 1,000 repeats on seeds of their own.
#[track_caller]
fn assert_coverage(effort: Effort, is_covered: impl Fn(&mut Lab) -> bool) {
    let covered = (0..1000).filter(|repeat| is_covered(&mut Lab::new().threads(1).effort(effort).seed(repeat << 32)));
    let covered = covered.count();
    println!("{effort:?}: {covered} of 1,000");
    assert!((930..=970).contains(&covered), "{covered} of 1,000 with {effort:?}");
}

fn assert_sweeps_cover(text: &str, assignments: &[&str], truth: f64) {
    let file = load(text, assignments);
    let first = file.content().teams().next().unwrap();
    for effort in [Effort::Battles(300), Effort::Precision(0.05)] {
        assert_coverage(effort, |lab| covers(Sweep::new(&file).run(lab).unwrap().wins(first).estimate(), truth));
    }
}

#[test]
fn a_duel_of_dodges_is_covered() {
    assert_sweeps_cover(FENCERS, &[], 6.0 / 11.0);
}

#[test]
fn a_lopsided_duel_of_crits_is_covered() {
    assert_sweeps_cover(GAMBLE, &["units.ace.crit_chance=0.85"], 0.85);
}

#[test]
fn a_change_on_common_seeds_is_covered() {
    let weights = Weights::new(&load(GAMBLE, &[])).only(["crit_chance"]);
    assert_coverage(Effort::Battles(400), |lab| covers(weights.run(lab).unwrap().weights[0].per_point.unwrap(), 0.01));
}

/// The same roll decides `ace`'s battle against each brute, so three match-ups say no more than one.
#[test]
fn a_mean_over_match_ups_that_share_their_luck_is_covered() {
    let brutes = ["b", "c"].map(|name| format!("teams.{name}.units = [{{ unit = 'brute', at = [16.5, 16] }}]\n"));
    let matrix = Matrix::new(&load(&format!("{GAMBLE}{}", brutes.concat()), &["units.ace.crit_chance=0.4"]));
    assert_coverage(Effort::Battles(64), |lab| {
        covers(matrix.run(lab).unwrap().ranking.iter().find(|it| it.name == "ace").unwrap().win_rate, 0.4)
    });
}

#[test]
fn a_precision_is_reached_with_few_battles_to_spare() {
    let run = |text, set, threads| {
        let mut lab = Lab::new().effort(Effort::Precision(0.01)).threads(threads);
        Sweep::new(&load(text, set)).run(&mut lab).unwrap()
    };
    let even = run(GAMBLE, &[], 1);
    assert!(even.teams().all(|(_, wins)| wins.estimate().margin() <= 0.01));
    // (1.96 / 0.01)² / 4.
    assert!((9_500..9_900).contains(&even.summary.battles), "{}", even.summary.battles);
    assert_eq!(even, run(GAMBLE, &[], 3));
    let certain = run(GAMBLE, &["units.ace.crit_chance=0"], 2).summary;
    assert_eq!((certain.battles, certain.foregone), (64, true));
}

#[test]
fn an_impossible_precision_is_refused() {
    for precision in [0.0, -1.0, 5.0, f64::NAN] {
        let refusal = Sweep::new(&load(GAMBLE, &[])).run(&mut Lab::new().effort(Effort::Precision(precision)));
        assert!(refusal.unwrap_err().to_string().contains("from 0.001% to 50%"));
    }
}
