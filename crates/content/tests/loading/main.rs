//! Small texts, and what the loader says of them.

mod actions;
mod bundles;
mod commands;
mod custom;
mod effects;
mod encodings;
mod expectations;
mod formulas;
mod habits;
mod includes;
mod inheritance;
mod limits;
mod lints;
mod manual;
mod mistakes;
mod mutations;
mod named;
mod overrides;
mod players;
mod same_battle;
mod schema;
mod scopes;
mod silent;
mod slips;
mod verdict;
mod waves;
