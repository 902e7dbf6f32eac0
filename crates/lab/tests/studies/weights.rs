use crate::{GAMBLE, assert_near, lab, load, winner};
use fracas_core::Amount;
use fracas_lab::{Lab, Weight, Weights, WeightsResult};

const GEAR: &str = r#"
    items.clover.modifiers.crit_chance.add = 0.2
    items.pebble = {}
    talents."bad luck".modifiers.crit_chance.add = -0.1
"#;

fn weight<'a>(result: &'a WeightsResult, name: &str) -> &'a Weight {
    result.weights.iter().find(|weight| weight.name == name).unwrap()
}

#[test]
fn each_gain_is_what_the_odds_say() {
    let file = load(&format!("{GAMBLE}{GEAR}"), &[]);
    let result = Weights::new(&file).run(&mut lab(2000)).unwrap();
    assert_near(result.win_rate, 0.5);
    assert_near(weight(&result, "crit_chance").per_point.unwrap(), 0.01);
    assert_near(weight(&result, "clover").change, 0.2);
    assert_near(weight(&result, "bad luck").change, -0.1);
    for (name, is_clear) in [("crit_chance", true), ("clover", true), ("pebble", false), ("attack_range", false)] {
        assert_eq!((weight(&result, name).clear, weight(&result, name).turned > 0), (is_clear, is_clear), "{name}");
    }
    let turned = &weight(&result, "clover").watch;
    let mut without = turned.clone();
    without.set.clear();
    assert_eq!([turned, &without].map(|watch| winner(&file, watch).unwrap()), ["ace", "brute"]);
}

#[test]
fn a_step_grows_until_it_saves_a_hit_and_shrinks_while_it_decides_all() {
    let step = |set: &[&str], stat| {
        let result = Weights::new(&load(GAMBLE, set)).only([stat]).run(&mut lab(300)).unwrap();
        (result.weights[0].step.unwrap(), result.weights[0].clear)
    };
    // A tenth is 5, which is not enough for a plain hit to kill, and 10 is.
    assert_eq!(step(&["units.ace.attack_damage=91", "units.ace.crit_chance=0.8"], "attack_damage"), (10.into(), true));
    // A tenth is 10, which wins every battle, and 5 does nothing.
    assert_eq!(
        step(&["units.ace.attack_damage=100", "units.brute.max_health=110"], "attack_damage"),
        (10.into(), true)
    );
    // Any health more than the brute's blow is as good: 10, 5, 2, 1.
    assert_eq!(step(&[], "max_health"), (Amount::ONE, true));
}

/// Only `ace` fights, and it gets the clover in every second battle.
#[test]
fn an_item_goes_to_each_placement_in_turn_unless_one_is_named() {
    let squire = "teams.ace.units=['...', { unit = 'squire', name = 'Pip', at = [1, 1] }]";
    let file = load(&format!("{GAMBLE}{GEAR}units.squire = {{}}"), &[squire, "rules.time_limit=1"]);
    let gain = |weights: Weights| weights.only(["clover"]).run(&mut lab(2000)).unwrap().weights[0].change;
    assert_near(gain(Weights::new(&file)), 0.1);
    assert_near(gain(Weights::new(&file).unit("ace")), 0.2);
    assert_eq!(gain(Weights::new(&file).unit("Pip")).value, 0.0);
}

#[test]
fn common_seeds_need_far_fewer_battles_than_two_sweeps() {
    let weights = Weights::new(&load(GAMBLE, &[])).only(["crit_chance"]);
    let result = weights.run(&mut Lab::new()).unwrap();
    // Two sweeps would need 2,134 each.
    assert!(result.weights[0].change.margin() <= 0.03 && result.weights[0].battles < 400);
    assert_eq!(result, weights.run(&mut Lab::new().threads(1)).unwrap());
}

#[test]
fn a_wrong_name_is_refused_with_the_nearest() {
    let refusal = |weights: Weights| weights.run(&mut lab(1)).unwrap_err().to_string();
    let weights = || Weights::new(&load(&format!("{GAMBLE}{GEAR}"), &[]));
    assert!(refusal(weights().only(["clovr"])).contains("did you mean \"clover\""));
    assert!(refusal(weights().team("ace").unit("brute")).contains("no unit of ace is called \"brute\""));
}
