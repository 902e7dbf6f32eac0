//! Numbers as they are written in any country. No float comes near them.

use crate::syntax::typing::Advice;
use std::collections::BTreeSet;

/// What stands before the decimals.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Mark {
    Point,
    Comma,
}

impl Mark {
    const BOTH: [Self; 2] = [Self::Point, Self::Comma];

    pub(super) fn sign(self) -> char {
        if self == Self::Point { '.' } else { ',' }
    }

    fn other(self) -> Self {
        if self == Self::Point { Self::Comma } else { Self::Point }
    }
}

#[derive(Clone, PartialEq)]
pub(super) struct Numeral {
    /// Empty, `+` or `-`.
    pub(super) sign: &'static str,
    digits: String,
    /// How many of the digits stand before the point. It may be outside them.
    point: i32,
    pub(super) is_percent: bool,
}

impl Numeral {
    /// What the text says to someone who writes this mark.
    pub(super) fn read(text: &str, mark: Mark) -> Option<Self> {
        /// No number that matters is longer.
        const BYTES: usize = 400;
        let text: String = Some(text).filter(|text| text.len() <= BYTES)?.chars().map(plain).collect();
        let bare = text.strip_suffix('%').or(text.strip_prefix('%'));
        let (is_percent, text) = (bare.is_some(), bare.unwrap_or(&text).trim());
        let sign = ["+", "-"].into_iter().find(|sign| text.starts_with(sign)).unwrap_or_default();
        let text = text[sign.len()..].trim_start();
        let (text, exponent) = match text.split_once(['e', 'E']) {
            Some((text, exponent)) => (text, Some(exponent.parse::<i16>().ok().filter(|it| it.unsigned_abs() < 400)?)),
            None => (text, None),
        };
        let (whole, decimals) = text.split_once(mark.sign()).unwrap_or((text, ""));
        let whole =
            if is_digits(whole) { whole.into() } else { ungrouped(whole, mark).filter(|_| exponent.is_none())? };
        let point = whole.len() as i32 + i32::from(exponent.unwrap_or(0));
        let digits = whole + decimals;
        (!digits.is_empty() && is_digits(decimals)).then_some(Self { sign, digits, point, is_percent })
    }

    /// In plain decimals, times a power of ten, and without regard to its `%`.
    pub(super) fn shifted(&self, places: i32) -> String {
        let point = self.point + places;
        let before = "0".repeat((1 - point).max(0) as usize);
        let after = "0".repeat((point - self.digits.len() as i32).max(0) as usize);
        let digits = format!("{before}{}{after}", self.digits);
        let (whole, decimals) = digits.split_at(point.max(1) as usize);
        let (whole, decimals) = (whole.trim_start_matches('0'), decimals.trim_end_matches('0'));
        let sign = if self.sign == "-" && whole.len() + decimals.len() > 0 { "-" } else { "" };
        format!("{sign}{whole:0>1}{}{decimals}", if decimals.is_empty() { "" } else { "." })
    }
}

fn plain(character: char) -> char {
    match character {
        '−' | '–' => '-',
        '’' => '\'',
        '！'..='～' => char::from_u32(u32::from(character) - 0xfee0).unwrap_or(character),
        _ if character.is_whitespace() && !character.is_control() => ' ',
        _ => character,
    }
}

fn is_digits(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}

/// The digits of `1,234,567`, or of India's `12,34,567`.
fn ungrouped(text: &str, mark: Mark) -> Option<String> {
    let sign = [mark.other().sign(), ' ', '\'', '_'].into_iter().find(|sign| text.contains(*sign))?;
    let groups: Vec<_> = text.split(sign).collect();
    let [first, middle @ .., last] = &groups[..] else { return None };
    let has_length = |length| middle.iter().all(|group| group.len() == length);
    let is_sound = (1..=3).contains(&first.len()) && !first.starts_with('0') && last.len() == 3;
    Some(groups.concat())
        .filter(|digits| is_sound && (has_length(3) || sign == ',' && has_length(2)) && is_digits(digits))
}

/// What a sheet shows of how it writes numbers. That settles whether `1,200` is more than a thousand.
#[derive(Clone, Copy)]
pub(super) struct Habit {
    usual: Option<Mark>,
    /// Whether some number can only be read with a point, and with a comma.
    seen: [bool; 2],
}

impl Habit {
    /// Each text comes with its column.
    pub(super) fn of<'a>(texts: impl Iterator<Item = (u32, &'a str)>, usual: Option<Mark>) -> Self {
        let (mut seen, mut large, mut round) = ([false; 2], BTreeSet::new(), Vec::new());
        for (column, text) in texts {
            if let Ok(whole) = text.parse::<u32>() {
                large.extend((whole >= 50).then_some(column));
                continue;
            }
            let [point, comma] = Mark::BOTH.map(|mark| Numeral::read(text, mark).is_some());
            seen = [seen[0] || point && !comma, seen[1] || comma && !point];
            let own = Mark::BOTH.into_iter().find(|mark| text.contains(mark.sign()));
            round.extend(
                own.filter(|&own| point && comma && text.ends_with('0') && usual != Some(own)).map(|own| (column, own)),
            );
        }
        // A format that wrote 1.2 as 1,200 would not write 80 bare, and nobody types it so beside 80.
        if seen == [false; 2] {
            round
                .iter()
                .filter(|(column, _)| large.contains(column))
                .for_each(|(_, own)| seen[own.other() as usize] = true);
        }
        Self { usual, seen }
    }

    /// The only mark that the sheet is seen to use.
    pub(super) fn seen(self) -> Option<Mark> {
        (self.seen[0] != self.seen[1]).then_some(Mark::BOTH[usize::from(self.seen[1])])
    }

    pub(super) fn read(self, text: &str) -> Result<Option<Numeral>, Advice> {
        let (point, comma) = match Mark::BOTH.map(|mark| Numeral::read(text, mark)) {
            [Some(point), Some(comma)] if point != comma => (point, comma),
            [point, comma] => return Ok(point.or(comma)),
        };
        let (own, decimal, grouped) =
            if point.point < comma.point { (Mark::Point, point, comma) } else { (Mark::Comma, comma, point) };
        let is_plain_csv = self.usual == Some(Mark::Point) && self.seen == [false; 2];
        match self.seen().or(is_plain_csv.then_some(own).filter(|&own| own == Mark::Point)) {
            Some(mark) if mark == own => Ok(Some(decimal)),
            // One stray 12.5 among semicolons must not multiply 1,125 by a thousand.
            Some(_) if self.usual != Some(own) => Ok(Some(grouped)),
            _ => {
                let (small, large) = (decimal.shifted(0), grouped.shifted(0));
                let padded = if small.ends_with(&large[large.len() - 3..]) && small.contains('.') { "0" } else { "" };
                let percent = if decimal.is_percent { "%" } else { "" };
                let cure = format!(
                    "write {}{padded}{percent} or {large}{percent}",
                    small.replace('.', &own.sign().to_string())
                );
                Err(Advice::new(format!("{text} may mean {small} or {large}"), cure))
            }
        }
    }
}
