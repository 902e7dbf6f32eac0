//! Reading what players hold and are offered, and how far the waves have got.

use super::Unit;
use crate::battle::Battle;
use crate::content::Origin;
use crate::ids::{OriginId, TeamId, UnitId};
use crate::input::{Input, Mover, Player};
use crate::number::Rate;

impl Battle {
    /// The input that is in force for a player, once it has given any.
    pub fn input(&self, player: Player) -> Option<Input> {
        self.state.story.input(player)
    }

    /// The oldest offer that waits for a player: the unit that will get the choice, and the items or talents to choose
    /// from. The battle is frozen while any offer waits.
    pub fn offer(&self, player: Player) -> Option<(UnitId, impl Iterator<Item = &Origin>)> {
        let first = &self.state.story.offers[self.state.offer_to(player)?.start];
        let unit = self.state.units.records.bodies.badges[first.unit.index()].id;
        Some((unit, self.offered(player).map(|gear| self.content.origin(gear))))
    }

    /// For a thin client: the choices of [`offer`](Self::offer) by id.
    #[doc(hidden)]
    pub fn offered(&self, player: Player) -> impl Iterator<Item = OriginId> {
        let choices = &self.state.story.offers[self.state.offer_to(player).unwrap_or_default()];
        choices.iter().map(|choice| self.content.0.catalog.book.gear[choice.gear as usize].origin())
    }

    /// How often a team's waves have entered: `wave` in its formulas.
    pub fn wave(&self, team: TeamId) -> u32 {
        let mut scripts = self.content.0.catalog.book.scripts.iter().zip(&self.state.story.teams);
        scripts.find(|(script, _)| script.team == team).map_or(0, |(_, progress)| progress.entered)
    }
}

impl Unit<'_> {
    /// The player that it obeys, while it lives.
    pub fn player(&self) -> Option<Player> {
        self.records.powers.get(self.index)?.status.player
    }

    /// Whether it is a pickup or a prop.
    pub fn is_minor(&self) -> bool {
        self.definition().is_minor
    }

    /// Whether it passes over ground units and obstacles.
    pub fn is_flying(&self) -> bool {
        self.definition().flies
    }

    /// What a client needs to predict its walking, with the speed and the states of the last tick. It has no speed
    /// while the battle is frozen, or while an order or an effect's `movement` takes the place of input.
    pub fn mover(&self) -> Mover {
        let (state, catalog) = (&self.battle.state, &self.battle.content.0.catalog);
        let mover = self.records.mover(self.index, state.progress.time, catalog);
        let status = self.records.powers.get(self.index).map(|powers| &powers.status);
        let is_led = status.is_some_and(|status| status.errand.is_some() || status.is_overruled(&catalog.book));
        if is_led || state.is_frozen() { Mover { pace: Rate::default(), ..mover } } else { mover }
    }
}
