//! The checksum of the logical state.
//!
//! Each unit, shot, wind-up and arrival is a record: a list of fields, each a permanent one-byte tag and a
//! little-endian 64-bit value. A field at 0 is left out, so a field added later changes no checksum of a battle that
//! does not use it. Records are hashed with XXH3 and summed; as each holds its id, neither the order of the slots nor
//! the moment at which the dead retire can show. Every struct is taken apart without `..`, so that a new field does
//! not compile until it is placed here.

mod powers;
mod story;

use super::{Badge, Body, Lead, Outcome, Plug, Poise, Progress, Projectile, Records, Route, State, Windup};
use crate::combat::{Blow, VitalsParts};
use crate::content::{Catalog, Compiled, SheetId, Squad, Stat, Summoning};
use crate::number::{Amount, Vector};
use xxhash_rust::xxh3::xxh3_64;

const FIELD_BYTES: usize = 9;
const MOST_FIELDS: usize = 37;

struct Record {
    bytes: [u8; FIELD_BYTES * MOST_FIELDS],
    length: usize,
}

impl Record {
    fn new() -> Self {
        Self { bytes: [0; _], length: 0 }
    }

    #[inline(always)]
    fn field(&mut self, tag: u8, value: impl Into<i128>) -> &mut Self {
        let value = value.into() as u64;
        let place = &mut self.bytes[self.length..][..FIELD_BYTES];
        place[0] = tag;
        place[1..].copy_from_slice(&value.to_le_bytes());
        self.length += FIELD_BYTES * usize::from(value != 0);
        self
    }

    #[inline(always)]
    fn amount(&mut self, tag: u8, amount: Amount) -> &mut Self {
        self.field(tag, amount.millionths())
    }

    #[inline(always)]
    fn place(&mut self, tag: u8, place: Vector) -> &mut Self {
        self.field(tag, i64::from(place.y) << 32 | i64::from(place.x))
    }

    /// Also empties it for the next.
    #[inline(always)]
    fn digest(&mut self) -> u64 {
        xxh3_64(&self.bytes[..core::mem::take(&mut self.length)])
    }

    /// 0 if it has no field, so that it is left out of the record that holds it.
    fn digest_unless_empty(&mut self) -> u64 {
        if self.length == 0 { 0 } else { self.digest() }
    }
}

fn sum(digests: impl Iterator<Item = u64>) -> u64 {
    digests.fold(0, u64::wrapping_add)
}

fn name_digest(name: Option<&str>) -> u64 {
    name.map_or(0, |name| xxh3_64(name.as_bytes()))
}

/// A kind by its name, and each stat that is not at its default by its name.
fn sheet_digest(catalog: &Catalog, kind: u32, values: &[Amount]) -> u64 {
    let mut record = Record::new();
    let changed = catalog.stats.entries.iter().zip(values).filter(|(entry, value)| entry.default != **value);
    let stats = sum(changed.map(|(entry, value)| record.field(1, entry.name.hash).amount(2, *value).digest()));
    record.field(1, catalog.kinds[kind as usize].name.hash).field(2, stats).digest()
}

fn units_digest(records: &Records, content: &Compiled, progress: &Progress) -> u64 {
    let (catalog, sheets) = (&content.catalog, &records.sheets);
    // Neighbours mostly share a few sheets.
    let mut known_sheets = [(SheetId(u32::MAX), 0); 16];
    let mut record = Record::new();
    sum(
        records.vitals.iter().enumerate().map(|(slot, vitals)| {
            let Body {
                badge: Badge { id, sheet, team, is_alive, layer: _ },
                position,
                target,
                route:
                    Route {
                        detour_from,
                        gave_up_by,
                        circled,
                        turn,
                        side,
                        has_met_dead_end,
                        is_retry,
                        shuns_gaps,
                        strain,
                        waits,
                        is_pressing,
                        milled,
                        pressed,
                        poise: Poise { bearing, calm_at },
                    },
                lead,
                next_look,
                course,
                carry,
                // A tick asks only whether it differs from the position.
                previous_position: _,
                // These follow from the attack timer, the wind-ups and the sheet and states, as does the layer.
                ready_at: _,
                held_until: _,
                radius: _,
                range: _,
                pace: _,
            } = records.bodies.row(slot);
            let VitalsParts {
                health,
                shield,
                mana,
                dealt,
                taken,
                healed,
                kills,
                death,
                carries,
                shield_wait,
                attack_wait,
            } = vitals.parts(progress.time, sheets.stats(sheet)[Stat::AttackSpeed]);
            let known = &mut known_sheets[sheet.0 as usize % 16];
            if known.0 != sheet {
                *known = (sheet, sheet_digest(catalog, sheets[sheet].kind, sheets.values(sheet)));
            }

            record.field(1, id.0 + 1).field(2, catalog.teams[team.index()].hash).field(3, known.1);
            record.field(4, name_digest(records.name_of(id, content))).place(5, position).field(6, carry);
            record.amount(7, dealt).amount(8, taken).field(9, kills);
            // Each group is skipped only where all its fields are 0, which gives the same bytes sooner.
            if is_alive {
                let target = records.bodies.badges.get(target.index()).map_or(0, |target| target.id.0 + 1);
                record.field(10, target).amount(11, health).field(12, attack_wait).field(13, shield_wait);
                record.field(14, progress.has_just_moved(&records.bodies, slot));
            }
            if let Some((tick, killer)) = death {
                record.field(15, tick.0.wrapping_add(1)).field(16, killer.map_or(0, |killer| killer.0 + 1));
            }
            if [shield, mana, healed] != [Amount::ZERO; 3] || carries != [0; 3] {
                record.amount(17, shield).amount(18, mana).amount(19, healed);
                record.field(20, u32::from_le_bytes([carries[0], carries[1], carries[2], 0]));
            }
            if next_look != 0 {
                let steering = [
                    turn as u8,
                    side as u8,
                    has_met_dead_end.into(),
                    shuns_gaps.into(),
                    strain,
                    waits,
                    u8::from(is_retry) | u8::from(is_pressing) << 1,
                    milled,
                ];
                record.field(21, next_look).field(22, u64::from_le_bytes(steering)).place(23, course);
                record.field(24, detour_from).field(25, circled).field(26, gave_up_by);
                record
                    .place(34, Vector::new(bearing[0].into(), bearing[1].into()))
                    .field(35, calm_at)
                    .field(36, pressed);
            } else {
                debug_assert!(records.bodies.row(slot).route == Route::default() && course == Vector::ZERO);
            }
            if let Some(Lead { leg, via, rest, goal, quarry, due_at }) = lead.filter(|_| is_alive) {
                record.field(28, leg as u8).place(29, via).field(30, rest).place(31, goal);
                record.field(32, quarry.map_or(0, |quarry| quarry.0 + 1)).field(33, due_at);
            }
            if !records.powers.is_empty() {
                record.field(27, powers::powers_digest(records, slot, catalog));
            }
            record.digest()
        }),
    )
}

