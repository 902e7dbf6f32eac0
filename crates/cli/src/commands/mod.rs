//! One module for each command.

mod check;
mod curve;
mod diff;
mod explain;
mod export;
mod gate;
mod loading;
mod matrix;
mod new;
mod replay;
mod run;
mod saves;
mod study;
mod sweep;
mod test;
mod tune;
mod verify;
mod view;
mod weights;
mod writing;

pub use check::check;
pub use curve::{CurveArguments, curve};
pub use diff::diff;
pub use explain::explain;
pub use export::{ExportArguments, export};
pub use gate::{GateArguments, gate};
pub use matrix::{MatrixArguments, matrix};
pub use new::new;
pub use replay::replay;
pub use run::run;
pub use sweep::{SweepArguments, sweep};
pub use test::test;
pub use tune::{TuneArguments, tune};
pub use verify::verify;
pub use view::view;
pub use weights::{WeightsArguments, weights};
