//! The words, numbers and signs of a formula.

use super::Places;
use crate::diagnostic::{Report, quote};
use crate::syntax::typing::{self, Advice};
use crate::unicode::is_combining_mark;
use fracas_core::{Amount, ParseNumberError};
use std::ops::Range;

const SIGNS: [&str; 14] = ["<=", ">=", "==", "!=", "<", ">", "+", "-", "*", "/", "(", ")", ",", "."];

/// Signs of other languages, and what formulas have instead.
const FOREIGN_SIGNS: [(&str, &str); 12] = [
    ("&", "write and"),
    ("|", "write or"),
    ("!", "write not"),
    ("**", "write pow(a, b)"),
    ("^", "write pow(a, b)"),
    ("<>", "write !="),
    ("=", "to compare, write ==, <= or >="),
    ("%", "write a percentage as a fraction, 0.25, and a remainder as mod(a, b)"),
    ("?", "write if(condition, then, otherwise)"),
    (";", "put commas between arguments"),
    ("[", "write round brackets"),
    ("{", "write round brackets"),
];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind<'a> {
    Number(Amount),
    Word(&'a str),
    /// What stands between quotes.
    Text(&'a str),
    Sign(&'static str),
    End,
}

pub(super) struct Token<'a> {
    pub(super) kind: Kind<'a>,
    pub(super) range: Range<usize>,
}

/// The tokens, of which the last is `End`.
pub(super) fn split<'a>(text: &'a str, places: &Places, report: &mut Report) -> Option<Vec<Token<'a>>> {
    let (mut tokens, mut rest) = (Vec::new(), text.trim_start());
    while let Some(first) = rest.chars().next() {
        let start = text.len() - rest.len();
        match next(rest, first) {
            Ok((kind, length)) => {
                tokens.push(Token { kind, range: start..start + length });
                rest = rest[length..].trim_start();
            }
            Err((advice, length)) => {
                report.add_hinted(places.span(start..start + length), advice.cause, advice.cure);
                return None;
            }
        }
    }
    tokens.push(Token { kind: Kind::End, range: text.len()..text.len() });
    Some(tokens)
}

pub(super) fn is_word(text: &str) -> bool {
    text.chars().next().is_some_and(|first| matches!(next(text, first), Ok((Kind::Word(word), _)) if word == text))
}

/// A token or a mistake, and its length.
fn next(rest: &str, first: char) -> Result<(Kind<'_>, usize), (Advice, usize)> {
    let is_letter = |letter: char| {
        (letter.is_alphanumeric() || letter == '_' || is_combining_mark(letter))
            && typing::odd_character(letter).is_none()
    };
    if let Some(advice) = typing::odd_character(first) {
        return Err((advice, first.len_utf8()));
    }
    if rest.strip_prefix('.').unwrap_or(rest).starts_with(|digit: char| digit.is_ascii_digit()) {
        return number(rest);
    }
    if is_letter(first) {
        let length = rest.find(|letter| !is_letter(letter)).unwrap_or(rest.len());
        return Ok((Kind::Word(&rest[..length]), length));
    }
    if matches!(first, '\'' | '"') {
        let unclosed = || (Advice::new("this quote is never closed", "add its twin"), 1);
        let length = rest[1..].find(first).ok_or_else(unclosed)?;
        return Ok((Kind::Text(&rest[1..=length]), length + 2));
    }
    let sign = SIGNS.into_iter().find(|sign| rest.starts_with(sign));
    let foreign = FOREIGN_SIGNS.into_iter().find(|(foreign, _)| rest.starts_with(foreign));
    match sign {
        Some(sign) if foreign.is_none_or(|(foreign, _)| foreign.len() <= sign.len()) => {
            Ok((Kind::Sign(sign), sign.len()))
        }
        _ => {
            let (sign, cure) = foreign.unwrap_or((&rest[..first.len_utf8()], "delete it"));
            Err((Advice::new(format!("a formula has no sign {}", quote(sign)), cure), sign.len()))
        }
    }
}

fn number(rest: &str) -> Result<(Kind<'_>, usize), (Advice, usize)> {
    let is_part = |&(offset, part): &(usize, char)| {
        part.is_ascii_alphanumeric()
            || "._%".contains(part)
            || "+-".contains(part) && rest[..offset].ends_with(['e', 'E'])
    };
    let length = rest.char_indices().find(|part| !is_part(part)).map_or(rest.len(), |(offset, _)| offset);
    let written = &rest[..length];
    let advice = match written.replace('_', "").parse() {
        Ok(number) => return Ok((Kind::Number(number), length)),
        Err(ParseNumberError::TooLarge) => {
            Advice::new("this number is too large", format!("keep within ±{}", Amount::MAX))
        }
        Err(_) => typing::dice(written)
            .or_else(|| typing::odd_number(written))
            .unwrap_or_else(|| Advice::new(format!("{} is not a number", quote(written)), "write it as 12 or 0.5")),
    };
    Err((advice, length))
}
