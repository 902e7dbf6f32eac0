//! Carries a change of a file's decoded text over to its bytes.

use crate::syntax::Encoding;
use std::ops::Range;

/// Text to put in the place of a part of the decoded text, in which every line ends with `\n`.
pub(super) struct Splice {
    pub(super) range: Range<usize>,
    pub(super) text: String,
}

impl Splice {
    pub(super) fn insert(offset: usize, text: String) -> Self {
        Self { range: offset..offset, text }
    }

    /// `decoded` is what `bytes` were read as. New lines end as the line that is changed does.
    pub(super) fn apply(&self, bytes: &[u8], decoded: &str) -> Vec<u8> {
        let encoding = Encoding::of(bytes);
        let (mark, ends) = (encoding.encode("\u{feff}"), ["\r\n", "\r", "\n"].map(|end| (end, encoding.encode(end))));
        let end_at = |offset: usize| ends.iter().find(|(_, encoded)| bytes[offset..].starts_with(encoded));
        let marks = bytes.chunks(mark.len()).take_while(|chunk| *chunk == mark).count();
        let byte_offset = |offset: usize| {
            decoded[..offset].split_inclusive('\n').fold(marks * mark.len(), |start, line| {
                let end = start + encoding.encode(line.trim_end_matches('\n')).len();
                end + end_at(end).filter(|_| line.ends_with('\n')).map_or(0, |(_, encoded)| encoded.len())
            })
        };

        let Range { start, end } = self.range;
        let nearest_break = decoded[end..].find('\n').map(|after| end + after).or(decoded.rfind('\n'));
        let line_end = nearest_break.and_then(|offset| end_at(byte_offset(offset))).map_or("\n", |(end, _)| end);
        let inserted = encoding.encode(&self.text.replace('\n', line_end));
        [&bytes[..byte_offset(start)], &inserted, &bytes[byte_offset(end)..]].concat()
    }
}
