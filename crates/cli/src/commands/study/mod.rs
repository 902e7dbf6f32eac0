//! What the commands of the lab share: their flags, the progress bar, Ctrl-C, and the reports.

mod arguments;
pub mod figures;
mod json;
pub mod outputs;

pub use arguments::{StudyArguments, percentage};

use super::{signals, writing};
use crate::Status;
use crate::console::Console;
use crate::text::{FAINT, counted, grouped, printable};
use fracas::lab::{Lab, LabError, Rows, Summary, Threads, Watch};
use fracas::report::{CsvWriter, Report, watch_command};
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;
use std::io::{self, Write};
use std::path::Path;
use std::time::{Duration, Instant};

/// A study that is over sooner shows no progress bar, which would only flicker.
const PATIENCE: Duration = Duration::from_millis(100);

/// The result of a study.
pub trait Findings: Serialize {
    fn summary(&self) -> &Summary;

    fn rows(&self) -> Rows;

    /// For people. It is the same on every run: the speed is told elsewhere.
    fn tell(&self, inquiry: &Inquiry<'_>, out: &mut Console) -> io::Result<()>;

    /// Gives a command that follows up the last note. True if that note explains why all battles were alike.
    fn advise(&self, _: &Inquiry<'_>, _: &mut Console) -> bool {
        false
    }

    /// The status of a study that has reached its end.
    fn status(&self) -> Status {
        Status::Done
    }
}

/// What the user has asked.
pub struct Inquiry<'a> {
    pub arguments: &'a StudyArguments,
    pub file: &'a Path,
    /// The user's own overrides, which each suggested command repeats.
    pub assignments: Vec<String>,
    /// The files that were read, which no report may replace.
    pub inputs: Vec<&'a Path>,
    /// A report that this command alone writes.
    pub own_output: Option<&'a Path>,
}

/// A result, with what it took.
pub struct Made<F> {
    pub findings: F,
    elapsed: Duration,
}

impl<'a> Inquiry<'a> {
    pub fn new(
        arguments: &'a StudyArguments,
        file: &'a Path,
        assignments: Vec<String>,
        loaded: &'a fracas::BattleFile,
    ) -> Self {
        Self { arguments, file, assignments, inputs: loaded.files().collect(), own_output: None }
    }

    /// The command that plays a battle of the study.
    pub fn command(&self, watch: &Watch) -> String {
        watch_command(watch, self.file, &self.assignments).expect("it is a watch")
    }

