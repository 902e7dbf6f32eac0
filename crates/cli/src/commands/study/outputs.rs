//! The files that a study writes.

use crate::commands::writing;
use fracas::Diagnostic;
use std::path::{Path, PathBuf};
use std::{fs, io};

pub fn is_printed(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// Before any battle is played, so that a long study is not lost to a slip, and no report takes an input's place.
pub fn check(outputs: &[&Path], inputs: &[&Path], is_json: bool) -> Result<(), Diagnostic> {
    if outputs.iter().filter(|path| is_printed(path)).count() + usize::from(is_json) > 1 {
        return Err(Diagnostic::error("only one report can be printed").with_hint("name a file for each of the others"));
    }
    let identity = |path: &Path| fs::canonicalize(path).or_else(|_| std::path::absolute(path)).unwrap_or_default();
    let (read, mut written): (Vec<_>, Vec<PathBuf>) = (inputs.iter().map(|path| identity(path)).collect(), Vec::new());
    for path in outputs.iter().filter(|path| !is_printed(path)) {
        let ends_in = |ending: &str| path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(ending));
        let cause = match identity(path) {
            _ if ends_in("toml") => io::Error::other("a report is not TOML, and this may be a battle file"),
            _ if ends_in("xlsx") => io::Error::other("a report is not a workbook; spreadsheets open its CSV"),
            same if read.contains(&same) => io::Error::other("the study reads it"),
            same if written.contains(&same) => io::Error::other("it is named for two reports"),
            _ if path.is_dir() => io::Error::other("it is a folder"),
            own => {
                written.push(own);
                let Err(cause) = writing::Draft::new(path) else { continue };
                cause
            }
        };
        return Err(writing::unwritable(path, &cause));
    }
    Ok(())
}
