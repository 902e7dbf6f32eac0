//! Steps a battle, and reads every unit after each tick. `bindings/csharp/bench` runs it in turn with its twin in C#.

use fracas::host::Host;
use fracas::{Amount, Battle, Length, LoadError, Unit};
use std::hint::black_box;
use std::time::Instant;

const TICKS: u32 = 600;
const ROUNDS: u32 = 5;
const NONE: u32 = u32::MAX;

/// The fields of the C library's `FracasUnit`.
#[repr(C)]
struct Drawn {
    id: u32,
    kind: u32,
    team: u32,
    player: u32,
    target: u32,
    flags: u32,
    place: [f32; 2],
    radius: f32,
    health: f32,
    max_health: f32,
    shield: f32,
    mana: f32,
    max_mana: f32,
}

fn drawn((unit, place): (Unit<'_>, [f32; 2])) -> Drawn {
    let amount = |amount: Amount| (amount.millionths() as f64 * 1e-6) as f32;
    let length = |length: Length| (f64::from(length.ten_thousandths()) * 1e-4) as f32;
    Drawn {
        id: unit.id().0,
        kind: unit.kind().index() as u32,
        team: unit.team().index() as u32,
        player: unit.player().map_or(NONE, |player| player.0.into()),
        target: unit.target().map_or(NONE, |target| target.0),
        flags: u32::from(unit.is_minor()) | u32::from(unit.is_flying()) << 1 | u32::from(unit.casting().is_some()) << 2,
        place,
        radius: length(unit.radius()),
        health: amount(unit.health()),
        max_health: amount(unit.max_health()),
        shield: amount(unit.shield()),
        mana: amount(unit.mana()),
        max_mana: amount(unit.max_mana()),
    }
}

/// Shows that the twins have read the same.
fn digest(units: &[Drawn]) -> u64 {
    let whole = |number: f32| number as i32 as u64;
    units.iter().map(|unit| u64::from(unit.id) + whole(unit.place[0]) + whole(unit.place[1]) + whole(unit.health)).sum()
}

fn main() -> Result<(), LoadError> {
    let content = fracas::load_file(std::env::args().nth(1).expect("the argument is a battle file"))?;
    let (mut least, mut result) = (f64::MAX, String::new());
    for _ in 0..ROUNDS {
        let (mut host, mut units, mut sum) = (Host::new(Battle::new(&content, 1)), Vec::new(), 0);
        let start = Instant::now();
        for _ in 0..TICKS {
            units.clear();
            units.extend(host.step().view().units().map(drawn));
            sum += digest(black_box(&units));
        }
        least = least.min(start.elapsed().as_secs_f64());
        result = format!("units={} digest={sum} checksum={:#018x}", units.len(), host.battle().checksum());
    }
    println!("{:.2} {result}", least * 1e6 / f64::from(TICKS));
    Ok(())
}
