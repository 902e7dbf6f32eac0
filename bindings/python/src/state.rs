//! The units of a battle as NumPy arrays.

use crate::arguments::float;
use fracas::{Amount, Battle, Unit, UnitId};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyByteArray, PyDict};

struct Columns<'py, 'a> {
    units: Vec<Unit<'a>>,
    arrays: Bound<'py, PyDict>,
    from_buffer: Bound<'py, PyAny>,
}

impl Columns<'_, '_> {
    fn add<const N: usize>(&self, key: &str, dtype: &str, read: impl Fn(&Unit<'_>) -> [u8; N]) -> PyResult<()> {
        let bytes = PyByteArray::new_with(self.arrays.py(), self.units.len() * N, |bytes| {
            bytes.chunks_exact_mut(N).zip(&self.units).for_each(|(cell, unit)| cell.copy_from_slice(&read(unit)));
            Ok(())
        })?;
        self.arrays.set_item(key, self.from_buffer.call1((bytes, dtype))?)
    }

    fn wholes(&self, key: &str, read: impl Fn(&Unit<'_>) -> i64) -> PyResult<()> {
        self.add(key, "int64", |unit| read(unit).to_ne_bytes())
    }

    fn amounts(&self, key: &str, read: impl Fn(&Unit<'_>) -> Amount) -> PyResult<()> {
        self.add(key, "float64", |unit| float(read(unit)).to_ne_bytes())
    }
}

pub fn arrays<'py>(py: Python<'py>, battle: &Battle, living: bool, stats: &[String]) -> PyResult<Bound<'py, PyDict>> {
    let id = |id: Option<UnitId>| id.map_or(-1, |id| id.0.into());
    let from_buffer = py.import("numpy")?.getattr("frombuffer")?;
    let columns = Columns { units: by_id(battle, living), arrays: PyDict::new(py), from_buffer };

    columns.wholes("id", |unit| unit.id().0.into())?;
    columns.wholes("team", |unit| unit.team().index() as i64)?;
    columns.wholes("kind", |unit| unit.kind().index() as i64)?;
    columns.add("alive", "bool", |unit| [unit.is_alive().into()])?;
    columns.amounts("x", |unit| unit.position().x.into())?;
    columns.amounts("y", |unit| unit.position().y.into())?;
    columns.amounts("health", |unit| unit.health())?;
    columns.amounts("shield", |unit| unit.shield())?;
    columns.amounts("mana", |unit| unit.mana())?;
    columns.wholes("target", |unit| id(unit.target()))?;
    columns.amounts("damage_dealt", |unit| unit.damage_dealt())?;
    columns.amounts("damage_taken", |unit| unit.damage_taken())?;
    columns.wholes("kills", |unit| unit.kills().into())?;
    for stat in stats {
        if battle.content().stat_default(stat).is_none() {
            return Err(PyValueError::new_err(format!("no stat is called {stat:?}")));
        }
        columns.amounts(stat, |unit| unit.stat(stat).unwrap_or(Amount::ZERO))?;
    }
    Ok(columns.arrays)
}

/// The living alone cost nothing for the dead, of whom a wave game has many.
pub fn by_id(battle: &Battle, living: bool) -> Vec<Unit<'_>> {
    let mut units: Vec<_> = if living { battle.living_units().collect() } else { battle.units().collect() };
    units.sort_unstable_by_key(Unit::id);
    units
}
