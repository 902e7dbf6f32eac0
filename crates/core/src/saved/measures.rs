//! The forms of a battle's numbers and ids, each with the range that the phases can compute with.

use super::form::{Form, Reader, Sound, Unsound, Writer, ensure};
use super::forms::{List, Maybe, Pair, Plain, Ranged, by_way_of, outside};
use super::keys::Shelf;
use super::lines::Lines;
use crate::book::{ActionId, Controls, ListId, TagsId};
use crate::content::limits;
use crate::define::Control;
use crate::ids::{AbilityId, DamageTypeId, EffectId, OriginId, ProjectileId, TeamId, UnitId};
use crate::input::Player;
use crate::number::{Amount, Length, Rate, Tick, Vector};
use crate::powers::Marks;
use crate::random::Generator;
use crate::state::{NEVER, Slot};
use alloc::{format, vec::Vec};

/// The longest time, in ticks.
const LONGEST: i64 = limits::SECONDS as i64 * limits::TICK_RATE as i64;
/// No timer is set later than the longest time after the longest battle.
const LATEST: i64 = 2 * LONGEST + 2;
/// The longest length, and what rounding can add to it.
pub(super) const FARTHEST: i32 = Length::MAX.ten_thousandths() + 4;
/// An orbit may leave the arena by its whole arm.
const OUTERMOST: i64 = FARTHEST as i64 + Length::whole(limits::ARENA_SIDE).ten_thousandths() as i64;
const MOST: i64 = Amount::MAX.millionths();

pub(super) type UpTo<const HIGH: i64> = Ranged<0, HIGH>;
pub(super) type Byte = UpTo<255>;
pub(super) type Word = UpTo<{ u32::MAX as i64 }>;
/// A count that rises. The upper half of its type is left for that.
pub(super) type Tally = UpTo<{ i32::MAX as i64 }>;
pub(super) type LongTally = UpTo<{ i64::MAX }>;
/// A battle time, or a number of ticks.
pub(super) type Moment = UpTo<LATEST>;
/// In millionths of a tick.
pub(super) type FineMoment = Ranged<0, { LATEST * Amount::SCALE }, 1>;
pub(super) type FineTimer = Ranged<{ -2 * MOST }, { 4 * MOST }, 1>;
pub(super) type Distance = Ranged<0, { FARTHEST as i64 }, { Length::PER_AMOUNT }>;
/// The length of a way, which obstacles can make longer than any line.
pub(super) type WayLength<const HIGH: i64> = Ranged<0, HIGH, { Length::PER_AMOUNT }>;
type Coordinate = Ranged<{ -OUTERMOST }, OUTERMOST, { Length::PER_AMOUNT }>;

/// A battle time or [`NEVER`], which is blank.
pub(super) struct Due;
/// An amount that is not negative.
pub(super) struct Size;
/// The remainder of a speed.
pub(super) struct Carry;
/// A place in the arena.
pub(super) struct Place;
/// An offset no longer than [`FARTHEST`].
pub(super) struct Offset;
/// A slot that may be [`Slot::NONE`].
pub(super) struct Target;
/// An index of the book's gear.
pub(super) struct Gear;
pub(super) struct Kind;
pub(super) struct StatIndex;
pub(super) struct CounterIndex;

