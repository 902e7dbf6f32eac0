//! `fracas run`

mod chronicle;
mod json;
mod log;
mod offers;
mod sources;
mod summary;
mod totals;

use super::loading::load_playable;
use crate::Status;
use crate::arguments::RunArguments;
use crate::console::Console;
use crate::text::command_line;
use chronicle::Chronicle;
use fracas::lab::Breakdown;
use fracas::{Amount, Battle, Diagnostic, Outcome};
use json::Layout;
use log::Log;
use std::io;
use std::ops::ControlFlow;

pub fn run(arguments: &RunArguments, console: &mut Console) -> io::Result<Status> {
    let Some(file) = load_playable(&arguments.file, &arguments.overrides, console) else { return Ok(Status::BadInput) };
    let (content, is_json) = (file.content(), arguments.json || arguments.log.log_json);
    let has_log = arguments.log.log || arguments.log.log_json;
    let mut log = match has_log.then(|| Log::new(&arguments.log, is_json, content.tick_rate())).transpose() {
        Ok(log) => log,
        Err(error) => return Ok(console.refuse(&error)),
    };
    if is_json {
        console.write_verbatim();
    }

    let mut battle = Battle::new(content, arguments.seed.unwrap_or(content.default_seed()));
    battle.explain_hits(has_log);
    let (mut chronicle, mut breakdown, mut written) = (Chronicle::default(), Breakdown::new(content), Ok(()));
    let mut faults_told = 0;
    warn_of_faults(&battle, &mut faults_told, console);
    battle.run_watching(arguments.ticks.unwrap_or(u64::MAX), |battle| {
        chronicle.note(battle);
        breakdown.note(battle);
        written = log.as_mut().map_or(Ok(()), |log| log.write_tick(battle, console));
        warn_of_faults(battle, &mut faults_told, console);
        if written.is_err() || console.is_unread() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    if written.is_err() || console.is_unread() {
        return written.map(|()| Status::Done);
    }

    log.map_or(Ok(()), |log| log.finish(&battle, console))?;
    warn(&battle, &chronicle, arguments, console);
    match (is_json, has_log) {
        (true, true) => json::write(&battle, &chronicle, &breakdown, Layout::LastLineOfLog, console)?,
        (true, false) => json::write(&battle, &chronicle, &breakdown, Layout::Document, console)?,
        (false, _) => summary::write(&battle, &chronicle, &breakdown, console)?,
    }
    Ok(Status::Done)
}

/// At once, because content that runs away may take long to end.
fn warn_of_faults(battle: &Battle, told: &mut usize, console: &mut Console) {
    for (tick, fault) in battle.faults().skip(*told) {
        console.warn(format!("{fault} (first in tick {tick})"));
        *told += 1;
    }
}

fn warn(battle: &Battle, chronicle: &Chronicle, arguments: &RunArguments, console: &mut Console) {
    for (tick, reason) in chronicle.rejections() {
        console.warn(format!("a command was rejected: {reason} (first in tick {tick})"));
    }
    if battle.outcome() == Outcome::Ongoing && battle.tick().0 < arguments.ticks.unwrap_or(u64::MAX) {
        match offers::waiting(battle) {
            Some(offer) => {
                let warning = Diagnostic::warning(format!("the battle stops at an offer: {offer}"));
                let hint = "answer it with a `choose` command, or give the placement `stand_in = true`";
                console.remark(warning.with_hint(hint).render_colored());
            }
            None => console.warn("the battle is paused for good: no command is left to resume it"),
        }
    }
    if battle.outcome() == Outcome::Timeout && battle.units().all(|unit| unit.damage_taken() == Amount::ZERO) {
        console.warn("the battle timed out with no damage dealt");
        let check = command_line("check", &arguments.file, &arguments.overrides.assignments);
        console.remark(format_args!("  look for the cause with: {check}"));
    }
}
