//! The records of abilities and effects. A unit that they have not touched adds nothing.

use super::{Record, sheet_digest, sum};
use crate::book::{Book, Outfit};
use crate::content::Catalog;
use crate::input::Player;
use crate::powers::{EventTags, Frame, Happening};
use crate::state::{
    Badge, Cast, Course, Delayed, Errand, Felt, Gift, Instance, Memory, Missile, NEVER, Powers, Readiness, Records,
    Rhythm, Shield, Shove, Slot, Status, Underway, Wait, Zone,
};

/// For a list whose order matters: each record also holds its place.
#[inline(always)]
pub(super) fn in_order<T>(items: impl IntoIterator<Item = T>, mut fill: impl FnMut(&mut Record, T)) -> u64 {
    let mut items = items.into_iter().peekable();
    // Most lists are empty, and a new record is costly to clear.
    if items.peek().is_none() {
        return 0;
    }
    let mut record = Record::new();
    sum((1u32..).zip(items).map(|(place, item)| {
        fill(record.field(0, place), item);
        record.digest()
    }))
}

/// A time that never comes is 0, and so left out.
fn due(time: u32) -> u32 {
    if time == NEVER { 0 } else { time + 1 }
}

fn memory_digest(Memory(values): &Memory) -> u64 {
    in_order(values, |record, (key, value)| _ = record.field(1, *key).amount(2, *value))
}

pub(super) fn gear_hash(gear: Option<u32>, book: &Book) -> u64 {
    gear.and_then(|index| book.gear[index as usize].innate).map_or(0, |innate| book[innate].name.hash)
}

fn seat(player: Option<Player>, has_stand_in: bool) -> u32 {
    player.map_or(0, |Player(number)| 2 * (u32::from(number) + 1) + u32::from(has_stand_in))
}

pub(super) fn outfit_digest(Outfit { items, talents, effects, player, has_stand_in }: &Outfit, book: &Book) -> u64 {
    let gear = items.iter().chain(talents).map(|&index| gear_hash(Some(index), book));
    let given = in_order(gear.chain(effects.iter().map(|&effect| book[effect].name.hash)), |record, hash| {
        _ = record.field(1, hash)
    });
    Record::new().field(1, given).field(2, seat(*player, *has_stand_in)).digest_unless_empty()
}

impl Record {
    fn rhythm(&mut self, tags: [u8; 2], Rhythm { next, period }: Rhythm) -> &mut Self {
        self.field(tags[0], next).field(tags[1], period)
    }
}

#[inline(never)]
pub(super) fn powers_digest(records: &Records, slot: usize, catalog: &Catalog) -> u64 {
    let Powers { status, effects, cells, abilities, targets, shields, counters, memory, gifts } = &records.powers[slot];
    let &Status {
        base,
        home,
        owner,
        expires_at,
        player,
        has_stand_in,
        errand,
        holds_fire,
        cast,
        carried,
        // The rest of it is worked out again from the effects before a tick reads it.
        felt: Felt { controls, taunter: _, won_over_by: _, aim: _, guide: _ },
        // No tick after its first asks.
        entered_at: _,
        // These only save work.
        duties: _,
        is_dirty: _,
        due_at: _,
        mana_wanted: _,
    } = status;
    let (book, sheets, own, mut record) = (&catalog.book, &records.sheets, records.bodies.badges[slot], Record::new());
    let id = |slot: Slot| records.bodies.badges[slot.index()].id.0 + 1;

    if base != own.sheet && sheets.values(base) != sheets.values(own.sheet) {
        record.field(1, sheet_digest(catalog, sheets[base].kind, sheets.values(base)));
    }
    record.field(2, if home == own.team { 0 } else { catalog.teams[home.index()].hash });
    record.field(3, owner.map_or(0, |(owner, _)| owner.0 + 1)).field(4, due(expires_at));
    record.field(5, carried as u8).field(6, controls.0);
    if let Some(Cast { ability, ends_at, pulses, aim, mana_paid }) = cast {
        record.field(7, book[ability].name.hash).field(8, ends_at).rhythm([9, 10], pulses.unwrap_or_default());
        record.place(11, aim).amount(12, mana_paid);
    }
    let effects = in_order(effects, |record, instance| {
        // Only the order of the serials counts, and the place of the cells follows from the effects before.
        let &Instance {
            effect,
            source,
            team,
            applied_at,
            ends_at,
            stacks,
            pulses,
            is_held,
            gear,
            serial: _,
            first_cell: _,
            cause: _,
        } = instance;
        record.field(1, book[effect].name.hash).field(2, id(source)).field(3, catalog.teams[team.index()].hash);
        record.field(4, applied_at).field(5, due(ends_at)).field(6, stacks).rhythm([7, 8], pulses).field(9, is_held);
        record.field(10, gear_hash(gear, book));
    });
    let abilities = in_order(abilities, |record, &Readiness { ability, gear, charges, most, left }| {
        record
            .field(1, book[ability].name.hash)
            .field(2, charges)
            .field(3, most)
            .field(4, left)
            .field(5, gear_hash(gear, book));
    });
    let shields = in_order(shields, |record, &Shield { amount, ends_at, tags }| {
        record.amount(1, amount).field(2, due(ends_at)).field(3, book.tags[tags.0 as usize].1);
    });
    let changed = book.counters.iter().zip(counters).filter(|((_, counter), value)| counter.start != **value);
    let counters = sum(changed.map(|((name, _), value)| Record::new().field(1, name.hash).amount(2, *value).digest()));
    record.field(13, effects).field(14, in_order(cells, |record, cell| _ = record.field(1, *cell)));
    record.field(15, abilities).field(16, in_order(targets, |record, target| _ = record.field(1, id(*target))));
    record.field(17, shields).field(18, counters).field(19, memory_digest(memory));
    let gifts = in_order(gifts, |record, &Gift { gear, is_taken }| {
        _ = record.field(1, gear_hash(Some(gear), book)).field(2, is_taken)
    });
    record.field(20, seat(player, has_stand_in)).field(21, holds_fire).field(22, gifts);
    match errand {
        Some(Errand::MoveTo(place)) => record.field(23, 1).place(24, place),
        Some(Errand::Attack(target)) => record.field(23, 2).field(25, id(target)),
        Some(Errand::Hold) => record.field(23, 3),
        None => &mut record,
    }
    .digest_unless_empty()
}

