//! The file's values that a tune may move, one by one.

use super::search::Knob;
use super::{Fixtures, Leeway};
use crate::LabError;
use crate::json::float;
use fracas_content::{BattleFile, paths_like};
use fracas_core::Amount;
use std::collections::BTreeMap;

/// The most values that a tune may move.
const DIALS: usize = 256;

pub(super) struct Dial {
    pub(super) path: String,
    pub(super) present: Amount,
    /// In rising order, with the present one and at least one other.
    pub(super) values: Vec<Amount>,
}

impl Dial {
    pub(super) fn assignment(&self, index: usize) -> String {
        format!("{}={}", self.path, self.values[index])
    }
}

/// In the order of their paths.
pub(super) fn of(file: &BattleFile, leeways: &[Leeway]) -> Result<Vec<Dial>, LabError> {
    if leeways.is_empty() {
        return Err(LabError::hinted("no value may move", "vary one, as in units.archer.attack_damage=8..16"));
    }
    let mut dials = BTreeMap::new();
    for leeway in leeways {
        let (paths, mut can_move) = (paths_like(file, &leeway.pattern), false);
        for path in &paths {
            let Some(present) = file.number_at(path) else { continue };
            let values = leeway.values(path, present)?;
            can_move |= values.len() > 1;
            dials.remove(path);
            dials.extend((values.len() > 1).then(|| (path.clone(), Dial { path: path.clone(), present, values })));
            if dials.len() > DIALS {
                return Err(LabError::new(format!("a tune moves at most {DIALS} values")));
            }
        }
        if !can_move {
            return Err(immovable(file, &leeway.pattern, &paths));
        }
    }
    Ok(dials.into_values().collect())
}

fn immovable(file: &BattleFile, pattern: &str, paths: &[String]) -> LabError {
    let refuse = |why: &str, hint: &str| LabError::hinted(format!("cannot vary \"{pattern}\": {why}"), hint);
    if paths.iter().any(|path| file.number_at(path).is_some()) {
        return refuse("its bounds leave no room for a step", "widen them, or give a smaller step");
    }
    if pattern.contains('*') {
        return refuse("no number is written at such a path", "* finds no value that is inherited or a default");
    }
    // The loader knows best what is wrong with a path.
    file.changed(&[format!("{pattern}=1")]).err().map_or_else(
        || refuse("the file has no number there to start from", "write one; a formula cannot be varied"),
        LabError::from,
    )
}

/// Those that can affect some contest, and the paths of the others.
pub(super) fn split_idle(
    dials: Vec<Dial>,
    file: &BattleFile,
    fixtures: &Fixtures,
) -> Result<(Vec<Dial>, Vec<String>), LabError> {
    let felt = fixtures.dials_felt(file, &dials).concat();
    if felt.is_empty() {
        let hint = format!("nothing that the teams bring leads to {}", dials[0].path);
        return Err(LabError::hinted("no value that may move can affect these battles", hint));
    }
    let (active, idle): (Vec<_>, Vec<_>) = dials.into_iter().enumerate().partition(|(index, _)| felt.contains(index));
    Ok((active.into_iter().map(|(_, dial)| dial).collect(), idle.into_iter().map(|(_, dial)| dial.path).collect()))
}

/// It loads the file with each dial at its bounds, so that a bad one is told of before any battle. That also shows
/// which dials inherit from which.
pub(super) fn knobs(file: &BattleFile, dials: &[Dial]) -> Result<Vec<Knob>, LabError> {
    let mut leaders = vec![Vec::new(); dials.len()];
    for (index, dial) in dials.iter().enumerate() {
        // A step may be what makes a count no whole number.
        file.changed(&[dial.assignment(1)])?;
        let [low, high] = [0, dial.values.len() - 1].map(|value| file.changed(&[dial.assignment(value)]));
        let (low, high) = (low?, high?);
        for (other, Dial { path, .. }) in dials.iter().enumerate() {
            leaders[other].extend((other != index && low.number_at(path) != high.number_at(path)).then_some(index));
        }
    }
    let knobs = dials.iter().zip(&leaders).map(|(dial, own)| {
        let mut own = own.clone();
        own.sort_by_key(|&leader| std::cmp::Reverse(leaders[leader].len()));
        let offsets = dial.values.iter().map(|&value| float(value - dial.present)).collect();
        Knob { offsets, start: dial.values.partition_point(|&value| value < dial.present), leaders: own }
    });
    Ok(knobs.collect())
}
