//! Any bytes as a replay, with their CRCs made right. What opens is played, sought, watched and compared.

#![no_main]

use fracas_content::Loader;
use fracas_core::wire::{take_byte, take_bytes};
use fracas_core::{Content, Tick};
use fracas_replay::{Playback, Replay};
use std::sync::LazyLock;

const TICKS: u64 = 120;
const SAMPLE: &[u8] = include_bytes!("../../crates/replay/tests/samples/format-1.replay");

/// A replay to compare with, and content on which commands are played whatever the checksums say.
static OTHER: LazyLock<(Replay, Content)> = LazyLock::new(|| {
    let replay = Replay::from_bytes(SAMPLE).unwrap();
    let content = replay.load(&Loader::new().set("rules.max_units=48")).unwrap().content().clone();
    (replay, content)
});

fn sealed(bytes: &[u8]) -> Vec<u8> {
    let (mut sealed, mut rest) = bytes.split_at_checked(10).map_or((bytes.into(), &[][..]), |(a, b)| (a.to_vec(), b));
    let mut crc = crc32fast::Hasher::new();
    crc.update(&sealed);
    loop {
        let chunk = rest;
        if take_byte(&mut rest).and_then(|_| take_bytes(&mut rest)).is_err() {
            return [&sealed, chunk].concat();
        }
        let chunk = &chunk[..chunk.len() - rest.len()];
        crc.update(chunk);
        sealed.extend(chunk.iter().chain(&crc.clone().finalize().to_le_bytes()));
        rest = rest.get(4..).unwrap_or_default();
    }
}

/// Seeking must give the state that stepping did.
fn exercise(mut playback: Playback) {
    let (mut seeker, start) = (playback.clone(), playback.battle().tick().0);
    while playback.battle().tick().0 - start < TICKS && playback.step() == Ok(true) {}
    for tick in [playback.battle().tick(), Tick(start + 1), playback.battle().tick()] {
        _ = seeker.seek(tick);
    }
    assert_eq!(seeker.battle().checksum(), playback.battle().checksum());
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(replay) = Replay::from_bytes(&sealed(bytes)).inspect_err(|error| drop(error.to_string())) else { return };
    replay.commands().for_each(|(.., command)| drop(command.to_string()));
    _ = replay.track();
    replay.play_on(&OTHER.1).into_iter().for_each(exercise);
    replay.play(&Loader::new()).into_iter().for_each(exercise);
    drop(replay.compare(&OTHER.0, &Loader::new()).to_string());
});
