//! The gate's arguments, and its baseline on the disk.

use super::Lab;
use super::output::Output;
use crate::errors::{self, StudyError};
use crate::files;
use fracas::Loader;
use fracas::lab::{Baseline, Gate, LabError};
use pyo3::prelude::*;
use std::path::PathBuf;

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct Request {
    files: Vec<PathBuf>,
    baseline: PathBuf,
    save: bool,
    matrix: bool,
    tolerance: Option<f64>,
    ranges: Vec<String>,
    overrides: Vec<String>,
}

impl Request {
    fn gate(&self) -> Result<Gate, LabError> {
        let kept = self.baseline.exists().then(|| Baseline::open(&self.baseline));
        let mut baseline = kept.unwrap_or_else(|| Ok(Baseline::new(&self.baseline)))?;
        if self.save {
            let guard = if self.matrix { Baseline::matrix } else { Baseline::battle };
            baseline = self.files.iter().try_fold(baseline, guard)?;
        }
        baseline = self.tolerance.into_iter().try_fold(baseline, Baseline::tolerance)?;
        baseline = self.ranges.iter().try_fold(baseline, |all, text| text.parse().map(|range| all.range(range)))?;
        Gate::new(&baseline, &self.files, &self.overrides.iter().fold(Loader::new(), Loader::set))
    }
}

#[pyfunction]
pub fn gate<'py>(py: Python<'py>, lab: &Lab, request: Request) -> PyResult<Output<'py>> {
    if !request.save && !request.baseline.exists() {
        let path = request.baseline.display();
        return Err(StudyError::new_err(format!("there is no baseline at {path}: make one with save=True")));
    }
    let gate = py.detach(|| request.gate()).map_err(|error| errors::unmade(py, &error))?;
    let ((result, baseline), raised) =
        lab.make(py, |lab| if request.save { gate.save(lab) } else { Ok((gate.check(lab)?, None)) })?;
    if let Some(baseline) = baseline.filter(|_| raised.is_none()) {
        files::write_file(py, request.baseline, baseline.to_toml().as_bytes())?;
    }
    Output::new(py, &result, result.rows(), raised)
}
