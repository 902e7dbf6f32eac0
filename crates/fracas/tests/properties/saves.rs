//! Saved battles, differences, fingerprints and the sync test.

use crate::determinism::{assert_goes_on_as, film, start};
use crate::generate::{self, Dice};
use crate::tamper::{self, EDIT};
use crate::{for_battles_with_powers, for_files, for_generated_battles, goes_on, grammar, with_powers};
use fracas::{Battle, CodePath, SaveError, Snapshot};
use std::cell::Cell;

#[test]
fn a_battle_saved_at_any_tick_goes_on_identically_with_content_that_is_loaded_anew() {
    for write in [generate::battle, with_powers] {
        for_files(write, 120, |content, seed| {
            let (reloaded, mut dice) = (fracas::load_toml(&write(seed)).unwrap(), Dice::new(seed));
            let (mut battle, frames) = (start(content, seed), film(&mut start(content, seed)));
            for _ in 0..3 {
                let bytes = battle.snapshot().to_bytes();
                let loaded = Snapshot::from_bytes(&bytes, &reloaded).unwrap_or_else(|error| panic!("{error}"));
                assert_eq!(loaded.to_bytes(), bytes);
                let mut loaded = Battle::from_snapshot(&loaded);
                assert_eq!((loaded.differences(&battle), loaded.checksum()), (vec![], battle.checksum()));
                assert_goes_on_as(&mut loaded, &frames, &format!("saved at tick {}", battle.tick()));
                for _ in 0..dice.below(frames.len() as u32 + 1).min(frames.len() as u32 - battle.tick().0 as u32) {
                    battle.step();
                }
            }
        });
    }
}

#[test]
fn every_battle_passes_the_sync_test() {
    for_generated_battles(40, |content, seed| {
        let (mut verified, mut played) = (start(content, seed), start(content, seed));
        assert_eq!(verified.verify(150).map_err(|desync| desync.to_string()), Ok(played.run_for(150)));
        assert_eq!(verified.checksum(), played.checksum());
    });
}

#[test]
fn the_moment_at_which_the_dead_retire_makes_no_difference() {
    for_generated_battles(60, |content, seed| {
        // The plain path retires them at once, and the tuned one dozens at a time.
        let (mut tuned, mut plain) = (start(content, seed), start(content, seed));
        plain.set_code_path(CodePath::Plain);
        while goes_on(&tuned) {
            tuned.run_for(17);
            plain.run_for(17);
            assert_eq!(tuned.differences(&plain), []);
            if tuned.is_paused() {
                break;
            }
        }
    });
}

#[test]
fn a_tampered_save_is_refused_or_plays_and_whatever_changes_its_checksum_is_named() {
    let (refused, accepted, named) = (Cell::new(0), Cell::new(0), Cell::new(0));
    for_generated_battles(30, |content, seed| {
        let (mut battle, mut dice) = (start(content, seed), Dice::new(seed));
        battle.run_for(dice.below(40).into());
        let original = battle.snapshot();
        let save = original.to_bytes();
        // The time of an edit goes by the size of the save.
        for _ in 0..(50_000 / save.len()).min(40) {
            let edit = [(); EDIT].map(|()| dice.below(256) as u8);
            let outcome = match tamper::load_edited(&save, &[edit], content) {
                Ok(snapshot) => {
                    if Battle::from_snapshot(&snapshot).checksum() != battle.checksum() {
                        let differences = snapshot.differences(&original);
                        assert!(differences.first().is_some_and(|first| first.field() != "checksum"), "{edit:?}");
                        named.update(|count| count + 1);
                    }
                    tamper::play(&snapshot, &original, 6);
                    &accepted
                }
                Err(SaveError::Unsound(_)) => &refused,
                Err(other) => panic!("{other}"),
            };
            outcome.update(|count| count + 1);
        }
    });
    let counts = [refused.get(), accepted.get(), named.get()];
    assert!(counts.iter().all(|&count| count > 100), "{counts:?}");
}

#[test]
fn the_fingerprint_ignores_comments_and_the_order_of_keys() {
    for_battles_with_powers(100, |content, case| {
        let mut file = grammar::battle(case);
        file.shuffle(&mut Dice::new(case));
        let text = format!("# A comment, which moves every line.\n\n{}", file.to_toml());
        let reordered = fracas::Loader::new().file("renamed.toml", text).load_file("renamed.toml").unwrap();
        assert_eq!(reordered.content().fingerprint(), content.fingerprint());
    });
}

#[test]
fn whatever_changes_a_battle_changes_the_fingerprint() {
    let changed = Cell::new(0);
    for_battles_with_powers(40, |content, case| {
        let (text, mut dice) = (with_powers(case), Dice::new(case));
        let ending = |content| {
            let mut battle = Battle::new(content, case);
            battle.run_for(60);
            (battle.checksum(), battle.event_count())
        };
        let digits: Vec<_> = text.match_indices(['1', '2', '3']).map(|(at, _)| at).collect();
        let others = (0..12).filter_map(|_| {
            let at = dice.pick(&digits);
            fracas::load_toml(&[&text[..at], "0", &text[at + 1..]].concat()).ok()
        });
        let (others, original): (Vec<_>, _) = (others.collect(), ending(content));
        for other in others.iter().filter(|other| ending(other) != original) {
            assert_ne!(other.fingerprint(), content.fingerprint());
            changed.update(|count| count + 1);
        }
    });
    assert!(changed.get() > 40, "only {} changes were felt", changed.get());
}
