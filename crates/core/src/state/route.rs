//! A walker's memory.

/// What a walker remembers of getting around other bodies. A unit that stands or walks freely has the default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Route {
    /// Its distance from its target when it began a detour, or 0.
    pub(crate) detour_from: i32,
    /// The battle time at the end of the tick in which it gave the detour up, or 0.
    pub(crate) gave_up_by: u32,
    /// The angle by which the detour has taken it around its target, in 1/1024 radian.
    pub(crate) circled: i16,
    /// The notches by which its last step was turned from straight; positive is left.
    pub(crate) turn: i8,
    /// The side to which it keeps on its detour: 1 for left, -1 for right, or 0.
    pub(crate) side: i8,
    pub(crate) has_met_dead_end: bool,
    /// Whether it has given this detour up before.
    pub(crate) is_retry: bool,
    /// Whether a tight gap on this side has turned out to be blocked.
    pub(crate) shuns_gaps: bool,
    /// Rises with each sharp turn, and ebbs with each step.
    pub(crate) strain: u8,
    /// How many times in a row its step was cut short or not taken.
    pub(crate) waits: u8,
}
