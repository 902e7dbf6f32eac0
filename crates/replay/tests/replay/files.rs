//! Recording to the disk.

use crate::scene::*;
use std::io::{BufRead, BufReader};
use std::process::{Command as Process, Stdio};
use std::{env, fs};

const ENDLESS: [&str; 2] = ["units.ogre.attack_damage=0.000001", "rules.time_limit=1000000"];

#[test]
fn a_killed_process_loses_at_most_a_second() {
    let file = game(&ENDLESS);
    if let Some(path) = env::var_os("RECORD_UNTIL_KILLED") {
        let mut battle = scripted(&file, 1);
        let mut recorder = Recording::of(&file).create(path, &battle).unwrap();
        while battle.outcome() == Outcome::Ongoing {
            battle.step();
            println!("\n{}", battle.tick());
            recorder.note(&battle).unwrap();
        }
        return;
    }

    let folder = tempfile::tempdir().unwrap();
    for seen in [1, 9, 10, 37, 400] {
        let path = folder.path().join(format!("{seen}.replay"));
        let mut game = Process::new(env::current_exe().unwrap());
        game.args(["--exact", "files::a_killed_process_loses_at_most_a_second", "--nocapture"]);
        let mut game = game.env("RECORD_UNTIL_KILLED", &path).stdout(Stdio::piped()).spawn().unwrap();
        let lines = BufReader::new(game.stdout.take().unwrap()).lines();
        let mut ticks = lines.filter_map(|line| line.unwrap().parse::<u64>().ok());
        assert!(ticks.any(|tick| tick == seen));
        game.kill().unwrap();
        game.wait().unwrap();
        let played = ticks.last().unwrap_or(seen);

        let replay = Replay::open(&path).unwrap();
        assert_eq!(replay.condition(), Condition::CutShort);
        assert!((played.saturating_sub(10)..=played).contains(&replay.last_tick().0), "{replay:?} of {played} ticks");
        let mut playback = play(&replay);
        playback.seek(Tick(played)).unwrap();
        assert_eq!(playback.battle().tick(), replay.last_tick());
    }
}

#[test]
fn an_earlier_replay_stays_until_the_next_is_finished_and_so_does_what_a_crash_left() {
    let (file, folder) = (game(&[]), tempfile::tempdir().unwrap());
    let path = |name: &str| folder.path().join(name);
    let seed_of = |name| Replay::open(path(name)).unwrap().seed();
    let start = |seed| {
        let battle = Battle::new(file.content(), seed);
        (Recording::of(&file).create(path("a.replay"), &battle).unwrap(), battle)
    };
    drop(start(1));
    drop(start(2));
    let (recorder, battle) = start(3);
    assert!(recorder.draft().unwrap().ends_with("a.replay.2.part"));
    assert_eq!(["a.replay", "a.replay.part", "a.replay.2.part"].map(seed_of), [1, 2, 3]);
    recorder.finish(&battle).unwrap();
    assert_eq!(["a.replay", "a.replay.part"].map(seed_of), [3, 2]);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
}

#[test]
fn a_file_of_another_kind_is_not_replaced() {
    let (file, folder) = (game(&[]), tempfile::tempdir().unwrap());
    let path = folder.path().join("game.toml");
    fs::write(&path, GAME).unwrap();
    let result = Recording::of(&file).create(&path, &Battle::new(file.content(), 1));
    assert!(matches!(result, Err(RecordError::WouldOverwrite)));
    assert_eq!(fs::read_to_string(&path).unwrap(), GAME);
    assert!(matches!(Replay::open(&path), Err(ReplayError::NotAReplay)));
}
