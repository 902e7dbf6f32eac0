//! Plays many battles and gives their statistics, and checks a file's `[[expect]]` blocks.
//!
//! It must not know how a battle is played, how a file is read, or how results are shown. Threads, a clock and floats
//! are used here, but no result depends on the first two, and no float flows back into a battle.

mod expect;
mod share;
mod sweep;

pub use expect::{Found, Mismatch, Verdict, verify};
pub use share::Share;
pub use sweep::{Lengths, SeenFault, Sweep, SweepResult};
