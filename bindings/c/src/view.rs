//! Reading a battle.

use crate::battle::Battle;
use crate::guard::guard;
use crate::handles::Handle;
use crate::pointers::{Bytes, give, give_array, give_bytes, give_json, give_record, offer, text};
use fracas_embed::{Event, Marker, NONE, State, Status, Unit};
use std::ffi::c_char;

/// How the battle stands.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn fracas_battle_state(battle: *mut Battle, state: *mut State, size: usize) -> Status {
    // SAFETY: the caller's contract.
    guard(|| unsafe { give_record(state, size, || Battle::with(battle, |it| Ok(it.state()))) })
}

/// Fills an array with all living units, in an order that may change between frames.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn fracas_battle_units(
    battle: *mut Battle,
    units: *mut Unit,
    capacity: usize,
    size: usize,
    count: *mut usize,
) -> Status {
    // SAFETY: the caller's contract.
    guard(|| unsafe {
        give_array((units, capacity, size), count, |array| {
            Battle::with(battle, |it| {
                it.units(|record| array.push(record));
                Ok(())
            })
        })
    })
}

/// Fills an array with all projectiles in flight.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn fracas_battle_projectiles(
    battle: *mut Battle,
    projectiles: *mut Marker,
    capacity: usize,
    size: usize,
    count: *mut usize,
) -> Status {
    // SAFETY: the caller's contract.
    guard(|| unsafe {
        give_array((projectiles, capacity, size), count, |array| {
            Battle::with(battle, |it| {
                it.projectiles(|record| array.push(record));
                Ok(())
            })
        })
    })
}

/// Fills an array with all zones.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn fracas_battle_zones(
    battle: *mut Battle,
    zones: *mut Marker,
    capacity: usize,
    size: usize,
    count: *mut usize,
) -> Status {
    // SAFETY: the caller's contract.
    guard(|| unsafe {
        give_array((zones, capacity, size), count, |array| {
            Battle::with(battle, |it| {
                it.zones(|record| array.push(record));
                Ok(())
            })
        })
    })
}

/// Fills an array with the last frame's events, in order. `list` is FRACAS_EVENTS_NEW, or for a predicting client also
/// FRACAS_EVENTS_CONFIRMED or FRACAS_EVENTS_RETRACTED.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn fracas_battle_events(
    battle: *mut Battle,
    list: u32,
    events: *mut Event,
    capacity: usize,
    size: usize,
    count: *mut usize,
) -> Status {
    // SAFETY: the caller's contract.
    guard(|| unsafe {
        give_array((events, capacity, size), count, |array| {
            Battle::with(battle, |it| it.events(list, |event| array.push(event)))
        })
    })
}

/// The text of a label. It keeps its number as long as the battle lives, so one call for each is enough.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn fracas_battle_label(battle: *mut Battle, label: u32, name: *mut Bytes) -> Status {
    // SAFETY: the caller's contract.
    guard(|| unsafe { give_bytes(name, || Battle::with(battle, |it| it.label(label).map(Vec::from))) })
}

/// Every field of the event at an index of such a list, as a JSON object like those of `fracas run --log-json`,
/// but without `time`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn fracas_battle_describe_event(
    battle: *mut Battle,
    list: u32,
    index: usize,
    json: *mut Bytes,
) -> Status {
    // SAFETY: the caller's contract.
    guard(|| unsafe { give_json(json, || Battle::with(battle, |it| it.describe_event(list, index))) })
}

/// All about a unit, living or dead, as a JSON object: `id`, `name`, `kind`, `team`, `player`, `alive`, `position`,
/// `health`, `shield`, `mana`, `damage_dealt`, `damage_taken`, `kills`, `stats`, `counters`, `effects`, `abilities`,
/// `items` and `talents`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn fracas_battle_describe_unit(battle: *mut Battle, unit: u32, json: *mut Bytes) -> Status {
    // SAFETY: the caller's contract.
    guard(|| unsafe { give_json(json, || Battle::with(battle, |it| it.describe_unit(unit))) })
}

/// The id of the unit with this name, living or dead, or FRACAS_NONE.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn fracas_battle_find_unit(battle: *mut Battle, name: *const c_char, unit: *mut u32) -> Status {
    // SAFETY: the caller's contract.
    guard(|| unsafe {
        give(unit, || Battle::with(battle, |it| Ok(it.find_unit(text(name, "the name")?)?.unwrap_or(NONE))))
    })
}

/// A unit's stat, built in or declared.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn fracas_battle_stat(
    battle: *mut Battle,
    unit: u32,
    stat: *const c_char,
    value: *mut f64,
) -> Status {
    // SAFETY: the caller's contract.
    guard(|| unsafe { give(value, || Battle::with(battle, |it| it.stat(unit, text(stat, "the stat")?))) })
}

/// A unit's counter.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn fracas_battle_counter(
    battle: *mut Battle,
    unit: u32,
    counter: *const c_char,
    value: *mut f64,
) -> Status {
    // SAFETY: the caller's contract.
    guard(|| unsafe { give(value, || Battle::with(battle, |it| it.counter(unit, text(counter, "the counter")?))) })
}

/// A unit's stacks or copies of an effect.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn fracas_battle_stacks(
    battle: *mut Battle,
    unit: u32,
    effect: *const c_char,
    stacks: *mut u32,
) -> Status {
    // SAFETY: the caller's contract.
    guard(|| unsafe { give(stacks, || Battle::with(battle, |it| it.stacks(unit, text(effect, "the effect")?))) })
}

/// The casts of an ability that a unit has ready, and the seconds until the next. Either place may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn fracas_battle_ability(
    battle: *mut Battle,
    unit: u32,
    ability: *const c_char,
    charges: *mut u32,
    cooldown_left: *mut f64,
) -> Status {
    // SAFETY: the caller's contract.
    guard(|| unsafe {
        let (ready, left) = Battle::with(battle, |it| it.ability(unit, text(ability, "the ability")?))?;
        offer(charges, ready);
        offer(cooldown_left, left);
        Ok(())
    })
}

/// The items or talents among which a player must choose, as a JSON array of names. It is empty if no offer waits.
/// The player FRACAS_NONE is the own seat in a match, and otherwise player 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn fracas_battle_offer(battle: *mut Battle, player: u32, json: *mut Bytes) -> Status {
    // SAFETY: the caller's contract.
    guard(|| unsafe { give_json(json, || Battle::with(battle, |it| it.offer(player))) })
}

/// Takes the news of a match or a replay: a JSON array of objects with `event`, `message` for people, and the fields of
/// `fracas join --json`. After "resynced", build the view anew.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn fracas_battle_take_notices(battle: *mut Battle, json: *mut Bytes) -> Status {
    // SAFETY: the caller's contract.
    guard(|| unsafe { give_json(json, || Battle::with(battle, |it| Ok(it.take_notices()))) })
}
