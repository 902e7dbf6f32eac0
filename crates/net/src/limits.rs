//! The limits of a session, all well above real use. A client that passes one is dropped.

/// The most bytes of a datagram.
pub const DATAGRAM: usize = 1_100;
/// The most bytes of any message from a client.
pub const FROM_CLIENT: usize = DATAGRAM;
/// The most bytes of a reliable message from the authority.
pub const FROM_SERVER: usize = 64 << 20;
/// The most bytes of a client's command.
pub const COMMAND: usize = 1_000;
/// The commands that a client may give in a second. A long one counts once for each 64 bytes.
pub const COMMANDS_A_SECOND: u32 = 120;
/// The commands that a client may give at once, and the most that wait for their ticks.
pub const COMMANDS: usize = 1_024;
/// The most inputs of a player that wait for their ticks.
pub const INPUTS: usize = 4_096;
/// How many seconds ahead of the authority an input or a command may be.
pub const SECONDS_AHEAD: u32 = 5;
/// The most bytes of a room's name.
pub const ROOM: usize = 64;
/// The widest prediction window, in ticks.
pub const PREDICTION: u32 = 120;
/// The most units that a thin client is shown, and likewise projectiles, zones and effects.
pub const SHOWN: usize = 65_536;

/// What a command of so many bytes counts for.
pub(crate) fn weight(length: usize) -> usize {
    length.div_ceil(64)
}
