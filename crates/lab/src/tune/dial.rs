//! The file's values that a tune may move, one by one.

use super::Leeway;
use super::search::Knob;
use crate::LabError;
use crate::json::float;
use fracas_content::{BattleFile, Influence, paths_like};
use fracas_core::Amount;
use std::collections::BTreeMap;

/// The most values that a tune may move.
const DIALS: usize = 256;

pub(super) struct Dial {
    pub(super) path: String,
    pub(super) present: Amount,
    /// In rising order, with the present one.
    pub(super) values: Vec<Amount>,
}

impl Dial {
    fn start(&self) -> usize {
        self.values.partition_point(|&value| value < self.present)
    }

    /// Before any battle, refuses a bound that the file cannot take, or else moves it in until it can.
    fn fit_bounds(&mut self, file: &BattleFile, may_shrink: bool) -> Result<(), LabError> {
        let load = |value: &Amount| file.changed(&[format!("{}={value}", self.path)]);
        let (start, mut kept) = (self.start(), 0..self.values.len());
        if let Err(error) = load(&self.values[0]) {
            kept.start = self.values[..start].partition_point(|value| load(value).is_err());
            may_shrink.then_some(()).ok_or(error)?;
        }
        if let Err(error) = load(&self.values[kept.end - 1]) {
            kept.end = start + 1 + self.values[start + 1..].partition_point(|value| load(value).is_ok());
            may_shrink.then_some(()).ok_or(error)?;
        }
        self.values = self.values[kept].into();
        Ok(())
    }

    pub(super) fn assignment(&self, index: usize) -> String {
        format!("{}={}", self.path, self.values[index])
    }
}

/// Those that can affect some contest, in the order of their paths; and the patterns that have none such.
pub(super) fn of<'a>(
    file: &BattleFile,
    leeways: &'a [Leeway],
    influences: &[Influence<'_>],
) -> Result<(Vec<Dial>, Vec<&'a str>), LabError> {
    let (mut dials, mut idle) = (BTreeMap::new(), Vec::new());
    for leeway @ Leeway { pattern, .. } in leeways {
        let with_number = |path: String| Some((file.number_at(&path)?, path));
        let mut numbers: Vec<_> = paths_like(file, pattern).into_iter().filter_map(with_number).collect();
        if numbers.is_empty() {
            return Err(no_number(file, pattern));
        }
        numbers.retain(|(_, path)| influences.iter().any(|influence| influence.includes(path)));
        idle.extend(numbers.is_empty().then_some(pattern.as_str()));
        let mut is_cramped = !numbers.is_empty();
        for (present, path) in numbers {
            let mut dial = Dial { values: leeway.values(&path, present)?, path, present };
            if dial.values.len() > 1 {
                dial.fit_bounds(file, leeway.is_rough())?;
            }
            if dial.values.len() > 1 {
                is_cramped = false;
                dials.insert(dial.path.clone(), dial);
            }
            if dials.len() > DIALS {
                return Err(LabError::new(format!("a tune moves at most {DIALS} values")));
            }
        }
        if is_cramped {
            let hint = "widen them, or give a smaller step; a value of 0 needs bounds such as 0..5, not a percentage";
            return Err(refusal(pattern, "its bounds leave no room for a step", hint));
        }
    }
    match idle.first() {
        _ if !dials.is_empty() => Ok((dials.into_values().collect(), idle)),
        Some(pattern) => {
            Err(refusal(pattern, "it cannot affect these battles", "nothing that the teams bring uses it"))
        }
        None => Err(LabError::hinted("no value may move", "vary one, as in units.archer.attack_damage=8..16")),
    }
}

fn refusal(pattern: &str, why: &str, hint: &str) -> LabError {
    LabError::hinted(format!("cannot vary \"{pattern}\": {why}"), hint)
}

fn no_number(file: &BattleFile, pattern: &str) -> LabError {
    // The loader knows best what is wrong with a path.
    let example = if pattern.contains('*') { paths_like(file, pattern).pop() } else { Some(pattern.into()) };
    example.and_then(|path| file.changed(&[format!("{path}=1")]).err()).map_or_else(
        || refusal(pattern, "the file has no number there to start from", "write one; a formula cannot be varied"),
        LabError::from,
    )
}

/// It loads the file with each dial moved, which shows who inherits from it, and whether a count stays whole.
pub(super) fn knobs(file: &BattleFile, dials: &[Dial]) -> Result<Vec<Knob>, LabError> {
    let mut leaders = vec![Vec::new(); dials.len()];
    for (index, dial) in dials.iter().enumerate() {
        let inner = (1..dial.values.len()).find(|&value| value != dial.start());
        let moved = file.changed(&[dial.assignment(inner.unwrap_or(0))])?;
        for (other, Dial { path, present, .. }) in dials.iter().enumerate() {
            leaders[other].extend((other != index && moved.number_at(path) != Some(*present)).then_some(index));
        }
    }
    let knobs = dials.iter().zip(&leaders).map(|(dial, own)| {
        let mut own = own.clone();
        own.sort_by_key(|&leader| std::cmp::Reverse(leaders[leader].len()));
        let offsets = dial.values.iter().map(|&value| float(value - dial.present)).collect();
        Knob { offsets, start: dial.start(), leaders: own }
    });
    Ok(knobs.collect())
}
