//! The units that have a slot, in battle order, and the one way of building a unit.

use super::{Badge, Bodies, Body, Instance, Lead, NEVER, Powers, Progress, Route, Slot, Status};
use crate::book::{Book, Controls};
use crate::combat::Vitals;
use crate::content::{Catalog, Compiled, Post, Sheets, Stat};
use crate::define::Control;
use crate::ids::{CounterId, EffectId, TeamId, UnitId};
use crate::input::Mover;
use crate::number::{Amount, Vector};
use crate::order::Sorts;
use crate::random::{Generator, SplitMix64};
use crate::terrain::{Terrain, clearance};
use alloc::{sync::Arc, vec::Vec};
use core::ops::Range;

/// Some units, and all that is known of them.
#[derive(Clone, Debug, Default)]
pub(crate) struct Records {
    pub(crate) bodies: Bodies,
    /// In step with `bodies`.
    pub(crate) vitals: Vec<Vitals>,
    /// In step with `bodies` in a battle with powers, and otherwise empty.
    pub(crate) powers: Vec<Powers>,
    pub(crate) sheets: Sheets,
    /// By id. The names of the opening line-up stay in the content.
    pub(crate) names: Vec<(UnitId, Arc<str>)>,
}

impl Records {
    #[inline(always)]
    pub(crate) fn controls(&self, unit: Slot) -> Controls {
        self.powers.get(unit.index()).map_or(Controls::default(), |powers| powers.status.felt.controls)
    }

    /// The first from the slot `from` on whose status asks for it. It moves `from` past that one.
    #[inline(always)]
    pub(crate) fn next_by_status(&self, from: &mut usize, is_wanted: impl Fn(&Status) -> bool) -> Option<Slot> {
        *from += self.powers[*from..].iter().position(|powers| is_wanted(&powers.status))? + 1;
        Some(Slot(*from as u32 - 1))
    }

    #[inline(always)]
    pub(crate) fn is_targetable(&self, unit: Slot) -> bool {
        !self.controls(unit).has(Control::Untargetable)
    }

    #[inline]
    pub(crate) fn effects(&self, index: usize) -> &[Instance] {
        self.powers.get(index).map_or(&[], |powers| &powers.effects)
    }

    /// The team that a unit keeps standing: none for the dead and the minor, and its own for one that is charmed for a time.
    #[inline]
    pub(crate) fn stands_for(&self, index: usize) -> Option<TeamId> {
        let (badge, status) = (self.bodies.badges[index], self.powers.get(index).map(|powers| &powers.status));
        let team = status.map_or(badge.team, |status| status.felt.won_over_by.unwrap_or(status.home));
        (badge.is_alive && !self.sheets[badge.sheet].is_minor).then_some(team)
    }

    /// The obstacles that a unit meets.
    #[inline(always)]
    pub(crate) fn terrain_of<'a>(&self, index: usize, catalog: &'a Catalog) -> Option<&'a Terrain> {
        catalog.terrain.as_ref()?;
        catalog.terrain_of(self.sheets[self.bodies.badges[index].sheet].kind)
    }

    /// The part of a step that the arena's edge and the obstacles leave to a unit.
    #[inline(always)]
    pub(crate) fn pass(&self, index: usize, step: Vector, catalog: &Catalog) -> Vector {
        let body = self.bodies.at(index);
        match self.terrain_of(index, catalog) {
            Some(terrain) => terrain.slide(body.position(), step, body.radius()),
            None => body.step_inside(catalog.arena, step),
        }
    }

    /// As it would walk at `time`.
    pub(crate) fn mover(&self, index: usize, time: u32, catalog: &Catalog) -> Mover {
        self.bodies.mover(index, time, catalog.kinds[self.sheets[self.bodies.badges[index].sheet].kind as usize].flies)
    }

    /// Its stacks or copies of one effect.
    pub(crate) fn stacks(&self, index: usize, effect: EffectId) -> u32 {
        let copies = self.effects(index).iter().filter(|instance| instance.effect == effect);
        copies.fold(0, |sum, instance| sum.saturating_add(instance.stacks))
    }

    /// All its shields together.
    pub(crate) fn shield(&self, index: usize) -> Amount {
        let temporary = self.powers.get(index).into_iter().flat_map(|powers| &powers.shields);
        temporary.fold(self.vitals[index].own_shield(), |sum, shield| sum + shield.amount)
    }

    #[inline]
    pub(crate) fn counter(&self, index: usize, counter: CounterId, book: &Book) -> Amount {
        let kept = self.powers.get(index).and_then(|powers| powers.counters.get(counter.index()));
        kept.copied().unwrap_or(book.counters[counter.index()].1.start)
    }

    pub(crate) fn name_of<'a>(&'a self, id: UnitId, content: &'a Compiled) -> Option<&'a str> {
        let names = if (id.0 as usize) < content.opening.posts.len() { &content.opening.names } else { &self.names };
        names.binary_search_by_key(&id, |(id, _)| *id).ok().map(|index| &*names[index].1)
    }
}

