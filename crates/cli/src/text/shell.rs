//! Commands for the user to paste.

use super::escape::{is_unprintable, printable};
use std::ffi::OsStr;
use std::path::Path;

/// `fracas VERB FILE --set ...`, quoted so that a shell passes on exactly these words.
pub fn command_line(verb: &str, file: &Path, assignments: &[String]) -> String {
    let looks_like_a_flag = file.as_os_str().as_encoded_bytes().starts_with(b"-");
    let file = if looks_like_a_flag { Path::new(".").join(file) } else { file.into() };
    let sets: String = assignments.iter().map(|assignment| format!(" --set {}", word(assignment.as_ref()))).collect();
    format!("fracas {verb} {}{sets}", word(file.as_os_str()))
}

fn word(raw: &OsStr) -> String {
    let is_bare = |c: char| c.is_alphanumeric() || "_-./:=+".contains(c) || (cfg!(windows) && c == '\\');
    match raw.to_str() {
        Some(text) if !text.is_empty() && !text.starts_with('=') && text.chars().all(is_bare) => text.into(),
        // As PowerShell quotes.
        _ if cfg!(windows) => format!("'{}'", printable(&raw.to_string_lossy()).replace('\'', "''")),
        Some(text) if !text.contains(is_unprintable) => format!("'{}'", text.replace('\'', r"'\''")),
        _ => format!("$'{}'", raw.as_encoded_bytes().iter().copied().map(octal_escape).collect::<String>()),
    }
}

fn octal_escape(byte: u8) -> String {
    match byte {
        b' '..=b'~' if !b"'\\!".contains(&byte) => char::from(byte).into(),
        _ => format!("\\{byte:03o}"),
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;
    use std::os::unix::ffi::OsStrExt;

    #[test]
    fn words_are_quoted_only_as_far_as_needed() {
        assert_eq!(word("бой/a.toml".as_ref()), "бой/a.toml");
        assert_eq!(word("it's $x".as_ref()), r"'it'\''s $x'");
        assert_eq!(word(OsStr::from_bytes(b"a\n\x1b1'\xff")), r"$'a\012\0331\047\377'");
    }

    #[test]
    fn a_file_is_not_taken_for_a_flag() {
        let line = command_line("run", Path::new("-a.toml"), &["arena.size=[9, 9]".into()]);
        assert_eq!(line, "fracas run ./-a.toml --set 'arena.size=[9, 9]'");
    }
}
