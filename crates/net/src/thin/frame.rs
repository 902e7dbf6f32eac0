//! What a thin client hands to the game. Its numbers are for drawing, and good to a hundredth.

use super::album::Moment;
use crate::picture::{Picture, find, find_optional, thing, unit};
use fracas_core::{
    AbilityId, Cause, Content, CounterId, EffectId, Event, KindId, Outcome, Player, ProjectileId, TeamId, Tick, UnitId,
};

fn hundredths(value: i64) -> f32 {
    (value as f64 / 100.0) as f32
}

/// What a [`ThinClient`](crate::ThinClient)'s last update came to: its own unit now, and all else a moment ago.
#[derive(Clone, Copy, Debug)]
pub struct ThinFrame<'a> {
    pub(super) content: &'a Content,
    pub(super) moment: Moment<'a>,
    pub(super) newest: &'a Picture,
    pub(super) own: Option<(UnitId, [f32; 2])>,
    pub(super) events: &'a [Event],
}

impl<'a> ThinFrame<'a> {
    /// The ticks played in the state that is shown.
    pub fn tick(&self) -> Tick {
        Tick(self.moment.from.tick)
    }

    /// The events that the shown time has reached. No other frame has them, and all are certain.
    pub fn events(&self) -> &'a [Event] {
        self.events
    }

    /// The living units.
    pub fn units(self) -> impl Iterator<Item = SeenUnit<'a>> {
        self.moment.from.units.rows().filter_map(move |(id, row)| self.seen(UnitId(id as u32), row))
    }

    /// One living unit.
    pub fn unit(self, id: UnitId) -> Option<SeenUnit<'a>> {
        self.seen(id, self.moment.from.units.get(id.0.into())?)
    }

    /// The unit that is predicted: the player's first.
    pub fn own_unit(self) -> Option<SeenUnit<'a>> {
        self.unit(self.own?.0)
    }

    fn seen(self, id: UnitId, row: &'a [i64]) -> Option<SeenUnit<'a>> {
        let (content, moment) = (self.content, self.moment);
        let (kind, team) = (find(row[unit::KIND], content)?, find(row[unit::TEAM], content)?);
        // A player wants to know at once how it stands.
        let own = self.own.filter(|(own, _)| *own == id).map(|(_, place)| place);
        let fresh = own.and_then(|_| Some((self.newest, self.newest.units.get(id.0.into())?)));
        let place = own.unwrap_or_else(|| moment.place(row, moment.to.units.get(id.0.into())));
        let (picture, row) = fresh.unwrap_or((moment.from, row));
        Some(SeenUnit { content, picture, row, id, kind, team, place })
    }

    /// The projectiles in flight.
    pub fn projectiles(self) -> impl Iterator<Item = SeenProjectile> {
        self.moment.from.projectiles.rows().filter_map(move |(id, row)| {
            Some(SeenProjectile {
                id: find(id.try_into().ok()?, self.content)?,
                position: self.moment.place(row, self.moment.to.projectiles.get(id)),
                radius: hundredths(row[thing::RADIUS]),
                source: find(row[thing::SOURCE], self.content)?,
                cause: find(row[thing::CAUSE], self.content)?,
            })
        })
    }

    /// The zones.
    pub fn zones(self) -> impl Iterator<Item = SeenZone> {
        self.moment.from.zones.rows().filter_map(move |(_, row)| {
            Some(SeenZone {
                position: self.moment.place(row, None),
                radius: hundredths(row[thing::RADIUS]),
                source: find(row[thing::SOURCE], self.content)?,
                cause: find(row[thing::CAUSE], self.content)?,
            })
        })
    }

    /// The names of the items or talents of a player's oldest offer. There are none if it has no offer.
    pub fn offer_names(self, player: Player) -> impl Iterator<Item = &'a str> {
        let choices = self.newest.offers.owned_by(player.0.into());
        choices.filter_map(move |(_, row)| Some(self.content.origin(find(row[0], self.content)?).name()))
    }

    /// How often a team's waves have entered.
    pub fn wave(&self, team: TeamId) -> u32 {
        self.moment.from.waves.get(team.index() as u64).map_or(0, |row| row[0] as u32)
    }

    /// Whether battle time is frozen.
    pub fn is_paused(&self) -> bool {
        self.newest.is_frozen()
    }

    /// The outcome.
    pub fn outcome(&self) -> Outcome {
        self.moment.from.outcome(self.content)
    }
}

