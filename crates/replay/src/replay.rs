//! A replay that has been read.

use crate::error::ReplayError;
use crate::format::chunk::ChunkReader;
use crate::format::head::{End, Head};
use crate::format::stretch::{Check, Timeline};
use crate::format::{MAGIC, kind};
use crate::limits;
use crate::track::Track;
use fracas_content::{BattleFile, Loader};
use fracas_core::order::Gather;
use fracas_core::wire::Malformed;
use fracas_core::{Command, Issuer, RULES_REVISION, Tick};
use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, Read};
use std::{fmt, path::Path, sync::Arc};

/// A recorded battle. Opening one loads no content, and reads no other file. Cloning it is cheap.
#[derive(Clone)]
pub struct Replay {
    pub(crate) head: Arc<Head>,
    pub(crate) timeline: Arc<Timeline>,
    end: Option<End>,
    condition: Condition,
}

/// How much of a recording its file holds. In each case the battle plays up to [`Replay::last_tick`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Condition {
    /// All of it.
    Whole,
    /// Its start: the recorder was not finished, as after a crash, or the file has been cut.
    CutShort,
    /// What lies before this offset. The bytes from there on are not as they were written.
    Damaged(usize),
}

impl Replay {
    /// Whether bytes start as a replay does. The first eight are enough.
    pub fn is_replay(bytes: &[u8]) -> bool {
        bytes.starts_with(MAGIC)
    }

