//! Changes the numbers in a saved battle, and seals it again as if it had been written so. The fuzz target shares this.

use fracas::{Battle, CodePath, Content, SaveError, Snapshot};
use std::hint::black_box;

/// The bytes of one edit.
pub const EDIT: usize = 6;
const HEADER: usize = 40;

/// Each number of the body, as its bytes.
type Numbers = Vec<Vec<u8>>;

fn encoded(mut number: u64) -> Vec<u8> {
    let mut bytes = Vec::new();
    while number >= 0x80 {
        bytes.push(number as u8 | 0x80);
        number >>= 7;
    }
    bytes.push(number as u8);
    bytes
}

fn decoded(bytes: &[u8]) -> u64 {
    bytes.iter().rev().fold(0, |number, byte| number << 7 | u64::from(byte & 0x7F))
}

fn sealed(save: &[u8], numbers: &Numbers) -> Vec<u8> {
    let body = numbers.concat();
    let mut bytes = [&save[..HEADER - 8], &(body.len() as u64).to_le_bytes(), &body].concat();
    bytes.extend(xxhash_rust::xxh3::xxh3_64(&bytes).to_le_bytes());
    bytes
}

/// Loads a save without an attachment, after the edits.
pub fn load_edited(save: &[u8], edits: &[[u8; EDIT]], content: &Content) -> Result<Snapshot, SaveError> {
    let load = |numbers: &Numbers| Snapshot::from_bytes(&sealed(save, numbers), content);
    let mut numbers: Numbers =
        save[HEADER..save.len() - 8].split_inclusive(|&byte| byte < 0x80).map(Vec::from).collect();
    for &[kind, high, low, first, second, third] in edits {
        let place = |high, low| usize::from(u16::from_be_bytes([high, low])) % numbers.len();
        let (at, other) = (place(high, low), place(first, second));
        let any = match second % 2 {
            0 => u64::from(third % 8),
            _ => (1u64 << (second / 2 % 64)).wrapping_add_signed((third as i8).into()),
        };
        match kind % 16 {
            0..=2 => numbers[at] = encoded(any),
            3..=4 => numbers[at] = encoded(decoded(&numbers[at]).wrapping_add_signed((first as i8).into())),
            5..=6 => numbers[at] = numbers[other].clone(),
            // A field that was left out, and an option that held nothing.
            7..=8 => drop(numbers.splice(at..at, [u64::from(first % 18), any].map(encoded))),
            9 => drop(numbers.splice(at..at, [u64::from(first % 18), 1, any].map(encoded))),
            10..=11 => drop(numbers.drain(at..(at + 2 + usize::from(first % 3)).min(numbers.len() - 1))),
            12 => {
                let copied: Numbers = numbers[other..].iter().take(usize::from(third % 64)).cloned().collect();
                numbers.splice(at..at, copied);
            }
            13 => numbers[at] = vec![first, second, third],
            // As far from 0 as is accepted: the lowest bit is the sign.
            _ => {
                let mut farthest = u64::from(first % 2);
                for bit in (1..u64::BITS).rev() {
                    numbers[at] = encoded(farthest | 1 << bit);
                    farthest |= u64::from(load(&numbers).is_ok()) << bit;
                }
                numbers[at] = encoded(farthest);
            }
        }
    }
    load(&numbers)
}

/// Whatever was accepted can be read, compared, saved again, and played on either path.
pub fn play(snapshot: &Snapshot, original: &Snapshot, ticks: u64) {
    black_box(snapshot.differences(original));
    for path in [CodePath::Tuned, CodePath::Plain] {
        let mut battle = Battle::from_snapshot(snapshot);
        battle.set_code_path(path);
        for _ in 0..2 {
            read_everything(&battle);
            battle.step();
            battle.run_for(ticks / 2);
        }
        black_box(battle.snapshot().to_bytes());
    }
}

fn read_everything(battle: &Battle) {
    black_box((battle.checksum(), battle.winner(), battle.projectiles().count(), battle.zones().count()));
    battle
        .content()
        .players()
        .filter_map(|player| battle.offer(player))
        .for_each(|(_, gear)| _ = black_box(gear.count()));
    for unit in battle.units() {
        black_box((unit.name(), unit.target(), unit.shield(), unit.previous_position(), unit.mover()));
        black_box([unit.effects().count(), unit.modifiers().count(), unit.abilities().count(), unit.traits().count()]);
    }
}
