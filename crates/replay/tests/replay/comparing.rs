//! Where two replays part.

use crate::forge::of_other_rules;
use crate::own_code::{build, smiting};
use crate::scene::*;

fn of_game(overrides: &[&str], seed: u64, commands: &[(u64, Command)]) -> Replay {
    let file = game(overrides);
    let mut battle = Battle::new(file.content(), seed);
    commands.iter().for_each(|(tick, command)| _ = battle.queue(Tick(*tick), command.clone()));
    replay_of(&Recording::of(&file).inputs_only(), battle)
}

#[test]
fn a_battle_is_the_same_as_its_start_however_it_was_recorded() {
    let file = game(&[]);
    let whole = replay_of(&Recording::of(&file), scripted(&file, 1));
    let start = Replay::from_bytes(&record(&Recording::of(&file).inputs_only(), scripted(&file, 1), 27).0).unwrap();
    let comparison = whole.compare(&start, &Loader::new());
    assert!(comparison.is_same());
    assert_eq!(comparison.to_string(), "they cover other ticks: 0..96 against 0..27\n");
}

#[test]
fn other_content_is_told_first_and_then_the_tick_and_the_field() {
    let stronger = ["abilities.zap.do.0.damage=9"];
    let [first, second] = [&[][..], &stronger].map(|overrides| of_game(overrides, 1, &[(41, zap())]));
    let comparison = first.compare(&second, &Loader::new());
    assert_eq!(comparison.causes(), ["the content differs", "  only the second has --set abilities.zap.do.0.damage=9"]);
    assert_eq!(comparison.tick(), Some(Tick(42)));
    assert_eq!(comparison.differences()[0], "tick 42, unit 1 (ogre): health 993 against 991");
}

#[test]
fn content_that_differs_where_it_does_not_matter_says_so() {
    let comparison = of_game(&[], 1, &[]).compare(&of_game(&["abilities.zap.cooldown=2"], 1, &[]), &Loader::new());
    assert_eq!((comparison.is_same(), comparison.tick()), (false, None));
    assert_eq!(comparison.notes(), ["all the same, the battles agree in every tick up to 91"]);
}

#[test]
fn another_seed_is_told_first() {
    let comparison = of_game(&[], 1, &[]).compare(&of_game(&[], 0xAB, &[]), &Loader::new());
    assert_eq!(comparison.causes(), ["the seed differs: 0x1 against 0xAB"]);
    assert_eq!(comparison.tick(), Some(Tick(0)));
}

#[test]
fn the_first_other_command_is_told_first() {
    let (first, second) = (of_game(&[], 1, &[(3, zap()), (44, zap())]), of_game(&[], 1, &[(3, zap()), (45, zap())]));
    let comparison = first.compare(&second, &Loader::new());
    let cause = r#"the commands differ, first in tick 44: `input of player 0: move [0, 0], cast "zap"` against none"#;
    assert_eq!(comparison.causes(), [cause]);
    assert_eq!(comparison.differences()[0], "tick 45, unit 1 (ogre): health 986 against 993");
}

#[test]
fn a_difference_within_the_long_pause_of_the_first_is_found_to_the_tick() {
    let pause = (2, Command::pause());
    let first = of_game(&[], 1, std::slice::from_ref(&pause));
    let comparison = first.compare(&of_game(&[], 1, &[pause, (777, Command::resume())]), &Loader::new());
    assert_eq!(comparison.tick(), Some(Tick(778)));
}

#[test]
fn recordings_that_start_in_other_fights_are_no_desync() {
    let file = game(&[]);
    let [first, second] = [scripted(&file, 1), Battle::new(file.content(), 1)].map(|mut battle| {
        battle.run_for(5);
        battle.clear_queue();
        replay_of(&Recording::of(&file).inputs_only(), battle)
    });
    let comparison = first.compare(&second, &Loader::new());
    assert_eq!(comparison.causes()[0], "they start from other states");
    assert_eq!(comparison.differences()[0], "tick 5, unit 1 (ogre): health 993 against 1000");
}

/// By a build of the game whose zap, in tick 33, does so much damage.
fn on_machine(damage: i32, kind: fn(Recording) -> Recording) -> Replay {
    let file = smiting(damage);
    let mut battle = Battle::new(file.content(), 1);
    battle.queue(Tick(33), zap());
    // As a player answers what only its own machine shows.
    battle.queue(Tick(60 + damage as u64), zap());
    replay_of(&kind(Recording::of(&file)), battle)
}

const DESYNC: &str = "a desync: the same content, seed and commands gave other battles";
const FIELD: &str = "tick 34, unit 1 (ogre): health 993 against 991";

#[test]
fn a_desync_is_traced_to_its_tick_and_field_without_the_games_code() {
    let comparison = on_machine(7, |full| full).compare(&on_machine(9, |full| full), &Loader::new());
    assert_eq!(comparison.causes(), [DESYNC, "the recorded checksums part at tick 34"]);
    assert_eq!((comparison.tick(), comparison.differences()[0].as_str()), (Some(Tick(34)), FIELD));
    assert!(comparison.notes()[0].starts_with("the first cannot be played: it needs code"));
}

#[test]
fn the_side_that_this_machine_agrees_with_needs_no_track() {
    let comparison = on_machine(7, Recording::inputs_only).compare(&on_machine(9, |full| full), &build(7));
    assert_eq!((comparison.tick(), comparison.differences()[0].as_str()), (Some(Tick(34)), FIELD));
    let notes = ["this machine plays as the first was recorded", "this machine parts from the second at tick 34"];
    assert_eq!(comparison.notes(), notes);
}

#[test]
fn a_desync_of_inputs_only_is_known_to_five_seconds_or_on_request_to_the_tick() {
    let of_kind = |kind| on_machine(7, kind).compare(&on_machine(9, kind), &build(9));
    let comparison = of_kind(Recording::inputs_only);
    assert_eq!(comparison.causes(), [DESYNC, "the recorded checksums part after tick 0, by tick 50"]);
    assert_eq!(comparison.notes()[0], "no field can be named without a view track of each");
    assert_eq!(of_kind(|recording| recording.inputs_only().check_every_tick(true)).tick(), Some(Tick(34)));
}

#[test]
fn a_replay_of_other_rules_is_compared_by_its_track() {
    let [first, second] = [&[][..], &["abilities.zap.do.0.damage=9"]].map(|overrides| {
        let file = game(overrides);
        record(&Recording::of(&file), scripted(&file, 1), 20).0
    });
    let [first, second] = [of_other_rules(&first), second].map(|bytes| Replay::from_bytes(&bytes).unwrap());
    let comparison = first.compare(&second, &Loader::new());
    assert!(comparison.causes()[0].starts_with("the rules differ: revision 0 against "));
    assert_eq!(comparison.differences()[0], "tick 4, unit 1 (ogre): health 993 against 991");
}
