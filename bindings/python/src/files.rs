//! Reading a save, and writing a file so that it appears whole or not at all.

use crate::errors::SaveError;
use fracas::SaveHeader;
use pyo3::exceptions::PyFileExistsError;
use pyo3::prelude::*;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

/// What the command reads.
const LARGEST_SAVE: u64 = 1 << 30;

fn about(path: &Path, cause: io::Error) -> PyErr {
    io::Error::new(cause.kind(), format!("{}: {cause}", path.display())).into()
}

fn start_of(path: &Path, length: u64) -> PyResult<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path).and_then(|file| file.take(length).read_to_end(&mut bytes)).map_err(|cause| about(path, cause))?;
    Ok(bytes)
}

pub fn read_save(path: &Path) -> PyResult<Vec<u8>> {
    if fs::metadata(path).is_ok_and(|file| file.len() > LARGEST_SAVE) {
        return Err(SaveError::new_err(format!("cannot load {}: it is larger than 1 GiB", path.display())));
    }
    start_of(path, LARGEST_SAVE)
}

/// A slip in the name must not cost a battle file.
pub fn write_save(py: Python<'_>, path: PathBuf, bytes: &[u8]) -> PyResult<()> {
    if fs::metadata(&path).is_ok_and(|file| file.len() > 0) && !SaveHeader::is_save(&start_of(&path, 8)?) {
        return Err(PyFileExistsError::new_err(format!("{} exists, and is not a saved battle", path.display())));
    }
    write_file(py, path, bytes)
}

#[pyfunction]
pub fn write_file(py: Python<'_>, path: PathBuf, data: &[u8]) -> PyResult<()> {
    let written = py.detach(|| {
        let behind_links = path.canonicalize().unwrap_or_else(|_| path.clone());
        let folder = behind_links.parent().unwrap_or(Path::new("."));
        // `create_new` gives the usual permissions, where a temporary file would be private.
        let mut draft = tempfile::Builder::new().make_in(folder, |name| File::create_new(name))?;
        draft.write_all(data).and_then(|()| draft.as_file().sync_all())?;
        draft.persist(&behind_links).map(drop).map_err(|refusal| refusal.error)
    });
    written.map_err(|cause| about(&path, cause))
}
