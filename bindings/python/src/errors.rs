//! The exceptions and warnings, whose classes are in `fracas/_errors.py`.

use fracas::Diagnostic;
use fracas::lab::LabError;
use pyo3::prelude::*;

pyo3::import_exception!(fracas._errors, LoadError);
pyo3::import_exception!(fracas._errors, SaveError);
pyo3::import_exception!(fracas._errors, StudyError);

fn class<'py>(py: Python<'py>, name: &str) -> PyResult<Bound<'py, PyAny>> {
    py.import("fracas._errors")?.getattr(name)
}

pub fn diagnostics<'py>(py: Python<'py>, found: &[Diagnostic]) -> PyResult<Vec<Bound<'py, PyAny>>> {
    let class = class(py, "Diagnostic")?;
    let convert = |one: &Diagnostic| {
        let severity = one.severity().name();
        let (file, line, column) = (one.file(), one.line(), one.column());
        class.call1((severity, one.message(), one.hint(), file, line, column, one.sheet(), one.cell(), one.render()))
    };
    found.iter().map(convert).collect()
}

pub fn unloaded(py: Python<'_>, error: &fracas::LoadError) -> PyErr {
    raised(py, error.to_string(), error.diagnostics())
}

pub fn refused(py: Python<'_>, reason: Diagnostic) -> PyErr {
    raised(py, reason.render(), &[reason])
}

pub fn unmade(py: Python<'_>, error: &LabError) -> PyErr {
    match error {
        LabError::Load(error) => unloaded(py, error),
        _ => StudyError::new_err(error.to_string()),
    }
}

fn raised(py: Python<'_>, text: String, found: &[Diagnostic]) -> PyErr {
    match diagnostics(py, found) {
        Ok(found) => LoadError::new_err((text, found.into_iter().map(Bound::unbind).collect::<Vec<_>>())),
        Err(error) => error,
    }
}

pub fn warn(py: Python<'_>, message: String) -> PyResult<()> {
    py.import("warnings")?.call_method1("warn", (message, class(py, "FracasWarning")?)).map(drop)
}
