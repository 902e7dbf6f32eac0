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
fn plan(mut export: Export, arguments: &ExportArguments) -> Result<Vec<(PathBuf, Vec<u8>)>, Diagnostic> {
    let (out, name) = (&arguments.out, printable_path(&arguments.out));
    if !arguments.only.is_empty() {
        export = export.only(&arguments.only)?;
    }
    if export.tables().next().is_none() {
        return Err(Diagnostic::error(format!("{} has no tables to export", printable_path(&arguments.file))));
    }
    let extension = out.extension().filter(|_| !out.is_dir()).unwrap_or_default().to_string_lossy().to_lowercase();
    match extension.as_str() {
        "xlsx" => Ok(vec![(out.clone(), export.to_xlsx()?)]),
        "csv" | "tsv" => {
            let fits = |table: &&str| arguments.only.len() < 2 && Export::table_of(out) == Some(table);
            let Some(table) = export.tables().find(fits).map(String::from) else {
                let error = Diagnostic::error(format!(
                    "a CSV file holds the one table that its name says, so {name} will not do"
                ));
                let first = export.tables().next().unwrap_or_default();
                return Err(
                    error.with_hint(format!("give a name such as {first}.{extension}, a folder, or a name in .xlsx"))
                );
            };
            let export = export.only(&[table])?;
            let files = if extension == "csv" { export.to_csv() } else { export.to_tsv() };
            Ok(files.into_iter().map(|(_, bytes)| (out.clone(), bytes)).collect())
        }
        "" => Ok(export.to_csv().into_iter().map(|(file, bytes)| (out.join(file), bytes)).collect()),
        _ => Err(Diagnostic::error(format!("{name} is no kind of file that export writes"))
            .with_hint("give a name that ends in .xlsx, .csv or .tsv, or a folder")),
    }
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
            .map_err(|cause| Diagnostic::error(format!("cannot write {}: {cause}", printable_path(path))))
    })
}
