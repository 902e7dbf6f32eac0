//! The argument `set`, as the assignments of `--set`.

use crate::arguments::{digits, wrong_type};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyMapping, PyString};

/// Beyond what a file may have, so this only ends a list that holds itself.
const DEEPEST: usize = 64;

/// `{"units.knight.armor": 10}`, `["units.knight.armor=10"]`, or one such text.
#[derive(Default)]
pub struct Overrides(pub Vec<String>);

impl<'py> FromPyObject<'_, 'py> for Overrides {
    type Error = PyErr;

    fn extract(given: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        if given.is_instance_of::<PyString>() {
            return Ok(Self(vec![given.extract()?]));
        }
        match given.cast::<PyMapping>() {
            Ok(values) => each_entry(&values, |path, value| Ok(format!("{path}={}", toml(value, 0)?))).map(Self),
            Err(_) => given.extract().map(Self).map_err(|_| wrong_type(&given, "a dict, or texts such as \"path=1\"")),
        }
    }
}

fn each_entry(
    table: &Bound<'_, PyMapping>,
    write: impl Fn(&str, &Bound<'_, PyAny>) -> PyResult<String>,
) -> PyResult<Vec<String>> {
    let write = |entry: Bound<'_, PyAny>| write(&entry.get_item(0)?.extract::<String>()?, &entry.get_item(1)?);
    table.items()?.iter().map(write).collect()
}

fn toml(value: &Bound<'_, PyAny>, depth: usize) -> PyResult<String> {
    if depth > DEEPEST {
        return Err(PyValueError::new_err(format!("a value is nested more than {DEEPEST} deep")));
    }
    if value.is_instance_of::<PyString>() {
        return Ok(quoted(&value.extract::<String>()?));
    }
    if let Ok(truth) = value.extract::<bool>() {
        return Ok(truth.to_string());
    }
    if let Ok(table) = value.cast::<PyMapping>() {
        let entries = each_entry(table, |key, value| Ok(format!("{} = {}", quoted(key), toml(value, depth + 1)?)))?;
        return Ok(format!("{{ {} }}", entries.join(", ")));
    }
    if let Ok(items) = value.extract::<Vec<Bound<'_, PyAny>>>() {
        let items = items.iter().map(|item| toml(item, depth + 1)).collect::<PyResult<Vec<_>>>()?;
        return Ok(format!("[{}]", items.join(", ")));
    }
    digits(value).map_err(|_| wrong_type(value, "a number, a text, a bool, a list or a dict"))
}

/// A string of JSON is one of TOML, once the last control character is escaped too.
fn quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string().replace('\x7f', "\\u007f")
}

/// The argument `set` as `path=value` texts.
#[pyfunction]
pub fn assignments(set: Option<Overrides>) -> Vec<String> {
    set.unwrap_or_default().0
}
