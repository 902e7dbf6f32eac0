//! Small texts, and what the loader says of them.

mod encodings;
mod expectations;
mod formulas;
mod includes;
mod limits;
mod lints;
mod manual;
mod mistakes;
mod mutations;
mod overrides;
mod same_battle;
mod schema;
mod slips;
mod verdict;
