//! The bytes around a saved state, and why they can be refused. `docs/saves.md` lays them out.

use crate::RULES_REVISION;
use alloc::{string::String, vec::Vec};
use core::fmt;
use xxhash_rust::xxh3::xxh3_64;

const MAGIC: &[u8; 8] = b"FRACASSV";
/// Rises when a release writes what an earlier one would misread. A new field does not raise it: its tag is refused.
const VERSION: u32 = 1;
const HEADER: usize = 40;
const DIGEST: usize = 8;

/// Why bytes do not give a [`Snapshot`](crate::Snapshot).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SaveError {
    /// They do not start as a saved battle does.
    NotASave,
    /// They are of this format version, which a later release writes.
    LaterVersion(u32),
    /// Their end is missing.
    CutShort,
    /// They have changed since they were written.
    Damaged,
    /// The battle was saved with content of another [fingerprint](crate::Content::fingerprint).
    #[non_exhaustive]
    OtherContent {
        /// That of its own content.
        saved: u64,
        /// That of the content that was given.
        given: u64,
    },
    /// They are intact, but hold no battle that this release can play. The text says what is wrong, and where.
    Unsound(String),
}

impl fmt::Display for SaveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotASave => f.write_str("this is not a saved battle"),
            Self::LaterVersion(version) => {
                write!(f, "the saved battle is of format version {version}, and this release reads up to {VERSION}")
            }
            Self::CutShort => f.write_str("the saved battle is cut short"),
            Self::Damaged => f.write_str("the saved battle is damaged: its bytes have changed since they were written"),
            Self::OtherContent { saved, given } => {
                write!(
                    f,
                    "the battle was saved with other content: its fingerprint is {saved:#018x}, not {given:#018x}"
                )
            }
            Self::Unsound(why) => write!(f, "the saved battle cannot be played: {why}"),
        }
    }
}

impl core::error::Error for SaveError {}

/// What a saved battle tells without its content.
#[derive(Clone, Copy)]
pub struct SaveHeader<'a> {
    rules_revision: u32,
    fingerprint: u64,
    attachment: &'a [u8],
    pub(super) body: &'a [u8],
}

impl<'a> SaveHeader<'a> {
    /// Whether the bytes start as a saved battle does.
    pub fn is_save(bytes: &[u8]) -> bool {
        bytes.starts_with(MAGIC)
    }

    /// Checks that the bytes are one whole saved battle, as it was written.
    pub fn read(bytes: &'a [u8]) -> Result<Self, SaveError> {
        if bytes.is_empty() || !MAGIC.starts_with(&bytes[..bytes.len().min(MAGIC.len())]) {
            return Err(SaveError::NotASave);
        }
        let word = |at| field(bytes, at).map(u32::from_le_bytes);
        let long = |at| field(bytes, at).map(u64::from_le_bytes);
        if word(8)? > VERSION {
            return Err(SaveError::LaterVersion(word(8)?));
        }
        let (attached, stored) = (long(24)?, long(32)?);
        if attached.saturating_add(stored).saturating_add((HEADER + DIGEST) as u64) > bytes.len() as u64 {
            return Err(SaveError::CutShort);
        }
        let (middle, end) = (HEADER + attached as usize, HEADER + attached as usize + stored as usize);
        if word(8)? == 0 || bytes[end..] != xxh3_64(&bytes[..end]).to_le_bytes() {
            return Err(SaveError::Damaged);
        }
        let (attachment, body) = (&bytes[HEADER..middle], &bytes[middle..end]);
        Ok(Self { rules_revision: word(12)?, fingerprint: long(16)?, attachment, body })
    }

    /// The [`RULES_REVISION`] that saved it. Under another it goes on, though perhaps not as it would have.
    pub fn rules_revision(&self) -> u32 {
        self.rules_revision
    }

    /// The [fingerprint](crate::Content::fingerprint) of its content.
    pub fn fingerprint(&self) -> u64 {
        self.fingerprint
    }

    /// What was given to [`to_bytes_with`](crate::Snapshot::to_bytes_with).
    pub fn attachment(&self) -> &'a [u8] {
        self.attachment
    }
}

impl fmt::Debug for SaveHeader<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("SaveHeader");
        fields.field("rules_revision", &self.rules_revision).field("fingerprint", &self.fingerprint);
        fields.finish_non_exhaustive()
    }
}

fn field<const N: usize>(bytes: &[u8], at: usize) -> Result<[u8; N], SaveError> {
    bytes.get(at..).and_then(<[u8]>::first_chunk).copied().ok_or(SaveError::CutShort)
}

pub(super) fn seal(fingerprint: u64, attachment: &[u8], body: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(HEADER + attachment.len() + body.len() + DIGEST);
    bytes.extend(MAGIC);
    bytes.extend([VERSION, RULES_REVISION].map(u32::to_le_bytes).as_flattened());
    bytes.extend([fingerprint, attachment.len() as u64, body.len() as u64].map(u64::to_le_bytes).as_flattened());
    bytes.extend(attachment);
    bytes.extend(body);
    bytes.extend(xxh3_64(&bytes).to_le_bytes());
    bytes
}
