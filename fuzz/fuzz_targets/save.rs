//! Saved battles whose integrity check holds. Two bytes choose a generated battle and a tick, and the others are edits
//! of its save, so it needs no corpus.

#![no_main]
#![allow(dead_code, reason = "the property tests use more of their modules")]

#[path = "../../crates/fracas/tests/properties/generate.rs"]
mod generate;
#[path = "../../crates/fracas/tests/properties/grammar/mod.rs"]
mod grammar;
#[path = "../../crates/fracas/tests/properties/tamper.rs"]
mod tamper;
#[path = "../../crates/fracas/tests/properties/tree.rs"]
mod tree;

use fracas::{Battle, Command, Content, Input, Placement, Player, Point, Snapshot, Tick};
use std::sync::LazyLock;

const SAVED_AT: [u64; 4] = [0, 3, 15, 50];
const OBSTACLES: &str = "arena.obstacles=[{ box = [7.3, 2, 7.7, 8] }, { box = [2, 12.3, 15, 12.4] }]";
const TICKS: u64 = 12;

struct Original {
    content: Content,
    snapshot: Snapshot,
    save: Vec<u8>,
}

static ORIGINALS: LazyLock<Vec<Original>> = LazyLock::new(|| (0..256).flat_map(originals).collect());

fn originals(case: u64) -> Vec<Original> {
    let text = if case.is_multiple_of(4) { generate::battle(case) } else { grammar::battle(case).to_toml() };
    // An edit can bring as many units as these allow.
    let loader = fracas::Loader::new().set("rules.max_units=80").set("rules.max_actions=1000");
    let loader = if case % 3 == 1 { loader.set(OBSTACLES) } else { loader };
    let Ok(file) = loader.load_toml(&text) else { return Vec::new() };
    let mut battle = Battle::new(file.content(), case);
    battle.queue(Tick(2), Command::spawn("red", Placement::new("k1", Point::default()).count(2)));
    battle.queue(Tick(16), Command::input(Player(0), Input::new().directions(true, false, true, false)));
    let original = |tick: u64| {
        battle.run_for(tick.saturating_sub(battle.tick().0));
        let snapshot = battle.snapshot();
        Original { content: file.content().clone(), save: snapshot.to_bytes(), snapshot }
    };
    SAVED_AT.map(original).into()
}

libfuzzer_sys::fuzz_target!(init: LazyLock::force(&ORIGINALS), |bytes: &[u8]| {
    let Some((&choice, edits)) = bytes.split_first_chunk() else { return };
    let Original { content, snapshot, save } = &ORIGINALS[usize::from(u16::from_le_bytes(choice)) % ORIGINALS.len()];
    assert!(Snapshot::from_bytes(bytes, content).is_err());
    if let Ok(edited) = tamper::load_edited(save, edits.as_chunks().0, content) {
        tamper::play(&edited, snapshot, TICKS);
    }
});
