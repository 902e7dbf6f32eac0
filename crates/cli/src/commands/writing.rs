//! Writes a file so that it appears whole or not at all.

use crate::text::printable_path;
use fracas::Diagnostic;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use tempfile::NamedTempFile;

pub fn unwritable(path: &Path, cause: &io::Error) -> Diagnostic {
    Diagnostic::error(format!("cannot write {}: {cause}", printable_path(path)))
}

/// For a file that is written later, when a failure would cost more.
pub fn require_folder(path: &Path) -> io::Result<()> {
    match path.parent().filter(|folder| !folder.as_os_str().is_empty()) {
        Some(folder) if !folder.is_dir() => Err(io::Error::new(io::ErrorKind::NotFound, "its folder does not exist")),
        _ => Ok(()),
    }
}

/// Never in the place of another.
pub fn create(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut draft = Draft::beside(path.into())?;
    draft.file().write_all(bytes)?;
    draft.file().sync_all()?;
    draft.file.persist_noclobber(path)?;
    Ok(())
}

/// Through a link, and not over it.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut draft = Draft::new(path)?;
    draft.file().write_all(bytes)?;
    draft.finish()
}

/// As [`replace`], for a secret: only its owner may read it.
pub fn replace_privately(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.into());
    let mut draft = Draft { file: NamedTempFile::new_in(path.parent().unwrap_or(Path::new(".")))?, path };
    draft.file().write_all(bytes)?;
    draft.finish()
}

/// A file that takes its place when it is finished, as with [`replace`], and else leaves nothing.
pub struct Draft {
    file: NamedTempFile,
    path: PathBuf,
}

impl Draft {
    pub fn new(path: &Path) -> io::Result<Self> {
        Self::beside(fs::canonicalize(path).unwrap_or_else(|_| path.into()))
    }

    fn beside(path: PathBuf) -> io::Result<Self> {
        require_folder(&path)?;
        let folder = path.parent().unwrap_or(Path::new("."));
        // Opened by hand, because a temporary file is otherwise readable by its owner alone.
        let file = tempfile::Builder::new().make_in(folder, |draft| File::create_new(draft))?;
        Ok(Self { file, path })
    }

    pub fn file(&mut self) -> &mut File {
        self.file.as_file_mut()
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.file().sync_all()?;
        self.file.persist(&self.path)?;
        Ok(())
    }
}
