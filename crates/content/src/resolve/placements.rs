//! Teams, their placements, and commands.

use super::{Group, Resolver, StatValues};
use crate::diagnostic::Span;
use crate::format::{CommandTable, Name, PlacementTable, Verb};
use fracas_core::{Command, Placement, Point, Stat, Tick, UnitDefinition};

/// The kind that stands in for one in doubt. No file can use its name.
const STAND_IN: &str = "";

impl<'a> Resolver<'a> {
    pub(super) fn teams(&mut self) {
        for (index, (name, span, team)) in self.battle.teams.entries().enumerate() {
            let has_stray_key = team.has_mistakes() && team.get().is_none_or(|team| !team.units.has_mistakes());
            self.may_lack_unit_names |= has_stray_key || team.get().is_some_and(|team| team.units.is_doubtful());
            // The core's flaws name placements by index, so a broken one keeps its place in the list.
            let placements =
                team.get().into_iter().flat_map(|team| team.units.items()).map(|item| match item.given() {
                    Some((table, span)) => self.placement(table, span, "a placement", Some(index), false),
                    None => {
                        self.may_lack_unit_names = true;
                        self.stand_in(Point::default()).count(0)
                    }
                });
            let placements = fracas_core::define::Team { units: placements.collect(), effects: Vec::new() };
            self.definitions.teams.insert(name.into(), placements);
            self.outline.teams.push((name.into(), span));
        }
    }

    /// A placement of a kind that fits anywhere.
    fn stand_in(&mut self, at: Point) -> Placement {
        self.definitions.units.entry(STAND_IN.into()).or_insert_with(|| {
            let stats = [Stat::Radius, Stat::AttackSpeed].map(|stat| (stat.name().into(), 0.into()));
            UnitDefinition { stats: stats.into(), collides: false, ..UnitDefinition::default() }
        });
        Placement::new(STAND_IN, at)
    }

    fn placement(
        &mut self,
        table: &'a PlacementTable,
        span: Span,
        noun: &str,
        team: Option<usize>,
        is_spawned: bool,
    ) -> Placement {
        let kind = self
            .required(&table.unit, span, noun, "unit = \"NAME\"")
            .filter(|(unit, span)| self.is_defined(&self.battle.units, "unit", &unit.0, *span))
            .map(|(unit, _)| self.outline.kinds[&unit.0].clone());
        let at = self.required(&table.at, span, noun, "at = [x, y]");
        let count = table.count.get().map_or(1, |count| count.0 as u32);
        let scatter = table.scatter.get().copied().unwrap_or_default();
        let mut stats = StatValues::new();
        let is_sound =
            table.stats.get().is_none_or(|own| self.set_stats(own, &mut stats)) && !table.stats.is_doubtful();

        let mut placement = match (kind, at, team) {
            (Some(kind), Some((&at, at_span)), Some(team)) if is_sound && !kind.is_doubtful => {
                let plain = Placement::new(&kind.name, at);
                let placement =
                    stats.iter().fold(plain, |placement, (name, (value, _))| placement.stat(&**name, *value));
                if count > 0 {
                    self.outline.groups.push(Group { team, kind, stats, at, at_span, count, scatter, is_spawned });
                }
                placement
            }
            _ => self.stand_in(at.map_or_else(Point::default, |(at, _)| *at)),
        };
        self.may_lack_unit_names |= table.name.is_doubtful();
        if let Some(Name(name)) = table.name.get() {
            self.unit_names.insert(name);
            placement = placement.name(name);
        }
        placement.count(count).scatter(scatter)
    }

    pub(super) fn commands(&mut self) {
        for item in self.battle.commands.items() {
            let command = item.given().and_then(|(command, span)| self.command(&command.0, span));
            self.may_lack_unit_names |= command.is_none();
            // As with placements, a broken command keeps its index.
            self.definitions.commands.push(command.unwrap_or((Tick(0), Command::resume())));
        }
    }

    fn command(&mut self, table: &'a CommandTable, span: Span) -> Option<(Tick, Command)> {
        let tick = self.required(&table.tick, span, "a command", "tick = 0").map(|(tick, span)| (tick.0, span));
        let (&verb, _) = self.required(&table.verb, span, "a command", "do = \"pause\", \"resume\" or \"spawn\"")?;
        self.outline.commands.extend(tick.map(|(tick, span)| (tick, verb, span)));
        let command = match verb {
            Verb::Pause => Command::pause(),
            Verb::Resume => Command::resume(),
            Verb::Spawn => self.spawn(table, span)?,
        };
        if verb != Verb::Spawn {
            let PlacementTable { unit, at, name, count, scatter, stats } = &table.placement;
            let spans =
                [table.team.span(), unit.span(), at.span(), name.span(), count.span(), scatter.span(), stats.span()];
            if let Some(extra) = spans.into_iter().flatten().min() {
                let message = format!("a {} command takes only tick and do", Verb::WORDS[verb as usize]);
                self.report.add_hinted(extra, message, "this belongs to a spawn");
            }
        }
        Some((Tick(tick.map_or(0, |(tick, _)| tick)), command))
    }

    fn spawn(&mut self, table: &'a CommandTable, span: Span) -> Option<Command> {
        let team = self
            .required(&table.team, span, "a spawn", "team = \"NAME\"")
            .filter(|(team, span)| self.is_defined(&self.battle.teams, "team", &team.0, *span))
            .and_then(|(team, _)| self.outline.teams.binary_search_by(|(name, _)| name.cmp(&team.0)).ok())
            .filter(|&index| index < fracas_core::limits::TEAMS);
        let placement = self.placement(&table.placement, span, "a spawn", team, true);
        // Any team will do to have the rest checked.
        Some(Command::spawn(&self.outline.teams.get(team.unwrap_or(0))?.0, placement))
    }
}
