//! A walker's memory.

use super::Poise;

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
    /// How many times in a row its step was cut short or not taken, up to [`MOST_WAITS`](Self::MOST_WAITS); or
    /// [`QUEUED`](Self::QUEUED).
    pub(crate) waits: u8,
    /// Whether it pressed on at its last look.
    pub(crate) is_pressing: bool,
    /// How far this detour has taken it along its own queue, in 64ths of its reach.
    pub(crate) milled: u8,
    /// How far it has tried to press on, in 32nds of its radius.
    pub(crate) pressed: u8,
    pub(crate) poise: Poise,
}

impl Route {
    pub(crate) const MOST_WAITS: u8 = 8;
    /// It has long waited, and in a queue. The others read this where they read its waits.
    pub(crate) const QUEUED: u8 = 9;
}