by_way_of! {
    Plain: Amount as i64: Ranged<{ -MOST }, MOST, 1> {
        write |amount, _| amount.millionths(),
        read |millionths, _| Ok(Amount::from_millionths(millionths)),
    }
    Size: Amount as i64: Ranged<0, MOST, 1> {
        write |amount, _| amount.millionths(),
        read |millionths, _| Ok(Amount::from_millionths(millionths)),
    }
    Due: u32 as u32: UpTo<{ NEVER as i64 }> {
        write |&time, _| if time == NEVER { 0 } else { time + 1 },
        read |number, _| Ok(number.checked_sub(1).unwrap_or(NEVER)),
        show |&time, _| if time == NEVER { "never".into() } else { format!("{time}") },
    }
    Carry: i32 as i32: Tally {
        write |carry, _| *carry,
        read |carry, reader| match Rate::full_carry(reader.keys.catalog.tick_rate) {
            full if carry < full => Ok(carry),
            full => Err(outside(carry.into(), 0, (full - 1).into())),
        },
    }
    Plain: Vector as (i32, i32): Pair<Coordinate, Coordinate> {
        write |vector, _| (vector.x, vector.y),
        read |(x, y), _| Ok(Vector::new(x, y)),
        show |vector, _| vector.point(),
    }
    Place: Vector as Vector: Plain {
        write |place, _| *place,
        read |place, reader| {
            let is_inside = place.kept_inside(reader.keys.catalog.arena, 0) == place;
            ensure(is_inside, format_args!("{} is outside the arena", place.point())).map(|()| place)
        },
    }
    Offset: Vector as Vector: Plain {
        write |offset, _| *offset,
        read |offset, _| ensure(offset.is_within(FARTHEST), "it is too long").map(|()| offset),
    }
    Plain: [i16; 2] as (i16, i16): Pair<Ranged<-10_001, 10_001>, Ranged<-10_001, 10_001>> {
        write |&[x, y], _| (x, y),
        read |(x, y), _| Ok([x, y]),
        show |&[x, y], _| Vector::new(x.into(), y.into()).point(),
    }
    Plain: [u8; 3] as u32: UpTo<0xFF_FFFF> {
        write |&[first, second, third], _| u32::from_le_bytes([first, second, third, 0]),
        read |bits, _| Ok([bits as u8, (bits >> 8) as u8, (bits >> 16) as u8]),
        show |bytes, _| format_args!("{bytes:?}"),
    }
    Plain: Tick as u64: Plain { write |tick, _| tick.0, read |number, _| Ok(Tick(number)) }
    Plain: Player as u8: Byte { write |player, _| player.0, read |number, _| Ok(Player(number)) }
    Plain: Marks as u8: Byte { write |marks, _| marks.0, read |bits, _| Ok(Marks(bits)) }
    Plain: ProjectileId as u64: LongTally { write |id, _| id.0, read |number, _| Ok(ProjectileId(number)) }
    Plain: Controls as u16: UpTo<{ (1 << Control::ALL.len()) - 1 }> {
        write |controls, _| controls.0,
        read |bits, _| Ok(Controls(bits)),
        show |controls, _| {
            let held = Control::ALL.iter().filter(|&&control| controls.has(control));
            format!("[{}]", held.map(|control| control.name()).collect::<Vec<_>>().join(", "))
        },
    }
    Plain: Generator as Vec<u32>: List<Word> {
        write |generator, _| generator.state().to_vec(),
        read |words, _| match words[..] {
            [word] if word != 0 => Ok(Generator::xorshift32(word)),
            [x, y, z, w] if x | y | z | w != 0 => Ok(Generator::xorshift128([x, y, z, w])),
            _ => Err(Unsound::new("it is the state of no generator")),
        },
        show |generator, _| format_args!("#{:x}", generator.fingerprint()),
    }

    // In an image a unit's slot is its id.
    Plain: UnitId as u32: Word {
        write |id, _| id.0,
        read |id, reader| {
            reader.last_unit = reader.last_unit.max(Some(id));
            Ok(UnitId(id))
        },
        show |id, _| format_args!("unit {id}"),
    }
    Plain: Slot as UnitId: Plain { write |slot, _| UnitId(slot.0), read |id, _| Ok(Slot(id.0)) }
    Plain: (UnitId, Slot) as UnitId: Plain { write |owner, _| owner.0, read |id, _| Ok((id, Slot(id.0))) }
    Target: Slot as Option<Slot>: Maybe {
        write |&slot, _| Some(slot).filter(|&slot| slot != Slot::NONE),
        read |slot, _| Ok(slot.unwrap_or(Slot::NONE)),
    }
}

macro_rules! keyed {
    ($($form:ty: $type:ty, $shelf:ident $noun:literal, |$id:ident| $index:expr, $make:expr;)*) => {by_way_of! {$(
        $form: $type as u64: Plain {
            write |$id, keys| keys.key(Shelf::$shelf, $index),
            read |key, reader| match reader.keys.find(Shelf::$shelf, key) {
                Some(index) => Ok($make(index)),
                None => Err(Unsound::new(format_args!("the content has no {} #{key:x}", $noun))),
            },
            show |$id, keys| keys.name(Shelf::$shelf, $index),
        }
    )*}};
}

keyed! {
    Plain: TeamId, Team "team", |id| id.0.into(), |index| TeamId(index as u16);
    Plain: DamageTypeId, DamageType "damage type", |id| id.index() as u32, DamageTypeId::at;
    Plain: AbilityId, Ability "ability", |id| id.0, AbilityId;
    Plain: EffectId, Effect "effect", |id| id.0, EffectId;
    Plain: ActionId, Action "action", |id| id.0, ActionId;
    Plain: ListId, List "list of actions", |id| id.0, ListId;
    Plain: TagsId, Tags "tags", |id| id.0, TagsId;
    Plain: OriginId, Origin "definition", |id| id.0, OriginId;
    Gear: u32, Gear "item or talent", |index| *index, u32::from;
    Kind: u32, Kind "unit", |index| *index, u32::from;
    StatIndex: u32, Stat "stat", |index| *index, u32::from;
    CounterIndex: u32, Counter "counter", |index| *index, u32::from;
}
