//! Which files an export to a path means.

use super::Export;
use crate::diagnostic::Diagnostic;
use crate::sheet::Table;
use std::path::{Path, PathBuf};

impl Export {
    /// The paths and contents for a destination: a workbook if it ends in `.xlsx`; the one table that its name says if
    /// it ends in `.csv` or `.tsv`; and a CSV file for each table if it is a folder, or has no extension.
    pub fn files(&self, out: impl AsRef<Path>) -> Result<Vec<(PathBuf, Vec<u8>)>, Diagnostic> {
        let (out, name) = (out.as_ref(), out.as_ref().display());
        let first = self.tables().next().ok_or_else(|| Diagnostic::error("the battle has no tables to export"))?;
        let extension = out.extension().filter(|_| !out.is_dir()).unwrap_or_default().to_string_lossy().to_lowercase();
        let bytes = match extension.as_str() {
            "" => return Ok(self.to_csv().into_iter().map(|(file, bytes)| (out.join(file), bytes)).collect()),
            #[cfg(feature = "xlsx")]
            "xlsx" => self.to_xlsx()?,
            #[cfg(not(feature = "xlsx"))]
            "xlsx" => return Err(Diagnostic::error("this Fracas is built without its feature xlsx")),
            "csv" | "tsv" => {
                let named = Table::of_file(out).and_then(|named| self.tables.iter().find(|it| it.key == named.key));
                let Some(table) = named else {
                    let message = format!("a CSV file holds the one table that its name says, so {name} will not do");
                    let hint = format!("give a name such as {first}.{extension}, a folder, or a name in .xlsx");
                    return Err(Diagnostic::error(message).with_hint(hint));
                };
                table.to_csv(if extension == "csv" { b',' } else { b'\t' })
            }
            _ => {
                let error = Diagnostic::error(format!("{name} is no kind of file that export writes"));
                return Err(error.with_hint("give a name that ends in .xlsx, .csv or .tsv, or a folder"));
            }
        };
        Ok(vec![(out.into(), bytes)])
    }
}
