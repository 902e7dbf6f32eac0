//! `fracas sweep`

mod json;
mod summary;

use super::loading::load_playable;
use crate::Status;
use crate::arguments::SweepArguments;
use crate::console::Console;
use crate::text::{FAINT, Seed, command_line, counted, grouped};
use fracas::lab::{Sweep, SweepResult};
use indicatif::{ProgressBar, ProgressStyle};
use std::io;
use std::time::{Duration, Instant};

/// A sweep that is over sooner shows no progress bar, which would only flicker.
const PATIENCE: Duration = Duration::from_millis(100);

pub fn sweep(arguments: &SweepArguments, console: &mut Console) -> io::Result<Status> {
    let Some(file) = load_playable(&arguments.file, &arguments.overrides, console) else { return Ok(Status::BadInput) };
    let content = file.content();
    let sweep = Sweep::new(content, arguments.battles)
        .seed(arguments.seed.unwrap_or(content.default_seed()))
        .threads(arguments.threads.unwrap_or(0));
    let (result, elapsed) = play(&sweep, arguments.battles);

    let run = command_line("run", &arguments.file, &arguments.overrides.assignments);
    let replay = |seed| format!("{run} --seed {}", Seed(seed));
    let check = command_line("check", &arguments.file, &arguments.overrides.assignments);
    warn(&result, &replay, &check, console);
    if arguments.json {
        console.write_verbatim();
        json::write(&result, content, console)?;
    } else {
        summary::write(&result, content, &replay, console)?;
    }
    console.remark(format_args!("{FAINT}{}{FAINT:#}", speed(&result, elapsed, sweep.thread_count())));
    Ok(Status::Done)
}

fn play(sweep: &Sweep, battles: u64) -> (SweepResult, Duration) {
    let style = ProgressStyle::with_template("{wide_bar} {human_pos} of {human_len} battles, {eta} left");
    // It draws on standard error, and only if that is a terminal.
    let bar = ProgressBar::new(battles).with_style(style.expect("the template is valid"));
    let start = Instant::now();
    let result = sweep.run_with_progress(|done| {
        if start.elapsed() > PATIENCE {
            bar.set_position(done);
        }
    });
    let elapsed = start.elapsed();
    bar.finish_and_clear();
    (result, elapsed)
}

fn warn(result: &SweepResult, replay: &dyn Fn(u64) -> String, check: &str, console: &mut Console) {
    for seen in result.faults() {
        console.warn(format!("{} (in {})", seen.fault, counted(seen.battles, "battle")));
        console.remark(format_args!("  see it with: {}", replay(seen.seed)));
    }
    if result.ongoing().count() > 0 {
        let battles = counted(result.ongoing().count(), "battle");
        console.warn(format!("{battles} ended paused for good, with no command left to resume or to answer an offer"));
    }
    if result.timeouts().count() == result.battles() {
        console.warn("every battle timed out");
        console.remark(format_args!("  look for the cause with: {check}"));
    } else if result.is_foregone() {
        console.warn("every battle went the same way, because nothing in it is random");
        console.remark("  scatter, crit_chance and dodge_chance make battles differ");
    }
}

fn speed(result: &SweepResult, elapsed: Duration, threads: usize) -> String {
    let per_second = |count: u128| grouped((count as f64 / elapsed.as_secs_f64().max(1e-9)).round() as u128);
    let (battles, unit_ticks) = (per_second(result.battles().into()), per_second(result.unit_ticks()));
    let threads = counted(threads as u64, "thread");
    format!("took {:.2} s on {threads}: {battles} battles and {unit_ticks} unit-ticks a second", elapsed.as_secs_f64())
}
