//! Tunes of tiny battles, whose win rates can be worked out.

use fracas_content::Lookup;
use fracas_content::{BattleFile, Loader};
use fracas_lab::{Bound, Effort, Lab, LabError, Stop, Tune, TuneResult, TuneVerdict};

/// The archer has one shot before the ogre's blow lands, and wins unless it is dodged.
const SHOT: &str = r#"
rules.tick_rate = 1
units.archer = { attack_damage = 100, attack_interval = 9 }
units.ogre = { attack_damage = 100, attack_interval = 9, attack_windup = 1, dodge_chance = 0.8 }
units.spare = { armor = 10 }
teams.archer.units = [{ unit = "archer", at = [15.5, 16] }]
teams.ogre.units = [{ unit = "ogre", at = [16.5, 16] }]
"#;

/// Each has one blow, both at once, so `a` scores `0.5 + (a's dodge - b's dodge) / 2` against `b`.
const CUP: &str = r#"
rules = { tick_rate = 1, time_limit = 1 }
units.base = { attack_damage = 100, dodge_chance = 0.5 }
units.low = { extends = "base", dodge_chance = 0.1 }
units.mid = { extends = "base" }
units.high = { extends = "base", dodge_chance = 0.9 }
teams.low.units = [{ unit = "low", at = [15.5, 16] }]
teams.mid.units = [{ unit = "mid", at = [15.5, 16] }]
teams.high.units = [{ unit = "high", at = [15.5, 16] }]
"#;

fn load(text: &str) -> BattleFile {
    Loader::new().load_toml(text).unwrap()
}

fn tune(text: &str, leeways: &[&str], targets: &[&str]) -> Result<Tune, LabError> {
    let tune = leeways.iter().try_fold(Tune::new(&load(text)), |tune, it| it.parse().map(|it| tune.vary(it)))?;
    targets.iter().try_fold(tune, |tune, it| it.parse().map(|it| tune.target(it)))
}

fn run(text: &str, leeways: &[&str], targets: &[&str]) -> TuneResult {
    tune(text, leeways, targets).unwrap().matrix(text == CUP).run(&mut Lab::new()).unwrap()
}

#[test]
fn a_duel_gets_the_chance_that_it_needs_on_any_number_of_threads() {
    let tune =
        tune(SHOT, &["units.ogre.dodge_chance=0..1:0.1", "units.spare.armor=±50%"], &["archer=62..78%"]).unwrap();
    let result = tune.run(&mut Lab::new().threads(1)).unwrap();
    assert_eq!((result.met, result.assignments()), (true, vec!["units.ogre.dodge_chance=0.3".into()]));
    let target = &result.targets[0];
    assert!((target.before.unwrap().value - 0.2).abs() < 0.05 && (target.after.unwrap().value - 0.7).abs() < 0.04);
    assert!(result.summary.notes[0].starts_with("units.spare.armor was left out"));
    assert_eq!(tune.run(&mut Lab::new().threads(3)).unwrap(), result);

    let watch = target.watch.as_ref().unwrap();
    let mut battle = fracas_core::Battle::new(load(SHOT).changed(&watch.assignments()).unwrap().content(), watch.seed);
    battle.run();
    assert_eq!(battle.winner_name(), Some("archer"));
}

/// Each team's score in [`CUP`], with the changes.
fn true_scores(result: &TuneResult) -> [f64; 3] {
    let file = load(CUP).changed(&result.assignments()).unwrap();
    let dodge = |kind| file.number_at(&format!("units.{kind}.dodge_chance")).unwrap().millionths() as f64 / 1e6;
    let dodges = ["low", "mid", "high"].map(dodge);
    dodges.map(|own| 0.5 + (3.0 * own - dodges.iter().sum::<f64>()) / 4.0)
}

#[test]
fn a_matrix_is_levelled_by_moving_only_the_two_that_stand_out() {
    let result = run(CUP, &["units.*.dodge_chance=0..1:0.05"], &["42..58%"]);
    let paths: Vec<_> = result.changes.iter().map(|change| &change.path).collect();
    assert!(result.met && true_scores(&result).iter().all(|score| (0.42..=0.58).contains(score)));
    assert_eq!(paths, ["units.high.dodge_chance", "units.low.dodge_chance"]);
    assert_eq!(result.rows().iter().len(), 5);
}

