//! A battle at one tick, in memory and as bytes.

use crate::content::Content;
use crate::errors::{self, SaveError};
use fracas::{RULES_REVISION, SaveHeader};
use pyo3::prelude::*;
use pyo3::types::PyTuple;

/// A battle at one tick, with its content and its queued commands. `Battle.restore` goes back to it.
#[pyclass(frozen, module = "fracas")]
pub struct Snapshot {
    pub state: fracas::Snapshot,
    /// What its battle is played on.
    #[pyo3(get)]
    pub content: Py<Content>,
}

impl Snapshot {
    /// `name` is what messages call the bytes.
    pub fn read(py: Python<'_>, name: &str, bytes: &[u8], content: Option<Py<Content>>) -> PyResult<Self> {
        let refusal = |why: fracas::SaveError| SaveError::new_err(format!("cannot load {name}: {why}"));
        let header = SaveHeader::read(bytes).map_err(refusal)?;
        let content = match content {
            Some(content) => content,
            None if header.attachment().is_empty() => {
                return Err(SaveError::new_err(format!("cannot load {name}: it carries no content, so give content=")));
            }
            None => Py::new(py, Content::from_bytes(py, header.attachment())?)?,
        };
        let rules = content.get().file.content();
        let state = py.detach(|| fracas::Snapshot::from_bytes(bytes, rules)).map_err(refusal)?;
        let saved = header.rules_revision();
        if saved != RULES_REVISION {
            let revisions = format!("rules revision {saved}, and this Fracas has {RULES_REVISION}");
            errors::warn(py, format!("{name} was saved under {revisions}: it may go on otherwise than it would have"))?;
        }
        Ok(Self { state, content })
    }

    /// For `class.from_bytes`. The content is an argument of its own, so that a pickle of many holds it once.
    pub fn pickled<'py>(&self, class: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyTuple>> {
        (class.getattr("from_bytes")?, (self.state.to_bytes(), &self.content)).into_pyobject(class.py())
    }
}

#[pymethods]
impl Snapshot {
    /// The tick that a battle plays next when this is restored.
    #[getter]
    fn tick(&self) -> u64 {
        self.state.tick().0
    }

    /// A save that carries its content.
    pub fn to_bytes(&self) -> Vec<u8> {
        self.state.to_bytes_with(&self.content.get().file.to_bundle())
    }

    /// Reads a save. One that carries no content needs `content`.
    #[staticmethod]
    #[pyo3(signature = (data, content=None))]
    pub fn from_bytes(py: Python<'_>, data: &[u8], content: Option<Py<Content>>) -> PyResult<Self> {
        Self::read(py, "the battle", data, content)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        self.pickled(&py.get_type::<Self>())
    }

    fn __repr__(&self) -> String {
        format!("<Snapshot at tick {}>", self.tick())
    }
}
