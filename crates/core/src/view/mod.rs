//! Reading a battle. Everything goes through accessors, so that the state's layout can change.

mod hindrance;
mod players;
mod powers;
mod traits;
mod underway;

pub use hindrance::Hindrance;
pub(crate) use hindrance::hindrances;
pub use players::Offer;
pub use powers::{ActiveEffect, ActiveModifier, KnownAbility};
pub use traits::KnownTrait;
pub use underway::{Projectile, Zone};

use crate::battle::Battle;
use crate::combat::VitalsParts;
use crate::content::{Content, Stat, UnitKind};
use crate::ids::{DamageTypeId, KindId, TeamId, UnitId};
use crate::number::{Amount, Length, Point, Tick};
use crate::order::Sorts;
use crate::random::Generator;
use crate::state::{Badge, Outcome, Records};
use alloc::vec::Vec;
use core::fmt;

impl Battle {
    /// What it is played on.
    pub fn content(&self) -> &Content {
        &self.content
    }

    /// The seed that it was started with.
    pub fn seed(&self) -> u64 {
        self.state.progress.seed
    }

    /// The tick that the next step plays, which is also the number of ticks played.
    pub fn tick(&self) -> Tick {
        self.state.progress.tick
    }

    /// Battle time: the ticks played, less those that were frozen by a pause.
    pub fn ticks_fought(&self) -> u64 {
        self.state.progress.time.into()
    }

    /// Whether the next tick will be frozen: by a pause, or because an [offer](Self::offer) waits.
    pub fn is_paused(&self) -> bool {
        self.state.is_frozen()
    }

    /// How it stands.
    pub fn outcome(&self) -> Outcome {
        self.state.progress.outcome
    }

    /// The team that has won.
    pub fn winner(&self) -> Option<TeamId> {
        if let Outcome::Win(team) = self.outcome() { Some(team) } else { None }
    }

    /// The name of the team that has won.
    pub fn winner_name(&self) -> Option<&str> {
        self.winner().map(|team| self.content.team_name(team))
    }

    /// The events so far, whether or not anyone listened.
    pub fn event_count(&self) -> u64 {
        self.state.progress.event_count
    }

    /// The living units, summed over the ticks played: a measure of the work done.
    pub fn unit_ticks(&self) -> u64 {
        self.state.progress.unit_ticks
    }

    /// A copy of the generator. Drawing from it does not change the battle.
    pub fn generator(&self) -> Generator {
        self.state.progress.generator
    }

    fn units_in<'a>(&'a self, records: &'a Records) -> impl Iterator<Item = Unit<'a>> {
        (0..records.bodies.len()).map(move |index| Unit { battle: self, records, index })
    }

    /// Every unit that has entered, living or dead, by id.
    pub fn units(&self) -> impl Iterator<Item = Unit<'_>> {
        let records = self.state.fallen.records().chain([&self.state.units.records]);
        let mut units: Vec<_> = records.flat_map(|records| self.units_in(records)).collect();
        units.order_unstable_by_key(Unit::id);
        units.into_iter()
    }

    /// The living units, in battle order. It allocates nothing, so it suits drawing a frame.
    pub fn living_units(&self) -> impl Iterator<Item = Unit<'_>> {
        self.units_in(&self.state.units.records).filter(Unit::is_alive)
    }

    /// The living units whose edge is within `distance` of a place, in battle order.
    pub fn units_within(&self, place: Point, distance: Length) -> impl Iterator<Item = Unit<'_>> {
        let records = &self.state.units.records;
        records.bodies.living_within(place, distance).map(move |index| Unit { battle: self, records, index })
    }

    /// The unit with this id, living or dead.
    pub fn unit(&self, id: UnitId) -> Option<Unit<'_>> {
        let (records, index) = self.state.find(id)?;
        Some(Unit { battle: self, records, index })
    }

    /// The unit with this name, living or dead. If a game has spawned several, it is the newest.
    pub fn unit_named(&self, name: &str) -> Option<Unit<'_>> {
        self.unit(self.state.id_named(name, &self.content.0)?)
    }
}

/// One unit of a battle, as it is now.
#[derive(Clone, Copy)]
pub struct Unit<'a> {
    battle: &'a Battle,
    records: &'a Records,
    index: usize,
}

impl<'a> Unit<'a> {
    fn badge(&self) -> Badge {
        self.records.bodies.badges[self.index]
    }

    fn vitals(&self) -> VitalsParts {
        let attack_speed = self.records.sheets.stats(self.badge().sheet)[Stat::AttackSpeed];
        self.records.vitals[self.index].parts(self.battle.state.progress.time, attack_speed)
    }

