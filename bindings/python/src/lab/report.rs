//! A result's JSON as a page, and its battles as commands.

use fracas::report::{self, Report};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use serde_json::Value;
use std::fmt::Display;
use std::path::PathBuf;

fn unreadable(why: impl Display) -> PyErr {
    PyValueError::new_err(why.to_string())
}

fn parse(json: &str) -> PyResult<Value> {
    serde_json::from_str(json).map_err(unreadable)
}

/// The result as "html", "markdown" or "junit".
#[pyfunction]
pub fn render(form: &str, json: &str, file: PathBuf, overrides: Vec<String>) -> PyResult<String> {
    let report = Report::new(&parse(json)?, &file, &overrides).map_err(unreadable)?;
    let text = match form {
        "html" => Some(report.html()),
        "markdown" => Some(report.markdown()),
        _ => report.junit(),
    };
    text.ok_or_else(|| unreadable(format!("this result has no {form} form")))
}

#[pyfunction]
pub fn watch_command(json: &str, file: PathBuf, overrides: Vec<String>) -> PyResult<String> {
    report::watch_command(&parse(json)?, &file, &overrides).map_err(unreadable)
}