impl State {
    pub(crate) fn checksum(&self, content: &Compiled) -> u64 {
        let Self { progress, units, fallen, arrivals, windups, projectiles, plugs, underway, story, has_powers } = self;
        let &Progress {
            seed,
            generator,
            tick,
            time,
            is_paused,
            outcome,
            next_unit,
            next_projectile,
            news_by,
            // Each unit says whether it has just moved.
            moved_by: _,
            // It follows from the tick.
            commands_done: _,
            // For observers alone.
            was_frozen: _,
            event_count: _,
            unit_ticks: _,
        } = progress;
        let (catalog, bodies) = (&content.catalog, &units.records.bodies.badges);
        let mut record = Record::new();

        let in_slots = units_digest(&units.records, content, progress);
        let retired = fallen.digest(|records| units_digest(records, content, progress));
        let arrivals = sum((0u32..).zip(arrivals).map(|(place, squad)| {
            let Squad { team, kind, stats, name, at, count, scatter, outfit, summoning } = squad;
            record.field(1, place).field(2, catalog.teams[team.index()].hash);
            record.field(3, sheet_digest(catalog, *kind, stats)).field(4, name_digest(name.as_deref()));
            record
                .place(5, *at)
                .field(6, *count)
                .field(7, *scatter)
                .field(8, powers::outfit_digest(outfit, &catalog.book));
            if let Some(Summoning { owner, expires_at, cause: _ }) = summoning {
                record.field(9, bodies[owner.index()].id.0 + 1).field(10, expires_at.map_or(0, |time| time + 1));
            }
            record.digest()
        }));
        let windups = sum(windups.iter().map(|&Windup { unit, lands_at, attacks }| {
            record.field(1, bodies[unit.index()].id.0 + 1).field(2, lands_at).field(3, attacks).digest()
        }));
        let projectiles = sum(projectiles.iter().map(|projectile| {
            let &Projectile { id, blow, position, pace, carry, previous_position: _ } = projectile;
            let Blow { source, target, damage, damage_type, hits, crit_chance, crit_multiplier } = blow;
            record.field(1, id.0).field(2, bodies[source.index()].id.0).field(3, bodies[target.index()].id.0);
            record
                .place(4, position)
                .field(5, pace.whole)
                .field(12, pace.remainder)
                .field(6, carry)
                .amount(7, damage)
                .field(8, hits);
            record.field(9, catalog.damage_types[damage_type.index()].name.hash);
            record.amount(10, crit_chance).amount(11, crit_multiplier).digest()
        }));
        let plugs = sum((0u32..).zip(plugs).map(|(place, &Plug { post, radius, fence })| {
            record.field(1, place).field(2, post.0).field(3, radius);
            record.place(4, fence.0[0]).place(5, fence.0[1]).place(6, fence.0[2]).digest()
        }));
        let (ending, winner) = match outcome {
            Outcome::Ongoing => (0, 0),
            Outcome::Win(team) => (1, catalog.teams[team.index()].hash),
            Outcome::Draw => (2, 0),
            Outcome::Timeout => (3, 0),
        };
        record.field(1, seed).field(2, generator.fingerprint()).field(3, tick.0).field(4, time).field(5, is_paused);
        record.field(6, ending).field(7, winner).field(8, next_unit).field(9, next_projectile).field(10, news_by);
        record.field(11, in_slots.wrapping_add(retired)).field(12, arrivals).field(13, windups).field(14, projectiles);
        if *has_powers {
            record.field(15, powers::underway_digest(underway, bodies, catalog));
            record.field(16, story::story_digest(story, bodies, catalog));
        }
        record.field(17, plugs).digest()
    }
}
