//! Shows a diagnostic with its line, kept short and free of anything that a terminal would obey.

use super::{Diagnostic, Place, Severity};
use codespan_reporting::diagnostic::{self as codespan, Label};
use codespan_reporting::files::{Error, Files};
use codespan_reporting::term::{self, Config, Styles, StylesWriter, termcolor::Ansi};
use std::ops::Range;

/// The most characters shown before a place, of it, and after it.
const SHOWN: usize = 80;
/// No printable text holds it.
const STAND_IN: &str = "\0";

pub(super) fn plain(diagnostic: &Diagnostic) -> String {
    let (excerpt, diagnostic) = prepare(diagnostic);
    let text = term::emit_into_string(&Config::default(), &excerpt, &diagnostic);
    excerpt.finish(&text.expect("the label is within the excerpt"))
}

pub(super) fn colored(diagnostic: &Diagnostic) -> String {
    let (excerpt, diagnostic) = prepare(diagnostic);
    let (mut bytes, styles) = (Vec::new(), Styles::default());
    let mut writer = StylesWriter::new(Ansi::new(&mut bytes), &styles);
    term::emit_to_write_style(&mut writer, &Config::default(), &excerpt, &diagnostic)
        .expect("the label is within the excerpt");
    excerpt.finish(&String::from_utf8_lossy(&bytes))
}

fn prepare(diagnostic: &Diagnostic) -> (Excerpt, codespan::Diagnostic<()>) {
    let shown = match diagnostic.severity {
        Severity::Error => codespan::Diagnostic::error(),
        Severity::Warning => codespan::Diagnostic::warning(),
    };
    let shown = shown.with_message(&diagnostic.message);
    let Some(excerpt) = diagnostic.place.as_ref().map(Excerpt::new) else {
        return (Excerpt::default(), shown.with_notes_iter(diagnostic.hint.clone()));
    };
    let label = Label::primary((), excerpt.marked.clone()).with_message(diagnostic.hint().unwrap_or_default());
    (excerpt, shown.with_label(label))
}

/// One trimmed line that poses as a whole file.
#[derive(Default)]
struct Excerpt {
    /// As [`Place`] displays it.
    place: String,
    line: usize,
    text: String,
    marked: Range<usize>,
}

impl Excerpt {
    fn new(place: &Place) -> Self {
        let [before, marked, after] = place.split_line();
        let mut text = match before.char_indices().nth_back(SHOWN - 1) {
            Some((cut, _)) if cut > 0 => format!("…{}", printable(&before[cut..])),
            _ => printable(before),
        };
        let start = text.len();
        text += &printable(&shortened(marked));
        let marked = start..text.len();
        text += &printable(&shortened(after));
        Self { place: place.to_string(), line: place.line(), text, marked }
    }

    /// The renderer knows no other place than `name:line:column`, so it is given a stand-in.
    fn finish(&self, rendered: &str) -> String {
        rendered.trim_end().replacen(&format!("{STAND_IN}:{}:0", self.line), &self.place, 1)
    }
}

impl<'a> Files<'a> for Excerpt {
    type FileId = ();
    type Name = &'a str;
    type Source = &'a str;

    fn name(&'a self, (): ()) -> Result<&'a str, Error> {
        Ok(STAND_IN)
    }

    fn source(&'a self, (): ()) -> Result<&'a str, Error> {
        Ok(&self.text)
    }

    fn line_index(&'a self, (): (), _byte: usize) -> Result<usize, Error> {
        Ok(0)
    }

    fn line_number(&'a self, (): (), _line: usize) -> Result<usize, Error> {
        Ok(self.line)
    }

    fn column_number(&'a self, (): (), _line: usize, _byte: usize) -> Result<usize, Error> {
        Ok(0)
    }

    fn line_range(&'a self, (): (), _line: usize) -> Result<Range<usize>, Error> {
        Ok(0..self.text.len())
    }
}

fn shortened(text: &str) -> String {
    text.char_indices().nth(SHOWN).map_or_else(|| text.into(), |(cut, _)| format!("{}…", &text[..cut]))
}

/// Whether a terminal would obey it, reorder text for it, or show nothing. The joiners that some scripts need pass.
pub fn is_unprintable(character: char) -> bool {
    character.is_control()
        || matches!(character, '\u{ad}' | '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}')
        || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{2069}')
}

pub(crate) fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for character in text.chars() {
        if is_unprintable(character) && character != '\t' {
            shown.extend(character.escape_default());
        } else {
            shown.push(character);
        }
    }
    shown
}

/// A user's text as a message cites it.
pub(crate) fn quote(text: &str) -> String {
    format!("\"{}\"", shortened(text))
}
