//! The `fracas` binary from outside, as a user or a script meets it.

mod bad_input;
mod breakdown;
mod check;
mod desk;
mod explain;
mod log;
mod new;
#[cfg(unix)]
mod pages;
mod run;
#[cfg(target_os = "linux")]
mod streams;
mod sweep;
mod test;
