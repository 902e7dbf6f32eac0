//! `fracas run`

mod chronicle;
mod json;
mod keeping;
mod log;
mod offers;
mod sources;
mod summary;
mod telling;
mod totals;

pub use keeping::{KeepArguments, Keeper};
pub use log::LogArguments;
pub use telling::{Telling, warn_of_stall};

use super::cautions;
use super::saves::{self, Start, StartArguments};
use crate::Status;
use crate::arguments::any_whole;
use crate::console::Console;
use crate::text::command_line;
use clap::Args;
use fracas::{Amount, Battle, Diagnostic, Outcome, Player};
use std::io;

#[derive(Debug, Args)]
pub struct RunArguments {
    #[command(flatten)]
    pub start: StartArguments,
    /// Stop after at most so many ticks
    #[arg(long, value_name = "N", value_parser = any_whole, allow_negative_numbers = true)]
    pub ticks: Option<u64>,
    /// Print JSON, with every unit and exact numbers
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub keep: KeepArguments,
    #[command(flatten)]
    pub log: LogArguments,
}

pub fn run(arguments: &RunArguments, console: &mut Console) -> io::Result<Status> {
    let Some(Start { file, mut battle }) = saves::start(&arguments.start, console) else { return Ok(Status::BadInput) };
    if !saves::is_save(&arguments.start.file) {
        cautions::before_playing(&file, &arguments.start.file, &arguments.start.overrides, console);
    }
    let telling = Telling::new(file.content(), arguments.json, &arguments.log);
    let (mut telling, mut keeper) =
        match telling.and_then(|it| Ok((it, Keeper::start(&arguments.keep, &file, &battle)?))) {
            Ok(both) => both,
            Err(error) => return Ok(console.refuse(&error)),
        };

    let (first, ticks) = (battle.tick(), arguments.ticks.unwrap_or(u64::MAX));
    battle.explain_hits(telling.has_log() || keeper.has_track);
    telling.begin(&battle, console);
    battle.run_watching(ticks, |battle| keeper.note(battle, telling.note(battle, console)));
    if let Err(error) = keeper.finish(&battle) {
        return Ok(console.refuse(&error));
    }

    let idle = telling.idle_player(&battle).filter(|_| first.0 == 0);
    telling.finish(&battle, console, |console| {
        warn_of_stall(&battle, battle.tick().0 - first.0 < ticks, console);
        warn_of_peace(&battle, arguments, console);
        idle.into_iter().for_each(|player| warn_of_idleness(player, console));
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

fn warn_of_idleness(Player(player): Player, console: &mut Console) {
    let warning = Diagnostic::warning(format!("player {player} gave no input, so its unit stood still"));
    console.remark(warning.with_hint("`stand_in = true` on a placement lets it play by itself").render_colored());
}