    fn definition(&self) -> &'a UnitKind {
        &self.battle.content.0.catalog.kinds[self.records.sheets[self.badge().sheet].kind as usize]
    }

    /// Its id.
    pub fn id(&self) -> UnitId {
        self.badge().id
    }

    /// Its own name, if its placement gave it one.
    pub fn name(&self) -> Option<&'a str> {
        self.records.name_of(self.id(), &self.battle.content.0)
    }

    /// Its kind.
    pub fn kind(&self) -> KindId {
        KindId(self.records.sheets[self.badge().sheet].kind)
    }

    /// The name of its kind.
    pub fn kind_name(&self) -> &'a str {
        &self.definition().name.text
    }

    /// The type of its attacks' damage.
    pub fn damage_type(&self) -> DamageTypeId {
        self.definition().damage_type
    }

    /// Whether its kind has this tag.
    pub fn has_tag(&self, tag: &str) -> bool {
        self.definition().tags.contains(tag)
    }

    /// The team that it fights for.
    pub fn team(&self) -> TeamId {
        self.badge().team
    }

    /// The name of its team.
    pub fn team_name(&self) -> &'a str {
        self.battle.content.team_name(self.team())
    }

    /// Whether it has not died.
    pub fn is_alive(&self) -> bool {
        self.badge().is_alive
    }

    /// Its health.
    pub fn health(&self) -> Amount {
        self.vitals().health
    }

    /// Its stat `max_health`, without a search for the name.
    pub fn max_health(&self) -> Amount {
        self.records.sheets.stats(self.badge().sheet)[Stat::MaxHealth]
    }

    /// Its stat `max_mana`, without a search for the name.
    pub fn max_mana(&self) -> Amount {
        self.records.sheets.stats(self.badge().sheet)[Stat::MaxMana]
    }

    /// All its shields together.
    pub fn shield(&self) -> Amount {
        self.records.shield(self.index)
    }

    /// Its mana.
    pub fn mana(&self) -> Amount {
        self.vitals().mana
    }

    /// Where its centre is.
    pub fn position(&self) -> Point {
        self.records.bodies.at(self.index).position().point()
    }

    /// Where it was a tick ago, for drawing it between ticks.
    pub fn previous_position(&self) -> Point {
        let (bodies, progress) = (&self.records.bodies, &self.battle.state.progress);
        let has_just_moved = self.is_alive() && !progress.was_frozen && progress.has_just_moved(bodies, self.index);
        let body = bodies.at(self.index);
        (if has_just_moved { body.previous_position() } else { body.position() }).point()
    }

    /// The radius of its body.
    pub fn radius(&self) -> Length {
        Length::from_ten_thousandths(self.records.bodies.at(self.index).radius())
    }

    /// The target that it picked in the last tick, which may since have died. The dead have none.
    pub fn target(&self) -> Option<UnitId> {
        self.records.bodies.badges.get(self.records.bodies.at(self.index).target().index()).map(|target| target.id)
    }

    /// The shield and health that it, or its summons, have removed from others.
    pub fn damage_dealt(&self) -> Amount {
        self.vitals().dealt
    }

    /// The shield and health that others have removed from it.
    pub fn damage_taken(&self) -> Amount {
        self.vitals().taken
    }

    /// The health that healing has given it. Regeneration is not healing.
    pub fn healing_received(&self) -> Amount {
        self.vitals().healed
    }

    /// How many units it, or its summons, have killed.
    pub fn kills(&self) -> u32 {
        self.vitals().kills
    }

    /// The tick in which it died.
    pub fn died_at(&self) -> Option<Tick> {
        self.vitals().death.map(|(tick, _)| tick)
    }

    /// Who took its health to 0.
    pub fn killer(&self) -> Option<UnitId> {
        self.vitals().death?.1
    }

    /// A stat, built in or declared, by its name in a file. A time is in seconds.
    pub fn stat(&self, name: &str) -> Option<Amount> {
        let table = &self.battle.content.0.catalog.stats;
        Some(table.shown(table.find(name)?, self.records.sheets.values(self.badge().sheet)))
    }

    /// Every stat with its name: the built-in ones, then the declared ones.
    pub fn stats(&self) -> impl Iterator<Item = (&'a str, Amount)> + use<'a> {
        let (table, values) = (&self.battle.content.0.catalog.stats, self.records.sheets.values(self.badge().sheet));
        let visible =
            table.entries.iter().enumerate().filter(|(index, entry)| table.find(&entry.name.text) == Some(*index));
        visible.map(move |(index, entry)| (entry.name.text.as_str(), table.shown(index, values)))
    }
}

impl fmt::Debug for Unit<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Unit");
        fields.field("id", &self.id()).field("kind", &self.kind_name()).field("team", &self.team_name());
        fields.field("health", &self.health()).field("position", &self.position()).finish_non_exhaustive()
    }
}
