//! A placement with its names looked up and its values checked.

use super::formation::Pivot;
use super::{Catalog, Flaw, Placement, Stat, formation, limits};
use crate::book::{Outfit, Table};
use crate::define::{Entry, WaveUnits};
use crate::event::Cause;
use crate::ids::TeamId;
use crate::number::{Amount, Length, Vector};
use crate::state::Slot;
use alloc::{format, sync::Arc, vec, vec::Vec};

#[derive(Clone, Debug)]
pub(crate) struct Squad {
    pub(crate) team: TeamId,
    pub(crate) kind: u32,
    pub(crate) stats: Vec<Amount>,
    pub(crate) name: Option<Arc<str>>,
    pub(crate) at: Vector,
    pub(crate) count: u32,
    pub(crate) scatter: i32,
    pub(crate) outfit: Arc<Outfit>,
    pub(crate) summoning: Option<Summoning>,
}

/// What makes the units of a squad summons.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Summoning {
    pub(crate) owner: Slot,
    pub(crate) expires_at: Option<u32>,
    /// For observers.
    pub(crate) cause: Cause,
}

impl Squad {
    pub(crate) fn radius(&self) -> i32 {
        Length::nearest_to(self.stats[Stat::Radius as usize]).ten_thousandths()
    }

    /// As many of `count` as there is room for.
    pub(crate) fn most_that_fit(&self, count: u32, catalog: &Catalog, pivot: Pivot) -> u32 {
        match catalog.terrain_of(self.kind) {
            Some(terrain) => formation::pack_among(terrain, self.at, count, self.radius(), pivot).len() as u32,
            None => formation::shortage(self.at, count, self.radius(), catalog.arena).map_or(count, |room| room as u32),
        }
    }

    /// Whether [`places`](Self::places) may be asked. Among obstacles it leaves out those who find no room.
    pub(crate) fn can_be_packed(&self, catalog: &Catalog) -> bool {
        catalog.terrain_of(self.kind).is_some()
            || formation::shortage(self.at, self.count, self.radius(), catalog.arena).is_none()
    }

    /// Where its units stand before they are scattered. Among obstacles, some may find no room.
    pub(crate) fn places(&self, catalog: &Catalog, pivot: Pivot) -> Vec<Vector> {
        match catalog.terrain_of(self.kind) {
            Some(terrain) => formation::pack_among(terrain, self.at, self.count, self.radius(), pivot),
            None => formation::pack(self.at, self.count, self.radius(), catalog.arena, pivot),
        }
    }
}

impl Catalog {
    /// The paths of the flaws start at the placement.
    pub(crate) fn squad(&self, team: &str, placement: &Placement) -> Result<Squad, Vec<Flaw>> {
        let squad = self.unplaced_squad(team, placement)?;
        self.lack_of_room(&squad, placement).map_or(Ok(squad), |flaw| Err(vec![flaw]))
    }

    pub(super) fn wave_squad(
        &self,
        team: &str,
        WaveUnits { placement, entry, .. }: &WaveUnits,
    ) -> Result<Squad, Vec<Flaw>> {
        if matches!(entry, Entry::At) {
            return self.squad(team, placement);
        }
        let squad = self.unplaced_squad(team, placement)?;
        let (unit, radius) = (&placement.unit, squad.radius());
        let message = match (self.terrain_of(squad.kind), entry) {
            (Some(terrain), Entry::Edge) if terrain.room_on_the_edge(Vector::ZERO, radius).is_none() => {
                format!("obstacles leave no room for {unit:?} anywhere on the arena's edge")
            }
            _ if self.room_near(squad.at, squad.kind, radius).is_none() => {
                format!("obstacles leave no room for {unit:?} in the arena")
            }
            _ => return Ok(squad),
        };
        Err(vec![Flaw::new(&["at"], message)])
    }

