//! The file of a recording. A replay must be there while it grows, so it cannot be written whole and then moved.

use crate::error::RecordError;
use crate::format::MAGIC;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

/// The most unfinished recordings beside one replay.
const DRAFTS: u32 = 1_000;

/// A recording that takes the place of an earlier one when it is finished.
pub(super) struct Replacement {
    file: File,
    pub(super) draft: PathBuf,
    target: PathBuf,
}

impl Replacement {
    pub(super) fn carry_out(self) -> io::Result<()> {
        // Some file systems tell of a full disk only now.
        self.file.sync_all()?;
        fs::rename(self.draft, self.target)
    }
}

/// A file that holds `start`.
pub(super) fn open(path: &Path, start: &[u8]) -> Result<(File, Option<Replacement>), RecordError> {
    match fs::metadata(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok((create(path, start)?, None)),
        Err(error) => Err(error.into()),
        Ok(found) if found.is_file() => replace(fs::canonicalize(path)?, start),
        // A device or a pipe.
        Ok(_) => {
            let mut file = File::options().write(true).open(path)?;
            file.write_all(start)?;
            Ok((file, None))
        }
    }
}

/// It appears with all of `start` or not at all, and never in the place of another.
fn create(path: &Path, start: &[u8]) -> io::Result<File> {
    let folder = path.parent().unwrap_or(Path::new("."));
    // Opened by hand, because a temporary file is otherwise readable by its owner alone.
    let mut draft = tempfile::Builder::new().make_in(folder, |draft| File::create_new(draft))?;
    draft.as_file_mut().write_all(start)?;
    Ok(draft.persist_noclobber(path)?)
}

fn replace(target: PathBuf, start: &[u8]) -> Result<(File, Option<Replacement>), RecordError> {
    let mut earlier = Vec::new();
    File::open(&target)?.take(MAGIC.len() as u64).read_to_end(&mut earlier)?;
    if !MAGIC.starts_with(&earlier) {
        return Err(RecordError::WouldOverwrite);
    }
    // A draft that is there may be all that is left of a crash.
    let extensions = (1..=DRAFTS).map(|copy| if copy == 1 { "part".into() } else { format!("{copy}.part") });
    let draft = extensions.map(|extension| target.with_added_extension(extension)).find(|draft| !draft.exists());
    let draft = draft.ok_or_else(|| io::Error::other("too many unfinished recordings lie beside it"))?;
    let file = create(&draft, start)?;
    Ok((file.try_clone()?, Some(Replacement { file, draft, target })))
}
