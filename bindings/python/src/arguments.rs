//! Python's numbers, places and units as the engine's, and back.

use crate::unit::Unit;
use fracas::{Amount, Length, ParseNumberError, Point, UnitId, UnitRef};
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyString};
use std::str::FromStr;

pub fn wrong_type(given: &Bound<'_, PyAny>, wanted: &str) -> PyErr {
    match given.get_type().name() {
        Ok(name) => PyTypeError::new_err(format!("expected {wanted}, not {name}")),
        Err(error) => error,
    }
}

/// A whole number that is not negative. Unlike PyO3's own conversion, it names the range.
pub struct Whole<T>(pub T);

impl<'py, T: TryFrom<u64>> FromPyObject<'_, 'py> for Whole<T> {
    type Error = PyErr;

    fn extract(given: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        if given.is_instance_of::<PyBool>() || !given.hasattr("__index__")? {
            return Err(wrong_type(&given, "a whole number"));
        }
        given.extract::<u64>().ok().and_then(|whole| T::try_from(whole).ok()).map(Self).ok_or_else(|| {
            let most = u64::MAX >> (64 - 8 * size_of::<T>());
            PyValueError::new_err(format!("expected a whole number from 0 to {most}, not {}", &*given))
        })
    }
}

/// A whole number, or its text as results give it: `"0x2A"`.
pub struct Seed(pub u64);

impl<'py> FromPyObject<'_, 'py> for Seed {
    type Error = PyErr;

    fn extract(given: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        if !given.is_instance_of::<PyString>() {
            return given.extract().map(|Whole(seed)| Self(seed));
        }
        let text: String = given.extract()?;
        let hex = text.strip_prefix("0x").or(text.strip_prefix("0X"));
        let seed = hex.map_or_else(|| text.parse(), |digits| u64::from_str_radix(digits, 16));
        seed.map(Self).map_err(|_| PyValueError::new_err(format!("{text:?} is not a seed, such as 42 or \"0x2A\"")))
    }
}

/// The digits that Python prints for a number, so that `0.1` means what it does in a file.
pub fn digits(number: &Bound<'_, PyAny>) -> PyResult<String> {
    if number.is_instance_of::<PyBool>() || number.is_instance_of::<PyString>() || !number.hasattr("__float__")? {
        return Err(wrong_type(number, "a number"));
    }
    let printed = number.str()?.to_string();
    if printed.parse::<Amount>() == Err(ParseNumberError::Malformed) {
        // A fraction, say. An infinity stays one, for the caller to refuse.
        return Ok(number.extract::<f64>()?.to_string().to_lowercase());
    }
    Ok(printed)
}

/// An amount or a length, rounded as in a file.
pub struct Decimal<T>(pub T);

impl<'py, T: FromStr<Err = ParseNumberError>> FromPyObject<'_, 'py> for Decimal<T> {
    type Error = PyErr;

    fn extract(given: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        digits(&given)?.parse().map(Self).map_err(|why| PyValueError::new_err(format!("{}: {why}", &*given)))
    }
}

/// Any two numbers: a tuple, a list or an array.
pub struct Pair<T>(pub T, pub T);

impl<'py, T: FromStr<Err = ParseNumberError>> FromPyObject<'_, 'py> for Pair<T> {
    type Error = PyErr;

    fn extract(given: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        if given.len().ok() != Some(2) {
            return Err(PyTypeError::new_err("expected two numbers, as in (4, 16)"));
        }
        let [Decimal(x), Decimal(y)] = given.extract()?;
        Ok(Self(x, y))
    }
}

impl From<Pair<Length>> for Point {
    fn from(Pair(x, y): Pair<Length>) -> Self {
        Self { x, y }
    }
}

/// A unit's id or name, or the unit itself.
pub struct Who(pub UnitRef);

impl<'py> FromPyObject<'_, 'py> for Who {
    type Error = PyErr;

    fn extract(given: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        if given.is_instance_of::<PyString>() {
            return Ok(Self(UnitRef::Name(given.extract()?)));
        }
        let id = match given.cast::<Unit>() {
            Ok(unit) => unit.get().id,
            Err(_) if given.hasattr("__index__")? => given.extract::<Whole<u32>>()?.0,
            Err(_) => return Err(wrong_type(&given, "a unit, its id or its name")),
        };
        Ok(Self(UnitId(id).into()))
    }
}

pub fn float(number: impl Into<Amount>) -> f64 {
    number.into().millionths() as f64 / 1e6
}

pub fn floats(point: Point) -> (f64, f64) {
    (float(point.x), float(point.y))
}
