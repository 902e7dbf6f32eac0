use crate::desk::{Answer, BINARY, Desk, files_in};
use std::path::Path;

const RIGHT: &str = "[[expect]]\nwinner = 'red'\nticks = 271\n";
const WRONG: &str = "[[expect]]\nafter = 1\nname = 'b'\nhealth = 91 # one too many\ntolerance = 0.5\n";

#[track_caller]
fn assert_cases_hold(folder: &str) {
    let cases = files_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases").join(folder), "toml");
    let answer = Answer::from(Desk::new().command(BINARY).arg("test").args(&cases).output().unwrap());
    answer.exits(0).prints(&format!("\n{0} of {0} files passed\n", cases.len()));
}

#[test]
fn the_cases_of_the_engine_hold() {
    assert_cases_hold("engine");
}

#[test]
fn the_cases_of_abilities_hold() {
    assert_cases_hold("abilities");
}

#[test]
fn the_cases_of_obstacles_hold() {
    assert_cases_hold("obstacles");
}

#[test]
fn the_cases_of_action_games_hold() {
    assert_cases_hold("action");
}

#[test]
fn a_wrong_expectation_fails_with_its_place_and_both_values() {
    Desk::with_drill(&format!("{RIGHT}{WRONG}"))
        .fracas("test drill.toml")
        .exits(1)
        .prints("health of b is not as expected after 1 tick")
        .prints("drill.toml:17:10")
        .prints("health = 91 # one too many")
        .prints("wanted 91 ± 0.5, found 90")
        .prints("FAILED  drill.toml: 1 of 3 checks did not hold");
}

#[test]
fn overrides_reach_the_battles() {
    let desk = Desk::with_drill(WRONG);
    desk.fracas("test drill.toml --set units.fighter.attack_damage=9").exits(0).prints("ok      drill.toml: 1 check\n");
}

#[test]
fn a_file_that_expects_nothing_fails() {
    Desk::with_drill("").fracas("test drill.toml").exits(1).prints("no [[expect]] block");
}

#[test]
fn it_goes_on_past_a_file_that_does_not_load_and_that_decides_the_status() {
    let desk = Desk::with_drill(RIGHT).with("wrong.toml", format!("include = ['drill.toml']\n{WRONG}"));
    let answer = desk.fracas("test missing.toml wrong.toml drill.toml").exits(2).remarks("missing.toml");
    answer.prints("FAILED  wrong.toml").prints("ok      drill.toml").prints("1 of 3 files passed");
}

#[test]
fn a_fault_is_a_warning_and_fails_nothing() {
    let desk = Desk::with_drill(&format!("[damage_types.physical]\nformula = 'amount + 1 / target.armor'\n{RIGHT}"));
    desk.fracas("test drill.toml").exits(0).remarks("division by zero");
}
