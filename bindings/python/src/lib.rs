//! The compiled half of the Python package: `fracas._engine`.
//!
//! It holds no rules. It trusts no argument, and works without the interpreter lock wherever that may take long.

mod arguments;
mod battle;
mod command;
mod content;
mod errors;
mod events;
mod files;
mod lab;
mod overrides;
mod snapshot;
mod state;
mod unit;

#[pyo3::pymodule]
mod _engine {
    #[pymodule_export]
    use crate::{battle::Battle, command::Command, content::Content, snapshot::Snapshot, unit::Unit};

    #[pymodule_export]
    use crate::content::{export_files, load_file, load_json, load_toml};

    #[pymodule_export]
    use crate::{files::write_file, overrides::assignments};

    #[pymodule_export]
    use crate::lab::{Lab, gate::gate, remote::Job, remote::play_part, report::render, report::watch_command};

    #[pymodule_export]
    use crate::lab::studies::{curve, edit_files, matrix, sweep, tune, weights};

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    #[pymodule_export]
    const RULES_REVISION: u32 = fracas::RULES_REVISION;

    #[pymodule_export]
    const STARTER: &str = fracas::STARTER;
}
