//! `fracas export`

use super::{loading::load, writing};
use crate::Status;
use crate::arguments::Overrides;
use crate::console::Console;
use crate::text::printable_path;
use clap::Args;
use fracas::{Diagnostic, Export};
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

#[derive(Debug, Args)]
pub struct ExportArguments {
    /// The battle, or a file that battles include
    file: PathBuf,
    /// A workbook (.xlsx); a folder, for a CSV file of each table; or one table's file, such as units.csv or items.tsv
    out: PathBuf,
    /// Write only these tables, such as units,items
    #[arg(long, value_name = "TABLES", value_delimiter = ',')]
    only: Vec<String>,
    /// Replace files that exist
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    overrides: Overrides,
}

pub fn export(arguments: &ExportArguments, console: &mut Console) -> io::Result<Status> {
    let Some(file) = load(&arguments.file, &arguments.overrides, console) else { return Ok(Status::BadInput) };
    let written = plan(file.export(), arguments).and_then(|files| write(&files, arguments.force).map(|()| files));
    match written {
        Ok(files) => files.iter().try_for_each(|(path, _)| writeln!(console, "Wrote {}", printable_path(path)))?,
        Err(error) => return Ok(console.refuse(&error)),
    }
    Ok(Status::Done)
}

/// The files to write.
fn plan(export: Export, arguments: &ExportArguments) -> Result<Vec<(PathBuf, Vec<u8>)>, Diagnostic> {
    if arguments.only.is_empty() { export } else { export.only(&arguments.only)? }.files(&arguments.out)
}

/// Writes nothing if any file is in the way, since a spreadsheet may hold notes and formulas that no export has.
fn write(files: &[(PathBuf, Vec<u8>)], replaces: bool) -> Result<(), Diagnostic> {
    if let Some((path, _)) = files.iter().find(|(path, _)| !replaces && path.exists()) {
        let error = Diagnostic::error(format!("{} already exists, so nothing was written", printable_path(path)));
        return Err(error.with_hint("--force replaces it"));
    }
    files.iter().try_for_each(|(path, bytes)| {
        fs::create_dir_all(path.parent().unwrap_or(Path::new("")))
            .and_then(|()| if replaces { writing::replace(path, bytes) } else { writing::create(path, bytes) })
            .map_err(|cause| writing::unwritable(path, &cause))
    })
}
