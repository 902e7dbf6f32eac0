//! The `fracas` binary from outside, as a user or a script meets it.

mod advice;
mod bad_input;
mod breakdown;
mod casting;
mod check;
mod desk;
mod explain;
mod export;
mod log;
mod log_lines;
mod new;
#[cfg(unix)]
mod pages;
mod replay;
mod run;
#[cfg(target_os = "linux")]
mod saves;
#[cfg(unix)]
mod serve;
mod streams;
#[cfg(unix)]
mod studies;
mod surface;
mod sweep;
mod test;
mod tune;
mod view;
mod waves;
mod words;
