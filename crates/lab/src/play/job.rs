//! A range of seeds to play.

use super::played::{Wire, unreadable};
use super::{Played, Runner, Stop, Threads, Variant, Watch};
use crate::LabError;
use fracas_content::BattleFile;
use fracas_core::wire::{Malformed, put_list, put_text, put_unsigned, take_list, take_text, take_unsigned};
use std::ops::Range;
use std::sync::Arc;

/// Battles with consecutive seeds, for a [`Runner`] to play.
#[derive(Clone, Debug)]
pub struct Job {
    /// They take turns: a seed is played on the one at its remainder.
    pub(crate) variants: Arc<[Variant]>,
    /// The team whose wins and survivors are recorded. Without one, the winner's survivors are.
    pub(crate) team: Option<String>,
    pub(crate) seed: u64,
    pub(crate) battles: u64,
}

impl Job {
    /// How many battles it has.
    pub fn battles(&self) -> u64 {
        self.battles
    }

    /// The job of some of its battles, counted from 0.
    #[must_use]
    pub fn part(&self, battles: Range<u64>) -> Self {
        let count = battles.end.min(self.battles).saturating_sub(battles.start);
        Self { seed: self.seed.wrapping_add(battles.start), battles: count, ..self.clone() }
    }

    /// The file that it changes and plays. A sweep of bare content has none.
    pub fn file(&self) -> Option<&BattleFile> {
        self.variants[0].file()
    }

    /// All but its [`file`](Self::file), for another process of the same release. These bytes are not for keeping.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = Wire::start();
        put_list(&mut bytes, self.variants.iter(), |bytes, variant| {
            put_list(bytes, &variant.watch(0).assignments(), |bytes, assignment| put_text(bytes, assignment));
        });
        put_list(&mut bytes, &self.team, |bytes, team| put_text(bytes, team));
        put_unsigned(&mut bytes, self.seed);
        put_unsigned(&mut bytes, self.battles);
        bytes
    }

    /// Reads what [`to_bytes`](Self::to_bytes) gave.
    pub fn from_bytes(file: &BattleFile, bytes: &[u8]) -> Result<Self, LabError> {
        let texts = |bytes: &mut &[u8]| take_list::<_, Vec<_>>(bytes, |bytes| take_text(bytes).map(String::from));
        let read = |bytes: &mut &[u8]| {
            let variants: Arc<[_]> = take_list(bytes, |bytes| Ok(Variant::new(file, texts(bytes)?)))?;
            let (team, seed, battles) = (texts(bytes)?.pop(), take_unsigned(bytes)?, take_unsigned(bytes)?);
            if variants.is_empty() { Err(Malformed::CUT) } else { Ok(Self { variants, team, seed, battles }) }
        };
        Wire::read(bytes, read).map_err(unreadable)
    }

    /// Plays it here, as one batch. The batch is short if `stop` is requested.
    pub fn play(&self, mut threads: Threads, stop: &Stop) -> Result<Played, LabError> {
        let mut all = Played::default();
        threads.play(std::slice::from_ref(self), stop, &mut |_, played| all.append(played))?;
        Ok(all)
    }

    pub(crate) fn variant_of(&self, seed: u64) -> usize {
        (seed % self.variants.len() as u64) as usize
    }

    /// Its battle of this index, which may lie beyond its end.
    pub(crate) fn watch(&self, index: u64) -> Watch {
        let seed = self.seed.wrapping_add(index);
        self.variants[self.variant_of(seed)].watch(seed)
    }
}
