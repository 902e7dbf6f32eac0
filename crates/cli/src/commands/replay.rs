//! `fracas replay`

use super::loading::load_playable;
use super::replays::{self, view_hint};
use super::run::{KeepArguments, Keeper, LogArguments, Telling, warn_of_stall};
use crate::Status;
use crate::arguments::{Overrides, any_whole};
use crate::console::Console;
use crate::text::{printable, printable_path};
use clap::Args;
use fracas::replay::{Playback, Replay};
use fracas::{Battle, BattleFile, Diagnostic};
use std::io;
use std::path::PathBuf;

#[derive(Debug, Args)]
pub struct ReplayArguments {
    /// The replay
    pub file: PathBuf,
    /// Stop at this tick at the latest
    #[arg(long, value_name = "N", value_parser = any_whole, allow_negative_numbers = true)]
    pub ticks: Option<u64>,
    /// Play its seed and commands on this battle file, in place of the recorded content
    #[arg(long, value_name = "FILE")]
    pub with: Option<PathBuf>,
    #[command(flatten)]
    pub overrides: Overrides,
    /// Print JSON, with every unit and exact numbers
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub keep: KeepArguments,
    #[command(flatten)]
    pub log: LogArguments,
}

pub fn replay(arguments: &ReplayArguments, console: &mut Console) -> io::Result<Status> {
    let Some(replay) = replays::open(&arguments.file, console) else { return Ok(Status::BadInput) };
    let Some((file, mut playback)) = start(&replay, arguments, console) else { return Ok(Status::BadInput) };
    let (content, battle) = (playback.battle().content().clone(), playback.battle());
    let telling = Telling::new(&content, arguments.json, &arguments.log);
    let (mut telling, mut keeper) =
        match telling.and_then(|it| Ok((it, Keeper::start(&arguments.keep, &file, battle)?))) {
            Ok(both) => both,
            Err(error) => return Ok(console.refuse(&error)),
        };

    let last = arguments.ticks.unwrap_or(u64::MAX);
    playback.explain_hits(telling.has_log() || keeper.has_track);
    telling.begin(playback.battle(), console);
    let ticks = last.saturating_sub(replay.first_tick().0);
    if let Err(divergence) = playback.run_watching(ticks, |battle| keeper.note(battle, telling.note(battle, console))) {
        let error = Diagnostic::error(format!("{}: {divergence}", printable_path(&arguments.file)));
        let cause = "the game that recorded it played another battle from the same commands";
        console.refuse(&error.with_hint(view_hint(&replay, &arguments.file).unwrap_or(cause.into())));
        return Ok(Status::CheckFailed);
    }
    let battle = playback.battle();
    if let Err(error) = keeper.finish(battle) {
        return Ok(console.refuse(&error));
    }
    telling.finish(battle, console, |console| {
        if playback.is_verifying() {
            console.remark(format_args!("verified: the recorded checksums hold up to tick {}", battle.tick()));
        } else {
            warn_of_stall(battle, battle.tick().0 < last, console);
            console.remark(format_args!("not verified: {}", against_the_record(&replay, battle)));
        }
    })?;
    Ok(Status::Done)
}

fn start(replay: &Replay, arguments: &ReplayArguments, console: &mut Console) -> Option<(BattleFile, Playback)> {
    let (path, overrides) = (&arguments.file, &arguments.overrides);
    if let Some(warning) = replays::other_rules(replay, path, "it may play another battle") {
        console.remark(view_hint(replay, path).into_iter().fold(warning, Diagnostic::with_hint).render_colored());
    }
    let other = match &arguments.with {
        Some(content) => Some(load_playable(content, overrides, console)?),
        None => None,
    };
    let playback = replays::play(replay, path, other.as_ref(), overrides, console)?;
    let file = other.map_or_else(|| replay.load(&overrides.loader()), Ok);
    Some((file.inspect_err(|error| replays::refuse(path, error, Some(replay), console)).ok()?, playback))
}

fn against_the_record(replay: &Replay, battle: &Battle) -> String {
    let standing = |outcome, winner: Option<&str>| match (outcome, winner) {
        (_, Some(winner)) => format!("a win for {}", printable(winner)),
        (Some("draw"), _) => "a draw".into(),
        (Some("timeout"), _) => "a timeout".into(),
        _ => "undecided".into(),
    };
    let (then, now) = (
        standing(replay.outcome_name(), replay.winner_name()),
        standing(Some(battle.outcome().name()), battle.winner_name()),
    );
    format!("the recording is {then} at tick {}, and this battle {now} at tick {}", replay.last_tick(), battle.tick())
}
