//! From bytes to text, however an editor saved them.

use crate::diagnostic::{Report, Source, Span};
use std::sync::Arc;

/// How files start that people mistake for text.
const OTHER_FORMATS: [(&[u8], &str); 6] = [
    (b"{\\rtf", "rich text (RTF)"),
    (b"PK\x03\x04", "a zip archive or an office document"),
    (b"\xd0\xcf\x11\xe0", "an office document"),
    (b"\x1f\x8b", "a gzip archive"),
    (b"%PDF", "a PDF document"),
    (b"\x89PNG", "a picture"),
];

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Encoding {
    Utf8,
    Utf16Little,
    Utf16Big,
    Utf32Little,
    Utf32Big,
}

impl Encoding {
    /// By the byte-order mark, or else by the zeros around a first character that is Latin.
    pub(crate) fn of(bytes: &[u8]) -> Self {
        match bytes {
            [0xff, 0xfe, 0, 0, ..] | [1..=0xff, 0, 0, 0, ..] => Self::Utf32Little,
            [0, 0, 0xfe, 0xff, ..] | [0, 0, 0, 1..=0xff, ..] => Self::Utf32Big,
            [0xff, 0xfe, ..] | [1..=0xff, 0, ..] => Self::Utf16Little,
            [0xfe, 0xff, ..] | [0, 1..=0xff, ..] => Self::Utf16Big,
            _ => Self::Utf8,
        }
    }

    /// The text, and the offset in it of the first thing that is no character.
    pub(crate) fn decode(self, bytes: &[u8]) -> (String, Option<usize>) {
        match self {
            Self::Utf32Little => utf32(bytes, u32::from_le_bytes),
            Self::Utf32Big => utf32(bytes, u32::from_be_bytes),
            Self::Utf16Little => utf16(bytes, u16::from_le_bytes),
            Self::Utf16Big => utf16(bytes, u16::from_be_bytes),
            Self::Utf8 => {
                (String::from_utf8_lossy(bytes).into_owned(), str::from_utf8(bytes).err().map(|bad| bad.valid_up_to()))
            }
        }
    }

    pub(crate) fn encode(self, text: &str) -> Vec<u8> {
        match self {
            Self::Utf8 => text.into(),
            Self::Utf16Little => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            Self::Utf16Big => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            Self::Utf32Little => text.chars().map(u32::from).flat_map(u32::to_le_bytes).collect(),
            Self::Utf32Big => text.chars().map(u32::from).flat_map(u32::to_be_bytes).collect(),
        }
    }
}

pub(super) fn decode(name: &str, bytes: &[u8], report: &mut Report) -> Option<(Arc<Source>, Span)> {
    if let Some((_, format)) = OTHER_FORMATS.iter().find(|(start, _)| bytes.starts_with(start)) {
        let hint = "save it as plain text, in UTF-8".into();
        report.add_with(None, format!("{name} is {format}, not TOML or JSON"), Some(hint));
        return None;
    }
    let (text, first_bad) = Encoding::of(bytes).decode(bytes);
    let first_bad = first_bad.map(|offset| tidy(text[..offset].into()).len());
    let mut text = tidy(text);
    // Padding, and the end-of-file mark of DOS.
    if let Some(end) = text.find(['\0', '\x1a']).filter(|&end| text[end..].chars().all(|rest| rest <= ' ')) {
        text.truncate(end);
    }

    let (source, whole) = report.add_source(name, text);
    if let Some(offset) = first_bad {
        let message = "this line is not UTF-8: the file is in an older encoding, such as Windows-1252, or is damaged";
        report.add_hinted(whole.part(offset..offset + 1), message, "save the file as UTF-8");
        return None;
    }
    Some((source, whole))
}

/// Nothing, if there is something in it that is no character.
pub(crate) fn plain_text(bytes: &[u8]) -> Option<String> {
    let (text, first_bad) = Encoding::of(bytes).decode(bytes);
    first_bad.is_none().then(|| tidy(text))
}

/// Drops the byte-order mark, and ends every line with `\n`.
fn tidy(mut text: String) -> String {
    text.drain(..text.len() - text.trim_start_matches('\u{feff}').len());
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> (String, Option<usize>) {
    let (units, rest) = bytes.as_chunks();
    collect(char::decode_utf16(units.iter().copied().map(unit)).map(Result::ok), rest)
}

fn utf32(bytes: &[u8], unit: fn([u8; 4]) -> u32) -> (String, Option<usize>) {
    let (units, rest) = bytes.as_chunks();
    collect(units.iter().copied().map(unit).map(char::from_u32), rest)
}

/// `rest` is what did not fill a unit.
fn collect(characters: impl Iterator<Item = Option<char>>, rest: &[u8]) -> (String, Option<usize>) {
    let (mut text, mut first_bad) = (String::new(), None);
    let cut_off = rest.iter().any(|&byte| byte > b' ').then_some(None);
    for character in characters.chain(cut_off) {
        first_bad = first_bad.or(character.is_none().then_some(text.len()));
        text.push(character.unwrap_or(char::REPLACEMENT_CHARACTER));
    }
    (text, first_bad)
}
