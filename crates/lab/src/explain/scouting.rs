//! Who takes part in a battle, and which of them is meant.

use super::{Explain, enemies};
use crate::unit_query::{Fit, UnitQuery};
use fracas_core::{Battle, Content, EventKind, TeamId, Tick, Unit, UnitId};
use std::collections::BTreeSet;

/// Why there is nothing to explain.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Unexplained {
    /// No unit and no kind answers to the query. These names and kinds would.
    Unknown(Vec<String>),
    /// The unit is in this team, and not in the one that was asked for.
    InOtherTeam(TeamId),
    /// It died in this tick, before the one that was asked for. Of a kind, this is the last.
    Dead(Tick),
    /// The battle has no team or no room for one more unit.
    NoRoom,
}

#[derive(Clone, Copy)]
pub(super) enum Subject {
    Unit(UnitId),
    /// A unit of the kind is to be put into this team.
    Guest(TeamId),
}

/// A battle that was played to its end.
pub(super) struct Scouting {
    battle: Battle,
    /// By id.
    entered_at: Vec<Tick>,
}

impl Scouting {
    pub(super) fn of(content: &Content, seed: u64) -> Self {
        let (mut battle, mut entered_at) = (Battle::new(content, seed), Vec::new());
        battle.run_listening(u64::MAX, |event| {
            if let EventKind::Spawned { .. } = event.kind {
                entered_at.push(event.tick);
            }
        });
        Self { battle, entered_at }
    }

    /// Who is meant, and the ticks to play before looking at it.
    pub(super) fn find(&self, &Explain { content, unit: query, team, after, .. }: &Explain<'_>) -> Finding {
        let best = self.battle.units().filter_map(|unit| query.fit(&unit)).min();
        let named: Vec<_> = self.battle.units().filter(|unit| best.is_some() && query.fit(unit) == best).collect();
        let in_team = || named.iter().filter(|unit| team.is_none_or(|team| team == unit.home_team()));

        // Ids go by the order of entering.
        if let Some(unit) = in_team().find(|unit| unit.died_at().is_none_or(|death| death.0 >= after)) {
            Ok((Subject::Unit(unit.id()), after.max(self.entered_at[unit.id().0 as usize].0)))
        } else if let Some(death) = in_team().filter_map(Unit::died_at).max() {
            Err(Unexplained::Dead(death))
        } else if content.kind(query.text()).is_some() {
            Ok((Subject::Guest(team.or(content.teams().next()).ok_or(Unexplained::NoRoom)?), after))
        } else if let Some(unit) = named.first() {
            Err(Unexplained::InOtherTeam(unit.home_team()))
        } else {
            let names = self.battle.units().filter_map(|unit| unit.name());
            Err(Unexplained::Unknown(names.chain(content.kind_names()).map(String::from).collect()))
        }
    }

    pub(super) fn other_teams_with(&self, query: UnitQuery<'_>, chosen: &Unit<'_>) -> Vec<TeamId> {
        let alike = self.battle.units().filter(|unit| [query.fit(unit), query.fit(chosen)] == [Some(Fit::Kind); 2]);
        let teams: BTreeSet<_> = alike.map(|unit| unit.home_team()).collect();
        teams.into_iter().filter(|&team| team != chosen.home_team()).collect()
    }

    /// The kinds that the unit's enemies field at some time, but not `now`.
    pub(super) fn absent_enemies(&self, unit: &Unit<'_>, now: &Battle) -> impl Iterator<Item = (TeamId, &str)> {
        let present: BTreeSet<_> = enemies(unit, now).map(|enemy| (enemy.home_team(), enemy.kind_name())).collect();
        let fielded = self.battle.units().map(|other| (other.home_team(), other.kind_name()));
        let absent: BTreeSet<_> = fielded.filter(|entry| entry.0 != unit.team() && !present.contains(entry)).collect();
        absent.into_iter()
    }
}

type Finding = Result<(Subject, u64), Unexplained>;
