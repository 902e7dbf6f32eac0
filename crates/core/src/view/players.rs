//! Reading what players hold and are offered, and how far the waves have got.

use super::Unit;
use crate::battle::Battle;
use crate::ids::{OriginId, TeamId, UnitId};
use crate::input::{Input, Mover, Player};
use crate::number::Rate;
use crate::state::Choice;

/// Items or talents, one of which a player must [choose](crate::Command::choose).
#[derive(Clone, Copy, Debug)]
pub struct Offer<'a> {
    battle: &'a Battle,
    choices: &'a [Choice],
}

impl<'a> Offer<'a> {
    /// Who will get the choice.
    pub fn unit(self) -> UnitId {
        self.battle.state.units.records.bodies.badges[self.choices[0].unit.index()].id
    }

    /// The items or talents. There is at least one.
    pub fn choices(self) -> impl Iterator<Item = OriginId> + use<'a> {
        let book = &self.battle.content.0.catalog.book;
        self.choices.iter().map(|choice| book.gear[choice.gear as usize].origin())
    }

    /// Their names.
    pub fn names(self) -> impl Iterator<Item = &'a str> + use<'a> {
        self.choices().map(|gear| self.battle.content.origin(gear).name())
    }
}

impl Battle {
    /// The input that is in force for a player, from its first until a [`stand_in`](crate::Command::stand_in).
    pub fn input(&self, player: Player) -> Option<Input> {
        self.state.story.input(player)
    }

    /// The oldest offer that waits for a player. The battle is frozen while any offer waits.
    pub fn offer(&self, player: Player) -> Option<Offer<'_>> {
        Some(Offer { battle: self, choices: &self.state.story.offers[self.state.offer_to(player)?] })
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

    /// Whether it plays by itself until its player gives input, while it lives.
    pub fn has_stand_in(&self) -> bool {
        self.records.powers.get(self.index).is_some_and(|powers| powers.status.has_stand_in)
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
