//! Writing a replay while its battle is played.

mod destination;
mod recorder;

pub use recorder::Recorder;

use crate::error::RecordError;
use crate::format::chunk::ChunkWriter;
use crate::format::head::Head;
use crate::format::kind;
use crate::format::packing::{Packed, Packer};
use crate::limits;
use crate::playback::opening;
use fracas_content::BattleFile;
use fracas_core::{Battle, Generator, RULES_REVISION};
use std::{fmt, fs::File, io::Write, path::Path};

/// What to record. It compresses the content once, so keep it for all battles of that content.
#[derive(Clone)]
pub struct Recording {
    file: BattleFile,
    bundle: Packed,
    generator: Option<Generator>,
    has_track: bool,
    checks_every_tick: bool,
}

impl Recording {
    /// For battles of this file, with the view track and a checksum of every tick.
    pub fn of(file: &BattleFile) -> Self {
        let bundle = Packer::new().pack(&file.to_bundle());
        Self { file: file.clone(), bundle, generator: None, has_track: true, checks_every_tick: true }
    }

    /// Leaves out the view track, and keeps one checksum in five seconds: a few kilobytes, at next to no cost.
    #[must_use]
    pub fn inputs_only(self) -> Self {
        Self { has_track: false, checks_every_tick: false, ..self }
    }

    /// Whether it keeps 16 bits of every tick's checksum, so that a divergence is known to the tick.
    #[must_use]
    pub fn check_every_tick(self, is_wanted: bool) -> Self {
        Self { checks_every_tick: is_wanted, ..self }
    }

    /// What was given to [`Battle::with_generator`]. Without it, the start of such a battle is stored as a saved
    /// battle, which cannot be played on other content.
    #[must_use]
    pub fn generator(self, generator: Generator) -> Self {
        Self { generator: Some(generator), ..self }
    }

    /// Starts to record a battle, from the tick at which it stands, in a file.
    ///
    /// An earlier replay at the path stays until this one is finished. Until then this one grows beside it, under a
    /// name that ends in `.part`. A file of another kind is never replaced.
    pub fn create(&self, path: impl AsRef<Path>, battle: &Battle) -> Result<Recorder<File>, RecordError> {
        let (chunks, start) = self.begin(battle)?;
        let (file, replacement) = destination::open(path.as_ref(), &start)?;
        let mut recorder = Recorder::new(self, battle, file, chunks, start.len());
        recorder.replacement = replacement;
        Ok(recorder)
    }

    /// As [`create`](Self::create), into any writer, such as a `Vec<u8>`. It gets one write and one flush a second.
    pub fn start<W: Write>(&self, mut writer: W, battle: &Battle) -> Result<Recorder<W>, RecordError> {
        let (chunks, start) = self.begin(battle)?;
        writer.write_all(&start)?;
        writer.flush()?;
        Ok(Recorder::new(self, battle, writer, chunks, start.len()))
    }

    fn begin(&self, battle: &Battle) -> Result<(ChunkWriter, Vec<u8>), RecordError> {
        let (content, registry, checksum) = (self.file.content(), self.file.registry(), battle.checksum());
        if battle.content().fingerprint() != content.fingerprint() {
            return Err(RecordError::OtherContent);
        }
        let is_opening = battle.tick().0 == 0 && opening(content, battle.seed(), self.generator).checksum() == checksum;
        let head = Head {
            rules_revision: RULES_REVISION,
            fingerprint: content.fingerprint(),
            seed: battle.seed(),
            tick_rate: content.tick_rate(),
            first_tick: battle.tick(),
            checksum,
            generator: self.generator,
            actions: registry.actions().map(String::from).collect(),
            commands: registry.commands().map(String::from).collect(),
            bundle: self.bundle.clone(),
            save: if is_opening { Packed::default() } else { Packer::new().pack(&battle.snapshot().to_bytes()) },
        };
        if head.bundle.length > limits::CONTENT_BYTES as u64
            || head.save.length > limits::SAVE_BYTES as u64
            || head.first_tick.0 > limits::TICKS
        {
            return Err(RecordError::TooLarge);
        }
        let mut bytes = Vec::new();
        let mut chunks = ChunkWriter::begin(&mut bytes);
        chunks.put(&mut bytes, kind::HEAD, &head.to_bytes());
        Ok((chunks, bytes))
    }
}

impl fmt::Debug for Recording {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Recording").field("has_track", &self.has_track).finish_non_exhaustive()
    }
}
