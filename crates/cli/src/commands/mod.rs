//! One module for each command.

mod check;
mod explain;
mod loading;
mod new;
mod run;
mod sweep;
mod test;

pub use check::check;
pub use explain::explain;
pub use new::new;
pub use run::run;
pub use sweep::sweep;
pub use test::test;
