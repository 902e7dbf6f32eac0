//! Units to be put on the field.

use crate::input::Player;
use crate::number::{Length, Point, Quantity};
use alloc::{collections::BTreeMap, string::String, vec::Vec};

/// Some units of one kind, and where they stand.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Placement {
    pub(crate) unit: String,
    pub(crate) at: Point,
    pub(crate) name: Option<String>,
    pub(crate) count: u32,
    pub(crate) scatter: Length,
    pub(crate) stats: BTreeMap<String, Quantity>,
    pub(crate) items: Vec<String>,
    pub(crate) talents: Vec<String>,
    pub(crate) effects: Vec<String>,
    pub(crate) player: Option<Player>,
    pub(crate) has_stand_in: bool,
}

impl Placement {
    /// The name of the kind of unit that it places.
    pub fn kind_name(&self) -> &str {
        &self.unit
    }

    /// Where.
    pub fn position(&self) -> Point {
        self.at
    }

    /// One unit of the kind called `unit`.
    pub fn new(unit: impl Into<String>, at: Point) -> Self {
        Self {
            unit: unit.into(),
            at,
            name: None,
            count: 1,
            scatter: Length::ZERO,
            stats: BTreeMap::new(),
            items: Vec::new(),
            talents: Vec::new(),
            effects: Vec::new(),
            player: None,
            has_stand_in: false,
        }
    }

    /// Names the unit. The count must stay 1.
    #[must_use]
    pub fn name(self, name: impl Into<String>) -> Self {
        Self { name: Some(name.into()), ..self }
    }

    /// So many units, packed around the place without overlap.
    #[must_use]
    pub fn count(self, count: u32) -> Self {
        Self { count, ..self }
    }

    /// Moves each unit by a random distance of at most `radius`.
    #[must_use]
    pub fn scatter(self, radius: impl Into<Length>) -> Self {
        Self { scatter: radius.into(), ..self }
    }

    /// Sets a stat for these units alone.
    #[must_use]
    pub fn stat(mut self, name: impl Into<String>, value: impl Into<Quantity>) -> Self {
        self.stats.insert(name.into(), value.into());
        self
    }

    /// Makes these units obey a player's input.
    #[must_use]
    pub fn player(self, player: Player) -> Self {
        Self { player: Some(player), ..self }
    }

    /// Lets these units play by themselves until their player gives a first input.
    #[must_use]
    pub fn stand_in(self) -> Self {
        Self { has_stand_in: true, ..self }
    }

    /// Gives these units an item, beside those of their kind.
    #[must_use]
    pub fn item(mut self, name: impl Into<String>) -> Self {
        self.items.push(name.into());
        self
    }

    /// Gives these units a talent, beside those of their kind.
    #[must_use]
    pub fn talent(mut self, name: impl Into<String>) -> Self {
        self.talents.push(name.into());
        self
    }

    /// Gives these units a passive effect, beside those of their kind.
    #[must_use]
    pub fn effect(mut self, name: impl Into<String>) -> Self {
        self.effects.push(name.into());
        self
    }
}
