//! What the lints need to know of a battle that compiled content does not tell: who is where, as it was written.

use crate::diagnostic::Span;
use crate::format::CommandWord;
use crate::formula::Label;
use crate::tree::Node;
use fracas_core::{Definitions, Length, Point, Quantity};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

#[derive(Default)]
pub(crate) struct Outline {
    pub(crate) definitions: Definitions,
    pub(crate) arena: Point,
    /// In ticks fought.
    pub(crate) time_limit: u64,
    pub(crate) declared_stats: BTreeMap<String, Span>,
    pub(crate) counters: BTreeMap<String, Span>,
    pub(crate) kinds: BTreeMap<String, Arc<Kind>>,
    pub(crate) teams: Vec<(String, Span)>,
    /// The teams' placements and waves, then the spawns.
    pub(crate) groups: Vec<Group>,
    /// In the file's order, each with its tick and the place of that.
    pub(crate) commands: Vec<(u64, CommandWord, Span)>,
    /// The names and tags that formulas, actions and effects ask about.
    pub(crate) labels: Vec<Label>,
    pub(crate) action_tags: BTreeSet<String>,
    /// The merged files.
    pub(crate) root: Option<Node>,
    /// Where each inline effect is written.
    pub(crate) inline_effects: BTreeMap<String, Span>,
    /// Each `max_stacks` of an effect that does not stack.
    pub(crate) idle_max_stacks: Vec<Span>,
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
    pub(crate) is_minor: bool,
    /// Where its triggers are written.
    pub(crate) trigger_spans: Vec<Span>,
    /// The parts that an heir copies, at most.
    pub(super) parts: usize,
    /// What it has of that which [`GEAR`](crate::limits::GEAR) limits.
    pub(super) load: usize,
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
    /// Those that the placement adds.
    pub(crate) items: Vec<String>,
    pub(crate) talents: Vec<String>,
    pub(crate) effects: Vec<String>,
    pub(crate) at: Point,
    pub(crate) at_span: Span,
    pub(crate) count: u32,
    pub(crate) scatter: Length,
    pub(crate) is_spawned: bool,
}
