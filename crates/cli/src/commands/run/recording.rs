//! `fracas run --record`

use crate::text::printable_path;
use fracas::replay::{RecordError, Recorder, Recording};
use fracas::{Battle, BattleFile, Diagnostic};
use std::io::ErrorKind;
use std::path::Path;

pub fn start(path: &Path, is_inputs_only: bool, file: &BattleFile, battle: &Battle) -> Result<Recorder, Diagnostic> {
    let recording = Recording::of(file);
    let recording = if is_inputs_only { recording.inputs_only() } else { recording };
    recording.create(path, battle).map_err(|error| failure(path, &error))
}

pub fn finish(recorder: Recorder, path: &Path, battle: &Battle) -> Result<(), Diagnostic> {
    let hint = match recorder.draft().and_then(Path::file_name) {
        Some(draft) => format!("the earlier replay is unchanged, and {} holds the start of this one", draft.display()),
        None => "what was written plays as a replay that is cut short".into(),
    };
    recorder.finish(battle).map(drop).map_err(|error| failure(path, &error).with_hint(hint))
}

fn failure(path: &Path, error: &RecordError) -> Diagnostic {
    let why = match error {
        RecordError::Io(cause) if cause.kind() == ErrorKind::NotFound => "its folder does not exist".into(),
        _ => error.to_string(),
    };
    Diagnostic::error(format!("cannot record to {}: {why}", printable_path(path)))
}