/// A team's slots. Within them ids ascend.
#[derive(Clone, Debug)]
pub(crate) struct Side {
    pub(crate) team: TeamId,
    pub(crate) slots: Range<usize>,
    pub(crate) living: u32,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Units {
    /// The living, and the dead who have not yet retired.
    pub(crate) records: Records,
    /// In battle order.
    pub(crate) sides: Vec<Side>,
    pub(crate) living: u32,
}

impl Units {
    pub(super) fn line_up(&mut self, content: &Compiled, progress: &mut Progress) {
        let (Compiled { catalog, opening, .. }, records) = (content, &mut self.records);
        records.bodies.reset(opening.posts.len());
        records.vitals.clear();
        records.vitals.reserve_exact(opening.posts.len());
        records.names.clear();
        if !content.starts_with_powers() {
            records.powers.clear();
        }
        records.sheets.copy_from(&opening.sheets);
        self.living = 0;

        // A team's place depends on the seed and its own name alone, so adding a team reorders no others.
        let shuffle = SplitMix64::new(progress.seed).next_u64();
        let lot = |team: TeamId| SplitMix64::new(shuffle ^ catalog.teams[team.index()].hash).next_u64();
        self.sides.clear();
        self.sides.extend((0..catalog.teams.len() as u16).map(|team| Side {
            team: TeamId(team),
            slots: 0..0,
            living: 0,
        }));
        self.sides.order_unstable_by_key(|side| (lot(side.team), side.team));

        for index in 0..self.sides.len() {
            let (ids, first) = (opening.teams[self.sides[index].team.index()].clone(), self.records.vitals.len());
            for id in ids.clone() {
                self.build(UnitId(id), opening.posts[id as usize], catalog, &mut progress.generator);
            }
            self.sides[index].slots = first..first + ids.len();
            self.sides[index].living = ids.len() as u32;
        }
        progress.next_unit = opening.posts.len() as u32;
    }

    /// Builds a unit in a new last slot. Every unit comes from here, whether placed or spawned.
    #[inline]
    pub(crate) fn build(&mut self, id: UnitId, post: Post, catalog: &Catalog, generator: &mut Generator) {
        let Records { bodies, vitals, sheets, .. } = &mut self.records;
        let (sheet, stats) = (&sheets[post.sheet], sheets.stats(post.sheet));
        let position = match catalog.terrain_of(sheet.kind) {
            Some(terrain) => scattered_among(terrain, post, sheet.radius, generator),
            None => (post.place + offset_within(post.scatter, generator)).kept_inside(catalog.arena, sheet.radius),
        };
        bodies.push(Body {
            badge: Badge { id, sheet: post.sheet, team: post.team, is_alive: true, layer: sheet.layer },
            position,
            previous_position: position,
            target: Slot::NONE,
            ready_at: if stats[Stat::AttackDamage] > Amount::ZERO { 0 } else { NEVER },
            held_until: 0,
            route: Route::default(),
            lead: catalog.terrain.is_some().then(Lead::default),
            next_look: 0,
            course: Vector::ZERO,
            carry: 0,
            radius: sheet.radius,
            range: sheet.range,
            pace: sheet.pace,
        });
        vitals.push(Vitals::full(stats));
        self.living += 1;
    }

    pub(crate) fn slot_of(&self, id: UnitId) -> Option<Slot> {
        self.sides.iter().find_map(|side| {
            let found = self.records.bodies.badges[side.slots.clone()].binary_search_by_key(&id, |badge| badge.id);
            found.ok().map(|index| Slot((side.slots.start + index) as u32))
        })
    }

    /// `None` for the dead, whether or not they have retired: that moment must not show.
    pub(crate) fn living_slot(&self, id: UnitId) -> Option<Slot> {
        self.slot_of(id).filter(|slot| self.records.bodies.badges[slot.index()].is_alive)
    }

    pub(super) fn copy_from(&mut self, other: &Self) {
        let Self { records: Records { bodies, vitals, powers, sheets, names }, sides, living } = other;
        self.records.bodies.copy_from(bodies);
        self.records.vitals.clone_from(vitals);
        self.records.powers.clone_from(powers);
        self.records.sheets.copy_from(sheets);
        self.records.names.clone_from(names);
        self.sides.clone_from(sides);
        self.living = *living;
    }
}

/// A unit whose draw falls on an obstacle draws again, and after some tries stays at its post.
#[inline(never)]
fn scattered_among(terrain: &Terrain, post: Post, radius: i32, generator: &mut Generator) -> Vector {
    const TRIES: usize = 16;
    let draw = || (post.place + offset_within(post.scatter, generator)).kept_inside(terrain.arena, radius);
    core::iter::repeat_with(draw)
        .take(TRIES)
        .find(|&place| terrain.is_clear(place, clearance(radius)))
        .unwrap_or(post.place)
}

/// Every offset in the disc is equally likely. A radius of 0 draws nothing.
#[inline]
pub(crate) fn offset_within(radius: i32, generator: &mut Generator) -> Vector {
    loop {
        let mut coordinate = || generator.below(2 * radius as u32 + 1) as i32 - radius;
        let offset = Vector::new(coordinate(), coordinate());
        if offset.is_within(radius) {
            return offset;
        }
    }
}
