//! Loading, and what has loaded.

use crate::arguments::floats;
use crate::errors;
use crate::overrides::Overrides;
use fracas::{BattleFile, Diagnostic, Loader};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyTuple};
use std::collections::BTreeMap;
use std::path::PathBuf;

/// What a battle file describes. It never changes, and any number of battles and threads can share it.
#[pyclass(frozen, module = "fracas")]
pub struct Content {
    pub file: BattleFile,
    /// The file that it was loaded from, as it was given; None if it came from text or bytes.
    #[pyo3(get)]
    pub path: Option<PathBuf>,
    /// The `path=value` texts that it was loaded with.
    #[pyo3(get)]
    pub overrides: Vec<String>,
}

impl Content {
    fn load(
        py: Python<'_>,
        loader: Loader,
        set: Option<Overrides>,
        read: impl FnOnce(Loader) -> Result<BattleFile, fracas::LoadError> + Send,
    ) -> PyResult<Self> {
        let Overrides(overrides) = set.unwrap_or_default();
        let file = py.detach(|| read(overrides.iter().fold(loader, Loader::set)));
        Ok(Self { file: file.map_err(|error| errors::unloaded(py, &error))?, path: None, overrides })
    }

    /// The content, if there is a battle to play in it.
    pub fn playable(&self, py: Python<'_>) -> PyResult<&fracas::Content> {
        if self.file.content().teams().len() > 0 {
            return Ok(self.file.content());
        }
        let name = self.path.as_ref().map_or("the content".into(), |path| path.to_string_lossy());
        let error = Diagnostic::error(format!("{name} has no teams, so there is no battle to play"));
        Err(errors::refused(py, error.with_hint("add teams with units, or load a file that includes this one")))
    }
}

#[pyfunction]
pub fn load_file(py: Python<'_>, path: PathBuf, set: Option<Overrides>) -> PyResult<Content> {
    let content = Content::load(py, Loader::new(), set, |loader| loader.load_file(&path))?;
    Ok(Content { path: Some(path), ..content })
}

#[pyfunction]
pub fn load_toml(py: Python<'_>, text: &str, set: Option<Overrides>, files: Files<'_>) -> PyResult<Content> {
    Content::load(py, supplied(files), set, |loader| loader.load_toml(text))
}

#[pyfunction]
pub fn load_json(py: Python<'_>, text: &str, set: Option<Overrides>, files: Files<'_>) -> PyResult<Content> {
    Content::load(py, supplied(files), set, |loader| loader.load_json(text))
}

/// Each path that an export to `out` means, with its bytes.
#[pyfunction]
pub fn export_files(
    py: Python<'_>,
    content: &Content,
    out: PathBuf,
    only: Vec<String>,
) -> PyResult<Vec<(PathBuf, Vec<u8>)>> {
    let files = py.detach(|| match only.is_empty() {
        true => content.file.export().files(&out),
        false => content.file.export().only(&only)?.files(&out),
    });
    files.map_err(|refusal| PyValueError::new_err(refusal.render()))
}

type Files<'py> = BTreeMap<String, Bound<'py, PyBytes>>;

fn supplied(files: Files<'_>) -> Loader {
    files.iter().fold(Loader::new(), |loader, (path, bytes)| loader.file(path, bytes.as_bytes()))
}

#[pymethods]
impl Content {
    /// Loads what `to_bytes` gave. It reads no file.
    #[staticmethod]
    pub fn from_bytes(py: Python<'_>, data: &[u8]) -> PyResult<Self> {
        Self::load(py, Loader::new(), None, |loader| loader.load_bundle(data))
    }

    /// Its source, with every include and override, for `from_bytes` on any machine.
    fn to_bytes(&self) -> Vec<u8> {
        self.file.to_bundle()
    }

    /// The same content with more overrides, given as for `load`. It reads no file.
    fn changed(&self, py: Python<'_>, set: Overrides) -> PyResult<Self> {
        let file = py.detach(|| self.file.changed(&set.0)).map_err(|error| errors::unloaded(py, &error))?;
        Ok(Self { file, path: self.path.clone(), overrides: [self.overrides.clone(), set.0].concat() })
    }

    /// What is legal but surely unintended, as `fracas check` finds it.
    fn warnings<'py>(&self, py: Python<'py>) -> PyResult<Vec<Bound<'py, PyAny>>> {
        errors::diagnostics(py, &py.detach(|| self.file.warnings()))
    }

    /// The names of the teams, in name order.
    #[getter]
    fn teams(&self) -> Vec<&str> {
        self.file.content().teams().map(|team| self.file.content().team_name(team)).collect()
    }

    /// The names of the kinds of unit.
    #[getter]
    fn kinds(&self) -> Vec<&str> {
        self.file.content().kind_names().collect()
    }

    /// Ticks in a second.
    #[getter]
    fn tick_rate(&self) -> u32 {
        self.file.content().tick_rate()
    }

    /// The seed of a battle that is given none.
    #[getter]
    fn seed(&self) -> u64 {
        self.file.content().default_seed()
    }

    /// The arena's width and height.
    #[getter]
    fn arena_size(&self) -> (f64, f64) {
        floats(self.file.content().arena_size())
    }

    /// 64 bits that change with any rule, stat or placement, and not with comments or the split into files.
    #[getter]
    fn fingerprint(&self) -> u64 {
        self.file.content().fingerprint()
    }

    #[staticmethod]
    fn _unpickle(py: Python<'_>, bundle: &[u8], path: Option<PathBuf>, overrides: Vec<String>) -> PyResult<Self> {
        Ok(Self { path, overrides, ..Self::from_bytes(py, bundle)? })
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let path = self.path.as_ref().map(|path| path.as_os_str());
        (py.get_type::<Self>().getattr("_unpickle")?, (self.file.to_bundle_with_paths(), path, &self.overrides))
            .into_pyobject(py)
    }

    fn __repr__(&self) -> String {
        format!("<Content with teams {:?}, fingerprint {:#018x}>", self.teams(), self.fingerprint())
    }
}