fn frame_digest(frame: &Frame, badges: &[Badge], catalog: &Catalog) -> u64 {
    // A frame that is kept belongs to no chain.
    let &Frame { own, target, source, main, dealer, aim, here, stacks, jump, repeat, event, chain: _ } = frame;
    let Happening { amount, raw, tags: EventTags { list, damage_type, marks } } = event;
    let mut record = Record::new();
    (1..)
        .zip([own, target, source, main, dealer])
        .for_each(|(tag, slot)| _ = record.field(tag, badges[slot.index()].id.0));
    record
        .place(6, aim)
        .place(7, here)
        .field(8, stacks)
        .field(9, jump)
        .field(10, repeat)
        .amount(11, amount)
        .amount(12, raw);
    record.field(13, catalog.book.tags[list.0 as usize].1).field(14, marks.0);
    record.field(15, damage_type.map_or(0, |damage_type| catalog.damage_types[damage_type.index()].name.hash)).digest()
}

#[inline(never)]
pub(super) fn underway_digest(underway: &Underway, badges: &[Badge], catalog: &Catalog) -> u64 {
    let Underway { delayed, missiles, struck, zones, shoves, memory, next_serial: _ } = underway;
    let book = &catalog.book;
    let delayed = in_order(delayed, |record, Delayed { action, frame, due_at, wait }| {
        record.field(1, book[*action].hash).field(2, frame_digest(frame, badges, catalog)).field(3, *due_at);
        match *wait {
            Wait::Delay(place) => record.place(4, place.unwrap_or_default()),
            Wait::Repeat(interval, count) => record.rhythm([5, 6], interval).field(7, count),
        };
    });
    let missiles = in_order(missiles, |record, missile| {
        let &Missile {
            id,
            frame,
            on_hit,
            on_end,
            course,
            position,
            radius,
            side,
            flies,
            pierce,
            pace,
            carry,
            flown,
            range,
            ticks_left,
            previous_position: _,
            cause: _,
        } = missile;
        record.field(1, id.0).field(2, frame_digest(&frame, badges, catalog)).field(3, book[on_hit].hash);
        record.field(4, book[on_end].hash).place(5, position).field(6, radius).field(7, side as u8).field(8, pierce);
        record.field(9, pace.whole).field(10, pace.remainder).field(11, carry).field(12, flown).field(13, range);
        record.field(14, due(ticks_left)).field(21, flies);
        match course {
            Course::Straight { start, end } => record.place(15, start).place(16, end),
            Course::Homing => record.field(17, true),
            Course::Orbit { arm, period, ticks } => record.place(18, arm).amount(19, period).field(20, ticks),
        };
    });
    let zones = in_order(zones, |record, &Zone { frame, actions, radius, side, pulses, ends_at, cause: _ }| {
        record.field(1, frame_digest(&frame, badges, catalog)).field(2, book[actions].hash).field(3, radius);
        record.field(4, side as u8).rhythm([5, 6], pulses).field(7, due(ends_at));
    });
    let shoves = in_order(
        shoves,
        |record, &Shove { unit, offset, length, done, pace, carry, stops_at_bodies, is_jump, on_end, frame }| {
            record
                .field(1, badges[unit.index()].id.0)
                .place(2, offset)
                .field(3, length)
                .field(4, done)
                .field(5, pace.whole);
            record.field(6, pace.remainder).field(7, carry).field(8, stops_at_bodies).field(9, book[on_end].hash);
            record.field(10, frame_digest(&frame, badges, catalog)).field(11, is_jump);
        },
    );
    let struck = in_order(struck, |record, (missile, unit)| _ = record.field(1, missile.0).field(2, unit.0));
    let mut record = Record::new();
    record.field(1, delayed).field(2, missiles).field(3, struck).field(4, zones).field(5, shoves);
    record.field(6, memory_digest(memory)).digest_unless_empty()
}
