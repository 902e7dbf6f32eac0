//! `fracas sweep`

mod summary;

use super::cautions;
use super::loading::load_playable;
use super::study::{Findings, Inquiry, StudyArguments, outputs};
use super::writing::{self, Draft};
use crate::Status;
use crate::arguments::Overrides;
use crate::console::Console;
use crate::text::command_line;
use clap::Args;
use fracas::lab::{Lab, LabError, Rows, Summary, Sweep, SweepResult};
use fracas::report::CsvWriter;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

#[derive(Debug, Args)]
pub struct SweepArguments {
    /// The battle, in TOML or JSON
    file: PathBuf,
    #[command(flatten)]
    overrides: Overrides,
    #[command(flatten)]
    study: StudyArguments,
    /// Write a row of CSV for each battle; without OUT, print them
    #[arg(long, value_name = "OUT", num_args = 0..=1, default_missing_value = "-", help_heading = "Reports")]
    each: Option<PathBuf>,
}

pub fn sweep(arguments: &SweepArguments, console: &mut Console) -> io::Result<Status> {
    let Some(file) = load_playable(&arguments.file, &arguments.overrides, console) else { return Ok(Status::BadInput) };
    cautions::before_playing(&file, &arguments.file, &arguments.overrides, console);
    let mut inquiry = Inquiry::new(&arguments.study, &arguments.file, arguments.overrides.assignments(), &file);
    inquiry.own_output = arguments.each.as_deref();
    let sweep = Sweep::new(&file);
    inquiry.answer(console, |lab| match &arguments.each {
        Some(path) => run_into(path, &sweep, lab),
        None => sweep.run(lab),
    })
}

/// Writes the rows as they come, so that they need no memory. A failure to write ends the sweep.
fn run_into(path: &Path, sweep: &Sweep, lab: &mut Lab) -> Result<SweepResult, LabError> {
    let unwritable = |cause| LabError::Refused(writing::unwritable(path, &cause));
    let mut draft = (!outputs::is_printed(path)).then(|| Draft::new(path)).transpose().map_err(unwritable)?;
    let out: Box<dyn Write + Send> = match &mut draft {
        Some(draft) => Box::new(draft.file()),
        None => Box::new(io::stdout()),
    };
    let (mut csv, mut written, stop) = (CsvWriter::new(out), Ok(()), lab.stop());
    let result = sweep.run_each(lab, |rows| {
        if let Err(cause) = csv.write(&rows) {
            written = Err(cause);
            stop.request();
        }
    })?;
    match written.and(csv.finish()).and_then(|()| draft.map_or(Ok(()), Draft::finish)) {
        Err(cause) if cause.kind() != io::ErrorKind::BrokenPipe => Err(unwritable(cause)),
        _ => Ok(result),
    }
}

impl Findings for SweepResult {
    fn summary(&self) -> &Summary {
        &self.summary
    }

    fn rows(&self) -> Rows {
        self.rows()
    }

    fn tell(&self, inquiry: &Inquiry<'_>, out: &mut Console) -> io::Result<()> {
        summary::write(self, &command_line("run", inquiry.file, &inquiry.assignments), out)
    }

    fn advise(&self, inquiry: &Inquiry<'_>, console: &mut Console) -> bool {
        let is_all_timeouts = self.timeouts().count() == self.summary.battles.max(1);
        if is_all_timeouts {
            let check = command_line("check", inquiry.file, &inquiry.assignments);
            console.remark(format_args!("  look for the cause with: {check}"));
        }
        is_all_timeouts
    }
}
