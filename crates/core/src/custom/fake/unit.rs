//! A unit of a fake context.

use crate::content::Stat;
use crate::custom::UnitState;
use crate::define::Control;
use crate::ids::{TeamId, UnitId};
use crate::number::{Amount, Length, Point};
use crate::state::Memory;
use alloc::{collections::BTreeMap, string::String, vec::Vec};

/// A unit of a [`FakeContext`](super::FakeContext), as a test sets it up. It starts at [0, 0] with full health, no
/// shield, no mana, and the default of every stat.
#[derive(Clone, Debug)]
pub struct FakeUnit {
    id: UnitId,
    team: TeamId,
    pub(super) is_alive: bool,
    /// `None` is full, so that `max_health` may be set before or after it.
    health: Option<Amount>,
    pub(super) shield: Amount,
    pub(super) mana: Amount,
    position: Point,
    pub(super) destination: Option<Point>,
    stats: BTreeMap<String, Amount>,
    pub(super) counters: BTreeMap<String, Amount>,
    pub(super) stacks: BTreeMap<String, u32>,
    pub(super) controls: Vec<Control>,
    pub(super) memory: Memory,
}

impl FakeUnit {
    pub(super) fn new(id: UnitId, team: TeamId) -> Self {
        Self {
            id,
            team,
            is_alive: true,
            health: None,
            shield: Amount::ZERO,
            mana: Amount::ZERO,
            position: Point::default(),
            destination: None,
            stats: BTreeMap::new(),
            counters: BTreeMap::new(),
            stacks: BTreeMap::new(),
            controls: Vec::new(),
            memory: Memory::default(),
        }
    }

    /// Its id. They count from 0.
    pub fn id(&self) -> UnitId {
        self.id
    }

    /// Puts its centre at a place.
    pub fn at(&mut self, position: Point) -> &mut Self {
        self.position = position;
        self
    }

    /// Sets its health.
    pub fn health(&mut self, health: impl Into<Amount>) -> &mut Self {
        self.health = Some(health.into());
        self
    }

    /// Sets all its shields together.
    pub fn shield(&mut self, shield: impl Into<Amount>) -> &mut Self {
        self.shield = shield.into();
        self
    }

    /// Sets its mana, and raises `max_mana` to that if it is less.
    pub fn mana(&mut self, mana: impl Into<Amount>) -> &mut Self {
        self.mana = mana.into();
        self.stat(Stat::MaxMana.name(), self.mana.max(self.built_in(Stat::MaxMana)))
    }

    /// Sets a stat, built in or not.
    pub fn stat(&mut self, name: &str, value: impl Into<Amount>) -> &mut Self {
        self.stats.insert(name.into(), value.into());
        self
    }

    /// Sets a counter.
    pub fn counter(&mut self, name: &str, value: impl Into<Amount>) -> &mut Self {
        self.counters.insert(name.into(), value.into());
        self
    }

    /// Sets its stacks of an effect.
    pub fn stacks(&mut self, effect: &str, stacks: u32) -> &mut Self {
        self.stacks.insert(effect.into(), stacks);
        self
    }

    /// Sets the control states that it is in.
    pub fn controls(&mut self, controls: impl IntoIterator<Item = Control>) -> &mut Self {
        self.controls = controls.into_iter().collect();
        self
    }

    /// Lets it die now.
    pub fn dead(&mut self) -> &mut Self {
        (self.is_alive, self.destination, self.memory) = (false, None, Memory::default());
        self.stacks.clear();
        self.health(0).shield(0).controls([])
    }

    pub(super) fn stat_named(&self, name: &str) -> Amount {
        self.stats.get(name).copied().or_else(|| Stat::named(name).map(Stat::default_value)).unwrap_or_default()
    }

    pub(super) fn built_in(&self, stat: Stat) -> Amount {
        self.stat_named(stat.name())
    }

    pub(super) fn state(&self) -> UnitState {
        UnitState {
            is_alive: self.is_alive,
            team: self.team,
            health: self.health.unwrap_or_else(|| self.built_in(Stat::MaxHealth)),
            shield: self.shield,
            mana: self.mana,
            position: self.position,
            radius: Length::nearest_to(self.built_in(Stat::Radius)),
        }
    }

    pub(super) fn end_tick(&mut self) {
        self.position = self.destination.take().unwrap_or(self.position);
        if self.state().health <= Amount::ZERO {
            self.dead();
        }
    }
}
