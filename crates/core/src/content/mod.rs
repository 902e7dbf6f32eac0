//! Compiled content: what a designer wrote, checked, immutable and shared by all its battles.

mod catalog;
mod checks;

mod fingerprint;
mod flaw;
mod formation;
pub mod limits;
mod obstacles;
mod opening;
mod origin;
mod placement;
mod reading;
mod sheet;
mod squad;
mod stat;
mod stat_table;

use crate::define::{Definitions, Rules, UnitDefinition};
pub(crate) use catalog::{Catalog, Layer, Mitigation, UnitKind};
pub use flaw::Flaw;
pub(crate) use formation::Pivot;
pub(crate) use opening::{Opening, Post};
pub use origin::{Origin, Sort};
pub use placement::Placement;
pub(crate) use sheet::{Sheet, SheetId, Sheets, Stats};
pub(crate) use squad::{Squad, Summoning};
pub use stat::{Domain, Stat};
pub(crate) use stat_table::StatTable;

use crate::command::Command;
use crate::input::Player;
use crate::number::Tick;
use crate::paths::Roadmap;
use alloc::{collections::BTreeSet, string::String, sync::Arc, vec::Vec};

/// The rules, units and line-up of a battle, ready to be played with any seed. Cloning it is cheap.
#[derive(Clone)]
pub struct Content(pub(crate) Arc<Compiled>);

pub(crate) struct Compiled {
    pub(crate) catalog: Catalog,
    pub(crate) opening: Opening,
    /// In the order in which they apply.
    pub(crate) commands: Vec<(Tick, Command)>,
    /// For each team, the tick of the file's last `spawn` for it, or 0.
    pub(crate) last_reinforcement: Vec<Tick>,
    /// The placements of each wave of the book's scripts, in order.
    pub(crate) wave_squads: Vec<Vec<Squad>>,
    /// Those whom the file gives a unit.
    pub(crate) players: BTreeSet<Player>,
    pub(crate) fingerprint: u64,
    /// For the sizes of its walkers, if it has obstacles.
    pub(crate) roadmaps: Vec<Arc<Roadmap>>,
}

/// The name of a definition. Checksums use its hash, so that no other definition can change them.
#[derive(Clone, Debug)]
pub(crate) struct Name {
    pub(crate) text: String,
    pub(crate) hash: u64,
}

impl Name {
    pub(crate) fn new(text: &str) -> Self {
        Self { text: text.into(), hash: xxhash_rust::xxh3::xxh3_64(text.as_bytes()) }
    }
}

impl Compiled {
    #[inline(always)]
    pub(crate) fn starts_with_powers(&self) -> bool {
        !self.opening.outfits.is_empty() || !self.catalog.book.scripts.is_empty()
    }
}
