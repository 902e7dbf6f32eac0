//! Teams and their placements.

use super::{Group, Kind, Outfit, Resolver, Sense, StatValues};
use crate::diagnostic::Span;
use crate::format::{Name, PlacementTable, WhoTable};
use crate::formula::Scope;
use fracas_core::{Placement, Player, Point, Sort, Stat, UnitDefinition, define::Team};
use std::sync::Arc;

/// The kind that stands in for one in doubt. No file can use its name.
const STAND_IN: &str = "";

/// What a wave's placement writes in other ways than the rest do.
pub(super) struct Posting {
    pub(super) team: Option<usize>,
    pub(super) at: Option<(Point, Span)>,
    pub(super) count: u32,
    /// None if a mistake hides one.
    pub(super) stats: Option<StatValues>,
    pub(super) is_spawned: bool,
}

impl<'a> Resolver<'a> {
    pub(super) fn teams(&mut self) {
        for (index, (name, span, team)) in self.battle.teams.entries().enumerate() {
            let has_stray_key = team.has_mistakes()
                && team.get().is_none_or(|team| !team.units.has_mistakes() && !team.waves.has_mistakes());
            self.may_lack_unit_names |= has_stray_key || team.get().is_some_and(|team| team.units.is_doubtful());
            self.enter("teams", name, Some(Sort::Team));
            let effects = team.get().map(|team| self.effect_names(&team.effects)).unwrap_or_default();
            // The core's flaws name placements by index, so a broken one keeps its place in the list.
            let placements =
                team.get().into_iter().flat_map(|team| team.units.items()).map(|item| match item.given() {
                    Some((table, span)) => self.placement(table, span, "a placement", Some(index), false),
                    None => {
                        self.may_lack_unit_names = true;
                        self.stand_in(Point::default()).count(0)
                    }
                });
            let units = placements.collect();
            let (waves, win_if, lose_if) = team.get().map_or_else(Default::default, |team| {
                let waves = self.waves(&team.waves, index);
                let win_if = self.value(&team.win_if, "win_if", Sense::Any, Scope::TEAM);
                (waves, win_if, self.value(&team.lose_if, "lose_if", Sense::Any, Scope::TEAM))
            });
            self.definitions.teams.insert(name.into(), Team { units, effects, waves, win_if, lose_if });
            self.outline.teams.push((name.into(), span));
        }
    }

    /// A placement of a kind that fits anywhere.
    pub(super) fn stand_in(&mut self, at: Point) -> Placement {
        self.definitions.units.entry(STAND_IN.into()).or_insert_with(|| {
            let stats = [Stat::Radius, Stat::AttackSpeed].map(|stat| (stat.name().into(), 0.into()));
            UnitDefinition { stats: stats.into(), collides: false, ..UnitDefinition::default() }
        });
        Placement::new(STAND_IN, at)
    }

    pub(super) fn placement(
        &mut self,
        table: &'a PlacementTable,
        span: Span,
        noun: &str,
        team: Option<usize>,
        is_spawned: bool,
    ) -> Placement {
        let kind = self.placed_kind(&table.who, span, noun);
        let at = self.required(&table.at, span, noun, "at = [x, y]").map(|(at, span)| (*at, span));
        let count = table.count.get().map_or(1, |count| count.0 as u32);
        let mut stats = StatValues::new();
        let is_sound =
            table.stats.get().is_none_or(|own| self.set_stats(own, &mut stats)) && !table.stats.is_doubtful();
        self.post(&table.who, span, kind, Posting { team, at, count, stats: is_sound.then_some(stats), is_spawned })
    }

    pub(super) fn placed_kind(&mut self, table: &WhoTable, span: Span, noun: &str) -> Option<Arc<Kind>> {
        self.required(&table.unit, span, noun, "unit = \"NAME\"")
            .filter(|(unit, span)| self.is_defined(&self.battle.units, "unit", &unit.0, *span))
            .map(|(unit, _)| self.outline.kinds[&unit.0].clone())
    }

    pub(super) fn post(
        &mut self,
        table: &'a WhoTable,
        span: Span,
        kind: Option<Arc<Kind>>,
        posting: Posting,
    ) -> Placement {
        let Posting { team, at, count, stats, is_spawned } = posting;
        let scatter = table.scatter.get().copied().unwrap_or_default();
        let items = self.names_in(&table.items, &self.battle.items, "item");
        let talents = self.names_in(&table.talents, &self.battle.talents, "talent");
        let effects = self.effect_names(&table.effects);
        if let Some(kind) = kind.as_ref().filter(|_| items.len() + talents.len() + effects.len() > 0) {
            let (unit, items, talents) = (kind.name.clone(), items.clone(), talents.clone());
            self.outfits.push(Outfit { unit, items, talents, effects: effects.len(), span });
        }

        let mut placement = match (kind, at, team, stats) {
            (Some(kind), Some((at, at_span)), Some(team), Some(stats)) if !kind.is_doubtful => {
                let plain = Placement::new(&kind.name, at);
                let placement =
                    stats.iter().fold(plain, |placement, (name, (value, _))| placement.stat(&**name, *value));
                let placement = items.iter().fold(placement, Placement::item);
                let placement = talents.iter().fold(placement, Placement::talent);
                let placement = effects.iter().fold(placement, Placement::effect);
                if count > 0 {
                    self.outline.groups.push(Group {
                        team,
                        kind,
                        stats,
                        items,
                        talents,
                        effects,
                        at,
                        at_span,
                        count,
                        scatter,
                        is_spawned,
                    });
                }
                placement
            }
            _ => self.stand_in(at.map_or_else(Point::default, |(at, _)| at)),
        };
        self.may_lack_unit_names |= table.name.is_doubtful();
        if let Some(Name(name)) = table.name.get() {
            self.unit_names.insert(name);
            placement = placement.name(name);
        }
        self.seat_player(table, placement).count(count).scatter(scatter)
    }

    fn seat_player(&mut self, table: &WhoTable, mut placement: Placement) -> Placement {
        self.may_lack_players |= table.player.is_doubtful();
        if let Some(player) = table.player.get().map(|player| Player(player.0 as u8)) {
            self.players.insert(player);
            placement = placement.player(player);
        }
        match table.stand_in.given() {
            Some((true, span)) if self.required(&table.player, span, "a stand-in", "player = 0").is_some() => {
                placement.stand_in()
            }
            _ => placement,
        }
    }
}
