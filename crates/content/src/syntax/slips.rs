//! Finds the human cause of a syntax error: a parser says what it expected, which is rarely what went wrong.

use super::Syntax;
use super::typing::{self, Advice};
use crate::diagnostic::quote;
use std::ops::Range;

/// How far from the error, in bytes, a cause is sought. A whole file of JSON may be on one line.
const REACH: usize = 120;

pub(super) struct Slip {
    pub(super) range: Range<usize>,
    pub(super) message: String,
    pub(super) hint: String,
}

pub(super) fn line_around(text: &str, offset: usize) -> Range<usize> {
    let offset = text.floor_char_boundary(offset);
    let start = text[..offset].rfind('\n').map_or(0, |end| end + 1);
    start..text[offset..].find('\n').map_or(text.len(), |length| offset + length)
}

/// A line's code: every byte of a string is a `"`, and the comment is cut off after its `#`.
struct Masked {
    code: String,
    /// Where a string starts that does not end.
    open_string: Option<usize>,
}

fn mask(line: &str) -> Masked {
    let mut code = String::with_capacity(line.len());
    let (mut open, mut is_escaped) = (None::<(usize, char)>, false);
    for (offset, character) in line.char_indices() {
        // An apostrophe within a word opens nothing.
        let is_quote = character == '"' || character == '\'' && !code.ends_with(char::is_alphanumeric);
        match open {
            None if is_quote => open = Some((offset, character)),
            None => {
                code.push(character);
                if character == '#' { break } else { continue }
            }
            Some((_, closer)) if character == closer && !is_escaped => open = None,
            Some((_, closer)) => is_escaped = closer == '"' && character == '\\' && !is_escaped,
        }
        code.extend(std::iter::repeat_n('"', character.len_utf8()));
    }
    Masked { code, open_string: open.map(|(start, _)| start) }
}

pub(super) fn has_open_string(line: &str) -> bool {
    mask(line).open_string.is_some_and(|start| !line[..start].contains("//"))
}

/// Whether a line is meant as a `[header]`.
pub(super) fn is_header(line: &str) -> bool {
    let code = mask(line).code;
    code.trim_start().starts_with('[') && !code.contains(['=', ',', '{'])
}

/// Whether a line closes every bracket and string that it opens, and no other.
pub(super) fn is_closed(line: &str) -> bool {
    let Masked { code, open_string } = mask(line);
    let balances = |opener, closer| code.matches(opener).count() == code.matches(closer).count();
    open_string.is_none() && balances('[', ']') && balances('{', '}')
}

/// The value of a `key = value` line, or the table of a `{ … },` line, if the error is in it and it ends there.
pub(super) fn lone_value(text: &str, line: Range<usize>, error: usize) -> Option<Range<usize>> {
    let code = mask(&text[line.clone()]).code;
    let code = code.trim_end_matches(['#', ' ', '\t']);
    let value = if code.trim_start().starts_with('{') {
        code.find('{')?..code.rfind('}')? + 1
    } else {
        code.len() - code.split_once('=')?.1.trim_start_matches([' ', '\t']).len()..code.len()
    };
    let value = line.start + value.start..line.start + value.end;
    (!value.is_empty() && (value.start..=value.end).contains(&error) && is_closed(&text[line])).then_some(value)
}

pub(super) fn find(text: &str, error: usize, syntax: Syntax) -> Option<Slip> {
    let range = line_around(text, error);
    let line = &text[range.clone()];
    let Masked { code, open_string } = mask(line);
    let at = code.floor_char_boundary(error.saturating_sub(range.start));
    let near = code.floor_char_boundary(at.saturating_sub(REACH))..code.floor_char_boundary(at + REACH);
    let scene = Scene { line, code: &code, open_string, at, near, syntax };

    let detectors = [
        Scene::foreign_line,
        Scene::foreign_comment,
        Scene::odd_character,
        Scene::odd_string,
        Scene::decimal_comma,
        Scene::odd_key,
        Scene::stray_comma,
        Scene::odd_value,
    ];
    let (found, advice) = detectors.iter().find_map(|detect| detect(&scene))?;
    Some(Slip { range: range.start + found.start..range.start + found.end, message: advice.cause, hint: advice.cure })
}

