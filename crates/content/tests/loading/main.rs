//! Small texts, and what the loader says of them.

mod actions;
mod commands;
mod effects;
mod encodings;
mod expectations;
mod formulas;
mod includes;
mod limits;
mod lints;
mod manual;
mod mistakes;
mod mutations;
mod named;
mod overrides;
mod same_battle;
mod schema;
mod scopes;
mod slips;
mod verdict;
