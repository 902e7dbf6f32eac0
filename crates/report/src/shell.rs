//! Commands for the user to paste.

use crate::ReportError;
use crate::text::{is_unprintable, printable};
use serde::{Deserialize, Serialize};
use std::ffi::OsStr;
use std::path::Path;

/// `fracas VERB FILE --set ...`, quoted so that a shell passes on exactly these words.
pub fn command_line(verb: &str, file: &Path, assignments: &[String]) -> String {
    format!("fracas {verb} {}{}", file_word(file), sets(assignments))
}

/// The `fracas run` that plays a battle which a study names. `assignments` are those that the study itself was given.
pub fn watch_command(watch: &impl Serialize, file: &Path, assignments: &[String]) -> Result<String, ReportError> {
    let watch = serde_json::to_value(watch).and_then(Watch::deserialize).map_err(ReportError::of)?;
    Ok(watch.command(file, assignments))
}

/// One battle of a study.
#[derive(Deserialize)]
pub(crate) struct Watch {
    pub seed: String,
    #[serde(rename = "match")]
    between: Option<[String; 2]>,
    counts: Option<[u64; 2]>,
    #[serde(default)]
    swapped: bool,
    #[serde(default)]
    set: Vec<String>,
}

impl Watch {
    pub fn command(&self, file: &Path, assignments: &[String]) -> String {
        let mut line = command_line("run", file, &[]);
        if let Some([first, second]) = &self.between {
            line += &format!(" --match {} {}", word(first.as_ref()), word(second.as_ref()));
        }
        if let Some([first, second]) = self.counts {
            line += &format!(" --counts {first} {second}");
        }
        if self.swapped {
            line += " --swap";
        }
        format!("{line}{}{} --seed {}", sets(assignments), sets(&self.set), word(self.seed.as_ref()))
    }
}

fn file_word(file: &Path) -> String {
    let looks_like_a_flag = file.as_os_str().as_encoded_bytes().starts_with(b"-");
    if looks_like_a_flag { word(Path::new(".").join(file).as_os_str()) } else { word(file.as_os_str()) }
}

fn sets(assignments: &[String]) -> String {
    assignments.iter().map(|assignment| format!(" --set {}", word(assignment.as_ref()))).collect()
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
