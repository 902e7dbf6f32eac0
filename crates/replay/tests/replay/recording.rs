//! The recorder in a live game.

use crate::scene::*;
use fracas_host::Host;
use std::io::{self, Write};

#[test]
fn a_host_records_through_its_hooks() {
    let file = game(&["units.hero.move_speed=2"]);
    let mut host = Host::new(Battle::new(file.content(), 1));
    let mut recorder = Recording::of(&file).start(Vec::new(), host.battle()).unwrap();
    for frame in 0..200 {
        host.controls(Player(0)).stick((frame as f32 / 9.0).sin(), 0.3).attack(frame % 50 < 20);
        if frame % 70 == 0 {
            host.controls(Player(0)).aim(1.0, 2.0).cast(file.content().ability("zap").unwrap());
        }
        host.advance_with(0.025, &mut recorder);
    }
    let replay = Replay::from_bytes(&recorder.finish(host.battle()).unwrap()).unwrap();
    assert_eq!((replay.last_tick(), replay.commands().len()), (Tick(50), 50));
    assert_eq!(checksums(play(&replay)).last(), Some(&host.battle().checksum()));
}

#[test]
fn a_late_command_is_recorded_where_it_applied_and_one_that_never_did_is_not() {
    let file = game(&[]);
    let mut battle = Battle::new(file.content(), 1);
    let mut recorder = Recording::of(&file).start(Vec::new(), &battle).unwrap();
    for tick in 0..8 {
        if tick == 5 {
            battle.queue(Tick(2), zap());
            battle.queue(Tick(8), Command::pause());
        }
        battle.step();
        recorder.note(&battle).unwrap();
    }
    let replay = Replay::from_bytes(&recorder.finish(&battle).unwrap()).unwrap();
    assert!(replay.commands().eq([(Tick(5), Issuer(0), &zap())]));
}

#[test]
fn a_game_that_is_left_while_paused_replays_to_its_last_tick() {
    let file = game(&[]);
    let mut battle = Battle::new(file.content(), 1);
    battle.queue(Tick(4), Command::pause());
    let (bytes, recorded) = record(&Recording::of(&file).inputs_only(), battle, 75);
    let mut playback = play(&Replay::from_bytes(&bytes).unwrap());
    playback.seek(Tick(100)).unwrap();
    assert_eq!(playback.battle().checksum(), recorded[75]);
}

#[test]
fn looking_ahead_between_two_notes_is_not_recorded() {
    let file = game(&[]);
    let mut battle = scripted(&file, 1);
    let mut recorder = Recording::of(&file).start(Vec::new(), &battle).unwrap();
    while battle.outcome() == Outcome::Ongoing {
        let present = battle.snapshot();
        battle.queue(Tick(0), zap());
        battle.run_for(5);
        battle.restore(&present);
        battle.step();
        recorder.note(&battle).unwrap();
    }
    let replay = Replay::from_bytes(&recorder.finish(&battle).unwrap()).unwrap();
    assert_eq!(checksums(play(&replay)), record(&Recording::of(&file), scripted(&file, 1), 1_000).1);
}

#[test]
fn misuse_is_an_error_and_not_a_wrong_replay() {
    let file = game(&[]);
    let recording = Recording::of(&file);
    let other = Battle::new(game(&["units.hero.armor=1"]).content(), 1);
    assert!(matches!(recording.start(Vec::new(), &other), Err(RecordError::OtherContent)));

    let mut battle = scripted(&file, 1);
    let mut recorder = recording.start(Vec::new(), &battle).unwrap();
    battle.run_for(20);
    assert!(matches!(recorder.note(&battle), Err(RecordError::MissedCommands(Tick(20)))));

    let mut recorder = recording.start(Vec::new(), &battle).unwrap();
    battle.restart(1);
    assert!(matches!(recorder.note(&battle), Err(RecordError::WentBack(Tick(0)))));
    battle.run_for(30);
    assert!(matches!(recorder.finish(&battle), Err(RecordError::WentBack(Tick(0)))));
}

#[test]
fn a_recorder_that_is_dropped_writes_all_that_it_has_noted() {
    let (file, mut bytes) = (game(&[]), Vec::new());
    let mut battle = scripted(&file, 1);
    let mut recorder = Recording::of(&file).start(&mut bytes, &battle).unwrap();
    for _ in 0..27 {
        battle.step();
        recorder.note(&battle).unwrap();
    }
    drop(recorder);
    let replay = Replay::from_bytes(&bytes).unwrap();
    assert_eq!((replay.condition(), replay.last_tick(), replay.outcome_name()), (Condition::CutShort, Tick(27), None));
    assert_eq!(checksums(play(&replay)).last(), Some(&battle.checksum()));
}

/// Fails once, when it is full, and has room again after that.
struct Disk<'a> {
    bytes: &'a mut Vec<u8>,
    room: usize,
}

impl Write for Disk<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.room == 0 {
            self.room = usize::MAX;
            return Err(io::ErrorKind::StorageFull.into());
        }
        let taken = bytes.len().min(self.room);
        self.bytes.extend(&bytes[..taken]);
        self.room -= taken;
        Ok(taken)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[test]
fn wherever_the_disk_fills_there_is_an_error_and_nothing_is_written_after_it() {
    let file = game(&[]);
    let recording = Recording::of(&file).inputs_only();
    let (whole, _) = record(&recording, scripted(&file, 1), 45);
    for room in 0..whole.len() {
        let (mut battle, mut bytes) = (scripted(&file, 1), Vec::new());
        let result = recording.start(Disk { bytes: &mut bytes, room }, &battle).and_then(|mut recorder| {
            for _ in 0..45 {
                battle.step();
                _ = recorder.note(&battle);
            }
            recorder.finish(&battle).map(drop)
        });
        assert!(matches!(result, Err(RecordError::Io(cause)) if cause.kind() == io::ErrorKind::StorageFull));
        assert_eq!(bytes, whole[..room]);
    }
}
