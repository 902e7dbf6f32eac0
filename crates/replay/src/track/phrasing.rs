//! Splits a line of the log into a phrase, which many lines share, and its own units and numbers.

use super::MAX_NUMBERS;
use super::dictionary::{Phrase, Piece};
use super::namer::Namer;
use crate::log::{Line, title_of};
use fracas_core::wire::put_unsigned;
use fracas_core::{Amount, Battle, EventKind as Kind};
use std::cell::Cell;

/// Stand-ins for the first and the second unit. Unicode keeps them for such use.
const UNITS: [char; 2] = ['\u{fdd0}', '\u{fdd1}'];
/// The viewer's floats hold so many digits, and the count of decimals beside them.
const DIGITS: usize = 15;

pub fn write(line: &Line<'_>, battle: &Battle, namer: &mut Namer, out: &mut Vec<u8>) {
    let units = line.event().kind.units().map(|id| battle.unit(id?));
    let (mark, label, amount) = mark_of(line, battle);
    let mut numbers: Vec<_> =
        amount.map(|amount| number_code(amount.millionths().unsigned_abs(), 6)).into_iter().collect();

    let placed = Cell::new(0);
    let words = line.words(&|id| match units.iter().position(|unit| unit.is_some_and(|unit| unit.id() == id)) {
        Some(index) => {
            placed.set(placed.get() + 1);
            UNITS[index].into()
        }
        None => title_of(id, battle),
    });
    // A user's own text may hold the stand-ins.
    let pieces = if words.matches(UNITS).count() == placed.get() {
        split(&words, &UNITS, &mut numbers, namer)
    } else {
        split(&line.to_string(), &[], &mut numbers, namer)
    };

    let (tone, mark, label) = (line.tone() as usize, namer.text(mark), namer.text(label));
    put_unsigned(out, namer.phrase(&Phrase { tone, mark, label, numbers: numbers.len(), pieces }) as u64);
    for unit in units {
        unit.iter().for_each(|unit| namer.unit(unit));
        put_unsigned(out, unit.map_or(0, |unit| u64::from(unit.id().0) + 1));
    }
    numbers.into_iter().for_each(|number| put_unsigned(out, number));
}

/// The mark, the label, and the amount that is to be the line's first number.
fn mark_of<'a>(line: &Line<'_>, battle: &'a Battle) -> (&'static str, &'a str, Option<Amount>) {
    let content = battle.content();
    match line.event().kind {
        Kind::Hit { amount, is_critical, cause, .. } => {
            (if is_critical { "crit" } else { "hit" }, cause.sort_and_name(content).0, Some(amount))
        }
        Kind::Healed { amount, .. } => ("heal", "", Some(amount)),
        Kind::Shielded { amount, .. } => ("shield", "", Some(amount)),
        Kind::Dodged { .. } => ("dodge", "", None),
        Kind::Cast { ability, .. } => ("cast", content.ability_name(ability), None),
        Kind::Died { .. } => ("death", "", None),
        Kind::Wave { number, .. } => ("wave", "", Some(Amount::from_millionths(i64::from(number) * 1_000_000))),
        _ => ("", "", None),
    }
}

fn split(words: &str, stand_ins: &[char], numbers: &mut Vec<u64>, namer: &mut Namer) -> Vec<Piece> {
    let (mut pieces, mut text_start, mut offset) = (Vec::new(), 0, 0);
    while let Some(character) = words[offset..].chars().next() {
        let (piece, length) = if character.is_ascii_digit() {
            let digits = &words[offset..offset + number_length(&words[offset..])];
            let code = code_of(digits).filter(|_| pieces.len() < MAX_NUMBERS);
            (code.map(|code| Piece::Number(index_in(numbers, code))), digits.len())
        } else {
            (stand_ins.iter().position(|&own| own == character).map(Piece::Unit), character.len_utf8())
        };
        if let Some(piece) = piece {
            pieces.extend((text_start < offset).then(|| Piece::Text(namer.text(&words[text_start..offset]))));
            pieces.push(piece);
            text_start = offset + length;
        }
        offset += length;
    }
    pieces.extend((text_start < offset).then(|| Piece::Text(namer.text(&words[text_start..]))));
    pieces
}

/// Of the digits at the start, with their fraction.
fn number_length(text: &str) -> usize {
    let digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
    let whole = digits(text);
    let fraction = text[whole..].strip_prefix('.').map_or(0, digits);
    if fraction > 0 { whole + 1 + fraction } else { whole }
}

/// None for what would not be written back in the same way, such as `007`.
fn code_of(number: &str) -> Option<u64> {
    let (whole, fraction) = number.split_once('.').unwrap_or((number, ""));
    let is_plain =
        whole.len() + fraction.len() <= DIGITS && fraction.len() < 8 && (whole == "0" || !whole.starts_with('0'));
    let digits = || whole.bytes().chain(fraction.bytes()).fold(0, |sum, digit| sum * 10 + u64::from(digit - b'0'));
    is_plain.then(|| digits() * 8 + fraction.len() as u64)
}

/// The code of `digits / 10^decimals`, as the log writes it: without zeros at its end.
fn number_code(digits: u64, decimals: u64) -> u64 {
    if decimals > 0 && digits.is_multiple_of(10) {
        number_code(digits / 10, decimals - 1)
    } else {
        digits * 8 + decimals
    }
}

fn index_in(numbers: &mut Vec<u64>, code: u64) -> usize {
    numbers.iter().position(|&known| known == code).unwrap_or_else(|| {
        numbers.push(code);
        numbers.len() - 1
    })
}
