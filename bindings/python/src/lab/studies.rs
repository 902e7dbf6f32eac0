//! Each study's own arguments. `fracas/_studies.py` describes them.

use super::Lab;
use super::output::{Output, Table};
use crate::content::Content;
use fracas::lab::Sweep;
use pyo3::prelude::*;

#[pyfunction]
pub fn sweep<'py>(py: Python<'py>, lab: &Lab, content: &Content, each: bool) -> PyResult<Output<'py>> {
    content.playable(py)?;
    let (sweep, mut batches) = (Sweep::new(&content.file), Vec::new());
    let (result, raised) =
        lab.make(py, |lab| if each { sweep.run_each(lab, |rows| batches.push(rows)) } else { sweep.run(lab) })?;
    let mut output = Output::new(py, &result, result.rows(), raised)?;
    output.each = each.then(|| Table::new(py, batches)).transpose()?;
    Ok(output)
}
