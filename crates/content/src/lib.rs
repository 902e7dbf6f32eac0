//! Turns people's TOML, JSON, CSV and XLSX files into compiled [`Content`](fracas_core::Content), or explains every mistake.
//!
//! **Depend on `fracas`, not on this.** Only what that exports is promised; the rest may change in any release.
//!
//! It must not know how a battle is played (a lint that needs to asks the core), how many are run, or where its
//! messages are printed.
//!
//! ```
//! let file = fracas_content::Loader::new().set("rules.tick_rate=60").load_toml(fracas_content::STARTER)?;
//! assert_eq!(file.content().tick_rate(), 60);
//! assert!(file.warnings().is_empty());
//! # Ok::<(), fracas_content::LoadError>(())
//! ```
//!
//! A file passes through these modules in order. Each goes on after a mistake, and marks what it could not read so
//! that the next does not complain of it again.
//!
//! | module | from | to |
//! | --- | --- | --- |
//! | `syntax` | bytes | a tree of values that know their places |
//! | `sheet` | a spreadsheet | such a tree, and back |
//! | `document` | a file's tree, its includes and the overrides | one tree |
//! | `format` | that tree | typed tables, which also give the schema |
//! | `resolve` | tables that refer to each other by name | the core's definitions, compiled; expectations |
//! | `lint` | a battle that loaded | warnings |
//!
//! `verbs` holds the `format` and the `resolve` of each verb of an action, and `formula` parses formulas for `resolve`.

mod diagnostic;
mod document;
mod edit;
mod expectation;
mod format;
mod formula;
mod influence;
pub mod limits;
mod lint;
mod loader;
mod lookup;
mod resolve;
mod sheet;
mod syntax;
mod tree;
mod unicode;
mod verbs;
mod wildcard;

pub use diagnostic::{Diagnostic, LoadError, Place, Severity, is_unprintable};
pub use document::read_text;
pub use edit::{Edit, EditError};
pub use expectation::{Check, CheckedField, Expectation, Wanted};
pub use format::schema;
pub use influence::Influence;
pub use loader::{BattleFile, Loader, load_file, load_json, load_toml};
pub use lookup::{Lookup, Posted, match_assignment, path_key, suggest_name};
pub use sheet::{Export, csv_text};
pub use wildcard::paths_like;

/// A commented first battle in TOML, to start from.
pub const STARTER: &str = include_str!("starter.toml");
