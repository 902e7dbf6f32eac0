//! Replays: a battle recorded in one file, played again, and compared with another.
//!
//! It must not know the rules, or how anything is printed. All that it does to a battle is to queue commands and to step.

pub mod limits;
pub mod log;
pub mod page;
pub mod track;
