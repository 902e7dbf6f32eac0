//! Changes the numbers in a saved battle, and seals it again as if it had been written so. The fuzz target shares this.

use fracas::{Battle, CodePath, Content, SaveError, Snapshot};
use std::borrow::Cow;
use std::hint::black_box;

/// The bytes of one edit.
pub const EDIT: usize = 6;
const HEADER: usize = 40;
const TRIES: usize = 6;

/// Each number of the body, as its bytes.
type Numbers<'a> = Vec<Cow<'a, [u8]>>;

fn encoded<'a>(mut number: u64) -> Cow<'a, [u8]> {
    let mut bytes = Vec::new();
    while number >= 0x80 {
        bytes.push(number as u8 | 0x80);
        number >>= 7;
    }
    bytes.push(number as u8);
    bytes.into()
}

fn decoded(bytes: &[u8]) -> u64 {
    bytes.iter().rev().fold(0, |number, byte| number << 7 | u64::from(byte & 0x7F))
}

fn sealed(save: &[u8], numbers: &Numbers<'_>) -> Vec<u8> {
    let body = numbers.concat();
    let mut bytes = [&save[..HEADER - 8], &(body.len() as u64).to_le_bytes(), &body].concat();
    bytes.extend(xxhash_rust::xxh3::xxh3_64(&bytes).to_le_bytes());
    bytes
}

/// Loads a save without an attachment, after the edits. Most numbers are tags or hashes, so an edit that is refused
/// moves on to the next few.
pub fn load_edited(save: &[u8], edits: &[[u8; EDIT]], content: &Content) -> Result<Snapshot, SaveError> {
    let load = |numbers: &Numbers<'_>| Snapshot::from_bytes(&sealed(save, numbers), content);
    let mut numbers: Numbers<'_> =
        save[HEADER..save.len() - 8].split_inclusive(|&byte| byte < 0x80).map(Cow::from).collect();
    for edit @ &[kind, high, low, sign, ..] in edits {
        let first = usize::from(u16::from_be_bytes([high, low]));
        let places = (first..first + TRIES).map(|at| at % numbers.len());
        let mut tries = places.map(|at| (at, edited(&numbers, at, *edit))).filter(|(_, edited)| *edited != numbers);
        let Some((at, accepted)) = tries.find(|(_, edited)| load(edited).is_ok()) else {
            return load(&edited(&numbers, first % numbers.len(), *edit));
        };
        numbers = accepted;
        if kind % 16 == 15 {
            // As far from 0 as is accepted. The lowest bit is the sign.
            let mut farthest = u64::from(sign % 2);
            for bit in (1..u64::BITS).rev() {
                numbers[at] = encoded(farthest | 1 << bit);
                farthest |= u64::from(load(&numbers).is_ok()) << bit;
            }
            numbers[at] = encoded(farthest);
        }
    }
    load(&numbers)
}

fn edited<'a>(original: &Numbers<'a>, at: usize, [kind, _, _, first, second, third]: [u8; EDIT]) -> Numbers<'a> {
    let (mut numbers, tag) = (original.clone(), u64::from(1 + first % 17));
    let other = &original[usize::from(u16::from_be_bytes([first, second])) % original.len()..];
    let any = match second % 2 {
        0 => u64::from(third % 8),
        _ => (1u64 << (second / 2 % 64)).wrapping_add_signed((third as i8).into()),
    };
    match kind % 16 {
        0..=2 => numbers[at] = encoded(any),
        3..=4 => numbers[at] = encoded(decoded(&numbers[at]).wrapping_add_signed((first as i8).into())),
        5..=6 => numbers[at] = other[0].clone(),
        // A field that was left out, and an option that held nothing.
        7..=8 => drop(numbers.splice(at..at, [tag, any].map(encoded))),
        9 => drop(numbers.splice(at..at, [tag, 1, any].map(encoded))),
        10..=11 => drop(numbers.drain(at..(at + 2 + usize::from(first % 3)).min(numbers.len() - 1))),
        12..=13 => drop(numbers.splice(at..at, other.iter().take(usize::from(third % 64)).cloned())),
        14 => numbers[at] = vec![first, second, third].into(),
        _ => numbers[at] = encoded(decoded(&numbers[at]) ^ 2),
    }
    numbers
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
    black_box((battle.checksum(), battle.winner_name(), battle.projectiles().count(), battle.zones().count()));
    battle
        .content()
        .players()
        .filter_map(|player| battle.offer(player))
        .for_each(|offer| _ = black_box((offer.unit(), offer.names().count())));
    for unit in battle.units() {
        black_box((unit.name(), unit.target(), unit.shield(), unit.previous_position(), unit.mover()));
        black_box([unit.effects().count(), unit.modifiers().count(), unit.abilities().count(), unit.traits().count()]);
    }
}