    /// Commands under their titles, and then an empty line. Nothing, if there are none.
    pub fn suggest<'w>(&self, battles: impl IntoIterator<Item = (String, &'w Watch)>) -> String {
        let lines = battles
            .into_iter()
            .map(|(title, watch)| format!("  {}:\n    {}\n", printable(&title), self.command(watch)));
        let lines: String = lines.collect();
        if lines.is_empty() { lines } else { format!("Worth a look:\n{lines}\n") }
    }

    /// [`make`](Self::make) and [`report`](Self::report).
    pub fn answer<F: Findings>(
        &self,
        console: &mut Console,
        study: impl FnOnce(&mut Lab) -> Result<F, LabError>,
    ) -> io::Result<Status> {
        self.make(console, study).map_or(Ok(Status::BadInput), |made| self.report(&made, console))
    }

    /// Plays the study, or says why not. Ctrl-C ends it early, and a second one ends the process.
    pub fn make<F>(
        &self,
        console: &mut Console,
        study: impl FnOnce(&mut Lab) -> Result<F, LabError>,
    ) -> Option<Made<F>> {
        outputs::check(&self.outputs(), &self.inputs, self.arguments.json).map_err(|why| console.refuse(&why)).ok()?;
        let (stop, start) = (signals::stop_on_ctrl_c(), Instant::now());
        let style = ProgressStyle::with_template("{wide_bar} {human_pos} of {human_len} battles, {eta} left");
        // It draws on standard error, and only if that is a terminal.
        let bar = ProgressBar::no_length().with_style(style.expect("the template is valid"));
        let shown = bar.clone();
        let lab = Lab::new().seed(self.arguments.seed).effort(self.arguments.effort()).runner(self.threads());
        let mut lab = lab.stop_on(&stop).on_progress(move |done, all| {
            if !shown.is_hidden() && start.elapsed() > PATIENCE {
                if shown.length() != Some(all) {
                    shown.set_length(all);
                }
                shown.set_position(done);
            }
        });
        let findings = study(&mut lab);
        bar.finish_and_clear();
        let findings = findings.inspect_err(|error| console.remark(error.render_colored())).ok()?;
        Some(Made { findings, elapsed: start.elapsed() })
    }

    /// Prints the result, and writes the reports that were asked for.
    pub fn report<F: Findings>(&self, made: &Made<F>, console: &mut Console) -> io::Result<Status> {
        let (findings, summary) = (&made.findings, made.findings.summary());
        self.warn(findings, console);
        if self.arguments.json {
            console.write_verbatim();
            json::write(findings, console)?;
        } else if !self.outputs().into_iter().any(outputs::is_printed) {
            findings.tell(self, console)?;
        }
        let mut status = if summary.interrupted { Status::Interrupted } else { findings.status() };
        if let Some(path) = &self.arguments.csv {
            let mut bytes = Vec::new();
            let mut csv = CsvWriter::new(&mut bytes);
            csv.write(&findings.rows()).and_then(|()| csv.finish())?;
            status = status.max(deliver(path, &bytes, console)?);
        }
        let pages = [(&self.arguments.html, Report::html as fn(&_) -> _), (&self.arguments.markdown, Report::markdown)];
        for (path, render) in pages {
            if let Some(path) = path {
                status = status.max(deliver(path, render(&self.describe(findings)).as_bytes(), console)?);
            }
        }
        let rate = grouped((summary.battles as f64 / made.elapsed.as_secs_f64().max(1e-9)).round() as u128);
        let (seconds, threads) = (made.elapsed.as_secs_f64(), self.threads().count_for(summary.battles));
        let threads = counted(threads as u64, "thread");
        console.remark(format_args!("{FAINT}took {seconds:.2} s on {threads}: {rate} battles a second{FAINT:#}"));
        Ok(status)
    }

    pub fn describe(&self, findings: &impl Findings) -> Report {
        Report::new(findings, self.file, &self.assignments).expect("it is the result of a study")
    }

    fn threads(&self) -> Threads {
        Threads::new(self.arguments.threads.unwrap_or(0))
    }

    fn outputs(&self) -> Vec<&Path> {
        self.arguments.outputs().chain(self.own_output).collect()
    }

    fn warn(&self, findings: &impl Findings, console: &mut Console) {
        let summary = findings.summary();
        for seen in &summary.faults {
            console.warn(format!("{} (in {})", seen.message, counted(seen.battles, "battle")));
            console.remark(format_args!("  see it with: {}", self.command(&seen.watch)));
        }
        summary.notes.iter().for_each(|note| console.warn(note));
        if !findings.advise(self, console) && summary.foregone {
            console.warn("every battle went the same way, because nothing in it is random");
            console.remark("  scatter, crit_chance and dodge_chance make battles differ");
        }
        if summary.interrupted {
            console.warn(format!(
                "interrupted after {}: this is what is known so far",
                counted(summary.battles, "battle")
            ));
        }
    }
}

/// Writes a report, or prints it if its name is `-`.
pub fn deliver(path: &Path, bytes: &[u8], console: &mut Console) -> io::Result<Status> {
    if outputs::is_printed(path) {
        return console.write_all(bytes).map(|()| Status::Done);
    }
    Ok(writing::replace(path, bytes)
        .map_or_else(|cause| console.refuse(&writing::unwritable(path, &cause)), |()| Status::Done))
}
