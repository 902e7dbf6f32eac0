//! Compiled content: what a designer wrote, checked, immutable and shared by all its battles.

mod catalog;

mod flaw;
mod formation;
pub mod limits;
mod opening;
mod origin;
mod placement;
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
use crate::define::Control;
use crate::ids::{AbilityId, CounterId, DamageTypeId, EffectId, Label, OriginId, TeamId};
use crate::number::{Point, Tick};
use alloc::string::{String, ToString};
use alloc::{collections::BTreeSet, format, sync::Arc, vec, vec::Vec};
use core::fmt;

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

impl Content {
    /// Ticks a second.
    pub fn tick_rate(&self) -> u32 {
        self.0.catalog.tick_rate
    }

    /// `rules.seed`: the seed for callers that have none of their own.
    pub fn default_seed(&self) -> u64 {
        self.0.catalog.default_seed
    }

    /// The far corner of the arena. The near one is at (0, 0).
    pub fn arena_size(&self) -> Point {
        self.0.catalog.arena.point()
    }

    /// The teams, in name order.
    pub fn teams(&self) -> impl ExactSizeIterator<Item = TeamId> + use<> {
        (0..self.0.catalog.teams.len() as u16).map(TeamId)
    }

    /// The team with this name.
    pub fn team(&self, name: &str) -> Option<TeamId> {
        self.0.catalog.team(name)
    }

    /// The name of a team.
    ///
    /// # Panics
    /// May panic if the id comes from other content.
    pub fn team_name(&self, team: TeamId) -> &str {
        &self.0.catalog.teams[team.index()].text
    }

    /// The name of a damage type.
    ///
    /// # Panics
    /// May panic if the id comes from other content.
    pub fn damage_type_name(&self, damage_type: DamageTypeId) -> &str {
        &self.0.catalog.damage_types[damage_type.index()].name.text
    }

    /// The name of an ability.
    ///
    /// # Panics
    /// May panic if the id comes from other content.
    pub fn ability_name(&self, ability: AbilityId) -> &str {
        &self.0.catalog.book[ability].name.text
    }

    /// The name of an effect.
    ///
    /// # Panics
    /// May panic if the id comes from other content.
    pub fn effect_name(&self, effect: EffectId) -> &str {
        &self.0.catalog.book[effect].name.text
    }

    /// Whether an effect gives a control state.
    ///
    /// # Panics
    /// May panic if the id comes from other content.
    pub fn effect_gives(&self, effect: EffectId, control: Control) -> bool {
        self.0.catalog.book[effect].controls.has(control)
    }

    /// The name of a counter.
    ///
    /// # Panics
    /// May panic if the id comes from other content.
    pub fn counter_name(&self, counter: CounterId) -> &str {
        &self.0.catalog.book.counters[counter.index()].0.text
    }

    /// The text of a label, such as a signal's name.
    ///
    /// # Panics
    /// May panic if the id comes from other content.
    pub fn label(&self, label: Label) -> &str {
        &self.0.catalog.book.labels[label.index()]
    }

    /// The definition behind a [`Cause`](crate::Cause).
    ///
    /// # Panics
    /// May panic if the id comes from other content.
    pub fn origin(&self, origin: OriginId) -> &Origin {
        &self.0.catalog.book.origins[origin.index()]
    }
}

impl fmt::Debug for Content {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let teams: Vec<_> = self.teams().map(|team| self.team_name(team)).collect();
        f.debug_struct("Content").field("teams", &teams).finish_non_exhaustive()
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
