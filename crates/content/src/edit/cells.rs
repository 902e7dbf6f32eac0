//! One assignment to a spreadsheet.

use super::deepest;
use crate::diagnostic::{Report, Severity};
use crate::document::{Assembler, Bundle, Store};
use crate::sheet::{Change, Rewrite};
use std::path::Path;

/// The file's new bytes. A header or a cell's format may scale what is typed, so each spelling is tried by loading it.
pub(super) fn assign(bundle: &mut Bundle, holder: usize, change: &Change<'_>) -> Result<Vec<u8>, String> {
    let (name, original) = (bundle.files[holder].name.clone(), bundle.files[holder].bytes.clone());
    let rewrite =
        Rewrite::new(Path::new(&name), &original, change).ok_or_else(|| format!("{name} has no place for it"))?;
    for attempt in rewrite.attempts() {
        bundle.files[holder].bytes = attempt?;
        let report = &mut Report::new(Severity::Error, Vec::new());
        let document = Assembler::new(Store::Bundle(bundle), report).file(Path::new(&bundle.files[0].name));
        let found = document.as_ref().map(|document| deepest(&document.root, change.path));
        if report.count() == 0 && found.is_some_and(|(node, missing)| missing.is_empty() && change.is_given_by(node)) {
            return Ok(std::mem::take(&mut bundle.files[holder].bytes));
        }
    }
    Err(rewrite.by_hand("no spelling of it reads back the same"))
}
