//! The first chunk, with all that starts the battle, and the last.

use super::packing::Packed;
use fracas_core::wire::{Malformed, put_list, put_text, put_unsigned};
use fracas_core::wire::{take_array, take_byte, take_flag, take_list, take_text, take_unsigned};
use fracas_core::{Battle, Generator, Tick, limits};

#[derive(Clone)]
pub(crate) struct Head {
    pub(crate) rules_revision: u32,
    pub(crate) fingerprint: u64,
    pub(crate) seed: u64,
    pub(crate) tick_rate: u32,
    pub(crate) first_tick: Tick,
    pub(crate) checksum: u64,
    pub(crate) generator: Option<Generator>,
    /// The names that the game had registered.
    pub(crate) actions: Vec<String>,
    pub(crate) commands: Vec<String>,
    pub(crate) bundle: Packed,
    /// Empty if the content, the seed and the generator give the start.
    pub(crate) save: Packed,
}

impl Head {
    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        put_unsigned(&mut bytes, self.rules_revision);
        bytes.extend([self.fingerprint, self.seed, self.checksum].map(u64::to_le_bytes).as_flattened());
        put_unsigned(&mut bytes, self.tick_rate);
        put_unsigned(&mut bytes, self.first_tick.0);
        put_generator(&mut bytes, self.generator);
        for names in [&self.actions, &self.commands] {
            put_list(&mut bytes, names, |bytes, name| put_text(bytes, name));
        }
        self.bundle.put(&mut bytes);
        self.save.put(&mut bytes);
        bytes
    }

    pub(crate) fn take(bytes: &mut &[u8]) -> Result<Self, Malformed> {
        let head = Self {
            rules_revision: take_unsigned(bytes)?,
            fingerprint: u64::from_le_bytes(take_array(bytes)?),
            seed: u64::from_le_bytes(take_array(bytes)?),
            checksum: u64::from_le_bytes(take_array(bytes)?),
            tick_rate: take_unsigned(bytes)?,
            first_tick: Tick(take_unsigned(bytes)?),
            generator: take_generator(bytes)?,
            actions: take_list(bytes, take_name)?,
            commands: take_list(bytes, take_name)?,
            bundle: Packed::take(bytes)?,
            save: Packed::take(bytes)?,
        };
        let is_in_range = (1..=limits::TICK_RATE).contains(&head.tick_rate)
            && head.first_tick.0 <= if head.save.length > 0 { crate::limits::TICKS } else { 0 };
        if is_in_range { Ok(head) } else { Err(Malformed::RANGE) }
    }
}

fn take_name(bytes: &mut &[u8]) -> Result<String, Malformed> {
    take_text(bytes).map(String::from)
}

fn put_generator(bytes: &mut Vec<u8>, generator: Option<Generator>) {
    let Some(generator) = generator else { return bytes.push(0) };
    bytes.push(generator.state().len() as u8);
    bytes.extend(generator.state().iter().flat_map(|word| word.to_le_bytes()));
}

fn take_generator(bytes: &mut &[u8]) -> Result<Option<Generator>, Malformed> {
    let words = take_byte(bytes)?;
    let mut word = || take_array(bytes).map(u32::from_le_bytes);
    match words {
        0 => Ok(None),
        1 => Ok(Some(Generator::xorshift32(word()?))),
        4 => Ok(Some(Generator::xorshift128([word()?, word()?, word()?, word()?]))),
        _ => Err(Malformed("the generator is of an unknown kind")),
    }
}

/// How the recorded battle stood at its end, in words that need no content.
#[derive(Clone, Debug)]
pub(crate) struct End {
    pub(crate) outcome: String,
    pub(crate) winner: Option<String>,
}

impl End {
    pub(crate) fn bytes_of(battle: &Battle) -> Vec<u8> {
        let mut bytes = Vec::new();
        put_text(&mut bytes, battle.outcome().name());
        bytes.push(battle.winner_name().is_some().into());
        battle.winner_name().into_iter().for_each(|winner| put_text(&mut bytes, winner));
        bytes
    }

    pub(crate) fn take(bytes: &mut &[u8]) -> Result<Self, Malformed> {
        Ok(Self { outcome: take_name(bytes)?, winner: take_flag(bytes)?.then(|| take_name(bytes)).transpose()? })
    }
}