#[test]
fn an_heir_and_its_parent_can_both_move() {
    // Only the parent reaches far enough, and only while the heir is left to inherit.
    let result = run(CUP, &["units.base.dodge_chance=0..1:0.25", "units.mid.dodge_chance=0.4..0.6"], &["mid=68..84%"]);
    assert_eq!((result.met, result.assignments()), (true, vec!["units.base.dodge_chance=1".into()]));
}

#[test]
fn a_target_beyond_the_bounds_gives_the_closest() {
    let result = run(SHOT, &["units.ogre.dodge_chance=0.6..0.9:0.1"], &["archer=62..78%"]);
    assert_eq!((result.met, result.verdict, result.targets[0].met), (false, TuneVerdict::NotFound, false));
    assert_eq!((&*result.assignments()[0], result.changes[0].bound), ("units.ogre.dodge_chance=0.6", Some(Bound::Low)));
}

#[test]
fn rough_bounds_shrink_to_what_the_file_can_take() {
    let result = run(SHOT, &["units.ogre.dodge_chance=±50%:0.1"], &["archer=0..5%"]);
    assert_eq!((&*result.assignments()[0], result.changes[0].bound), ("units.ogre.dodge_chance=1", Some(Bound::High)));
}

#[test]
fn a_stop_gives_what_is_known_and_claims_nothing() {
    for battles in [0, 1_000] {
        let (stop, tune) = (Stop::new(), tune(SHOT, &["units.ogre.dodge_chance=0..1"], &["archer=62..78%"]).unwrap());
        let mut lab = Lab::new().threads(1).stop_on(&stop).on_progress(move |done, _| {
            if done > battles {
                stop.request();
            }
        });
        let result = tune.run(&mut lab).unwrap();
        assert!(result.summary.interrupted && !result.met && result.verdict == TuneVerdict::Interrupted);
        assert!(battles == 0 || result.targets[0].before.is_some());
    }
}

#[test]
fn a_question_without_an_answer_is_refused_before_any_battle() {
    const DODGE: &str = "units.ogre.dodge_chance=0..1";
    let cases: [(&str, &[&str], &[&str], &str); 17] = [
        (SHOT, &[], &[], "no value may move"),
        (SHOT, &["units.oger.armor=1..9"], &[], "did you mean \"ogre\""),
        (SHOT, &["units.*.armr=1..9"], &[], "did you mean \"armor\""),
        (SHOT, &["items.*.thorns=0..1"], &[], "no number there"),
        (SHOT, &["units.ogre.armor=±20%"], &[], "no room for a step"),
        (SHOT, &["units.spare.armor=1..9"], &[], "cannot affect these battles"),
        (SHOT, &["units.ogre.dodge_chance=0..2"], &[], "dodge_chance must"),
        (SHOT, &["teams.ogre.units.0.count=1..3:0.5"], &[], "whole number"),
        (SHOT, &[DODGE], &["orge=40..60%"], "did you mean \"ogre\""),
        (SHOT, &[DODGE], &["ogre=40..60%", "ogre=30..70%"], "two targets"),
        (SHOT, &[DODGE], &["ogre=50%"], "two bounds"),
        (SHOT, &[DODGE], &["45..55"], "from 0 to 100%"),
        (SHOT, &[DODGE], &["55..45%"], "less than"),
        (SHOT, &[DODGE], &["60..70%"], "add up to"),
        (SHOT, &[DODGE], &["49.99..50.01%"], "too small"),
        (CUP, &["units.mid.armor=1..9"], &["20..40%"], "average 50%"),
        ("units.a = {}", &["units.a.armor=1..9"], &[], "no teams"),
    ];
    for (text, leeways, targets, cause) in cases {
        let mut lab = Lab::new().effort(Effort::Battles(50_000)).on_progress(|_, _| panic!("a battle was played"));
        let error = tune(text, leeways, targets).and_then(|tune| tune.matrix(text == CUP).run(&mut lab)).unwrap_err();
        assert!(error.to_string().contains(cause), "{cause}: {error}");
    }
}
