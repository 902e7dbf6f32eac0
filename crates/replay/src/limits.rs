//! The limits of a replay, all well above real use. They bound the memory that opening one takes.

/// The most bytes in a file.
pub const BYTES: usize = 1 << 30;
/// The most bytes that the content unpacks to.
pub const CONTENT_BYTES: usize = 64 << 20;
/// The most bytes that the saved battle unpacks to, in a replay that starts from one.
pub const SAVE_BYTES: usize = 256 << 20;
/// The most bytes that the view track unpacks to. A recording that reaches it goes on with inputs only.
pub const TRACK_BYTES: usize = 512 << 20;
/// The most commands.
pub const COMMANDS: usize = 1 << 24;
/// The last tick.
pub const TICKS: u64 = 1 << 40;
