//! Bytes that are not, or no longer, a save of this content. The offsets are those of `docs/saves.md`.

use crate::{after, drill};
use fracas::{Battle, RULES_REVISION, SaveError, SaveHeader, Snapshot};

fn save() -> Vec<u8> {
    after(31, Battle::new(&drill(&[]), 1)).snapshot().to_bytes()
}

/// Changed, and given the length and the integrity check that then fit.
fn resealed(change: impl FnOnce(&mut Vec<u8>)) -> Vec<u8> {
    let mut bytes = save();
    bytes.truncate(bytes.len() - 8);
    change(&mut bytes);
    let length = bytes.len() as u64 - 40;
    bytes[32..40].copy_from_slice(&length.to_le_bytes());
    bytes.extend(xxhash_rust::xxh3::xxh3_64(&bytes).to_le_bytes());
    bytes
}

/// With other bytes in place of the only ones that match.
#[track_caller]
fn replaced(old: &[u8], new: &[u8]) -> Vec<u8> {
    let save = save();
    let places: Vec<_> = (40..save.len()).filter(|&at| save[at..].starts_with(old)).collect();
    assert_eq!(places.len(), 1);
    resealed(|bytes| drop(bytes.splice(places[0]..places[0] + old.len(), new.iter().copied())))
}

#[track_caller]
fn refusal(bytes: &[u8]) -> String {
    Snapshot::from_bytes(bytes, &drill(&[])).unwrap_err().to_string()
}

#[test]
fn a_save_cut_at_any_length_says_so() {
    let (bytes, content) = (save(), drill(&[]));
    for length in 1..bytes.len() {
        assert_eq!(Snapshot::from_bytes(&bytes[..length], &content).unwrap_err(), SaveError::CutShort, "{length}");
    }
    assert_eq!(refusal(&[]), "this is not a saved battle");
}

#[test]
fn no_changed_or_added_byte_goes_unnoticed() {
    let (bytes, content) = (save(), drill(&[]));
    for (at, flipped) in (0..bytes.len()).flat_map(|at| (1..=255).map(move |flipped| (at, flipped))) {
        let mut changed = bytes.clone();
        changed[at] ^= flipped;
        let error = Snapshot::from_bytes(&changed, &content).unwrap_err();
        assert!(at < 12 || (24..40).contains(&at) || error == SaveError::Damaged, "byte {at}: {error}");
    }
    assert_eq!(Snapshot::from_bytes(&[&bytes[..], &[0]].concat(), &content).unwrap_err(), SaveError::Damaged);
}

#[test]
fn a_later_version_says_so() {
    let wanted = "the saved battle is of format version 2, and this release reads up to 1";
    assert_eq!(refusal(&resealed(|bytes| bytes[8] = 2)), wanted);
}

#[test]
fn a_field_of_a_later_release_is_not_skipped() {
    let wanted = "the saved battle cannot be played: this release knows no field 99; a later one may have written it";
    assert_eq!(refusal(&resealed(|bytes| drop(bytes.splice(40..40, [99, 1])))), wanted);
}

#[test]
fn other_content_is_refused_with_both_fingerprints() {
    let [saved, given] = [drill(&[]), drill(&["units.troll.armor=1"])];
    let error = Snapshot::from_bytes(&save(), &given).unwrap_err();
    let [saved, given] = [saved, given].map(|content| format!("{:#018x}", content.fingerprint()));
    let wanted = format!("the battle was saved with other content: its fingerprint is {saved}, not {given}");
    assert_eq!(error.to_string(), wanted);
}

#[test]
fn a_save_of_another_rules_revision_tells_it_and_goes_on() {
    let bytes = resealed(|bytes| bytes[12..16].copy_from_slice(&(RULES_REVISION + 1).to_le_bytes()));
    assert_eq!(SaveHeader::read(&bytes).unwrap().rules_revision(), RULES_REVISION + 1);
    let battle = after(u64::MAX, Battle::from_snapshot(&Snapshot::from_bytes(&bytes, &drill(&[])).unwrap()));
    assert_eq!(battle.winner_name(), Some("left"));
}

#[test]
fn an_impossible_state_is_refused_with_its_place() {
    // Field 1, and 80 million doubled, seven bits at a time.
    const HEALTH_80: [u8; 5] = [1, 0x80, 0xD0, 0xA5, 0x4C];
    // The archer's field 3: an option that holds unit 1. Then its body ends.
    const TARGET_1: [u8; 4] = [3, 1, 2, 0];
    for (old, new, why) in [
        (&HEALTH_80[..], &[1, 1][..], "unit 1, health: -1 is not from 0 to 1000000000000000000"),
        (&HEALTH_80, &[1, 0x80, 0xD0, 0xA5, 0x7F], "unit 1: it has more than its max_health"),
        (&HEALTH_80, &[], "unit 1: it lives without health"),
        (&HEALTH_80, &[1, 2, 1, 2], "unit 1, health: it is given twice"),
        (&TARGET_1, &[3, 1, 6, 0], "it names unit 3, which has not entered"),
        (&TARGET_1, &[3, 1, 0, 0], "unit 0: it targets its own team"),
    ] {
        assert_eq!(refusal(&replaced(old, new)), format!("the saved battle cannot be played: {why}"));
    }
}

#[test]
fn a_count_of_billions_costs_nothing() {
    // The body starts with field 2, the list of the three units.
    let bytes = resealed(|bytes| drop(bytes.splice(41..42, [0xFF; 9].into_iter().chain([1]))));
    assert!(refusal(&bytes).starts_with("the saved battle cannot be played: unit 3"));
}
