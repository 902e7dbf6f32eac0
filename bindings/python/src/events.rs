//! Events as dictionaries, with the keys of `fracas run --log-json`.

use crate::arguments::float;
use fracas::Battle;
use fracas::log::{Record, Value};
use pyo3::types::{PyDict, PyList, PyString};
use pyo3::{IntoPyObjectExt, intern, prelude::*};

/// Adds those of the tick that the battle has just played.
pub fn append(battle: &Battle, list: &Bound<'_, PyList>) -> PyResult<()> {
    let py = list.py();
    battle.events().iter().try_for_each(|event| {
        let (record, entry) = (Record::of(event, battle), PyDict::new(py));
        entry.set_item(intern!(py, "event"), PyString::intern(py, record.name()))?;
        entry.set_item(intern!(py, "tick"), event.tick.0)?;
        entry.set_item(intern!(py, "time"), seconds(battle))?;
        list.append(filled(entry, record.fields())?)
    })
}

pub fn seconds(battle: &Battle) -> f64 {
    battle.ticks_fought() as f64 / f64::from(battle.content().tick_rate())
}

fn filled<'py>(entry: Bound<'py, PyDict>, fields: &[(&str, Value<'_>)]) -> PyResult<Bound<'py, PyDict>> {
    for (key, value) in fields {
        entry.set_item(PyString::intern(entry.py(), key), convert(entry.py(), value)?)?;
    }
    Ok(entry)
}

fn convert<'py>(py: Python<'py>, value: &Value<'_>) -> PyResult<Bound<'py, PyAny>> {
    match value {
        Value::Null => Ok(py.None().into_bound(py)),
        Value::Whole(number) => number.into_bound_py_any(py),
        Value::Number(number) => float(*number).into_bound_py_any(py),
        Value::Flag(truth) => truth.into_bound_py_any(py),
        Value::Text(text) => text.into_bound_py_any(py),
        Value::List(values) => {
            values.iter().map(|value| convert(py, value)).collect::<PyResult<Vec<_>>>()?.into_bound_py_any(py)
        }
        Value::Fields(fields) => filled(PyDict::new(py), fields).map(Bound::into_any),
    }
}
