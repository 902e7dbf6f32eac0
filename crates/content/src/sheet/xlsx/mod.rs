//! XLSX workbooks.

mod archive;
mod patch;
mod reading;
mod writing;

pub(super) use patch::put;
pub(super) use reading::read;
pub(super) use writing::write;
