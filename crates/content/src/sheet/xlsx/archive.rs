//! Looks through a workbook's archive before the parser does, which would unpack any amount.

use crate::limits;
use crate::sheet::grid::{Allowance, Refusal};
use std::fmt::Display;
use std::io::{Cursor, Read};
use zip::ZipArchive;

/// A style takes a hundred times the memory of its text.
const STYLES_BYTES: usize = 16 << 20;

pub(super) struct Survey {
    /// Whether it asks to be calculated when opened. Libraries that cannot calculate do so, and store 0 for a result.
    pub(super) is_uncalculated: bool,
}

pub(super) fn damaged(cause: impl Display) -> Refusal {
    Refusal::new(
        format!("cannot be read as a workbook: {cause}"),
        "open it in a spreadsheet, and save it as .xlsx or CSV",
    )
}

/// The sizes that the archive states are not believed.
pub(super) fn survey(bytes: &[u8], allowance: &mut Allowance) -> Result<Survey, Refusal> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let (mut survey, mut content) = (None, Vec::new());
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(damaged)?;
        let name = String::from_utf8_lossy(part.name_raw()).to_lowercase();
        let left = limits::UNPACKED_BYTES.saturating_sub(allowance.unpacked);
        content.clear();
        allowance.unpacked += part.take(left as u64 + 1).read_to_end(&mut content).map_err(damaged)?;
        if content.len() > left {
            return Err(Refusal::too_large(format!("unpack to at most {} MiB", limits::UNPACKED_BYTES >> 20)));
        } else if name.ends_with("styles.xml") && content.len() > STYLES_BYTES {
            return Err(Refusal::too_large(format!("have at most {} MiB of styles each", STYLES_BYTES >> 20)));
        } else if name.ends_with(".xml") && name.rsplit(['/', '\\']).next().is_some_and(|it| it.starts_with("workbook"))
        {
            let text = String::from_utf8_lossy(&content);
            let is_uncalculated =
                ["\"1\"", "\"true\""].iter().any(|yes| text.contains(&format!("fullCalcOnLoad={yes}")));
            survey = Some(Survey { is_uncalculated });
        }
    }
    survey.ok_or_else(|| Refusal::new("is not an XLSX workbook", "save it as .xlsx or as CSV"))
}
