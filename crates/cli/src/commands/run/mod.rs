//! `fracas run`

mod chronicle;
mod json;
mod summary;
mod totals;

use super::loading::load_playable;
use crate::Status;
use crate::arguments::RunArguments;
use crate::console::Console;
use crate::text::command_line;
use chronicle::Chronicle;
use fracas::{Amount, Battle, Outcome};
use std::io;

pub fn run(arguments: &RunArguments, console: &mut Console) -> io::Result<Status> {
    let Some(file) = load_playable(&arguments.file, &arguments.overrides, console) else { return Ok(Status::BadInput) };
    let mut battle = Battle::new(file.content(), arguments.seed.unwrap_or(file.content().default_seed()));
    let mut chronicle = Chronicle::default();
    let ticks = arguments.ticks.unwrap_or(u64::MAX);
    let outcome = battle.run_listening(ticks, |event| chronicle.note(event));

    for (tick, fault) in battle.faults() {
        console.warn(format!("{fault} (first in tick {tick})"));
    }
    for (tick, reason) in chronicle.rejections() {
        console.warn(format!("a command was rejected: {reason} (first in tick {tick})"));
    }
    if outcome == Outcome::Ongoing && battle.tick().0 < ticks {
        console.warn("the battle is paused for good: no command is left to resume it");
    }
    if outcome == Outcome::Timeout && battle.units().all(|unit| unit.damage_taken() == Amount::ZERO) {
        console.warn("the battle timed out with no damage dealt");
        let check = command_line("check", &arguments.file, &arguments.overrides.assignments);
        console.remark(format_args!("  look for the cause with: {check}"));
    }

    if arguments.json {
        json::write(&battle, console.verbatim())?;
    } else {
        summary::write(&battle, &chronicle, console)?;
    }
    Ok(Status::Done)
}
