//! The match-ups that a gate's files have now, and the rates that are read from them.

use super::Gate;
use super::record::{Key, Record, Setting};
use crate::matrix::{pairs, pairs_with};
use crate::play::Pairing;
use crate::selection::matches;
use crate::study::Series;
use crate::{LabError, Matrix};

pub(super) struct Bouts {
    /// One for each series.
    pub(super) keys: Vec<Key>,
    pub(super) rates: Vec<Rate>,
    /// The names of the files that are played.
    pub(super) files: Vec<String>,
}

/// One win rate that is guarded.
pub(super) struct Rate {
    pub(super) file: String,
    pub(super) name: String,
    pub(super) team: String,
    /// Its series, each with whether it is seen from the scored side.
    pub(super) parts: Vec<(usize, bool)>,
    /// Whether it is a line-up's mean in a matrix. Only its range is tested, since each of its pairs is.
    pub(super) is_overall: bool,
    pub(super) range: Option<[f64; 2]>,
}

impl Bouts {
    /// `seed` gives a match-up's first seed from what the baseline has of it.
    pub(super) fn of(gate: &Gate, seed: impl Fn(Option<&Record>) -> u64) -> Result<(Self, Vec<Series>), LabError> {
        let files = gate.files.iter().map(|(name, _)| name.clone()).collect();
        let (mut bouts, mut series) = (Self { keys: Vec::new(), rates: Vec::new(), files }, Vec::new());
        for (name, file) in &gate.files {
            let content = file.content();
            if gate.baseline.files[name] {
                bouts.add_matrix(name, &Matrix::new(file).entrants()?.iter().map(|it| it.0).collect::<Vec<_>>());
            } else {
                bouts.add_battle(name, &content.teams().map(|team| content.team_name(team)).collect::<Vec<_>>())?;
            }
            for key in &bouts.keys[series.len()..] {
                let seed = seed(gate.baseline.records.get(key));
                series.push(match &key.setting {
                    Setting::Battle { .. } => Series::of_battle(file, Vec::new(), &key.team, seed),
                    Setting::Against(other) => {
                        let pairing = Pairing { between: [key.team.clone(), other.clone()], counts: None };
                        Series::of_match(file, &pairing, &[], seed)
                    }
                });
            }
        }
        bouts.set_ranges(gate)?;
        bouts.rates.retain(|rate| !rate.is_overall || rate.range.is_some());
        Ok((bouts, series))
    }

    fn add_battle(&mut self, file: &str, teams: &[&str]) -> Result<(), LabError> {
        match teams {
            [] => return Err(LabError::new(format!("{file} has no teams, so there is no battle to play"))),
            [team, rival] => self.add(file, team, Setting::Battle { rival: Some((*rival).into()) }),
            _ => teams.iter().for_each(|team| self.add(file, team, Setting::Battle { rival: None })),
        }
        Ok(())
    }

    fn add_matrix(&mut self, file: &str, teams: &[&str]) {
        let start = self.keys.len();
        pairs(teams.len()).for_each(|(a, b)| self.add(file, teams[a], Setting::Against(teams[b].into())));
        for (index, &team) in teams.iter().enumerate() {
            let parts = pairs_with(index, teams.len()).map(|(pair, is_first)| (start + pair, is_first)).collect();
            let (file, name, team) = (file.into(), team.into(), team.into());
            self.rates.push(Rate { file, name, team, parts, is_overall: true, range: None });
        }
    }

    fn add(&mut self, file: &str, team: &str, setting: Setting) {
        let key = Key { file: file.into(), team: team.into(), setting };
        for (name, is_own) in key.readings() {
            let (team, parts) = (if is_own { team.into() } else { name.clone() }, vec![(self.keys.len(), is_own)]);
            self.rates.push(Rate { file: file.into(), name, team, parts, is_overall: false, range: None });
        }
        self.keys.push(key);
    }

    /// Of several patterns that fit a rate, the longest counts. Only one with `vs` fits a pair, in either order.
    fn set_ranges(&mut self, gate: &Gate) -> Result<(), LabError> {
        let mut ranges: Vec<_> = gate.baseline.ranges.iter().collect();
        ranges.sort_by_key(|(pattern, _)| pattern.chars().filter(|letter| *letter != '*').count());
        for (pattern, &[low, high]) in ranges {
            let mut is_used = gate.files.len() < gate.baseline.files.len();
            for rate in &mut self.rates {
                let fits = |name: &str| matches(pattern, name) || matches(pattern, &format!("{}: {name}", rate.file));
                let range = match &self.keys[rate.parts[0].0].setting {
                    Setting::Against(_) if !rate.is_overall && !pattern.contains(" vs ") => None,
                    _ if fits(&rate.name) => Some([low, high]),
                    Setting::Against(other) if !rate.is_overall && fits(&format!("{other} vs {}", rate.team)) => {
                        Some([1.0 - high, 1.0 - low])
                    }
                    _ => None,
                };
                is_used |= range.is_some();
                rate.range = range.or(rate.range);
            }
            if !is_used {
                let known = self.rates.iter().map(|rate| rate.name.as_str());
                return Err(LabError::unknown("win rate that could have a range", pattern, known));
            }
        }
        Ok(())
    }
}