/// A living unit, as a thin client sees it.
#[derive(Clone, Copy, Debug)]
pub struct SeenUnit<'a> {
    content: &'a Content,
    picture: &'a Picture,
    row: &'a [i64],
    id: UnitId,
    kind: KindId,
    team: TeamId,
    place: [f32; 2],
}

impl<'a> SeenUnit<'a> {
    /// Its id.
    pub fn id(&self) -> UnitId {
        self.id
    }

    /// Where to draw it.
    pub fn position(&self) -> [f32; 2] {
        self.place
    }

    /// Its kind.
    pub fn kind(&self) -> KindId {
        self.kind
    }

    /// The name of its kind.
    pub fn kind_name(&self) -> &'a str {
        self.content.kind_name(self.kind)
    }

    /// Its team.
    pub fn team(&self) -> TeamId {
        self.team
    }

    /// The name of its team.
    pub fn team_name(&self) -> &'a str {
        self.content.team_name(self.team)
    }

    /// The player that it obeys.
    pub fn player(&self) -> Option<Player> {
        find_optional(self.row[unit::PLAYER], self.content)
    }

    /// Its radius.
    pub fn radius(&self) -> f32 {
        hundredths(self.row[unit::RADIUS])
    }

    /// Its health.
    pub fn health(&self) -> f32 {
        hundredths(self.row[unit::HEALTH])
    }

    /// Its stat `max_health`.
    pub fn max_health(&self) -> f32 {
        hundredths(self.row[unit::MAX_HEALTH])
    }

    /// All its shields together.
    pub fn shield(&self) -> f32 {
        hundredths(self.row[unit::SHIELD])
    }

    /// Its mana.
    pub fn mana(&self) -> f32 {
        hundredths(self.row[unit::MANA])
    }

    /// Its stat `max_mana`.
    pub fn max_mana(&self) -> f32 {
        hundredths(self.row[unit::MAX_MANA])
    }

    /// Its target.
    pub fn target(&self) -> Option<UnitId> {
        find_optional(self.row[unit::TARGET], self.content)
    }

    /// The ability that it is casting.
    pub fn casting(&self) -> Option<AbilityId> {
        find_optional(self.row[unit::CASTING], self.content)
    }

    /// Its effects.
    pub fn effects(self) -> impl Iterator<Item = SeenEffect> {
        let rows = self.picture.effects.owned_by(self.id.0);
        rows.filter_map(move |(effect, row)| {
            Some(SeenEffect { id: find(effect as i64, self.content)?, stacks: row[0] as u32 })
        })
    }

    /// If it obeys a player: its abilities.
    pub fn abilities(self) -> impl Iterator<Item = SeenAbility> {
        let rows = self.picture.abilities.owned_by(self.id.0);
        rows.filter_map(move |(_, row)| {
            Some(SeenAbility {
                id: find(row[0], self.content)?,
                charges: row[1] as u32,
                cooldown_left: hundredths(row[2]),
            })
        })
    }

    /// If it obeys a player: every counter with its name.
    pub fn counters(self) -> impl Iterator<Item = (&'a str, f32)> {
        self.picture.counters.owned_by(self.id.0).filter_map(move |(counter, row)| {
            Some((self.content.counter_name(find::<CounterId>(counter as i64, self.content)?), hundredths(row[0])))
        })
    }
}

/// An effect on a unit, as a thin client sees it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct SeenEffect {
    /// The effect.
    pub id: EffectId,
    /// Its stacks.
    pub stacks: u32,
}

/// An ability of a unit, as a thin client sees it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct SeenAbility {
    /// The ability.
    pub id: AbilityId,
    /// The casts that are ready.
    pub charges: u32,
    /// The seconds until the next charge.
    pub cooldown_left: f32,
}

/// A projectile in flight, as a thin client sees it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct SeenProjectile {
    /// Its id.
    pub id: ProjectileId,
    /// Where to draw it.
    pub position: [f32; 2],
    /// Its radius.
    pub radius: f32,
    /// Who sent it.
    pub source: UnitId,
    /// What did.
    pub cause: Cause,
}

/// A zone, as a thin client sees it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct SeenZone {
    /// Its centre.
    pub position: [f32; 2],
    /// Its radius.
    pub radius: f32,
    /// Who put it down.
    pub source: UnitId,
    /// What did.
    pub cause: Cause,
}
