//! `fracas replay`, and the opening of a replay for any command.

use super::loading::{load_playable, starts_as};
use super::run::{Telling, warn_of_stall};
use crate::Status;
use crate::arguments::ReplayArguments;
use crate::console::Console;
use crate::text::{command_line, printable, printable_path};
use fracas::replay::{Condition, Playback, Replay, ReplayError};
use fracas::{Battle, Diagnostic, Loader, RULES_REVISION};

use std::io::{self, ErrorKind};
use std::path::Path;

pub fn replay(arguments: &ReplayArguments, console: &mut Console) -> io::Result<Status> {
    let Some(replay) = open(&arguments.file, console) else { return Ok(Status::BadInput) };
    let Some(mut playback) = start(&replay, arguments, console) else { return Ok(Status::BadInput) };
    let content = playback.battle().content().clone();
    let mut telling = match Telling::new(&content, arguments.json, &arguments.log) {
        Ok(telling) => telling,
        Err(error) => return Ok(console.refuse(&error)),
    };

    let last = arguments.ticks.unwrap_or(u64::MAX);
    playback.explain_hits(telling.has_log());
    telling.begin(playback.battle(), console);
    let ticks = last.saturating_sub(replay.first_tick().0);
    if let Err(divergence) = playback.run_watching(ticks, |battle| telling.note(battle, console)) {
        let error = Diagnostic::error(format!("{}: {divergence}", printable_path(&arguments.file)));
        let cause = "the game that recorded it played another battle from the same commands";
        console.refuse(&error.with_hint(view_hint(&replay, &arguments.file).unwrap_or(cause.into())));
        return Ok(Status::CheckFailed);
    }
    let battle = playback.battle();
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

pub fn is_replay(path: &Path) -> bool {
    starts_as(path, Replay::is_replay)
}

/// Says why it cannot be read, or that only its start can.
pub fn open(path: &Path, console: &mut Console) -> Option<Replay> {
    let replay = Replay::open(path).inspect_err(|error| refuse(path, error, None, console)).ok()?;
    let (name, end) = (printable_path(path), replay.last_tick());
    match replay.condition() {
        Condition::Whole => {}
        Condition::Damaged(offset) => {
            console.warn(format!("{name} is damaged from byte {offset} on, so it holds the battle up to tick {end}"));
        }
        _ => console.warn(format!("{name} is cut short: it holds the battle up to tick {end}")),
    }
    Some(replay)
}

/// Says why a replay cannot be opened, or, if it is given, played.
pub fn refuse(path: &Path, error: &ReplayError, replay: Option<&Replay>, console: &mut Console) {
    let (why, hint) = match error {
        ReplayError::Io(cause) if cause.kind() == ErrorKind::NotFound => ("there is no such file".into(), None),
        ReplayError::NotAReplay => (error.to_string(), Some("`fracas run FILE --record OUT` writes one".into())),
        ReplayError::Content(errors) => {
            console.remark(errors.render_colored());
            ("its content does not load".into(), None)
        }
        _ => (error.to_string(), None),
    };
    let verb = if replay.is_some() { "play" } else { "read" };
    let error = Diagnostic::error(format!("cannot {verb} {}: {why}", printable_path(path)));
    let hint = hint.or_else(|| view_hint(replay?, path));
    console.refuse(&hint.into_iter().fold(error, Diagnostic::with_hint));
}

fn view_hint(replay: &Replay, path: &Path) -> Option<String> {
    replay.has_track().then(|| format!("watch it as it was recorded with: {}", command_line("view", path, &[])))
}

fn start(replay: &Replay, arguments: &ReplayArguments, console: &mut Console) -> Option<Playback> {
    let path = &arguments.file;
    if replay.is_of_other_rules() {
        let (name, revision) = (printable_path(path), replay.rules_revision());
        let warning = Diagnostic::warning(format!(
            "{name} was recorded under rules revision {revision}, and this Fracas has {RULES_REVISION}: \
             it may play another battle"
        ));
        console.remark(view_hint(replay, path).into_iter().fold(warning, Diagnostic::with_hint).render_colored());
    }
    let playback = match &arguments.with {
        Some(content) => replay.play_on(load_playable(content, &arguments.overrides, console)?.content()),
        None => replay.play(&arguments.overrides.assignments().iter().fold(Loader::new(), Loader::set)),
    };
    let playback = playback.inspect_err(|error| refuse(path, error, Some(replay), console)).ok()?;
    let (recorded, rate) = (replay.tick_rate(), playback.battle().content().tick_rate());
    if rate != recorded && replay.commands().len() > 0 {
        console
            .warn(format!("the commands were recorded at {recorded} ticks a second, and keep their ticks at {rate}"));
    }
    Some(playback)
}

fn against_the_record(replay: &Replay, battle: &Battle) -> String {
    let standing = |outcome, winner: Option<&str>| match (outcome, winner) {
        (_, Some(winner)) => format!("a win for {}", printable(winner)),
        (Some("draw"), _) => "a draw".into(),
        (Some("timeout"), _) => "a timeout".into(),
        _ => "undecided".into(),
    };
    let (then, now) =
        (standing(replay.outcome(), replay.winner()), standing(Some(battle.outcome().name()), battle.winner()));
    format!("the recording is {then} at tick {}, and this battle {now} at tick {}", replay.last_tick(), battle.tick())
}
