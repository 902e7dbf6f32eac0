//! Keeps both states of a desync, for `fracas diff`.

use crate::commands::writing;
use fracas::net::DesyncReport;
use fracas::{BattleFile, Diagnostic, Tick};
use std::fs;
use std::path::{Path, PathBuf};

/// The client's state, and the server's. No earlier file is replaced.
pub fn save(report: &DesyncReport, tick: Tick, file: &BattleFile, folder: &Path) -> Result<[PathBuf; 2], Diagnostic> {
    let names = |copy: u32| {
        let copy = if copy == 1 { String::new() } else { format!("-{copy}") };
        ["client", "server"].map(|side| folder.join(format!("desync-{tick}{copy}-{side}.save")))
    };
    let paths = (1..).map(names).find(|paths| !paths.iter().any(|path| path.exists())).expect("a folder is finite");
    for (path, state) in paths.iter().zip([report.own(), report.authority()]) {
        fs::create_dir_all(folder)
            .and_then(|()| writing::create(path, &state.to_bytes_with(&file.to_bundle())))
            .map_err(|cause| writing::unwritable(path, &cause))?;
    }
    Ok(paths)
}
