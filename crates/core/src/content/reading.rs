//! What a game can ask of content: its settings, and the names behind ids.

use super::{Content, Origin};
use crate::book::Table;
use crate::command::Command;
use crate::define::Control;
use crate::ids::{AbilityId, CounterId, DamageTypeId, EffectId, KindId, Label, OriginId, TeamId};
use crate::input::Player;
use crate::number::{Amount, Point, Tick};
use crate::terrain::Obstacle;
use alloc::vec::Vec;
use core::fmt;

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

    /// The arena's obstacles, in the file's order.
    pub fn obstacles(&self) -> &[Obstacle] {
        &self.0.catalog.obstacles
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

    /// The kinds of unit, in name order.
    pub fn kinds(&self) -> impl ExactSizeIterator<Item = KindId> + use<> {
        (0..self.0.catalog.kinds.len() as u32).map(KindId)
    }

    /// The names of the [kinds](Self::kinds), in their order.
    pub fn kind_names(&self) -> impl Iterator<Item = &str> {
        self.kinds().map(|kind| self.kind_name(kind))
    }

    /// The kind of unit with this name.
    pub fn kind(&self, name: &str) -> Option<KindId> {
        self.0.catalog.directory.find(Table::Unit, name).ok().map(KindId)
    }

    /// The name of a kind of unit.
    ///
    /// # Panics
    /// May panic if the id comes from other content.
    pub fn kind_name(&self, kind: KindId) -> &str {
        &self.0.catalog.kinds[kind.index()].name.text
    }

    /// The value of a stat where no kind sets it. A time is in seconds.
    pub fn stat_default(&self, name: &str) -> Option<Amount> {
        let table = &self.0.catalog.stats;
        Some(table.shown(table.find(name)?, &table.defaults()))
    }

    /// The damage type with this name.
    pub fn damage_type(&self, name: &str) -> Option<DamageTypeId> {
        self.0.catalog.directory.find(Table::DamageType, name).ok().map(DamageTypeId::at)
    }

    /// The name of a damage type.
    ///
    /// # Panics
    /// May panic if the id comes from other content.
    pub fn damage_type_name(&self, damage_type: DamageTypeId) -> &str {
        &self.0.catalog.damage_types[damage_type.index()].name.text
    }

    /// The ability with this name.
    pub fn ability(&self, name: &str) -> Option<AbilityId> {
        self.0.catalog.directory.find(Table::Ability, name).ok().map(AbilityId)
    }

    /// The players whom the file gives a unit, in order.
    pub fn players(&self) -> impl Iterator<Item = Player> {
        self.0.players.iter().copied()
    }

    /// The file's own commands, in the order in which they apply.
    pub fn commands(&self) -> impl Iterator<Item = (Tick, &Command)> {
        self.0.commands.iter().map(|(tick, command)| (*tick, command))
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
