//! What the lints need to know of a battle that compiled content does not tell: who is where, as it was written.

use crate::diagnostic::Span;
use crate::format::Verb;
use fracas_core::{Amount, DamageTypeDefinition, Length, Point, Quantity, Rules};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

#[derive(Default)]
pub(crate) struct Outline {
    pub(crate) rules: Rules,
    pub(crate) arena: Point,
    /// In ticks fought.
    pub(crate) time_limit: u64,
    pub(crate) declared_stats: BTreeMap<String, Span>,
    pub(crate) stat_defaults: BTreeMap<String, Amount>,
    /// Those that have a formula.
    pub(crate) damage_types: BTreeMap<String, DamageTypeDefinition>,
    pub(crate) kinds: BTreeMap<String, Arc<Kind>>,
    pub(crate) teams: Vec<(String, Span)>,
    /// The teams' placements, then the spawns.
    pub(crate) groups: Vec<Group>,
    /// In the file's order, each with its tick and the place of that.
    pub(crate) commands: Vec<(u64, Verb, Span)>,
    /// The tags that formulas ask about.
    pub(crate) asked_tags: Vec<(String, Span)>,
}

/// Stats by name, each with the place that sets it.
pub(crate) type StatValues = BTreeMap<Arc<str>, (Quantity, Span)>;

/// A kind of unit, with what it inherits.
#[derive(Clone)]
pub(crate) struct Kind {
    pub(crate) name: String,
    pub(crate) span: Span,
    pub(crate) stats: StatValues,
    pub(crate) tags: Arc<BTreeSet<String>>,
    pub(crate) damage_type: String,
    pub(crate) keep_target: bool,
    pub(crate) flying: bool,
    pub(crate) collides: bool,
    /// Whether a mistake hides something about it.
    pub(super) is_doubtful: bool,
}

/// The units of one placement or spawn.
pub(crate) struct Group {
    /// Its place in [`Outline::teams`].
    pub(crate) team: usize,
    pub(crate) kind: Arc<Kind>,
    /// Those that the placement sets.
    pub(crate) stats: StatValues,
    pub(crate) at: Point,
    pub(crate) at_span: Span,
    pub(crate) count: u32,
    pub(crate) scatter: Length,
    pub(crate) is_spawned: bool,
}