    /// A body that only overlaps an obstacle is moved off it, as it is off the arena's edge.
    fn lack_of_room(&self, squad: &Squad, Placement { unit, at, count, .. }: &Placement) -> Option<Flaw> {
        let (terrain, radius) = (self.terrain_of(squad.kind)?, squad.radius());
        if !terrain.is_clear(squad.at, 1)
            && let Some(obstacle) = self.obstacles.iter().find(|obstacle| obstacle.contains(*at))
        {
            return Some(Flaw::new(&["at"], format!("{at} is in or on an obstacle: {obstacle}")));
        }
        if formation::origin_among(terrain, squad.at, radius).is_none() {
            let radius = squad.stats[Stat::Radius as usize];
            return Some(Flaw::new(
                &["at"],
                format!("{unit:?}, with a radius of {radius}, does not fit between the obstacles at {at}"),
            ));
        }
        // Either way up, since a formation may be turned.
        let room = Pivot::EITHER_WAY.map(|pivot| squad.most_that_fit(*count, self, pivot)).into_iter().min()?;
        (room < *count).then(|| {
            Flaw::new(
                &["count"],
                format!("{count} of {unit:?} do not fit among the obstacles around {at}: there is room for {room}"),
            )
        })
    }

    /// Without a look at the obstacles.
    fn unplaced_squad(&self, team: &str, placement: &Placement) -> Result<Squad, Vec<Flaw>> {
        let mut flaws = Vec::new();
        let overrides = self.stats.resolve(&placement.stats, &["stats"], &mut flaws);
        let (team_id, kind) = (self.team(team), self.directory.find(Table::Unit, &placement.unit).ok());
        if team_id.is_none() {
            flaws.push(Flaw::new(&["team"], format!("no team is called {team:?}")));
        }
        if kind.is_none() {
            flaws.push(Flaw::new(&["unit"], format!("no unit is called {:?}", placement.unit)));
        }

        let mut stats = kind.map_or_else(|| self.stats.defaults(), |kind| self.stats_of(kind));
        overrides.iter().for_each(|&(index, value)| stats[index] = value);
        let outfit =
            Outfit::new(&self.directory, [&placement.items, &placement.talents, &placement.effects], &mut flaws);
        let squad = Squad {
            team: team_id.unwrap_or(TeamId(0)),
            kind: kind.unwrap_or(0),
            stats,
            name: placement.name.as_deref().map(Arc::from),
            at: placement.at.vector(),
            count: placement.count,
            scatter: placement.scatter.ten_thousandths(),
            outfit: Arc::new(Outfit { player: placement.player, has_stand_in: placement.has_stand_in, ..outfit }),
            summoning: None,
        };
        self.check_squad(&squad, placement, &mut flaws);
        if flaws.is_empty() { Ok(squad) } else { Err(flaws) }
    }

    /// Whether its units are more than stats.
    pub(crate) fn needs_powers(&self, squad: &Squad) -> bool {
        let (kind, of_team) = (&self.kinds[squad.kind as usize], &self.book.teams[squad.team.index()].0);
        let has_gear = kind.gear.innate.is_some() || !kind.gear.effects.is_empty() || !kind.gear.abilities.is_empty();
        has_gear || !kind.outfit.is_empty() || !squad.outfit.is_empty() || !of_team.is_empty()
    }

    fn check_squad(&self, squad: &Squad, placement: &Placement, flaws: &mut Vec<Flaw>) {
        let mut flaw = |key, message| flaws.push(Flaw::new(&[key], message));
        let Placement { unit, at, count, .. } = placement;
        let (size, radius) = (self.arena.point(), squad.radius());
        if squad.at.kept_inside(self.arena, 0) != squad.at {
            flaw("at", format!("{at} is outside the arena, which runs from [0, 0] to {size}"));
        }
        if squad.scatter < 0 {
            flaw("scatter", "scatter cannot be negative".into());
        }
        if squad.name.is_some() && *count != 1 {
            flaw("name", format!("a name is for one unit, but count is {count}"));
        }
        let [speed, interval] = [Stat::AttackSpeed, Stat::AttackInterval].map(|stat| squad.stats[stat as usize]);
        if speed.millionths() > interval.millionths() * limits::REPEATS_PER_TICK {
            let most = limits::REPEATS_PER_TICK;
            flaw("unit", format!("attack_interval ÷ attack_speed of {unit:?} must be at least 1/{most} of a tick"));
        }
        if 2 * radius > self.arena.x.min(self.arena.y) {
            let radius = squad.stats[Stat::Radius as usize];
            flaw("unit", format!("{unit:?}, with a radius of {radius}, does not fit in an arena of {size}"));
        } else if *count > self.max_units {
            flaw("count", format!("count is {count}, but a battle holds at most {} (rules.max_units)", self.max_units));
        } else if let Some(room) = formation::shortage(squad.at, *count, radius, self.arena) {
            flaw("count", format!("{count} of {unit:?} do not fit in an arena of {size}: there is room for {room}"));
        }
    }
}
