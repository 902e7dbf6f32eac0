//! From a checked image to a state. All that follows from other fields is worked out here, and none of it is stored.

use super::image::{Arrival, Image, Unit};
use crate::book::{Book, Duties};
use crate::combat::Vitals;
use crate::content::{Catalog, Compiled, Layer, Sheets, Squad, Stat};
use crate::define::Control;
use crate::ids::UnitId;
use crate::number::{Amount, Rate};
use crate::state::{Badge, Body, Carried, Fallen, NEVER, Powers, Progress, Records, State, Units};
use alloc::vec::Vec;

impl Image {
    pub(super) fn into_state(self, content: &Compiled) -> State {
        let Self { progress, units, arrivals, windups, projectiles, plugs, underway, story, has_powers } = self;
        let living = units.iter().filter(|unit| unit.is_alive()).count() as u32;
        let targets: Vec<_> = units.iter().map(|unit| unit.body.target).collect();
        let mut records = Records { sheets: Sheets::new(&content.catalog), ..Records::default() };
        units.into_iter().for_each(|unit| add(&mut records, unit, progress.time, &content.catalog));
        targets.into_iter().enumerate().for_each(|(slot, target)| records.bodies.set_target(slot, target));
        windups.iter().for_each(|windup| records.bodies.hold_at_least_until(windup.unit.index(), windup.lands_at + 1));
        if !has_powers {
            records.powers = Vec::new();
        }

        // The battle order follows from the seed.
        let sides = State::new(content, progress.seed, progress.generator).units.sides;
        let commands_done = content.commands.partition_point(|(tick, _)| *tick < progress.tick);
        let squad = |Arrival { squad, row }| Squad { kind: row.kind, stats: row.values, ..squad };
        let mut state = State {
            progress: Progress { moved_by: progress.time, commands_done, ..progress },
            units: Units { records, sides, living },
            fallen: Fallen::default(),
            arrivals: arrivals.into_iter().map(squad).collect(),
            windups,
            projectiles,
            plugs,
            underway,
            story,
            has_powers,
        };
        state.seat_by_team();
        state.retire_dead();
        state
    }
}

fn add(records: &mut Records, unit: Unit, time: u32, catalog: &Catalog) {
    let (id, is_alive) = (UnitId(records.bodies.len() as u32), unit.is_alive());
    let Unit { vitals, body, mut powers, stats, base, home, came_from, name } = unit;
    let (sheets, is_mana_locked) = (&mut records.sheets, powers.status.felt.controls.has(Control::ManaLock));
    let shared = sheets.find_or_add(catalog, stats.kind, &base.as_ref().unwrap_or(&stats).values);
    let is_modified = base.is_some() || is_mana_locked;
    let own = if is_modified { sheets.rewrite(catalog, shared, &stats.values, is_mana_locked) } else { shared };
    (powers.status.base, powers.status.home) = (shared, home.unwrap_or(body.badge.team));
    if is_alive {
        wake(&mut powers, &catalog.book);
    }

    let (sheet, status, vitals) = (&sheets[own], &powers.status, Vitals::from_parts(vitals, time));
    let (stats, can_walk) = (sheet.stats(), is_alive && status.lets_it_walk());
    let can_attack = is_alive && status.lets_it_attack() && stats[Stat::AttackDamage] > Amount::ZERO;
    let layer = if is_alive && status.carried != Carried::OverBodies { sheet.layer } else { Layer::Ghost };
    records.bodies.push(Body {
        badge: Badge { id, sheet: own, team: body.badge.team, is_alive, layer },
        previous_position: came_from.unwrap_or(body.position),
        ready_at: if can_attack { vitals.attack_timer.ready_at(time, stats[Stat::AttackSpeed]) } else { NEVER },
        held_until: if is_alive { 0 } else { NEVER },
        radius: sheet.radius,
        range: sheet.range,
        pace: if can_walk { sheet.pace } else { Rate::default() },
        ..body
    });
    records.vitals.push(vitals);
    records.powers.push(powers);
    records.names.extend(name.map(|name| (id, name)));
}

/// Has the next tick look at all of a unit's powers, which then says when to look again.
fn wake(Powers { status, effects, gifts, .. }: &mut Powers, book: &Book) {
    (status.due_at, status.mana_wanted) = (0, Amount::ZERO);
    status.duties.add_if(Duties::OBEYS, status.player.is_some() || status.errand.is_some() || status.holds_fire);
    status.duties.add_if(Duties::GIFTS, !gifts.is_empty());
    let mut cells = 0;
    for instance in effects {
        status.duties.add(book[instance.effect].duties);
        status.duties.add_if(Duties::HELD, instance.is_held);
        instance.first_cell = cells;
        cells += book[instance.effect].cells.len() as u32;
    }
}
