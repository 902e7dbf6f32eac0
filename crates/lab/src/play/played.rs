//! What is kept of each battle.

use crate::LabError;
use fracas_core::wire::{Malformed, put_list, put_text, put_unsigned};
use fracas_core::wire::{take_array, take_list, take_text, take_unsigned};
use fracas_core::{Battle, Generator, Outcome, RULES_REVISION, TeamId};

/// A batch of a [`Job`](crate::Job)'s battles, in the order of their seeds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Played {
    pub(crate) records: Vec<Record>,
    /// Each fault, with its battle's place among the records.
    pub(crate) faults: Vec<(u64, String)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    /// With the team's index.
    Win(u32),
    Draw,
    Timeout,
    /// Paused with no command left.
    Paused,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Record {
    pub(crate) ending: Ending,
    /// Whether the job's team won.
    pub(crate) is_won: bool,
    /// Whether the generator has left the state that the seed gave it.
    pub(crate) has_used_chance: bool,
    pub(crate) survivors: u32,
    /// The furthest wave of any team.
    pub(crate) wave: u32,
    pub(crate) ticks: u64,
    pub(crate) ticks_fought: u64,
    pub(crate) unit_ticks: u64,
    pub(crate) checksum: u64,
}

impl Played {
    /// How many battles it has.
    pub fn battles(&self) -> u64 {
        self.records.len() as u64
    }

    pub(super) fn add(&mut self, battle: &Battle, team: Option<TeamId>) {
        let (ending, winner) = match battle.outcome() {
            Outcome::Win(winner) => (Ending::Win(winner.index() as u32), Some(winner)),
            Outcome::Draw => (Ending::Draw, None),
            Outcome::Timeout => (Ending::Timeout, None),
            _ => (Ending::Paused, None),
        };
        let (counted, index) = (team.or(winner), self.battles());
        let survivors = battle.living_units().filter(|unit| Some(unit.team()) == counted && !unit.is_minor());
        self.faults.extend(battle.faults().map(|(_, fault)| (index, fault.to_string())));
        self.records.push(Record {
            ending,
            is_won: team.is_some() && team == winner,
            has_used_chance: Generator::from_seed(battle.generator().kind(), battle.seed()) != battle.generator(),
            survivors: survivors.count() as u32,
            wave: battle.content().teams().map(|team| battle.wave(team)).max().unwrap_or(0),
            ticks: battle.tick().0,
            ticks_fought: battle.ticks_fought(),
            unit_ticks: battle.unit_ticks(),
            checksum: battle.checksum(),
        });
    }

    pub(super) fn append(&mut self, later: Self) {
        let offset = self.battles();
        self.faults.extend(later.faults.into_iter().map(|(index, fault)| (offset + index, fault)));
        self.records.extend(later.records);
    }

    /// For another process of the same release. These bytes are not for keeping.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = Wire::start();
        put_list(&mut bytes, &self.records, |bytes, record| {
            let ending = match record.ending {
                Ending::Draw => 0,
                Ending::Timeout => 1,
                Ending::Paused => 2,
                Ending::Win(team) => 3 + team,
            };
            let marks = ending << 2 | u32::from(record.is_won) << 1 | u32::from(record.has_used_chance);
            [marks, record.survivors, record.wave].into_iter().for_each(|number| put_unsigned(bytes, number));
            [record.ticks, record.ticks_fought, record.unit_ticks].into_iter().for_each(|sum| put_unsigned(bytes, sum));
            bytes.extend(record.checksum.to_le_bytes());
        });
        put_list(&mut bytes, &self.faults, |bytes, (index, fault)| {
            put_unsigned(bytes, *index);
            put_text(bytes, fault);
        });
        bytes
    }

    /// Reads what [`to_bytes`](Self::to_bytes) gave.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, LabError> {
        let read = |bytes: &mut &[u8]| {
            let records = take_list(bytes, take_record)?;
            let faults = take_list(bytes, |bytes| Ok((take_unsigned(bytes)?, take_text(bytes)?.into())))?;
            Ok(Self { records, faults })
        };
        Wire::read(bytes, read).map_err(unreadable)
    }
}

fn take_record(bytes: &mut &[u8]) -> Result<Record, Malformed> {
    let marks: u32 = take_unsigned(bytes)?;
    Ok(Record {
        ending: match marks >> 2 {
            0 => Ending::Draw,
            1 => Ending::Timeout,
            2 => Ending::Paused,
            win => Ending::Win(win - 3),
        },
        is_won: marks & 2 != 0,
        has_used_chance: marks & 1 != 0,
        survivors: take_unsigned(bytes)?,
        wave: take_unsigned(bytes)?,
        ticks: take_unsigned(bytes)?,
        ticks_fought: take_unsigned(bytes)?,
        unit_ticks: take_unsigned(bytes)?,
        checksum: u64::from_le_bytes(take_array(bytes)?),
    })
}

/// The head of the bytes that pass between processes. It keeps apart releases that might play differently.
pub(super) struct Wire;

impl Wire {
    pub(super) fn start() -> Vec<u8> {
        format!("{}/{RULES_REVISION};", env!("CARGO_PKG_VERSION")).into()
    }

    pub(super) fn read<T>(bytes: &[u8], take: impl FnOnce(&mut &[u8]) -> Result<T, Malformed>) -> Result<T, Malformed> {
        let rest = &mut bytes.strip_prefix(&Self::start()[..]).ok_or(Malformed("it is from another release"))?;
        let value = take(rest)?;
        if rest.is_empty() { Ok(value) } else { Err(Malformed("there are bytes after its end")) }
    }
}

pub(super) fn unreadable(why: Malformed) -> LabError {
    LabError::new(format!("what another process sent cannot be read: {why}"))
}