/// The line of an error. Offsets count from its start.
struct Scene<'a> {
    line: &'a str,
    code: &'a str,
    open_string: Option<usize>,
    at: usize,
    near: Range<usize>,
    syntax: Syntax,
}

type Finding = Option<(Range<usize>, Advice)>;

impl Scene<'_> {
    fn separator(&self) -> char {
        if self.syntax == Syntax::Toml { '=' } else { ':' }
    }

    fn characters(&self) -> impl Iterator<Item = (usize, char)> {
        self.code[self.near.clone()].char_indices().map(|(offset, character)| (self.near.start + offset, character))
    }

    fn trimmed(&self, range: Range<usize>) -> Range<usize> {
        let code = &self.code[range.clone()];
        let start = range.end - code.trim_start().len();
        start..start + code.trim().len()
    }

    fn foreign_line(&self) -> Finding {
        let starts = |marks: &[&str]| marks.iter().any(|mark| self.line.trim_start().starts_with(mark));
        let advice = if starts(&["```"]) {
            Advice::new("this is a Markdown fence, copied with the text", "delete the line")
        } else if starts(&["<<<<<<<", "=======", ">>>>>>>"]) {
            Advice::new("this is the mark of a merge conflict", "keep one side, and delete the marks")
        } else if starts(&["<"]) {
            Advice::new("this is HTML or XML", "save the text itself, not the page that shows it")
        } else if starts(&["---"]) {
            Advice::new("this is YAML", "a battle is written in TOML or JSON")
        } else {
            return None;
        };
        Some((0..self.line.len(), advice))
    }

    fn foreign_comment(&self) -> Finding {
        let (marks, advice) = match self.syntax {
            Syntax::Toml | Syntax::Sheet => {
                (&["//", "/*", ";"][..], Advice::new("a comment in TOML starts with #", "write # instead"))
            }
            Syntax::Json => (&["#"][..], Advice::new("a comment in JSON starts with //", "write // instead")),
        };
        let find = |mark: &&str| self.code[self.near.clone()].find(mark).map(|offset| (offset, mark.len()));
        let (offset, length) = marks.iter().filter_map(find).min()?;
        let start = self.near.start + offset;
        let is_separator = self.code[start..].starts_with(';')
            && (self.code[start + 1..].trim().is_empty() || self.code[start..].contains([']', '}']))
            && !self.code[..start].trim().is_empty();
        let semicolon = || Advice::new("this is a semicolon", "put commas between values, and nothing after a line");
        Some((start..start + length, if is_separator { semicolon() } else { advice }))
    }

    fn odd_character(&self) -> Finding {
        let odd = |(offset, character): (usize, char)| {
            Some((offset..offset + character.len_utf8(), typing::odd_character(character)?))
        };
        // Comments and strings may hold anything but control characters.
        let control =
            self.line.char_indices().filter(|&(offset, character)| offset >= self.at && character.is_control());
        self.characters().find_map(odd).or_else(|| control.take(1).find_map(odd))
    }

    fn odd_string(&self) -> Finding {
        if let Some(start) = self.open_string.filter(|_| !self.line.contains("\"\"\"") && !self.line.contains("'''")) {
            let curly = self.line.char_indices().find(|(_, character)| "“”‘’".contains(*character));
            return match curly {
                Some((offset, curly)) => Some((offset..offset + curly.len_utf8(), typing::odd_character(curly)?)),
                None => Some((start..start + 1, Advice::new("a quote on this line is never closed", "add its twin"))),
            };
        }
        let start = self.line.floor_char_boundary(self.at.saturating_sub(2));
        let offset = start + self.line[start..self.line.ceil_char_boundary(self.at + 1)].find('\\')?;
        let advice = Advice::new("a backslash in quotes starts an escape", "in a path, write / instead");
        self.code.get(offset..)?.starts_with('"').then_some((offset..offset + 1, advice))
    }

    fn decimal_comma(&self) -> Finding {
        self.characters().filter(|&(_, character)| character == self.separator()).find_map(|(offset, _)| {
            let start = self.trimmed(offset + 1..self.near.end).start;
            let rest = &self.code[start..self.near.end];
            let length = rest.find(|sign: char| !sign.is_ascii_digit() && !"-+.,".contains(sign)).unwrap_or(rest.len());
            let number = rest[..length].trim_end_matches(',');
            Some((start..start + number.len(), typing::comma_in_number(number)?))
        })
    }

    fn odd_key(&self) -> Finding {
        let start = self.code[..self.at].rfind(['{', '[', ',']).map_or(0, |offset| offset + 1);
        let end = start + self.code[start..].find(['=', ':', ']', '}', ','])?;
        let key = self.trimmed(start..end);
        if self.code[key.clone()].contains(['{', '[']) {
            return None;
        }
        match (self.syntax, &self.code[end..=end]) {
            (Syntax::Json, "=") => {
                Some((end..end + 1, Advice::new("JSON has : between a key and its value", "write :")))
            }
            (Syntax::Toml, ":") => {
                Some((end..end + 1, Advice::new("TOML has = between a key and its value", "write =")))
            }
            (Syntax::Toml, sign) if sign == "=" || is_header(self.line) => {
                let is_bare = |letter: char| letter.is_ascii_alphanumeric() || "_-\"".contains(letter);
                let mut offset = key.start;
                self.code[key].split('.').find_map(|part| {
                    let range = self.trimmed(offset..offset + part.len());
                    offset += part.len() + 1;
                    let cause = "a key needs quotes unless it has only the letters A to Z, digits, _ and -";
                    let is_odd = !part.contains('"') && !part.trim().chars().all(is_bare);
                    let (quoted, joined) = (quote(part.trim()), part.trim().replace(' ', "_"));
                    let cure = match joined.chars().all(is_bare) {
                        true => format!("write {joined}, or {quoted} for a name of your own"),
                        false => format!("write {quoted}"),
                    };
                    is_odd.then(|| (range, Advice::new(cause, cure)))
                })
            }
            _ => None,
        }
    }

    fn stray_comma(&self) -> Finding {
        let is_stray = self.syntax == Syntax::Toml && self.code[self.at..].trim_end_matches(['#', ' ']) == ",";
        let advice = Advice::new("a key = value line in TOML ends without a comma", "delete it");
        (is_stray && self.code.contains('=') && !self.code.contains('{')).then_some((self.at..self.at + 1, advice))
    }

    fn odd_value(&self) -> Finding {
        let start = self.code[..self.at].rfind([self.separator(), '[', '{', ','])? + 1;
        let end = self.code[self.at..].find([',', ']', '}', '#']).map_or(self.code.len(), |length| self.at + length);
        let range = self.trimmed(start..end);
        let word = &self.code[range.clone()];
        if word.contains(['"', '=', ':', '[', '{']) {
            return None;
        }
        let advice = match word.to_lowercase().as_str() {
            "true" | "yes" | "on" if word != "true" => Advice::new(format!("{word} is not a value"), "write true"),
            "false" | "no" | "off" if word != "false" => Advice::new(format!("{word} is not a value"), "write false"),
            "null" | "none" | "nil" | "undefined" => {
                Advice::new(format!("{word} is not a value"), "leave the key out to get its default")
            }
            "nan" | "inf" | "infinity" => Advice::new(format!("{word} is not a finite number"), "write a number"),
            "" if self.code[..start].ends_with(self.separator()) => {
                Advice::new("this key has no value", "give it one on the same line, or leave the key out")
            }
            "true" | "false" => return None,
            _ if word.starts_with('(') => Advice::new("a list is in square brackets", "write [x, y]"),
            _ if word.starts_with(char::is_alphabetic) => {
                Advice::new("text needs quotes", format!("write {}", quote(word)))
            }
            _ => typing::odd_number(word)?,
        };
        Some((range, advice))
    }
}
