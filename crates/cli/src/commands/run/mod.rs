//! `fracas run`

mod chronicle;
mod json;
mod log;
mod offers;
mod recording;
mod sources;
mod summary;
mod telling;
mod totals;

pub use telling::{Telling, warn_of_stall};

use super::saves::{self, Start};
use crate::Status;
use crate::arguments::RunArguments;
use crate::console::Console;
use crate::text::command_line;
use fracas::{Amount, Battle, Outcome};
use std::io;
use std::ops::ControlFlow;

pub fn run(arguments: &RunArguments, console: &mut Console) -> io::Result<Status> {
    let Some(Start { file, mut battle }) = saves::start(&arguments.start, console) else { return Ok(Status::BadInput) };
    let (content, record, save) = (file.content(), arguments.record.as_deref(), arguments.save.as_deref());
    if let Some(Err(error)) = save.map(saves::check_destination) {
        return Ok(console.refuse(&error));
    }
    let mut telling = match Telling::new(content, arguments.json, &arguments.log) {
        Ok(telling) => telling,
        Err(error) => return Ok(console.refuse(&error)),
    };
    let mut recorder =
        match record.map(|path| recording::start(path, arguments.inputs_only, &file, &battle)).transpose() {
            Ok(recorder) => recorder,
            Err(error) => return Ok(console.refuse(&error)),
        };

    let (first, ticks) = (battle.tick(), arguments.ticks.unwrap_or(u64::MAX));
    battle.explain_hits(telling.has_log() || (record.is_some() && !arguments.inputs_only));
    telling.begin(&battle, console);
    battle.run_watching(ticks, |battle| {
        let flow = telling.note(battle, console);
        // A battle that is recorded or saved goes on when the reader of the results has left.
        match recorder.as_mut().map(|recorder| recorder.note(battle)) {
            Some(Ok(())) => ControlFlow::Continue(()),
            Some(Err(_)) => ControlFlow::Break(()),
            None if save.is_some() => ControlFlow::Continue(()),
            None => flow,
        }
    });
    if let Some(Err(error)) = recorder.zip(record).map(|(recorder, path)| recording::finish(recorder, path, &battle)) {
        return Ok(console.refuse(&error));
    }
    if let Some(Err(error)) = save.map(|path| saves::write(path, &file, &battle)) {
        return Ok(console.refuse(&error));
    }

    telling.finish(&battle, console, |console| {
        warn_of_stall(&battle, battle.tick().0 - first.0 < ticks, console);
        warn_of_peace(&battle, arguments, console);
    })?;
    Ok(Status::Done)
}

fn warn_of_peace(battle: &Battle, arguments: &RunArguments, console: &mut Console) {
    if battle.outcome() == Outcome::Timeout && battle.units().all(|unit| unit.damage_taken() == Amount::ZERO) {
        console.warn("the battle timed out with no damage dealt");
        if !saves::is_save(&arguments.start.file) {
            let check = command_line("check", &arguments.start.file, &arguments.start.overrides.assignments());
            console.remark(format_args!("  look for the cause with: {check}"));
        }
    }
}
