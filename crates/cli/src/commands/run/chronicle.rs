//! What only a battle's events tell, and its last state does not.

use fracas::{Battle, Command, CommandKind, EventKind, Player, Tick, UnitId, UnitRef};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

#[derive(Default)]
pub struct Chronicle {
    /// Each reason, with the tick in which it was first given.
    rejections: BTreeMap<Arc<str>, Tick>,
    /// From which tick on so many ticks have been frozen, by pauses and offers.
    frozen: Vec<(Tick, u64)>,
    /// Before a save, it is not known which ticks were frozen.
    known_from: Tick,
    removed: BTreeSet<UnitId>,
    /// The units that have a player and no stand-in, as they entered: the dead have no player.
    dependants: Vec<(UnitId, Player)>,
}

impl Chronicle {
    pub fn begin(&mut self, battle: &Battle) {
        let frozen = battle.tick().0 - battle.ticks_fought();
        if frozen > 0 {
            self.known_from = battle.tick();
            self.frozen.push((battle.tick(), frozen));
        }
    }

    /// Notes the tick that the battle has just played.
    pub fn note(&mut self, battle: &Battle) {
        let frozen = battle.tick().0 - battle.ticks_fought();
        if frozen != self.frozen.last().map_or(0, |(_, earlier)| *earlier) {
            self.frozen.push((Tick(battle.tick().0 - 1), frozen));
        }
        for event in battle.events() {
            match &event.kind {
                EventKind::Rejected { reason, .. } => {
                    self.rejections.entry(reason.clone()).or_insert(event.tick);
                }
                EventKind::Spawned { unit, .. } => {
                    let entered = battle.unit(*unit).filter(|it| !it.has_stand_in());
                    self.dependants.extend(entered.and_then(|it| Some((*unit, it.player()?))));
                }
                EventKind::Removed { unit, .. } => {
                    self.removed.insert(*unit);
                }
                _ => {}
            }
        }
    }

    /// A player with a unit that has no stand-in, and for which the file has neither input nor orders.
    pub fn idle_player(&self, battle: &Battle) -> Option<Player> {
        let content = battle.content();
        let steers = |command: &Command, unit: UnitId, player: Player| match (command.kind(), command.unit()) {
            (CommandKind::Input, _) => command.player() == Some(player),
            (CommandKind::Order, Some(UnitRef::Id(id))) => *id == unit,
            (CommandKind::Order, Some(UnitRef::Name(name))) => {
                battle.unit_named(name).is_some_and(|it| it.id() == unit)
            }
            _ => false,
        };
        let is_steered = |unit, player| content.commands().any(|(_, command)| steers(command, unit, player));
        self.dependants.iter().find(|(unit, player)| !is_steered(*unit, *player)).map(|(_, player)| *player)
    }

    /// Whether it left the field without a death.
    pub fn is_removed(&self, unit: UnitId) -> bool {
        self.removed.contains(&unit)
    }

    /// Each reason once, earliest first.
    pub fn rejections(&self) -> Vec<(Tick, &str)> {
        let mut rejections: Vec<_> = self.rejections.iter().map(|(reason, tick)| (*tick, &**reason)).collect();
        rejections.sort_unstable();
        rejections
    }

    /// Battle time at the end of a tick in which something happened.
    pub fn ticks_fought_by(&self, tick: Tick) -> Option<u64> {
        let earlier = &self.frozen[..self.frozen.partition_point(|(since, _)| *since <= tick)];
        (tick >= self.known_from).then(|| tick.0.saturating_add(1) - earlier.last().map_or(0, |(_, frozen)| *frozen))
    }
}
