//! Replays that are cut, changed, or made to do harm.

use crate::forge::{chunks, edited, of_other_rules, seal};
use crate::scene::*;
use fracas_core::wire::{put_bytes, put_unsigned};

/// With a short text for content, so that most bytes are of the battle.
fn sample() -> (Vec<u8>, Vec<u64>) {
    let file = game(&[]);
    record(&Recording::of(&file), scripted(&file, 1), 45)
}

/// The ticks that it plays, which must be the start of the recorded battle.
fn valid_start(bytes: &[u8], recorded: &[u64], file: &BattleFile) -> Option<u64> {
    let replay = Replay::from_bytes(bytes).inspect_err(|error| assert!(error.to_string().starts_with("it "))).ok()?;
    assert_ne!(replay.condition(), Condition::Whole);
    assert_eq!(replay.fingerprint(), file.content().fingerprint());
    assert_eq!(checksums(play(&replay)), recorded[..=replay.last_tick().0 as usize]);
    assert_eq!(replay.track().unwrap().map_or(Tick(0), |track| track.last_tick()), replay.last_tick());
    Some(replay.last_tick().0)
}

#[test]
fn cut_at_any_length_it_plays_its_whole_seconds_or_says_why_not() {
    let ((bytes, recorded), file) = (sample(), game(&[]));
    let mut starts: Vec<_> = (0..bytes.len()).map(|length| valid_start(&bytes[..length], &recorded, &file)).collect();
    starts.dedup();
    assert_eq!(starts, [None, Some(0), Some(10), Some(20), Some(30), Some(40), Some(45)]);
    assert_eq!(Replay::from_bytes(&bytes[..bytes.len() - 1]).unwrap().condition(), Condition::CutShort);
    let error = Replay::from_bytes(&bytes[..40]).unwrap_err();
    assert_eq!(error.to_string(), "it is damaged: it is cut short before its battle starts");
}

#[test]
fn with_any_byte_changed_it_plays_what_lies_before_or_says_why_not() {
    let ((bytes, recorded), file) = (sample(), game(&[]));
    for place in 0..bytes.len() {
        let before = Replay::from_bytes(&bytes[..place]).ok().map(|replay| replay.last_tick().0);
        for change in 1..=u8::MAX {
            let mut changed = bytes.clone();
            changed[place] ^= change;
            if change == 1 << (place % 8) {
                assert_eq!(valid_start(&changed, &recorded, &file), before);
            } else if change.is_power_of_two() || change == u8::MAX {
                assert_eq!(Replay::from_bytes(&changed).ok().map(|replay| replay.last_tick().0), before);
            }
        }
    }
}

#[test]
fn a_lost_chunk_or_bytes_after_the_end_are_damage_at_their_place() {
    let (bytes, _) = sample();
    let [second, third] = [2, 3].map(|count| seal(&chunks(&bytes)[..count]).len());
    let spliced = Replay::from_bytes(&[&bytes[..second], &bytes[third..]].concat()).unwrap();
    assert_eq!((spliced.condition(), spliced.last_tick()), (Condition::Damaged(second), Tick(10)));
    let doubled = Replay::from_bytes(&bytes.repeat(2)).unwrap();
    assert_eq!((doubled.condition(), doubled.last_tick()), (Condition::Damaged(bytes.len()), Tick(45)));
}

#[test]
fn the_manual_gives_the_framing_and_an_optional_chunk_is_passed_over() {
    let (bytes, recorded) = sample();
    assert_eq!(seal(&chunks(&bytes)), bytes);
    let with = |kind| Replay::from_bytes(&edited(&bytes, |chunks| chunks.insert(2, (kind, vec![1, 2])))).unwrap();
    assert_eq!((with(128).condition(), checksums(play(&with(128)))), (Condition::Whole, recorded));
    assert_eq!(with(127).last_tick(), Tick(10));
}

#[test]
fn a_later_format_says_so() {
    let (mut bytes, _) = sample();
    bytes[8] = 2;
    let message = "it has replay format 2, and needs a newer Fracas: this one reads format 1";
    assert_eq!(Replay::from_bytes(&bytes).unwrap_err().to_string(), message);
}

#[test]
fn under_other_rules_it_is_played_unverified_and_still_has_its_track() {
    let replay = Replay::from_bytes(&of_other_rules(&sample().0)).unwrap();
    assert!(replay.is_of_other_rules() && !play(&replay).is_verifying());
    assert_eq!(replay.track().unwrap().unwrap().last_tick(), Tick(45));
}

fn packed(claim: u64, plain: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    put_unsigned(&mut bytes, claim);
    put_bytes(&mut bytes, &miniz_oxide::deflate::compress_to_vec(plain, 1));
    bytes
}

/// Seed 0 at 30 ticks a second, with no generator, no code and no saved battle.
fn head(content: &[u8]) -> (u8, Vec<u8>) {
    (1, [&[fracas_core::RULES_REVISION as u8][..], &[0; 24], &[30, 0, 0, 0, 0], content, &[0]].concat())
}

#[test]
fn a_small_file_that_claims_gigabytes_is_refused() {
    let refusal = |chunks: &[_]| Replay::from_bytes(&seal(chunks)).unwrap_err().to_string();
    let message = "it is too large: its content unpacks to more than the limit of 64 MiB";
    assert_eq!(refusal(&[head(&packed(4 << 30, b"x"))]), message);
    let stretch = (2, [&[1, 0][..], &packed(300 << 20, b"x")].concat());
    let message = "it is too large: its view track unpacks to more than the limit of 512 MiB";
    assert_eq!(refusal(&[head(&packed(1, b"x")), stretch.clone(), stretch]), message);
}

#[test]
fn content_that_unpacks_to_more_than_it_claims_is_not_unpacked() {
    let replay = Replay::from_bytes(&seal(&[head(&packed(100, &vec![0; 4 << 20]))])).unwrap();
    let memory = allocation_counter::measure(|| {
        let error = replay.load(&Loader::new()).unwrap_err();
        assert_eq!(error.to_string(), "it is damaged: its content does not unpack to the length that it states");
    });
    assert!(memory.bytes_max < 1 << 20, "{memory:?}");
}

#[test]
fn a_pause_of_a_thousand_years_is_played_at_once() {
    let file = game(&[]);
    let mut battle = Battle::new(file.content(), 1);
    battle.queue(Tick(0), Command::pause());
    battle.queue(Tick(400_000_000_000), Command::resume());
    let mut recorder = Recording::of(&file).start(Vec::new(), &battle).unwrap();
    battle.run_watching(u64::MAX, |battle| {
        recorder.note(battle).unwrap();
        std::ops::ControlFlow::Continue(())
    });
    let replay = Replay::from_bytes(&recorder.finish(&battle).unwrap()).unwrap();
    for mut playback in [play(&replay), replay.play_on(file.content()).unwrap()] {
        playback.seek(Tick(u64::MAX)).unwrap();
        assert_eq!(playback.battle().checksum(), battle.checksum());
    }
    assert!(replay.compare(&replay, &Loader::new()).is_same());
}
