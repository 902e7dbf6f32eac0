//! Plays many battles and gives their statistics, checks a file's `[[expect]]` blocks, breaks one battle down by unit
//! and source, and explains one unit's numbers.
//!
//! It must not know how a battle is played, how a file is read, or how results are shown. Threads, a clock and floats
//! are used here, but no result depends on the first two, and no float flows back into a battle.

mod breakdown;
mod expect;
mod explain;
mod share;
mod sweep;
mod unit_query;

pub use breakdown::{Breakdown, Source, Work};
pub use expect::{Found, Mismatch, Verdict, verify};
pub use explain::{EffectiveHealth, Explain, Explanation, Matchup, Offence, StatSum, Unexplained};
pub use share::Share;
pub use sweep::{Lengths, SeenFault, Sweep, SweepResult};
pub use unit_query::UnitQuery;
