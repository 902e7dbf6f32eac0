//! The bytes of a replay, as `docs/replay-format.md` lays them out. Each part's writer sits beside its reader.

pub(crate) mod chunk;
pub(crate) mod head;
pub(crate) mod packing;
pub(crate) mod stretch;

pub(crate) const MAGIC: &[u8; 8] = b"FRACASRP";
pub(crate) const VERSION: u16 = 1;

// A new layout of commands is a new version of this format.
const _: () = assert!(fracas_core::CommandCodec::VERSION == 1);

/// The kinds of chunk.
pub(crate) mod kind {
    pub(crate) const HEAD: u8 = 1;
    pub(crate) const STRETCH: u8 = 2;
    pub(crate) const END: u8 = 3;
    /// This one and all above it are for later releases, and a reader that does not know them passes over them.
    pub(crate) const OPTIONAL: u8 = 128;
}