    /// Reads a file, which may still be being recorded.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, ReplayError> {
        Self::from_bytes(&read(path.as_ref()).map_err(ReplayError::Io)?)
    }

    /// Reads as much as is intact. [`condition`](Self::condition) says whether that is all.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ReplayError> {
        let mut chunks = ChunkReader::begin(bytes)?;
        hold_to_limit("it holds", bytes.len() as u64, limits::BYTES)?;
        let head = take_head(&mut chunks).map_err(|why| match why {
            Malformed::CUT => ReplayError::Damaged("it is cut short before its battle starts".into()),
            why => ReplayError::Damaged(format!("in its first chunk, {why}")),
        })?;
        hold_to_limit("its content unpacks to", head.bundle.length, limits::CONTENT_BYTES)?;
        hold_to_limit("its saved battle unpacks to", head.save.length, limits::SAVE_BYTES)?;

        let (mut timeline, mut end) = (Timeline::new(Check::whole(head.first_tick, head.checksum)), None);
        let condition = loop {
            let damaged = Condition::Damaged(chunks.offset());
            if end.is_some() {
                break if chunks.is_at_end() { Condition::Whole } else { damaged };
            }
            let added = match chunks.take() {
                Err(Malformed::CUT) => break Condition::CutShort,
                Ok((kind::STRETCH, body)) => timeline.add(body),
                Ok((kind::END, mut body)) => End::take(&mut body).map(|read| end = Some(read)),
                Ok((kind::OPTIONAL.., _)) => Ok(()),
                Ok(_) | Err(_) => break damaged,
            };
            if added.is_err() {
                break damaged;
            }
        };
        hold_to_limit("its view track unpacks to", timeline.track.length, limits::TRACK_BYTES)?;
        Ok(Self { head: Arc::new(head), timeline: Arc::new(timeline), end, condition })
    }

    /// Whether the file holds the whole recording.
    pub fn condition(&self) -> Condition {
        self.condition
    }

    /// The [`RULES_REVISION`] of the release that recorded it.
    pub fn rules_revision(&self) -> u32 {
        self.head.rules_revision
    }

    /// Whether this release has other rules, so that it may play another battle. Its [`track`](Self::track) still
    /// shows the recorded one.
    pub fn is_of_other_rules(&self) -> bool {
        self.head.rules_revision != RULES_REVISION
    }

    /// The [fingerprint](fracas_core::Content::fingerprint) of its content.
    pub fn fingerprint(&self) -> u64 {
        self.head.fingerprint
    }

    /// The battle's seed.
    pub fn seed(&self) -> u64 {
        self.head.seed
    }

    /// Ticks a second.
    pub fn tick_rate(&self) -> u32 {
        self.head.tick_rate
    }

    /// The battle's tick when the recording began.
    pub fn first_tick(&self) -> Tick {
        self.head.first_tick
    }

    /// The battle's tick where the replay ends.
    pub fn last_tick(&self) -> Tick {
        self.timeline.end
    }

    /// The [name](fracas_core::Outcome::name) of the recorded outcome, if the recording's end is there.
    pub fn outcome_name(&self) -> Option<&str> {
        Some(&self.end.as_ref()?.outcome)
    }

    /// The name of the team that won the recorded battle.
    pub fn winner_name(&self) -> Option<&str> {
        self.end.as_ref()?.winner.as_deref()
    }

    /// The game's commands, in the order and at the ticks in which they applied. The file's are part of the content.
    pub fn commands(&self) -> impl ExactSizeIterator<Item = (Tick, Issuer, &Command)> {
        self.timeline.commands.iter().map(|(tick, issuer, command)| (*tick, *issuer, command))
    }

    /// Whether it holds a view track.
    pub fn has_track(&self) -> bool {
        self.timeline.track.length > 0
    }

    /// Unpacks what the viewer shows, which needs neither the content nor the rules. `None` if it holds inputs only.
    pub fn track(&self) -> Result<Option<Track>, ReplayError> {
        if !self.has_track() {
            return Ok(None);
        }
        let bytes =
            self.timeline.track.unpack().map_err(|why| ReplayError::Damaged(format!("its view track {why}")))?;
        Track::from_bytes(bytes).map(Some).map_err(|why| ReplayError::Damaged(why.to_string()))
    }

    /// Loads its content. `loader` supplies the game's own code, if the recording game had any, and may add overrides.
    pub fn load(&self, loader: &Loader) -> Result<BattleFile, ReplayError> {
        let bundle = self.head.bundle.unpack().map_err(|why| ReplayError::Damaged(format!("its content {why}")))?;
        let registry = loader.registered();
        let actions = self.head.actions.iter().filter(|name| registry.actions().all(|known| known != *name));
        let commands = self.head.commands.iter().filter(|name| registry.commands().all(|known| known != *name));
        let file = loader.load_bundle(&bundle).map_err(|errors| {
            let missing: Vec<_> = actions.chain(commands.clone()).cloned().collect();
            if missing.is_empty() { ReplayError::Content(errors) } else { ReplayError::NeedsCode(missing) }
        })?;
        // Without its code such a command would be rejected, and the battle would seem to diverge.
        let used: BTreeSet<_> = self.commands().filter_map(|(.., command)| command.custom_name()).gather();
        let missing: Vec<_> = commands.filter(|name| used.contains(name.as_str())).cloned().collect();
        if missing.is_empty() { Ok(file) } else { Err(ReplayError::NeedsCode(missing)) }
    }
}

fn read(path: &Path) -> io::Result<Vec<u8>> {
    // Before opening, which on a pipe would wait for a writer.
    if !fs::metadata(path)?.is_file() {
        return Err(io::Error::other("it is not a file"));
    }
    let (mut file, mut bytes) = (File::open(path)?, Vec::new());
    (&mut file).take(MAGIC.len() as u64).read_to_end(&mut bytes)?;
    if Replay::is_replay(&bytes) {
        file.take(limits::BYTES as u64).read_to_end(&mut bytes)?;
    }
    Ok(bytes)
}

fn take_head(chunks: &mut ChunkReader<'_>) -> Result<Head, Malformed> {
    match chunks.take()? {
        (kind::HEAD, mut body) => Head::take(&mut body),
        _ => Err(Malformed("the kind is wrong")),
    }
}

fn hold_to_limit(what: &str, bytes: u64, limit: usize) -> Result<(), ReplayError> {
    if bytes <= limit as u64 {
        return Ok(());
    }
    Err(ReplayError::TooLarge(format!("{what} more than the limit of {} MiB", limit >> 20)))
}

impl fmt::Debug for Replay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Replay");
        fields.field("seed", &self.seed()).field("last_tick", &self.last_tick()).field("condition", &self.condition);
        fields.finish_non_exhaustive()
    }
}
