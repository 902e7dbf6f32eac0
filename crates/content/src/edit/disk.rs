//! Writes an edit. All that is likely to fail comes before the first file is replaced.

use super::{Edit, EditError, EditedFile};
use crate::document::Store;
use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;
use tempfile::NamedTempFile;

pub(super) fn write(edit: &Edit) -> Result<(), EditError> {
    if edit.changed().next().is_none() {
        return Ok(());
    }
    let drafts: Result<Vec<_>, _> =
        edit.changed().map(|file| draft(file).map_err(|error| failure(file, error))).collect();
    // After the drafts, which wait for the disk, so that another writer has the least time to slip in.
    for file in &edit.files {
        if *Store::Disk.read(&file.path).map_err(|error| failure(file, error))? != *file.before {
            return Err(EditError::Stale(file.path.clone()));
        }
    }
    for (draft, path) in drafts? {
        draft.persist(&path).map_err(|failed| EditError::Io(path, failed.error))?;
    }
    Ok(())
}

fn failure(file: &EditedFile, error: io::Error) -> EditError {
    match error.kind() {
        io::ErrorKind::NotFound => EditError::Stale(file.path.clone()),
        _ => EditError::Io(file.path.clone(), error),
    }
}

/// The new contents with the old permissions, and the file behind any link that they are to replace.
fn draft(file: &EditedFile) -> io::Result<(NamedTempFile, PathBuf)> {
    let path = fs::canonicalize(&file.path)?;
    let permissions = fs::metadata(&path)?.permissions();
    if permissions.readonly() {
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, "it is read-only"));
    }
    let mut draft = NamedTempFile::new_in(path.parent().unwrap_or(&path))?;
    draft.write_all(&file.after)?;
    draft.as_file().set_permissions(permissions)?;
    draft.as_file().sync_all()?;
    Ok((draft, path))
}
