//! Takes a replay apart and seals it again, going only by the manual.

use fracas_core::wire::{put_bytes, take_array, take_byte, take_bytes};

/// Each kind and body.
pub fn chunks(replay: &[u8]) -> Vec<(u8, Vec<u8>)> {
    let (mut rest, mut chunks) = (&replay[10..], Vec::new());
    while let Ok(kind) = take_byte(&mut rest) {
        chunks.push((kind, take_bytes(&mut rest).unwrap().to_vec()));
        take_array::<4>(&mut rest).unwrap();
    }
    chunks
}

pub fn seal(chunks: &[(u8, Vec<u8>)]) -> Vec<u8> {
    let mut covered = b"FRACASRP\x01\x00".to_vec();
    let mut replay = covered.clone();
    for (kind, body) in chunks {
        let start = covered.len();
        covered.push(*kind);
        put_bytes(&mut covered, body);
        replay.extend(&covered[start..]);
        replay.extend(crc32fast::hash(&covered).to_le_bytes());
    }
    replay
}

pub fn edited(replay: &[u8], edit: impl FnOnce(&mut Vec<(u8, Vec<u8>)>)) -> Vec<u8> {
    let mut chunks = chunks(replay);
    edit(&mut chunks);
    seal(&chunks)
}

/// As if a release with other rules had recorded it.
pub fn of_other_rules(replay: &[u8]) -> Vec<u8> {
    edited(replay, |chunks| chunks[0].1[0] = 0)
}
