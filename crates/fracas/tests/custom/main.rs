//! A game's own actions and commands, through the public interface. Every expected value follows from a rule by
//! arithmetic; none was copied from a run.

mod commands;
mod fake;
mod loading;
mod memory;
mod reading;
mod scene;
mod sync_test;
mod verbs;
