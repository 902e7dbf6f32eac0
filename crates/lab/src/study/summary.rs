//! What every study says of the battles that it played.

use crate::json;
use crate::play::{Job, Played, Watch};
use serde::Serialize;
use std::collections::BTreeMap;
use xxhash_rust::xxh3::Xxh3Default;

/// What every study says of the battles that it played.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Summary {
    /// The command that makes it: `sweep`, `matrix` and so on.
    pub study: &'static str,
    /// The first seed.
    #[serde(serialize_with = "json::seed")]
    pub seed: u64,
    /// How many battles were played.
    pub battles: u64,
    /// XXH3-64 of the battles' checksums, round by round and in order, each as eight little-endian bytes.
    #[serde(serialize_with = "json::checksum")]
    pub checksum: u64,
    /// Whether it was stopped before its end.
    pub interrupted: bool,
    /// Whether nothing was random, so that many battles say no more than one.
    pub foregone: bool,
    /// Each different fault that was raised.
    pub faults: Vec<SeenFault>,
    /// What else a reader should know before trusting the figures, in words.
    pub notes: Vec<String>,
}

/// A fault that some battles of a study raised.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct SeenFault {
    /// What went wrong, and where.
    pub message: String,
    /// How many battles raised it.
    pub battles: u64,
    /// The first of them.
    pub watch: Watch,
}

#[derive(Default)]
pub(super) struct Account {
    pub(super) battles: u64,
    pub(super) notes: Vec<String>,
    hasher: Xxh3Default,
    faults: BTreeMap<String, (u64, Watch)>,
}

impl Account {
    /// `start` is the batch's place in its job.
    pub(super) fn add(&mut self, job: &Job, start: u64, played: &Played) {
        self.battles += played.battles();
        played.records.iter().for_each(|record| self.hasher.update(&record.checksum.to_le_bytes()));
        for (index, message) in &played.faults {
            self.faults.entry(message.clone()).or_insert_with(|| (0, job.watch(start.wrapping_add(*index)))).0 += 1;
        }
    }

    pub(super) fn close(self, study: &'static str, seed: u64, interrupted: bool, foregone: bool) -> Summary {
        let faults = self.faults.into_iter().map(|(message, (battles, watch))| SeenFault { message, battles, watch });
        let (battles, checksum) = (self.battles, self.hasher.digest());
        Summary { study, seed, battles, checksum, interrupted, foregone, faults: faults.collect(), notes: self.notes }
    }
}
