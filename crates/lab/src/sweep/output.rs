//! A sweep as rows, and for serialising.

use super::{Share, SweepResult};
use crate::json::{Rounded, checksum_text, seed_text};
use crate::play::{Ending, Played};
use crate::{Estimate, Rows, Summary, Watch};
use serde::{Serialize, Serializer};
use std::collections::BTreeMap;

pub(super) fn battle_rows(played: &Played, first_seed: u64, teams: &[String], tick_rate: u32) -> Rows {
    let mut rows = Rows::new(["seed", "outcome", "winner", "ticks", "seconds", "survivors", "wave", "checksum"]);
    for (index, record) in played.records.iter().enumerate() {
        let (outcome, winner) = match record.ending {
            Ending::Win(team) => ("win", teams.get(team as usize)),
            Ending::Draw => ("draw", None),
            Ending::Timeout => ("timeout", None),
            Ending::Paused => ("paused", None),
        };
        rows.put(seed_text(first_seed.wrapping_add(index as u64))).put(outcome).put(winner).put(record.ticks);
        rows.put(record.ticks_fought as f64 / f64::from(tick_rate)).put(record.survivors).put(record.wave);
        rows.put(checksum_text(record.checksum));
    }
    rows
}

impl SweepResult {
    /// A row for each way to end: `outcome`, `team`, `battles`, `rate` with its interval, and the `seed` of the first.
    pub fn rows(&self) -> Rows {
        let mut rows = Rows::new(["outcome", "team", "battles", "rate±", "seed"]);
        for (outcome, team, share) in self.outcomes() {
            rows.put(outcome).put(team).put(share.count()).put_estimate(share.estimate());
            rows.put(share.first_seed().map(seed_text));
        }
        rows
    }

    fn outcomes(&self) -> impl Iterator<Item = (&'static str, Option<&str>, Share)> {
        let others = [("draw", self.draws()), ("timeout", self.timeouts()), ("paused", self.ongoing())];
        let wins = self.teams().map(|(team, share)| ("win", Some(team), share));
        wins.chain(others.map(|(outcome, share)| (outcome, None, share)))
    }

    fn by_team<T>(&self, show: impl Fn(Share) -> T) -> BTreeMap<&str, T> {
        self.teams().map(|(team, share)| (team, show(share))).collect()
    }
}

#[derive(Serialize)]
struct Shown<'a> {
    #[serde(flatten)]
    summary: &'a Summary,
    wins: BTreeMap<&'a str, u64>,
    draws: u64,
    timeouts: u64,
    ongoing: u64,
    win_rate: BTreeMap<&'a str, Rounded>,
    win_interval: BTreeMap<&'a str, [Rounded; 2]>,
    ticks: u64,
    unit_ticks: u64,
    tick_rate: u32,
    outcomes: Vec<Outcome<'a>>,
    waves: Vec<Wave>,
    length: Length,
    notable: BTreeMap<&'static str, Option<Watch>>,
    lengths: Vec<(u64, u64)>,
}

#[derive(Serialize)]
struct Outcome<'a> {
    outcome: &'static str,
    team: Option<&'a str>,
    #[serde(flatten)]
    part: Part,
}

#[derive(Serialize)]
struct Wave {
    wave: u32,
    #[serde(flatten)]
    part: Part,
}

#[derive(Serialize)]
struct Part {
    battles: u64,
    rate: Estimate,
    watch: Option<Watch>,
}

/// In ticks.
#[derive(Serialize)]
struct Length {
    mean: Rounded,
    mean_interval: [Rounded; 2],
    shortest: u64,
    median: u64,
    longest: u64,
}

impl Serialize for SweepResult {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let watch = |seed: Option<u64>| seed.map(|seed| Watch { seed, ..Watch::default() });
        let part =
            |share: Share| Part { battles: share.count(), rate: share.estimate(), watch: watch(share.first_seed()) };
        let notable =
            [("upset", self.upset_seed()), ("shortest", self.shortest_seed()), ("longest", self.longest_seed())];
        let (lengths, mean) = (self.lengths(), self.lengths().mean());
        let shown = Shown {
            summary: &self.summary,
            wins: self.by_team(|wins| wins.count()),
            draws: self.draws().count(),
            timeouts: self.timeouts().count(),
            ongoing: self.ongoing().count(),
            win_rate: self.by_team(|wins| Rounded(wins.rate())),
            win_interval: self.by_team(|wins| [wins.estimate().low, wins.estimate().high].map(Rounded)),
            ticks: self.ticks().try_into().unwrap_or(u64::MAX),
            unit_ticks: self.unit_ticks().try_into().unwrap_or(u64::MAX),
            tick_rate: self.tick_rate,
            outcomes: self
                .outcomes()
                .map(|(outcome, team, share)| Outcome { outcome, team, part: part(share) })
                .collect(),
            waves: self.waves().map(|(wave, share)| Wave { wave, part: part(share) }).collect(),
            length: Length {
                mean: Rounded(mean.value),
                mean_interval: [mean.low, mean.high].map(Rounded),
                shortest: lengths.shortest(),
                median: lengths.median(),
                longest: lengths.longest(),
            },
            notable: notable.map(|(title, seed)| (title, watch(seed))).into(),
            lengths: lengths.counts().collect(),
        };
        shown.serialize(out)
    }
}
