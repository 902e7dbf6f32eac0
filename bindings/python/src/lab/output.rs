//! A study's result, as `fracas/_results.py` takes it.

use crate::errors::StudyError;
use fracas::lab::{Cell, Rows};
use pyo3::exceptions::PyBaseException;
use pyo3::types::{PyList, PyTuple};
use pyo3::{IntoPyObjectExt, prelude::*};
use serde::Serialize;

#[derive(IntoPyObject)]
pub struct Output<'py> {
    json: String,
    table: Table<'py>,
    /// A matrix's ranking, or a sweep's battles if they were asked for.
    pub second: Option<Table<'py>>,
    /// A tune's assignments, whose digits a float may not hold.
    pub texts: Vec<String>,
    /// What cut the study short.
    raised: Option<Py<PyBaseException>>,
}

#[derive(IntoPyObject)]
pub struct Table<'py> {
    columns: Vec<String>,
    rows: Bound<'py, PyList>,
    csv: Vec<u8>,
}

impl<'py> Output<'py> {
    pub fn new(py: Python<'py>, result: &impl Serialize, rows: Rows, raised: Option<PyErr>) -> PyResult<Self> {
        let json = serde_json::to_string(result).map_err(|error| StudyError::new_err(error.to_string()))?;
        Ok(Self {
            json,
            table: Table::new(py, vec![rows])?,
            second: None,
            texts: Vec::new(),
            raised: raised.map(|it| it.into_value(py)),
        })
    }
}

impl<'py> Table<'py> {
    pub fn new(py: Python<'py>, batches: Vec<Rows>) -> PyResult<Self> {
        let columns = batches.first().map_or(Vec::new(), |batch| batch.columns().into());
        let (rows, mut csv) = (PyList::empty(py), Vec::new());
        let mut writer = fracas::report::CsvWriter::new(&mut csv);
        for batch in batches {
            writer.write(&batch)?;
            for row in batch.iter() {
                rows.append(PyTuple::new(py, row.iter().map(|cell| value(py, cell)).collect::<PyResult<Vec<_>>>()?)?)?;
            }
        }
        writer.finish()?;
        Ok(Self { columns, rows, csv })
    }
}

fn value<'py>(py: Python<'py>, cell: &Cell) -> PyResult<Bound<'py, PyAny>> {
    match cell {
        Cell::Flag(flag) => flag.into_bound_py_any(py),
        Cell::Whole(whole) => whole.into_bound_py_any(py),
        Cell::Number(number) => number.into_bound_py_any(py),
        Cell::Text(text) => text.into_bound_py_any(py),
        _ => Ok(py.None().into_bound(py)),
    }
}
