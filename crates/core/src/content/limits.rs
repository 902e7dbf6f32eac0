//! The limits of a battle, all well above real use.

/// The longest side of an arena.
pub const ARENA_SIDE: i32 = 32_768;
/// The most obstacles.
pub const OBSTACLES: usize = 4_096;
/// The highest tick rate.
pub const TICK_RATE: u32 = 240;
/// The longest time, in seconds.
pub const SECONDS: i32 = 1_000_000;
/// The most times that a timer fires in one tick.
pub const REPEATS_PER_TICK: i64 = 16;
/// The most hits in one attack.
pub const ATTACK_HITS: i32 = 1_000;
/// The highest that `max_units` can be set.
pub const UNITS: u32 = 1_000_000;
/// The highest that `max_actions` can be set.
pub const ACTIONS: u32 = 16_000_000;
/// The most teams.
pub const TEAMS: usize = 256;
/// The most stats that content may declare.
pub const DECLARED_STATS: usize = 256;
/// The most bodies of the opening line-up on one spot, where each must be parted from every other.
pub const PILE: u32 = 1_000;
/// The last tick for which a file may hold a command.
pub const COMMAND_TICK: u64 = u32::MAX as u64;
/// The most damage types.
pub const DAMAGE_TYPES: usize = 65_000;
/// The most effects on one unit, and the most temporary shields.
pub const EFFECTS: usize = 4_096;
/// The most stacks of one effect.
pub const STACKS: u32 = 1_000_000;
/// The longest chain of reactions, and the deepest that actions run within actions.
pub const DEPTH: u32 = 64;
/// The most delayed actions, projectiles of actions, zones and moves under way, each, in a battle without units.
pub const UNDERWAY: usize = 5_000;
/// What each living unit adds to [`UNDERWAY`].
pub const UNDERWAY_PER_UNIT: usize = 50;
