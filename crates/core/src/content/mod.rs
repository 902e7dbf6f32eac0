//! Compiled content: what a designer wrote, checked, immutable and shared by all its battles.

mod catalog;

mod flaw;
mod formation;
pub mod limits;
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
pub(crate) use opening::{Opening, Post};
pub use origin::{Origin, Sort};
pub use placement::Placement;
pub(crate) use sheet::{Sheet, SheetId, Sheets, Stats};
pub(crate) use squad::{Squad, Summoning};
pub use stat::{Domain, Stat};
pub(crate) use stat_table::StatTable;

use crate::book::Table;
use crate::command::{Command, Order};

use crate::number::Tick;
use alloc::string::{String, ToString};
use alloc::{collections::BTreeSet, format, sync::Arc, vec, vec::Vec};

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
}

impl Definitions {
    /// Checks and compiles them, or gives every flaw. Content without teams compiles, and its battles time out.
    pub fn compile(&self) -> Result<Content, Vec<Flaw>> {
        let mut flaws = Vec::new();
        let catalog = Catalog::new(self, &mut flaws);
        let opening = Opening::new(self, &catalog, &mut flaws);
        let last_reinforcement = self.check_commands(&catalog, &mut flaws);
        self.check_names(&mut flaws);
        if !flaws.is_empty() {
            return Err(flaws);
        }
        let mut commands = self.commands.clone();
        commands.sort_by_key(|(tick, _)| *tick);
        Ok(Content(Arc::new(Compiled { catalog, opening, commands, last_reinforcement })))
    }

    fn check_commands(&self, catalog: &Catalog, flaws: &mut Vec<Flaw>) -> Vec<Tick> {
        let mut last_reinforcement = vec![Tick(0); catalog.teams.len()];
        for (index, (tick, command)) in self.commands.iter().enumerate() {
            let path = ["commands", &index.to_string()];
            if tick.0 > limits::COMMAND_TICK {
                flaws.push(Flaw::new(&["tick"], format!("tick must be at most {}", limits::COMMAND_TICK)).under(&path));
            }
            let spawn = match &command.0 {
                Order::Spawn(spawn) => spawn,
                Order::Apply(apply) => {
                    flaws.extend(
                        catalog
                            .directory
                            .find(Table::Effect, &apply.effect)
                            .err()
                            .map(|why| Flaw::new(&["effect"], why).under(&path)),
                    );
                    continue;
                }
                Order::Custom(custom) => {
                    flaws.extend(custom.load(catalog).err().map(|why| Flaw::new(&["args"], why).under(&path)));
                    continue;
                }
                Order::Pause | Order::Resume => continue,
            };
            match catalog.squad(&spawn.team, &spawn.placement) {
                Ok(squad) if squad.count == 0 => {}
                Ok(squad) => {
                    let last = &mut last_reinforcement[squad.team.index()];
                    *last = (*last).max(*tick);
                }
                Err(found) => flaws.extend(found.into_iter().map(|flaw| flaw.under(&path))),
            }
        }
        last_reinforcement
    }

    fn check_names(&self, flaws: &mut Vec<Flaw>) {
        let placed = self.teams.iter().flat_map(|(team, placements)| {
            placements.units.iter().enumerate().map(move |(index, placement)| (Some(team), index, placement))
        });
        let spawned = self.commands.iter().enumerate().filter_map(|(index, (_, command))| match &command.0 {
            Order::Spawn(spawn) => Some((None, index, &spawn.placement)),
            _ => None,
        });
        let mut taken = BTreeSet::new();
        for (team, index, placement) in placed.chain(spawned) {
            let Some(name) = placement.name.as_ref().filter(|name| !taken.insert(*name)) else { continue };
            let flaw = Flaw::new(&[&index.to_string(), "name"], format!("another unit is already called {name:?}"));
            flaws.push(match team {
                Some(team) => flaw.under(&["teams", team, "units"]),
                None => flaw.under(&["commands"]),
            });
        }
    }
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
